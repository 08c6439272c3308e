w.status.unproven: Confirm your email
w.status.waiting: Waiting for a free time
w.status.offered: A time is held for you
w.status.booked: Booked
w.status.ended: No longer waiting
w.about.unproven: You are not in the queue yet. Open the link that we have emailed you.
w.about.waiting: When a fitting time comes free and it is your turn, we will hold it for you and send you a link to confirm it.
w.about.ended: This wait is over, and we will offer no more times. Any visit that you have booked stays booked.
w.where: Where
w.within: and within %s
w.hours: Time
w.at: around %s
w.from: from %s
w.before: before %s
w.with: With
w.people: People
w.price: Price
w.up-to: up to %s
w.needs: Needs
w.by.phone: Texts to
w.by.email: Emails to
w.offer.left: We are holding it for %d min more. It is not booked until you confirm it.
w.offer.open: See and confirm
w.offer.booking: Open the booking
w.end: Stop waiting
w.end.effect: You will lose your place in the queue, and we will delete the details that you gave for it.
w.end.offer: The time that is held for you will be released.
w.end.yes: Yes, stop
w.search: Look for another time
w.private: This link is private. Anyone who has it can see and end this wait.
w.problem.wrong-key: This link is incomplete. Open the whole link from our email.
w.problem.too-many: This address already has three waits. End one of them on its own page, and try again.
w.problem.failed: That did not go through. Please try again in a moment.
