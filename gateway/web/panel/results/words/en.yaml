results: Results
results.days: {one: "%d day", other: "%d days"}
results.customers: Customers who searched
results.asked: Searched
results.bid: Saw your offer
results.won: Booked with you
results.once: Each conversation counts as one customer, by how it ended, however often they changed their search. A booking that was cancelled later still counts here.
results.none: No customer has been counted for you in this period yet.
results.earlier: "Searches from before we counted customers: %d. One person may have made several, so they are left out of the figures above."
results.why-won: Why you won
results.why-lost: Why the others did not book
results.visits: Visits and takings
results.by-day: By day
results.by-week: By week
results.no-visits: There were no visits in this period. A booking shows here from the day of its visit.
results.at-least: at least %s
results.priced-from: {one: "%d visit has a “from” price, so you may have taken more.", other: "%d visits have a “from” price, so you may have taken more."}
results.staff: How full each person is
results.everyone: Your diary
results.booked: "%s of %s working hours booked."
results.off: No working hours in this period.
results.overtime: "Outside working hours: %s h."
results.since: Counted from %s, since the diary has nothing earlier.
results.staff.note: Working time is the hours and classes as they are set today, less closed days, leave and blocks. Events of outside calendars are not taken off. Booked time includes breaks after visits and no-shows; a class counts once, if anyone signed up.
chart.bookings: Visits
chart.bookings.label: Chart of visits from %s to %s. Its figures are in the table below.
chart.bookings.table: Visits as a table
chart.bookings.note: By the day of the visit, to the end of today. The total leaves out no-shows and cancellations.
chart.weeks: The first and the last week may be incomplete.
chart.takings: Takings
chart.takings.label: Chart of takings from %s to %s. Its figures are in the table below.
chart.takings.table: Takings as a table
chart.takings.note: The prices at which those visits were booked. We do not know what was paid.
chart.when: When
series.online: Online
series.entered: Entered
series.no-show: No-shows
series.cancelled: Cancelled
mend.services: Your services
mend.hours: Hours and rules
mend.business: Your details
why.won-price: Yours was the cheapest offer
why.won-price.advice: No offer that they saw cost less.
why.won-time: You had the best time
why.won-time.advice: No offer that they saw was nearer to when they wanted to come.
why.won-distance: You were the nearest
why.won-distance.advice: No offer that they saw was noticeably nearer.
why.won-alone: Yours was the only offer
why.won-alone.advice: Nobody else had an offer for that search.
why.won-name: They asked for you
why.won-name.advice: They named you, or started from your page or link.
why.won: They chose you for another reason
why.won.advice: Your offer did not lead on price, time or distance. We do not know what decided it.
why.price: They booked a cheaper offer
why.price.advice: They saw yours too. If this is common, a simpler version of the service at a lower price may help.
why.time: They booked a better time
why.time.advice: Another offer was nearer to when they wanted to come. More free times at your busiest hours may help.
why.distance: They booked somewhere nearer
why.distance.advice: There is little to change, but check that your location is set exactly.
why.elsewhere: They booked elsewhere
why.elsewhere.advice: They saw your offer. We cannot put their choice down to price, time or distance.
why.nowhere: They booked nowhere
why.nowhere.advice: They saw your offer, and have booked with nobody here. They may be still deciding, or may have rung.
why.untold: They saw your offer and did not book it
why.untold.advice: For their privacy, we say what they did instead (booked a cheaper offer, for example) only once three customers have done the same.
why.not-listed: It is not on your price list
why.not-listed.advice: They wanted work in your trade that we did not find on your list. If you do it, add it under the name that customers use.
why.closed: You were not working then
why.closed.advice: "The visit did not fit your hours or timetable on the days that they asked for: you were closed, or those who do it were off."
why.full: Nothing was free
why.full.advice: You were working then, but had no room for the visit. See below how full each person is; blocks and outside calendars take time too.
why.horizon: They asked too far ahead
why.horizon.advice: The day was later than you let customers book. You can let them book further ahead.
why.notice: They asked at too short notice
why.notice.advice: They wanted to come sooner than your notice allows. You can shorten it.
why.over-budget: Your price was over their limit
why.over-budget.advice: You had a free time, but they had set a lower limit, so they did not see your offer.
why.outranked-price: Not shown, because of the price
why.outranked-price.advice: Customers see the 20 best offers. A lower price would have moved yours up.
why.outranked-time: Not shown, because of the time
why.outranked-time.advice: Customers see the 20 best offers. A free time that was sooner, or nearer to the wanted one, would have moved yours up.
why.outranked-distance: Not shown, because of the distance
why.outranked-distance.advice: Customers see the 20 best offers, and others were nearer. Check that your location is set exactly.
why.outranked: Not shown among the 20 best
why.outranked.advice: Others met more of their special needs, or were just as good and came first by lot.
why.no-slot: Your agent had no time to offer
why.no-slot.advice: Your own software keeps the diary, so we do not know why.
why.declined: Your agent declined
why.declined.advice: That was your own software's choice.
why.timeout: Your agent was too slow
why.timeout.advice: It has two seconds to answer, and is not asked for a while if it keeps failing.
why.error: Your agent was unreachable or answered wrongly
why.error.advice: Ask your programmer to run “intenthub agent check”.
