agenda: Agenda
absence: Illness or leave
absence.person: Customers will not be able to book this person on these days. The rest of the team works as usual. Nothing is cancelled until you decide.
absence.business: Customers will not be able to book on these days. Nothing is cancelled until you decide.
absence.agent: This closes the whole business on these days. Your own system keeps the visits, so move them there.
absence.close: Close these days and see the visits
absence.whole: Is the whole business closed?
absence.whole.link: Set that under Hours.
staff: Who is away
staff.choose: Choose a person
staff.advice: Choose who is away.
date: First day
date.advice: Choose the first day.
date.past: These days have passed. Choose today or a later day.
last: Last day
last.hint: Leave it empty for one day.
last.advice: Choose a day that is not before the first.
last.far: That is more than three years. Check the year.
problem.refused: "Nothing was saved, because the settings would not be valid (%s)."
leaves: Closed days
leave.person: "%s is away %s"
leave.business: Closed %s
leave.closed: Customers cannot book that time.
reopen: Take back
reopened: "Taken back: %s. Visits that you have already moved or cancelled stay that way."
stranded: Visits to sort out
stranded.about: A visit keeps its price and length, whoever takes it. It stays in the agenda until you move or cancel it.
saved: Your change is saved. The visits below no longer fit the settings.
none: No visit needs sorting out.
none.leave: No visit in these days needs sorting out.
none.agent: Your own system keeps the visits, so check them there.
later: {one: "%d more visit will show once you have dealt with these.", other: "%d more visits will show once you have dealt with these."}
elsewhere: {one: "%d other visit needs sorting out too", other: "%d other visits need sorting out too"}
reason.person-gone: "{person} is no longer on the staff."
reason.person-gone.unnamed: This visit is with nobody on the staff.
reason.person-away: "{person} is away that day."
reason.person-away.unnamed: The person who was to do it is away that day.
reason.not-their-service: "{person} no longer does “{service}”."
reason.not-their-service.unnamed: Someone else now does this service.
reason.business-closed: The business is closed that day.
reason.day-off: "{person} does not work that day."
reason.day-off.unnamed: There are no working hours that day.
reason.outside-hours: It is outside the hours that {person} works.
reason.outside-hours.unnamed: It is outside the working hours.
reason.no-class: The timetable no longer has this class at this time.
reason.service-gone: “{service}” is no longer on the price list.
reason.resource-gone: A room or a piece of equipment that it was to use has been removed.
reason.too-few-units: More visits need the same rooms or equipment at this time than you now have.
reason.too-few-seats: The class now has fewer places than attendees.
remark.held: A customer is holding this time until %s, and has not booked it yet. If they book it and it still needs you, it will be on this list.
remark.shared: This visit is shared with a colleague, so ask the owner to sort it out.
remark.begun: This visit is due to be under way now.
remark.named: The customer asked for %s by name.
remedy.colleague: Same time, hand it to
remedy.time: Move to another time
remedy.own: Details
keep: Keep as it is
cancel: Cancel the visit
cancel.class: Cancel for all of them
cancel.reason: Reason, for the customer to read (optional)
cancel.suggested: The person who was to see you is away. We are sorry.
cancel.yes: {one: "Yes, cancel %d visit", other: "Yes, cancel %d visits"}
class.together: {one: "For %d booking:", other: "For all %d bookings at once:"}
class.each: "Attendees, one by one (%d)"
outcome.moved: "Changed. The visit is now:"
outcome.cancelled: "Cancelled:"
outcome.kept: "Kept as it is:"
outcome.remedy-gone: "That person or time is no longer free, so nothing was changed. Choose again below for:"
outcome.changed: "Someone has changed this visit meanwhile, so your choice was not applied. It is now:"
outcome.already-cancelled: "This visit has been cancelled meanwhile:"
outcome.limited: "Too many messages have been sent at once, so this visit was not changed. Try again in a few minutes:"
outcome.failed: "Something went wrong. Check this visit, and try again if it is still listed:"
calls: Customers who do not know yet
calls.count: {one: "%d more customer to tell", other: "%d more customers to tell"}
calls.done: I have told them
