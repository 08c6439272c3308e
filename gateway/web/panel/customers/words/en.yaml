customers: Customers
customer: Customer
search: Search
field.q: Name or phone
field.q.advice: Type up to 120 characters.
empty: No customers yet. Everyone who books, or whose visit you add or upload, appears here.
found: {one: "1 customer matches.", other: "%d customers match."}
found.more: These are the first matches. Type more to narrow them down.
found.none: Nobody matches. Try the start of a name, or the first or last digits of a phone.
suggestions: {one: "1 suggestion. Use the arrow keys to choose it.", other: "%d suggestions. Use the arrow keys to choose one."}
pages: Pages of the list
pages.first: Back to the start
pages.next: Next page
next: "next visit %s"
last: "last visit %s"
never: no visit yet
also: "also: %s"
no-shows: {one: "1 no-show", other: "%d no-shows"}
no-show: no-show
blocked: number blocked
booked-as: "booked as %s"
phone: Phone
email: Email
other-names: Also books as
other-names.about: To change the main name, correct the first visit.
visits: Visits made
history.coming: Coming visits
history.past: Past visits
history.cancelled: Cancelled visits
history.older: Older visits
field.note: Private note
field.note.hint: Only your business sees it, unless the customer asks for a copy of their data.
field.note.advice: A note can have up to 2,000 characters.
note.changed: "Not saved: the note was changed meanwhile. Your text is still below, and saving it again replaces this:\n\n%s"
act.add: Add a visit
act.note: Save the note
act.block: Block the number
act.unblock: Unblock the number
act.erase: Erase this customer
act.erase.yes: Yes, erase for good
erase.about: This removes their name, phone, email, address and notes from all their visits with you, and unblocks the number. The visits stay in the agenda, with no name, and any rating of theirs on your page. It cannot be undone.
erase.coming: Cancel their coming visits first.
erase.refused: Nothing was erased.
done.note: The note is saved.
done.block: This number can no longer book with you. Its visits stay.
done.unblock: This number can book again.
done.erase: The customer's details are erased.
upload-visits: Upload existing visits
export: Download for Excel
export.file: customers
export.separator: ","
export.columns: Name|Phone|Email|Other names|Visits|No-shows|Cancelled|Last visit|Next visit|Blocked|Note
export.yes: "yes"
preparing: "We are getting your list of customers ready. It will open by itself in a moment. Visits left to read: %d."
preparing.reload: Check now
