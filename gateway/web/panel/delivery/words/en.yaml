delivery: Notifications and calendars
all-well: Nothing is failing.
channels: At a glance
channel.customer-mail: Emails to customers
channel.text: Texts to customers
channel.business-mail: Emails to you
channel.webhook: Your own system (webhook)
channel.calendar: Connected calendars
state.fine: No problems
state.failing: Failing
state.unset: Not set up
state.absent: Not offered here
trouble.customer-mail: Emails are not reaching customers
trouble.text: Texts are not reaching customers
trouble.business-mail: Emails are not reaching you
trouble.webhook: Your own system is not getting bookings
trouble.calendar: A calendar needs attention
extent.messages: "Undelivered: %d. The oldest is from %s."
extent.trying: We keep trying.
extent.given-up: We have stopped trying.
extent.read: We last read it on %s. Events added since then block no time. We keep trying.
extent.never-read: We have never read it, so this person cannot be booked online. We keep trying.
extent.unclear: "Such events: %d. The first day blocked is %s."
retry: Send again
retry.begun: We are sending them again. That can take a minute.
retry.check: Check again
retry.spent: {one: "You have used up your messages for now, so we sent nothing. Try again in %d minute.", other: "You have used up your messages for now, so we sent nothing. Try again in %d minutes."}
mend: Change the address
why.other: Something is failing. If it lasts, tell the people who run this site.
why.webhook.unreachable: We cannot connect to your webhook's address, or it does not answer in time. Check the address, and that your system is running.
why.webhook.forbidden-address: We call only public https addresses. Enter one for your webhook.
why.webhook.denied: Your system does not let us in. Check that it has the same secret as your settings here, and that no firewall blocks us.
why.webhook.not-found: Your system says that there is nothing at the webhook's address. Check it for a typing mistake.
why.webhook.gone: Your system has asked us to stop calling it. Sending again switches the webhook back on. If you no longer need it, remove its address.
why.webhook.server-error: Your system answers with an error, or is overloaded. Tell whoever looks after it.
why.webhook.rejected: Your system turns our messages down, or redirects them. Check the address and the secret with whoever looks after it.
why.webhook.late: Messages are waiting for your system to take earlier ones.
why.business-mail.address-refused: Your mail server has refused our emails. Check your address and that the mailbox is not full, then send them again.
why.business-mail.hub-down: This site cannot send email at the moment. It is not your fault. Your bookings are all in the agenda.
why.business-mail.late: Emails to you are delayed. Your bookings are all in the agenda.
why.customer-mail.address-refused: Emails to these customers were refused. Ring them, and correct the address in the visit.
why.customer-mail.hub-down: This site cannot send email at the moment. It is not your fault. If a visit is soon, ring the customer.
why.customer-mail.late: Emails to these customers are delayed. If a visit is soon, ring the customer.
why.text.address-refused: These numbers do not take texts. Ring the customers.
why.text.hub-down: This site cannot send texts at the moment. It is not your fault. If a visit is soon, ring the customer.
why.text.hub-limit: This site has used up today's texts, so these wait until tomorrow. If a visit is soon, ring the customer.
why.text.late: Texts to these customers are delayed. If a visit is soon, ring the customer.
why.calendar.unreachable: We cannot connect to the calendar's server. If that lasts, check the address.
why.calendar.forbidden-address: We read calendars only from public https addresses. Paste the calendar's secret iCal address.
why.calendar.denied: The calendar does not let us in. Paste its secret iCal address, which needs no signing in.
why.calendar.not-found: There is no calendar at this address. It may have been reset or unshared. Copy its secret iCal address again.
why.calendar.server-error: The calendar's server is failing or overloaded. That usually passes by itself.
why.calendar.rejected: The calendar's server does not give us the file. Copy its secret iCal address again.
why.calendar.unreadable: What is at this address is not a whole calendar file, or is too large. Paste the iCal address (it usually ends in .ics), not the calendar's web page.
why.calendar.unclear-events: We cannot tell when some events take place, so we have blocked the days that they may touch. Delete them in the calendar, and add them again.
