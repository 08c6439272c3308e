services: Services
reason: Reason
cancelled.business: Cancelled by your business.
cancelled.customer: Cancelled by the customer.
attendees: Also in this class
attendees.people: "people: %d"
series: "Visits in this series: %d"
series.count: Its series has %d visits.
service.more: More services or people
service.further: Service %d
service.none: None
staff.unchanged: As it is
repeat.never: Does not repeat
repeat.weekly: Every week
repeat.fortnightly: Every two weeks
field.weeks: Repeat
field.weeks.advice: Choose from the list.
field.count: How many times in all
field.count.hint: Up to 52. You will see any dates that clash before anything is saved.
field.count.advice: Type a number from 2 to 52.
field.daysOff: Book days off too
field.people: Number of customers
field.people.hint: Each has the same services, or a seat in the class.
field.people.advice: Type a number from 1 to 20.
field.address: Address (for a visit at the customer's)
field.address.advice: An address can have up to 200 characters.
field.price: New price (zł)
field.price.advice: Type an amount, such as 80 or 79.90.
field.minutes: New length (min)
field.minutes.advice: Type from 1 to 1440 minutes. Only a visit for one service, and not a class, can have its own length.
field.following: Use this customer's details for the later visits of the series too
field.reason: Reason (optional)
field.reason.hint: The customer can read it.
field.reason.advice: Type up to 200 characters of plain text.
field.wholeDay: The whole day
field.overnight: It ends on the next day
field.until.early: The end is not after the start. Correct it, or tick that it ends on the next day.
block.in-the-way: "This time is taken by:"
block.absence: Record an absence, and rearrange these visits
correct: Correct the visit
correct.contact: If you change the phone or the email, the customer's old link to this visit stops working.
correct.terms: Leave these empty to keep them. A further service adds its own price and time. The price is now %s.
correct.save: Save the changes
problem.no-room: "Not saved: the changed visit does not fit at this time. Choose another person, or move the visit first."
act.correct: Correct
act.move.block: Move the block
act.move.keep: Move it, and keep the same people
act.cancel.one: Cancel only this visit
act.cancel.following: Cancel this and the following (%d more)
done.add: The visit is saved.
done.correct: The visit is corrected.
done.details: The details are corrected. The visit itself is the same, so no message is sent.
done.link-ended: The customer's old link no longer works.
done.uncorrectable: "Nothing was changed: only a confirmed visit that still has its customer's details can be corrected."
done.cancel-following: This visit and the later ones of its series are cancelled.
warnings: Not saved yet. Is this right?
warnings.skipped: "These dates will be skipped:"
warnings.accept: Yes, save it anyway
warnings.skip: Skip them, and save the rest (%d)
warnings.or: Or change the form below.
warnings.none-left: No date is left. Choose another day, time or person.
warning.unspecified: something here is unusual.
warning.past: this time has passed.
warning.not-their-service: this person does not do this service.
warning.not-their-service.person: "%s does not do this service."
warning.blocked-phone: You have blocked this phone number.
warning.outside-hours: the visit does not fit in the opening hours.
warning.outside-hours.person: the visit does not fit in the hours that %s works.
warning.day-off: this is a day off.
warning.day-off.person: "%s does not work that day."
warning.outside-event: your own calendar is busy then.
warning.outside-event.person: "%s has something in their own calendar then."
warning.no-address: The visit is at the customer's, but has no address.
warning.all-to-one: Several people share this visit. One of them would get all of it.
warning.all-to-one.person: Several people share this visit. %s would get all of it.
warning.taken: this time is taken.
field.date.taken: Part of this day is already taken.
