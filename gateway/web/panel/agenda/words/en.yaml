agenda: Agenda
email: Email
address: Address
imported: Imported
price: Price
kind.confirmed: Visit
kind.held: A customer is booking
kind.no-show: No-show
kind.block: Blocked
kind.gone: Cancelled
clash.about: This person has something in their own calendar then. Move the visit, or that event.
visit.add: Add a visit
visit.save: Save the visit
block.add: Block time
block.about: Nobody can book a visit in these hours.
block.longer: For a holiday or an illness, record an absence.
block.save: Block
field.service: Service
field.staff: Person
field.date: Day
field.time: From
field.until: Until
field.name: Customer
field.phone: Phone
field.email: Email (if we are to send a confirmation)
field.note: Note
staff.any: Whoever is free
staff.same: The same, or whoever is free
staff.choose: Choose…
free: Free times
free.none: That day has nothing free within the opening hours. You can type any time.
free.look: Show the free times
problem.messages: "Not saved: this change would send a mail or a text, and your business has sent as many as it may for now. Try again later, or ask the site's operator for a higher limit. You can still cancel visits and block time."
field.time.taken: This time is already taken. Choose another.
field.date.advice: Choose a day within five years of today.
field.time.advice: Type a time, such as 14:30.
field.until.advice: The end must be after the start.
field.service.advice: Choose a service from the list.
field.staff.advice: Choose a person from the list.
field.name.advice: Type a name of up to 80 characters.
field.phone.advice: "Check the number. It must be a real one: nine digits, or + with a country code and the number."
field.email.advice: Type an address such as ola@example.com, or leave it empty.
field.note.advice: A note can have up to 500 characters.
act.move: Move the visit
act.move.yes: Move
act.cancel: Cancel the visit
act.free: Remove the block
act.cancel.yes: Yes, free this time
act.no-show: Mark a no-show
act.came: Take the no-show back
act.block: Block the number
act.unblock: Unblock the number
done.move: The change is saved.
done.cancel: The time is free again.
done.no-show: The no-show is recorded.
done.came: The no-show is taken back.
done.block: This number can no longer book with you. Its visits stay.
done.unblock: This number can book again.
related: Also cancel other visits with this phone number
stranger: Unverified number
