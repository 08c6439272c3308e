results: Results
results.days: {one: "%d day", other: "%d days"}
results.asked: Asked
results.bid: Your offers
results.won: Booked
results.why: Why there was no booking
results.none: Nobody has asked for your services in this town yet.
lost.bid: The customer saw your offer and did not take it
lost.bid.advice: Offers that are cheaper and nearer the wanted time rank higher.
lost.outranked: Twenty offers were better
lost.outranked.advice: A lower price or more free times would help.
lost.no-slot: Nothing was free
lost.no-slot.advice: Longer hours, another person or less notice would help.
lost.closed: You were closed that day
lost.closed.advice: Customers also ask for days on which you do not work.
lost.over-budget: The price was over the customer's budget
lost.over-budget.advice: A lower price or a cheaper service would help.
lost.declined: Your agent declined
lost.declined.advice: That was your own software's choice.
lost.timeout: Your agent was too slow
lost.timeout.advice: It has two seconds to answer.
lost.error: Your agent's answer was wrong
lost.error.advice: Ask your programmer to run “intenthub agent check”.
