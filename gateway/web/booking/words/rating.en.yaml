b.done.rate: Thank you. Your rating is published.
b.rate.title: How was your visit?
b.rate.yours: Your rating
b.rate.replaces: "You have already rated this business. A new rating replaces this one:"
b.rate.of-five: "%d out of 5 stars"
b.rate.reply: The business's reply
b.rate.change: Change your rating
b.rate.stars: Stars
b.rate.text: A few words (optional)
b.rate.text-hint: Up to %d characters. Anyone can read it, without your name.
b.rate.drops-reply: A change removes the business's reply.
b.rate.will-prove: To be sure that it is you, we may send a code to %s.
b.rate.code: Code
b.rate.code-sent: Your rating is not published yet. Type the code that we sent to %s. You can ask for a new one after a minute.
b.rate.resend: Send a new code
b.rate.publish: Publish rating
b.rate.until: You can give or change your rating until %s.
b.rate.not-saved: What you have just sent was not saved.
b.rate.erase: Erase my details from this rating
b.rate.erase.effect: Your rating is still public. Erasing removes its text, the reply, and the phone or email that we keep with it. The stars stay. That cannot be undone.
b.rate.erase.yes: Yes, erase them
b.rate.problem.stars: Choose from one to five stars.
b.rate.problem.long: The text is too long. Shorten it to %d characters.
b.rate.problem.code: That code is wrong or has expired. Check it, or ask for a new one.
b.rate.problem.wait: Too many tries. Try again in %d min.
b.rate.problem.other: We could not send a code or save your rating. Try again in a moment.
b.rate.why.not-over: You can rate this visit once it is over.
b.rate.why.cancelled: This visit was cancelled, so it takes no new rating.
b.rate.why.erased: Your details have been erased, so this visit cannot be rated.
b.rate.why.not-from-market: The business entered this visit itself. Only visits that customers book here can be rated.
b.rate.why.corrected: The business changed the phone or email of this visit, so it cannot be rated.
b.rate.why.backdated: The business moved this visit into the past, so it cannot be rated.
b.rate.why.own-contact: This visit was booked with the business's own phone or email, so it cannot be rated.
b.rate.why.no-show: The business has marked this visit as missed, so it cannot be rated. If that is a mistake, ask them to undo it.
b.rate.why.too-late: A rating can be given or changed for 30 days after the visit. That time has passed.
b.rate.why.unprovable: Only a customer whose phone or email we can confirm may rate. We cannot send a code to the contact in this booking.
b.rate.why.removed: The operator of this site has removed your rating. You can rate this business again after your next visit.
