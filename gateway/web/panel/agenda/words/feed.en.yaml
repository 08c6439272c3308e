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
