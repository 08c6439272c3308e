share: Let customers book
local: This site has no public address yet, so the link below will not open on your customers' phones. Ask the site's operator to set one before you print or share anything.
link: Your link
link.about: It opens your page, where customers can book. Put it in your Google profile, on Instagram and Facebook, and in your messages.
link.open: Open the page
copy.link: Copy the link
copy.snippet: Copy the code
copy.done: Copied.
copy.failed: The browser would not copy it. The text is selected, so copy it yourself.
qr: QR code
qr.about: It leads to the same page. Put it on your door, at the desk or on your cards.
qr.alt: A QR code that leads to %s
qr.download: Download %s
poster: Poster for the door
poster.print: Print
poster.call: Book your visit online
poster.how: Point your phone's camera at the code, or go to
snippet: A button for your own site
snippet.about: Paste this code where your site's editor takes HTML. It makes a button like this one, which leads to your page.
snippet.button: "Book online: %s"
