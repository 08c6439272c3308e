shell.skip: Skip to content
shell.other-code: pl
shell.other-name: Polski
shell.mine: My bookings
shell.more: More
shell.panel: Business sign-in
shell.join: Add your business
shell.agents: For AI agents (in Polish)
shell.developers: For developers
shell.guestbook: Guestbook
shell.privacy: Privacy notice
shell.terms: Terms
shell.notices: "Before you give your details, see:"
shell.home: Home page
shell.missing: There is no such page
shell.missing-advice: Check that the address is whole, or start from the home page.
shell.limited: Too many requests at once
shell.limited-advice: Nothing was changed. Wait a minute, then reload this page.
shell.failed: Something went wrong
shell.failed-advice: The fault is ours. Try again in a moment.
shell.unsaved: Another part of this page has unsaved changes, which this button does not save. Discard them?
shell.offline: You are offline, so nothing was sent. Try again once the connection is back.
