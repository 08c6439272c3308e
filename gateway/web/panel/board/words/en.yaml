board.period: Period
board.earlier: Earlier
board.later: Later
board.today: Today
board.day: Day
board.week: Week
board.everyone: Everyone
board.jump: Go to the day
board.closed: Closed
board.empty: No visits
board.access: Who has access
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
imported: Imported
kind.confirmed: Visit
kind.held: A customer is booking
kind.no-show: No-show
kind.block: Blocked
kind.gone: Cancelled
visit.add: Add a visit
block.add: Block time
field.staff: Person
field.date: Day
stranger: Unverified number
phones: Blocked numbers
feed: Visits on your phone
strangers: Unverified numbers
strangers.refused: In the last 24 hours we refused a booking, because unverified numbers had reached their limit, or one network its part of it.
