# How to go on with an existing booking.
request.cancel: You can cancel a booking on its private page. The link is in its confirmation, and in the conversation where it was made. This message has cancelled nothing.
request.move: You can move a booking on its private page. The link is in its confirmation, and in the conversation where it was made. This message has moved nothing.
request.mine: A booking's time, address and price are on its private page. The link is in its confirmation, and in the conversation where it was made.

# Notices: what a message did not change, and why.
bookingStands: I am looking for a new time. If you already have a booking, it stands until you move it.
howToHold: To hold a time, choose its offer from the list. A message alone reserves nothing.
unread: That message does not change the search. You can give another day, time, price, place or service.
unreadAnswer: I found nothing new in that message.
unreadNumber: What is that number for? Write, for example, “up to 80 zł”, “at 4pm”, “25 May” or “for 2 people”.
noBudget: There is no limit on the price, so dearer offers count already.
nameTheBudget: Tell me the most that you would pay, such as “up to 120 zł”.
alreadyFree: The first offer is free, so none is cheaper.
fromCentre: Distances are from the town's centre. Give a district or your location to count them from where you are.
foreignBudget: Prices are in złoty, so the sum in another currency is not applied. Give it in złoty, such as “up to 200 zł”.
businessLacksTrade: "%s has no such services (%s), so I am asking other businesses."

# The words of a reply to "which service?" that take every one, and that leave the choice to the hub.
answer.both: both
answer.either: either any whichever whatever matter mind care
answer.filler: i it one is fine ok will do doesnt dont please
