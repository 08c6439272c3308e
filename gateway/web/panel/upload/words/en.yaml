title.prices: Upload a price list
title.visits: Upload existing visits
back.prices: Services and prices
back.visits: Agenda
lead.prices: Choose a spreadsheet with a row for each service. You will see what it adds and changes before anything is saved.
lead.visits: Choose a spreadsheet with a row for each visit that you have booked elsewhere. You will see them before anything is saved. Customers get no confirmation.
limits.prices: Excel (.xlsx) or CSV, up to %d MB and %d services.
limits.visits: Excel (.xlsx) or CSV, up to %d MB and %d visits.
see-also.visits: Do you have visits booked elsewhere? Upload them after the price list.
see-also.prices: Are your services not here yet? Upload a price list first.
own-agent: Your own agent keeps your visits, so they cannot be uploaded here.
file: File
another-file: Another or a corrected file
show-preview: Show a preview
sample: Download a sample
columns: Which columns should it have?
columns.prices: "A row near the top names them, in any order.\nNeeded for a new service: service, duration (45 or 1.5 h) and price (80 or from 120).\nIf you like: category, description, trade, buffer, add-on.\nA service that you have already is known by its name. An empty cell changes nothing."
columns.visits: "A row near the top names them, in any order.\nNeeded: date (9.03.2027), time (9:30), service and customer.\nIf you like: staff, phone, email, note.\nServices and staff must be named as they are in your settings."
staff: Who does the new services?
staff.hint: People who do every service get them without being ticked.
sample.prices.name: price-list.csv
sample.prices: "category;service;duration;price;description\nCuts;Women's haircut;60;120;With a wash and a blow-dry\nCuts;Men's haircut;30 min;70;\nColour;Root colour;1.5 h;from 180;\nColour;Balayage;3 h;from 450;"
sample.visits.name: visits.csv
sample.visits: "date;time;service;staff;customer;phone;email;note\n;10:00;;;Anna Example;500 100 200;anna@example.com;A fictional visit\n;12:30;;;John Example;;;A fictional visit"
nothing-saved: Nothing was saved.
nothing-to-save: There is nothing to save in this file.
changed-meanwhile: Something has changed since the preview, perhaps in another tab. Check it again, and save.
file.none: Choose a file that is not empty.
file.too-large: The file is over %d MB. Remove its pictures, or save it as CSV.
file.too-many: You have sent many files lately. Try again in a few minutes.
file.encoding: This file is not Unicode text. If it is a CSV file, choose how to read its letters, and check them in the preview. Otherwise save it as .xlsx.
file.header.prices: We found no row that names the columns. Near the top, write “service”, “duration” and “price” over them.
file.header.visits: A row near the top must name the columns “date”, “time”, “service” and “customer”. One column “start” may replace the first two.
file.format: We cannot open this kind of file. Save it as .xlsx without a password, or as CSV.
file.size: The file has too many rows, or too much text. Split it, and upload each part.
file.quote: A quotation mark opens a cell and is never closed. Remove it, or save the file as .xlsx.
file.column-twice: This column means the same as an earlier one. Remove or rename one of them.
file.damaged: We could not read the file. Open it in a spreadsheet, and save it again as .xlsx.
file.no-rows: The file has nothing under the names of its columns.
encoding.windows: As from Polish Excel (Windows-1250)
encoding.iso: As ISO-8859-2
whole.size: A price list has 1 to %d services, and this one would be too long. Shorten the file or its descriptions.
whole.person: "%s would be left with no service. First give them another, under Staff."
whole.service: "“%s” would not fit with these changes: its class would clash, or only add-ons would be left."
whole.settings: Another of your settings needs mending first (%s).
preview.of: This is a preview of %s. Nothing has been saved yet.
unread: "We do not read these columns: %s."
row: Row %d
row.of-sheet: Row %d of the sheet “%s”
quoted: "“%s”: %s"
minutes: "%d min"
is-so: "yes"
whoever-is-free: whoever is free
fate.faulty: With mistakes
fate.faulty.prices: We will skip these rows. You can save the rest now, and upload the corrected file later.
fate.faulty.visits: "We will skip these rows, so their times stay open to others. You can save the rest now, and upload the corrected file later: nothing is added twice."
fate.added: New
fate.added.prices: We will add these services. Where the file gives no trade, we read it from the name.
fate.added.visits: We will add these visits to the agenda.
fate.changed: Changed
fate.changed.prices: Visits that are booked already keep their times and prices.
fate.same: Unchanged
fate.same.prices: You have these already, just as in the file.
fate.same.visits: These were uploaded before. Any that you have since moved or cancelled stay so.
fate.heading: Headings
fate.heading.prices: These rows have no length or price, so each names the group of the services under it.
fate.missing: Not in the file
fate.missing.prices: They stay on your price list, unless you tick this.
remove: {one: "Remove this %d service", other: "Remove these %d services"}
save: Save
save.prices: {one: "Save %d service", other: "Save %d services"}
save.visits: {one: "Add %d visit", other: "Add %d visits"}
done.visits: {one: "Saved: %d visit of the file is uploaded.", other: "Saved: %d visits of the file are uploaded."}
done.open: Open the agenda
field.id: Id
field.name: Name
field.trade: Trade
field.job: Kind of work
field.durationMin: Length
field.bufferMin: Break after
field.price: Price
field.priceFrom: Price
field.floorPrice: Floor price
field.addOn: Add-on
field.description: Description
field.uses: Needs
field.gap: Waiting time (after / lasts, min)
field.byStaff: By person
field.seats: Places
field.classes: Classes
field.travel: At the customer's (km / min)
field.features: Offers
field.category: Group
mistake.other: We cannot use this row.
mistake.misfit: This stands in a column with no name. Name the column, or put quotes around a cell that has a comma.
mistake.other-business: This row is about another business. If it is yours, remove the column that names the business.
mistake.repeat: "The file has this service already:"
mistake.ambiguous: You have several services of this name. Add a column “category” that says which this is.
mistake.nobody: Nobody would do this service. Upload the file again, and tick who does the new services.
mistake.id: An id has only small letters, digits and hyphens, and belongs to one service.
mistake.name: Give a name of up to 120 characters.
mistake.category: Give a group of up to 120 characters.
mistake.trade: Name the trade as the list in a service's form does, or leave it empty.
mistake.job: This is no kind of work of that trade. Leave it empty, and we read it from the name.
mistake.durationMin: Give a length such as 45, 1:30 or 1.5 h, of up to a day.
mistake.bufferMin: Give a break of up to 720 minutes.
mistake.price: Give one price, such as 80, 79.90, 1200 or from 120.
mistake.priceFrom: The column “price from” takes yes or no. Put amounts under “price”, such as from 120.
mistake.floorPrice: The service's floor price must be an amount no higher than its price.
mistake.addOn: Write yes or no. At least one service must not be an add-on.
mistake.description: Keep the description to 1,000 characters.
mistake.uses: Name up to 10 of your rooms and devices. Add new ones in the settings first.
mistake.gap: The service's waiting time needs a start and a length, and must end before the visit does.
mistake.byStaff: "Write “Kasia: 150, 45 min”, with one of your staff, and a length that outlasts any waiting time."
mistake.seats: A class needs 1 to 500 places.
mistake.classes: A class needs starts such as 18:00, which overlap no other class of its teacher or room.
mistake.travel: Give 1 to 500 km, and up to 240 minutes for the way. A class cannot travel.
mistake.features: We do not know this feature. Tick it in the service's form instead.
mistake.date: Give a date such as 9.03.2027 or 2027-03-09.
mistake.time: Give a time such as 9:30.
mistake.service: Name exactly one service of your price list. If you lack it, add it first.
mistake.staff: Name exactly one of your staff, who does this service, or leave it empty.
mistake.namesakes: Several have this name. Rename one of them in the settings.
mistake.customer: Give the customer's name, in up to 80 characters.
mistake.phone: "Check the number: nine digits, or + with a country code. It may be left empty."
mistake.email: Check the email address. It may be left empty.
mistake.note: Keep the note to 500 characters.
mistake.start: "We cannot place this visit: nobody who does the service is at work then, or its class does not run then. Name the person, or check the date."
mistake.overlap: "It overlaps another visit of the file:"
mistake.overlap-stored: It overlaps something that is in the agenda already.
