phones: Blocked numbers
phones.about: These numbers cannot book a visit with you.
strangers: Unverified numbers
strangers.about: Customers whose phone number we have not verified can book only so many hours of visits, and those from one network a third of that. So nobody can fill your agenda with made-up visits. A cancelled visit gives its time back, and the limit slowly refills by itself.
strangers.left: "Left: %s of %s"
strangers.unknown: We cannot read what is left just now
strangers.refused: In the last 24 hours we refused a booking, because unverified numbers had reached their limit, or one network its part of it.
strangers.refill: Refill the limit
strangers.refilled: The limit has been refilled.
strangers.raise: Change the limit
strangers.raise.yes: Save and refill
strangers.period: Review or cancel their visits
strangers.period.about: You see the list first, and then decide.
strangers.preview: Show the visits
strangers.visits: Visits from unverified numbers
strangers.none: No such visits are coming in this period.
strangers.found: "Coming visits: %s"
strangers.more: There are more than one list can hold. The later ones will show once these are cancelled.
strangers.question: Cancel all the ticked visits? This cannot be undone. Real customers may be among them, so untick those you know.
strangers.cancel: Yes, cancel them
strangers.keep: No, keep them
strangers.cancelled: "Visits cancelled: %s"
strangers.earlier: These visits had already been cancelled, by their customers or in the panel.
strangers.remaining: We could not finish cancelling these visits.
strangers.again: Try again
length.hours: "%s h"
length.minutes: "%s h %s min"
field.multiple: Hours of visits for the whole business
field.multiple.advice: Choose a limit from the list.
field.first: First day
field.first.advice: Choose a day.
field.last: Last day
field.last.hint: Leave it empty for all later visits.
field.last.advice: Choose a day that is not before the first, or leave it empty.
field.booked: Booked
field.booked.advice: Choose from the list.
booked.any: At any time
booked.1h: In the last hour
booked.24h: In the last 24 hours
booked.168h: In the last week
