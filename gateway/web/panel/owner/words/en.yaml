tab.label: Business panel
tab.agenda: Agenda
tab.services: Services
tab.hours: Hours
tab.staff: Staff
tab.business: Business
tab.results: Results
tab.customers: Customers
tab.settings: Settings
tab.photos: Photos
tab.ratings: Ratings
tab.share: Link and QR code
tab.access: Access
tab.delivery: Notifications
tab.feed: Calendar feed
tab.phones: Blocked numbers
tab.strangers: Unverified numbers
tab.signout: Sign out
suspended: The site's operator has suspended this business. Customers cannot find it, book or move a visit. Existing bookings stand. To have it restored, contact the operator.
signin.title: Business panel
signin.about: This is where you keep your agenda, prices and hours. You need no password.
signin.button: Open the panel
signin.private: Keep this link to yourself. Anyone who has it can manage your business.
signin.staff: This link opens the agenda for %s. You need no password.
signin.once: The link works once, so use it on the device where you want to stay signed in.
ask.title: Sign in to your business panel
ask.email: The business's email
ask.email.hint: The address that is told of bookings. We will mail it a link. You need no password.
ask.email.advice: Enter an address such as salon@example.com.
ask.button: Mail me a link
ask.asked: If a business has this address, we will mail it a link. It works once, for 30 minutes. Look in your spam folder too.
ask.dead-link: This link does not work. It has been used, has expired or was ended, or it is incomplete.
ask.signed-in: Already signed in? Open the panel.
ask.rate-limited: Too many links have been asked for, so we will not send this one. Use one that has come, or try later.
ask.no-mail: This site cannot send mail. Open the panel link that your business was given. If it is lost or has stopped working, ask the site's operator for a new one.
ask.staff: On the staff? Ask the owner for a link of your own.
ask.join: New here? Add your business
access.title: Who has access
access.give: Give someone access
access.give.about: Staff can see, add, move and cancel visits. They cannot open the settings or the results.
access.give.button: Make a link
access.staff: Person
access.staff.advice: Choose someone on the staff. A person can have ten sign-ins and unused links in all.
access.scope: Access to
access.scope.column: Only their own visits
access.scope.agenda: The whole agenda
access.email: Their email (optional)
access.email.hint: Leave it empty to hand the link over yourself.
access.email.advice: Enter an address such as ola@example.com, or leave it empty.
access.no-mail: This site cannot send mail, so hand the link over yourself.
access.no-staff: First add the people who work with you.
access.new: The link for %s
access.new.about: Copy it now, as it is not shown again. It works once, within seven days.
access.done.mailed: We will mail the link. It works once, within seven days.
access.done.ended: The lists below show who still has access.
access.links: Links not used yet
access.sign-ins: Sign-ins
access.owner: Owner
access.current: this device
access.invitation: A lasting link from the operator
access.since: "Since: %s"
access.used: "Last used: %s"
access.expires: "Works until: %s"
access.unknown: not recorded
access.end: End access
access.end.invitation: The link will stop working on every device. To get back in, you will need a link mailed to the business's address, or a new one from the operator.
refused.forbidden: Your access does not cover this
refused.forbidden-advice: Ask the owner of the business to do it.
refused.back: Back to the agenda
refused.not-found: That is not here
refused.not-found-advice: The address is incomplete, or the entry no longer exists.
refused.foreign-origin: That form came from another site
refused.foreign-origin-advice: Nothing was changed. Open the panel and try there.
refused.too-large: The form is too large
refused.too-large-advice: Nothing was changed. Go back and shorten the text.
refused.not-supported: Your own system keeps the agenda
refused.not-supported-advice: Make this change there. Here you can see and cancel visits.
refused.agent-unavailable: Your own system did not answer
refused.agent-unavailable-advice: We will keep asking. Check the agenda in a moment.
refused.rate-limited: Too many tries at once
refused.rate-limited-advice: Nothing was changed. Wait a minute, then reload this page to send the same again.
refused.other-business: That form belongs to another business
refused.other-business-advice: Nothing was changed. This browser has since been signed in to the business named above. Sign in to the earlier one in a new tab, then reload this page to send the form again.
refused.upload-too-large: The file is too large
refused.upload-too-large-advice: Nothing was changed. You can send up to 24 MB at once.
refused.other: That cannot be done
refused.other-advice: Something may have changed meanwhile. See how things stand and try again.
