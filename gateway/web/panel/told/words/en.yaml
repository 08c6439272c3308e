mail: "%s will get an email from us."
text: "%s will get a text from us."
both: "%s will get a text and an email from us."
unchanged: Nothing changed, so we have sent nothing.
already-cancelled: This had already been cancelled, so we have sent nothing more.
no-news: The visit itself has not changed, so we have sent the customer nothing.
past: This visit is in the past, so we have sent the customer nothing.
unconfirmed: Nobody had confirmed this time, so we have sent nothing.
erased: The customer's details have been erased, so we cannot tell them.
agent-pending: Your own booking system has not confirmed the cancellation yet. The visit stands until it does, and the customer has not been told.
untold: "We have not told %s (%s)."
no-address: We have no email address or confirmed mobile number for them.
no-mail-server: This site does not send email.
imported: Visits from a file get no confirmation.
address-refused: Our last email to their address was refused.
number-refused: Our last text to their number was refused.
delayed: Our messages are not going out at the moment, so this one may come late.
ring: Ring
no-phone: There is no phone number to ring.
