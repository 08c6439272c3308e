feed: Visits on your phone
feed.about: Your visits can show up in Google, Apple or Outlook calendar. Keep the address to yourself, since it shows customers' details.
feed.how: In your calendar app, add a calendar by URL and paste this address. The app refreshes it at its own pace, which can be hours.
feed.cut: Later visits are missing here. See the agenda in your panel.
feed.new: Make an address
feed.subscribe: Subscribe
feed.renew: Replace the address
feed.end: Switch off
feed.other-way: Should private events block your time here?
feed.staff: Connect a person's calendar.
feed.keep: No, keep it
feed.new.question: Replace the address?
feed.new.effect: The old address stops working at once, on every phone and computer that has it. You will have to add the new one in each. Do this if the address has reached the wrong hands.
feed.new.yes: Yes, replace it
feed.end.question: Switch the address off?
feed.end.effect: Calendars that use it will get no more visits or changes. You can make a new address later, but this one will not come back.
feed.end.yes: Yes, switch it off
feed.done.new: Here is your new address. No earlier one works.
feed.done.end: The address is switched off.
feed.done.kept: The address had just been changed, so we did not change it again.
