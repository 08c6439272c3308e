save: Save
saved: Saved.
reopen: Remove
edit: Edit
refused: "Nothing was saved. Mend this and try again:"
title.services: Services and prices
title.add-service: Add a service
title.hours: Hours and days off
title.staff: Staff
title.add-person: Add a person
title.business: Business
lead.staff: Each person, chair or bay serves one customer at a time.
note.nobody: "For now we book one visit at a time. If there are more of you, add yourself first: the first person takes over the existing bookings."
note.nobody-left: Nobody is on the staff, so we book one visit at a time. A person whom you add now starts with an empty agenda.
note.agent: Your own agent keeps your hours and staff. You can switch it off under Business.
problem.services: A price list has 1 to 500 services. Add another before you remove the last.
problem.staff: There can be at most 200 people.
problem.closed: There are too many closures. Remove those that are past.
problem.hours: Give the business opening hours for at least one day.
problem.service: Nobody would do “%s”. Give it to someone, or remove it.
problem.service.durationMin: First give “%s” a duration, under Services.
problem.service.price: First give “%s” a price, under Services.
problem.service.gap: “%s” has a gap, set in the catalogue, that does not allow this change.
problem.email: First mend your email address, under Business.
problem.person.services: "%s does only this service. First give them another, or take them off the staff."
service.name: Name of the service
service.name.example: e.g. Women's haircut
service.name.advice: Type a name of up to 120 characters.
service.trade: Trade
service.trade.none: Choose…
service.trade.advice: Choose a trade from the list.
service.job: Kind of work
service.job.none: Read from the name
service.job.hint: Choose one only if the name does not say what the work is.
service.job.advice: Choose work of the same trade, or “Read from the name”.
service.durationMin: Duration (min)
service.durationMin.advice: Type the minutes, from 1 to 1440, such as 45.
service.bufferMin: Break after (min)
service.bufferMin.hint: Time to tidy up before the next visit.
service.bufferMin.advice: Type the minutes, from 0 to 720, or leave it empty.
service.price: Price (PLN)
service.price.advice: Type an amount, such as 80 or 79.90.
service.priceFrom: "This is a “from” price: the final one may be higher"
service.addOn: "This is an add-on: it cannot be booked alone"
service.floorPrice: Floor price (PLN)
service.floorPrice.hint: The least that you would accept. Customers never see it.
service.floorPrice.advice: Type an amount no higher than the price, or leave it empty.
service.staff: Who does it?
service.staff.hint: People who do every service get it without being ticked.
service.staff.advice: Tick at least one person.
form.remove-service: Remove this service
form.remove-service.lead: It leaves the price list and your staff's lists. Booked visits stay.
form.remove-service.submit: Yes, remove the service
form.week: Opening hours
form.week.submit: Save the hours
mon: Monday
tue: Tuesday
wed: Wednesday
thu: Thursday
fri: Friday
sat: Saturday
sun: Sunday
day.example: closed
form.close.submit: Add days off
closed.first: First day
closed.first.advice: Choose a day.
closed.last: Last day
closed.last.hint: Empty for a single day.
closed.last.advice: Choose a day that is not before the first.
form.rules: Booking rules
form.rules.submit: Save the rules
noticeMin: Notice (min)
noticeMin.hint: The least time between a booking and its visit.
noticeMin.advice: Type the minutes, from 0 to 129600, such as 60.
horizonDays: Book ahead (days)
horizonDays.hint: How far ahead customers can book.
horizonDays.advice: Type the days, from 0 to 730, such as 90.
stepMin: Starts every (min)
stepMin.hint: 30 gives 9:00, 9:30, 10:00…
stepMin.advice: Type the minutes, from 1 to 1440, such as 15.
openOnHolidays: We work on Poland's public holidays
person.name: Name
person.name.hint: Customers see it.
person.name.advice: Type a name of up to 120 characters.
person.some: Does only some of the services
person.services: Which ones?
person.services.advice: Tick at least one service.
person.own-hours: Works other hours than the business
person.all-services: All services
person.with-rota: rota
person.with-calendar: own calendar
section.rota: Hours
section.calendar: Their own calendar
section.calendar.lead: We book no visit while this person has something in their calendar. You can skip this.
person.calendar: Calendar address (iCal)
person.calendar.example: https://…
person.calendar.hint: "Google: Settings → your calendar → Integrate calendar → Secret address in iCal format.\nApple: Calendars → (i) → Public Calendar → Share Link.\nOutlook: Settings → Calendar → Shared calendars → Publish → the ICS link."
person.calendar.advice: Paste the whole address, from https:// or webcal://, or leave it empty.
form.remove-person: Remove from the staff
form.remove-person.lead: Their booked visits stay until you move or cancel them. Their own prices are removed.
form.remove-person.submit: Yes, remove this person
form.profile: Details
name: Name of the business
name.advice: Type a name of up to 120 characters.
address: Street and number
address.advice: Type the address on one line, in up to 200 characters.
town: Town
town.advice: Type a town of up to 80 characters.
town.mistyped: We don't know this town. Did you mean %s? Correct it or, if it is right, send the form again.
email: Email
email.hint: We tell you of bookings here.
email.advice: Type an address such as ola@example.com.
language: Language of mail
language.advice: Choose a language from the list.
timezone: Time zone
timezone.advice: Type a zone such as Europe/Warsaw.
form.webhook: Webhook (for programmers)
form.webhook.lead: We also send each booking, move and cancellation to your own software.
form.webhook.submit: Save the webhook
webhook.url: Address of the webhook
webhook.url.example: https://…
webhook.url.hint: Leave it empty to switch the webhook off.
webhook.url.advice: "Paste the whole address, from https://, with no password and no #."
webhook.secret: Secret of the webhook
webhook.secret.hint: We sign each message with it. Give it only to your programmer.
webhook.renew: Replace the secret (the old one stops working)
form.agent: Your own agent (for programmers)
form.agent.lead: An agent is your own software, which makes your offers and keeps your diary. While it does not answer, customers get no offers from you.
form.agent.submit: Save the agent
agent.start: Switch to the agent
agent.url: Address of the agent
agent.url.example: https://…
agent.url.advice: "Paste the whole address, from https://, with no password and no #."
agent.secret: Secret of the agent
agent.secret.hint: We sign each call with it. Give it only to your programmer.
agent.renew: Replace the secret (the old one stops working)
agent.agreed: I understand that my hours and staff will be deleted here
agent.agreed.advice: Tick this to switch to the agent.
leave-agent.agreed: I want the agent switched off
leave-agent.agreed.advice: Tick this to switch the agent off. To keep the agent, leave the hours above as they were.
form.leave-agent: Switch the agent off
form.leave-agent.lead: We will make your offers again, in these hours. Enter in the agenda any visits that only your agent knows of.
form.leave-agent.submit: Switch it off and save the hours
join.title: Add your business
join.lead: Customers say what they need, and we offer them your free times. This takes a few minutes, and you can change everything later.
join.too-many: Many applications have come from here lately. Keep this page open and send the form again later.
join.failed: We could not take your application, and the fault is ours. Send it again in a moment.
join.thanks: Thank you, we have your application
join.next-mailed: We are mailing you a receipt, and will mail our answer once we have checked it. If we accept it, you will get a link to your panel, where you can add your other services and your staff.
join.next: No automatic mail will come. We will check it, and ring or write to you ourselves. If we accept it, you will get a link to your panel, where you can add your other services and your staff.
form.join.submit: Send the application
section.business: Your business
section.owner: How to reach you
section.owner.lead: Customers do not see this.
section.first-service: Your first service
section.first-service.lead: Start with the most popular. You can add the rest in your panel.
ownerName: Your name
ownerName.advice: Type your name, in up to 80 characters.
ownerPhone: Phone
ownerPhone.advice: "Check the number. It must be a real one: nine digits, or + with a country code and the number."
