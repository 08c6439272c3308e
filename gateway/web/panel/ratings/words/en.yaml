ratings: Ratings
average: "Average %s out of 5 · ratings: %d"
too-few: Your offers show an average once you have three ratings.
about: Customers who booked here can rate you for 30 days after a visit, one rating each. Visits that you enter do not count. If a rating breaks the rules, ask the operator to remove it.
none: No ratings here yet.
of-five: "%d out of 5 stars"
reply.add: Reply
reply.change: Change your reply
reply.label: Your reply
reply.hint: Up to %d characters. Anyone can read it, so leave out the customer's details.
reply.clear: Empty the field to delete it.
reply.save: Save reply
reply.saved: Your reply is published.
reply.none: This rating now has no reply.
too-long: The reply was not saved. Shorten it to %d characters.
gone: That rating has since been changed or removed, so your reply was not saved.
newest: Newest
older: Older
