board.period: Period
board.earlier: Earlier
board.later: Later
board.today: Today
board.day: Day
board.week: Week
board.everyone: Everyone
board.jump: Go to the day
board.public: Your page for customers
board.unread: "%s: we have not read the calendar yet, so we offer this person to nobody."
board.cut: "Only the first %d entries are shown, up to %s. Open a single day to see later ones."
board.unclear: "%s: the calendar has events that we cannot read (%s). Correct or delete them there."
board.unclear.from: "We keep the time that they may take blocked, first on %s."
board.stale: "%s: the last reading of the calendar failed. We go by the one before."
kind.outside: Busy in their own calendar
clash: Clashes with their own calendar
strangers.see: See the visits and the limit
agenda: Agenda
kind.confirmed: Visit
kind.held: A customer is booking
kind.no-show: No-show
kind.block: Blocked
kind.gone: Cancelled
visit.add: Add a visit
block.add: Block time
field.date: Day
stranger: Unverified number
strangers.refused: In the last 24 hours we refused a booking, because unverified numbers had reached their limit, or one network its part of it.
board.view: View
board.resources: Rooms and equipment
board.absence: Someone is ill or away
board.advice: Tap a free time to add a visit. Drag a visit to move it (on a touch screen, hold it first), or open it and use its form.
board.offline: The agenda cannot be updated, so it may be out of date. We keep trying.
board.ended: This sign-in has ended, so the agenda no longer updates.
board.reopen: Open the panel again
board.stranded: {one: "%d visit cannot take place as booked", other: "%d visits cannot take place as booked"}
board.undelivered: Some messages or calendars are not getting through
column.visits: {one: "%d visit", other: "%d visits"}
column.leave: Away
column.off: Day off
column.closed: Closed
column.left: No longer on the staff
band.free: "%s free"
band.gap: "Gap: free for others"
band.buffer: Buffer
band.travel: Travel
band.forward: The clocks skip this hour
band.back: The clocks repeat this hour
item.resumes: "cont. to %s"
item.seats: "Seats taken: %d/%d"
changes.count: {one: "%d new change from a customer", other: "%d new changes from customers"}
changes.booked: New
changes.moved: Moved
changes.cancelled: Cancelled
changes.was: "was %s"
changes.mark: Mark as seen
changes.next: Mark these as seen
changes.all: "Mark all %d"
changes.failed: We could not check what customers have changed.
drop.label: Moving an entry
drop.ask: Move it?
drop.moved: Moved
drop.unmoved: Not moved
drop.from: "From:"
drop.to: "To:"
drop.tells: We tell the customer if we can. If not, you will see whom to ring.
drop.confirm: Move
drop.anyway: Move anyway
drop.leave: Leave it
drop.close: Close
drop.taken: The person, room or equipment is taken then.
drop.limited: Too many messages have gone to customers lately. Try again later.
drop.gone: It has been cancelled meanwhile.
drop.refused: It cannot be moved there.
drop.form: Open the entry
drop.failed: We got no answer. Check in the agenda where the entry now is.
drop.warning.past: That time has passed.
drop.warning.not_their_service: This person does not do this service.
drop.warning.blocked_phone: You have blocked this customer's number.
drop.warning.outside_hours: That is outside working hours.
drop.warning.day_off: This person does not work that day.
drop.warning.outside_event: This person's own calendar is busy then.
drop.warning.all_to_one: Several people share this visit, and one would get all of it.
drop.warning.other: Check this visit's details before you move it.
weekday.0: Sun
weekday.1: Mon
weekday.2: Tue
weekday.3: Wed
weekday.4: Thu
weekday.5: Fri
weekday.6: Sat
