lead.hours: "We book visits in these hours: %s."
section.days.lead: Type 9-17, or 9-13, 14-18 with a break. Leave a day empty if it is off.
day.advice: Type hours such as 9-17, 9am-5pm or 9:30-13, 14-18. They must not overlap.
day.ambiguous: Does “%s” mean %s or %s? Type the one that you mean.
day.overnight: "%s (ends the next day)"
week.closed: none
short.mon: Mon
short.tue: Tue
short.wed: Wed
short.thu: Thu
short.fri: Fri
short.sat: Sat
short.sun: Sun
form.close: Days when the whole business is closed
form.close.lead: Nobody takes new bookings on these days. If visits are already booked, we will list them.
link.absence: Is only one person away? Enter their leave or illness
link.own-absence: Ill today? Enter the absence and move the visits
form.leave: Leave and days off
form.leave.lead: Only this person is away. The others work as usual.
form.leave.submit: Add the leave
date.past: This day has passed. Check the year.
form.dated: Other hours on one day
form.dated.lead: For New Year's Eve or a working Sunday. They apply on a public holiday too, and nobody works outside them unless given hours of their own for that day.
form.dated.submit: Add these hours
form.own-dated: Other hours on one day
form.own-dated.lead: On that day they replace this person's usual hours, even if the business opens at other times.
form.own-dated.submit: Add these hours
dated.date: Day
dated.date.advice: Choose a day.
dated.closed: This is a day off, so the hours would not apply. Remove the day off first.
dated.hours: Hours
dated.hours.example: e.g. 9-13
dated.hours.advice: Type hours that do not overlap, such as 9-13, or “closed”.
dated.remove: Remove
cancelMin: Cancel until (min)
cancelMin.hint: "Customers can cancel or move online until this long before a visit. 1440 is a day. Empty: until it starts."
cancelMin.advice: Type the minutes, from 0 to 129600, or leave it empty.
section.rota.lead: This person works to a rota, which you can change below.
form.rota: Rota
form.rota.lead: For shifts that take turns, such as mornings one week and afternoons the next. A rota replaces this person's usual hours.
form.rota.submit: Save the rota
rota.length: Repeats
rota.length.advice: Choose from the list.
rota.none: No rota
rota.every: Every %d weeks
rota.from: Week 1 starts on Monday
rota.from.advice: Choose a Monday.
rota.week: Week %d
section.traits: Languages and gender
person.features: Some customers ask for these
section.regional: Language of mail and time zone
form.public: What customers see
phone: Phone for customers
phone.hint: It is shown with your offers and bookings.
phone.advice: "Type a real number: nine digits, or + with a country code and the number."
url: Website or profile
url.example: e.g. example.com
url.advice: Type an address such as example.com, with no spaces.
description: A few words about you
description.advice: Type plain text, up to 1000 characters.
section.features: Parking, cards, languages and more
features: What holds for the whole business?
features.hint: Customers who ask for these see that you offer them.
offers.nfz: Visits on the NFZ
offers.english: Service in English
offers.ukrainian: Service in Ukrainian
offers.wheelchair: Wheelchair access
offers.parking: Parking
offers.card: Payment by card
offers.home-visit: Visits at the customer's
offers.online: Online visits
offers.female-staff: Customers are served by a woman
offers.male-staff: Customers are served by a man
form.location: Where to find you
form.location.lead: Customers see how far away you are. Without a pin we measure from the centre of your district or town.
district: District
district.advice: Type a district of up to 80 characters, or leave it empty.
location: Pin on the map
location.example: e.g. 51.757, 19.532
location.hint: Paste coordinates, or a link from Google Maps, Apple Maps or OpenStreetMap.
location.advice: We found no coordinates in this. In your map, press and hold your door, then copy the two numbers that appear.
location.short: A short link does not say where the place is. Open it in a browser and copy the long address, or press and hold your door on the map and copy the two numbers.
location.far: Your pin is %d km from the centre of %s.
location.confirm: Correct it or, if it is right, save again.
link.map: Check the saved pin on OpenStreetMap
position.use: "I am there now: use my position"
position.waiting: Finding your position…
position.found: Found. Save to keep it.
position.rough: This position is only rough. Try from a phone, or paste a map link.
position.failed: The browser gave no position. Allow it to, or paste a map link.
problem.stale: The settings were changed in the meantime, perhaps in another tab. Check the form and save again.
conflict: This was changed in the meantime. Save again to keep your own choice.
conflict.text: This was changed in the meantime to “%s”. Save again to keep what you typed.
fault.value: We cannot accept this value. Check it.
fault.size: The business has too much data. Shorten some descriptions, or remove what you no longer use.
fault.setting: "This does not agree with another setting: %s. Change that first."
fault.item: "This does not agree with a setting of “%s”: %s. Change that first."
setting.other: its details
setting.name: the name
setting.hours: working hours
setting.hoursOn: other hours on single days (at most 400)
setting.closed: days off (at most 1000)
setting.rota: the rota
setting.resources: rooms and equipment
setting.uses: the rooms and equipment that it needs
setting.count: how many there are
setting.byStaff: a person's own price or length
setting.seats: the number of seats
setting.classes: the times of classes
setting.travel: travel to the customer
setting.trade: the trade
setting.job: the kind of work
setting.floorPrice: the floor price
setting.addOn: being an add-on
setting.calendar: the calendar's address
setting.webhook: the webhook
setting.agent: your own agent
setting.phone: the phone for customers
setting.url: the website
