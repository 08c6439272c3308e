services.upload-visits: Upload visits
services.upload: Upload prices
services.narrow: Find a service
services.narrow.none: No service has these words.
service.minutes: "%d min"
service.is-add-on: add-on
service.seat-count: {one: "%d place", other: "%d places"}
service.durationMin.example: 45 or 1.5 h
service.addOn.advice: At least one of your services must be bookable by itself.
service.category: Group
service.category.none: No group
service.newCategory: Or a new group
service.newCategory.example: e.g. Colour
service.newCategory.advice: Type a name of up to 120 characters.
service.description: Description
service.description.hint: Customers see it. You can leave it empty.
service.description.advice: Use up to 1,000 characters of plain text.
section.service-terms: Another price or length for some people
section.service-terms.lead: Fill in only what differs. Of those who are free, we offer the cheapest.
service.by.durationMin: "%s: length (min)"
service.by.durationMin.advice: Type a length such as 45 or 1.5 h, or leave it empty. It must outlast any waiting time.
service.by.price: "%s: price (PLN)"
service.by.price.advice: Type an amount such as 150, or leave it empty.
section.service-uses: It needs a room or a device
service.uses: What does it take up?
service.uses.hint: One of each, for the whole visit and the break after it.
service.uses.advice: Tick up to 10.
section.service-gap: Waiting time within the visit
section.service-gap.lead: While a colour develops, say, the same person can serve someone else. It is part of the visit's length.
service.gap.afterMin: Starts after (min)
service.gap.afterMin.advice: Type how long you work before the wait, such as 30.
service.gap.min: Lasts (min)
service.gap.min.advice: Type the minutes of the wait. It must end before the visit does, and a class cannot have one.
section.service-class: A class at fixed times
section.service-class.lead: Type when each class starts, such as 9:00, 18:30. The first person who does this service teaches them.
service.seats: Places
service.seats.advice: A class needs 1 to 500 places, and at least one time below. For an ordinary visit, leave both empty.
service.classes.advice: Type starts such as 9:00, 18:30. A class cannot overlap another with the same teacher, or one that takes the last free room.
section.service-travel: At the customer's
section.service-travel.lead: We ask the customer for an address, and keep the way there free in the agenda.
service.travel.km: How far (km)
service.travel.km.advice: Type the kilometres, from 1 to 500. A class cannot be at the customer's.
service.travel.min: Way there (min)
service.travel.min.advice: Type up to 240 minutes, or leave it empty.
section.service-features: Online, in another language, and the like
service.features: What does this service offer?
service.features.hint: What holds for your whole business is ticked under Business.
service.features.advice: Tick only items of this list.
section.service-more: Break, floor price, add-on, kind of work
found.title: How customers find it
found.example: "For example, by asking:"
found.request: "%s, %s, tomorrow"
found.add-on: An add-on is offered only together with another service.
found.rival: "“%s” fits this request just as well, so the customer may be offered that. More exact names tell them apart."
found.outdone: Whoever asks for it by name is offered “%s” instead. Give it a name that says how it differs.
found.never: We found no request that leads to it, though customers can choose it on your page. Say in its name what the work is.
found.unknown: We do not know this work, so only the words of its name find it. Add a plain word for it, or choose the kind of work below.
found.other-trade.short: "Check the trade: this looks like “%s”."
found.other-trade: The name suggests the trade “%s”, but the service is listed under “%s”. Those who look for it may not find it.
found.change-trade: Change the trade
facet.other: Detail
facet.sex: For whom
facet.age: Age
facet.length: Length
facet.beard-length: Beard
facet.tool: Tool
facet.venue: Where
facet.party: People
facet.quantity: Sold as
facet.minutes: Time
facet.area: Area
facet.site: Area
facet.size: Size
facet.volume: Volume
facet.material: Material
facet.finish: Finish
facet.visit: Visit
facet.urgency: Urgency
facet.level: Level
facet.stage: Level
facet.exam: Exam
facet.language: Language
facet.animal: Animal
facet.breed: Breed
facet.weight: Size
facet.brand: Make
facet.device: Device
facet.vehicle: Vehicle
facet.axle: Axle
facet.diameter: Wheel size
facet.garment: Garment
facet.category: Category
title.order: Order and groups
lead.order: Each step is saved at once. When a customer names no service, we offer the usual one for the trade. If several fit, we offer the one that is highest here.
order.done: Back to the price list
order.step.up: "Move up: %s"
order.step.down: "Move down: %s"
order.group-step.up: "Move the group up: %s"
order.group-step.down: "Move the group down: %s"
title.group: Group or move services
form.move-service: Move a service anywhere
form.move-service.submit: Move it
move.service: Service
move.service.advice: Choose a service from the list.
move.before: Put it before
move.before.hint: It joins that service's group.
move.before.last: "Nothing: last in its own group"
form.rename-group: Rename a group
form.rename-group.submit: Rename it
rename.group: Group
rename.name: New name
rename.name.hint: With no name the group is dissolved, and its services stay.
rename.name.advice: Type a name of up to 120 characters.
form.gather: Put services in a group
form.gather.submit: Move the ticked services
gather.services: Which services?
gather.services.advice: Tick at least one service.
title.resources: Rooms and devices
lead.resources: "List what you have too few of for everyone to work at once: a laser, a wash basin, a lift. We never book more visits at a time than you have of it."
title.add-resource: Add a room or a device
resource.add: Add one
resource.aside: "× %d"
resource.users: {one: "%d service needs it", other: "%d services need it"}
resource.unused: No service needs it yet.
resource.name: Name
resource.name.example: e.g. Laser
resource.name.advice: Type a name of up to 120 characters.
resource.name.taken: You have one of this name already. Raise its number, or choose another name.
resource.count: How many?
resource.count.advice: Type a number from 1 to 100.
resource.services: Which services need it?
resource.services.hint: This holds for new bookings.
resource.services.advice: A service can need up to 10 things, and classes at one time cannot need more than you have.
form.remove-resource: Remove it
form.remove-resource.lead: Services will no longer wait for it to be free. Booked visits stay.
form.remove-resource.submit: Yes, remove it
problem.resources: There can be at most 100 rooms and devices.
