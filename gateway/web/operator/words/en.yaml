title: Operator's panel
signout: Sign out
back: Back to the applications
signin.button: Open the panel
signin.private: Keep this link to yourself. Anyone who has it can manage every business on this hub.
pager.label: Pages
pager.earlier: Previous
pager.later: Next
pager.place: "%d of %d"
applications.title: Applications
applications.none: No application is waiting.
applications.mailed: Nobody has verified these details. The applicant is mailed your answer.
applications.unmailed: No mail will go, because no mail server is set. Tell each applicant your answer yourself.
applications.owner: Applicant
applications.email: Email
applications.phone: Public phone
applications.url: Site
applications.description: Description
applications.service: Service
applications.approve: Approve
applications.reject: Reject…
applications.reject-sure: Reject and delete
applications.done.rejected-mailed: Rejected and deleted. The answer will be mailed to the applicant.
applications.done.rejected: Rejected and deleted. No mail will go.
applications.done.gone: That application no longer waits. If it was approved, the business is under Businesses, where you can make a link for its owner.
duplicate.title: This may be a duplicate
duplicate.application: another application
duplicate.phone: same phone
duplicate.email: same email
duplicate.name: same name in the town
link.title: A link for the owner
link.approved: The business has joined
link.mailed: The owner will be mailed a sign-in link. Hand over the one below only if that mail does not arrive.
link.unmailed: No mail will go. Hand this link to the owner yourself.
link.once: It is shown only now, and opens the business's panel until it is revoked.
businesses.title: Businesses
businesses.query: Name, town or id
businesses.search: Search
businesses.only: Only suspended
businesses.none: No business matches.
businesses.suspended: Suspended
businesses.suspend: Suspend
businesses.resume: Resume
businesses.invite: New link for the owner
businesses.is-suspended: "%s is suspended. Its bookings stand."
businesses.is-listed: "%s is on the market."
failures.title: Failures
failures.messages: Undelivered messages
failures.no-messages: No message is stuck.
failures.silent: The %s service did not answer, so its part of this list is missing.
failures.failed: Given up
failures.stuck: Waiting
failures.attempts: "attempts: %d"
failures.retry: Send again
failures.done.retried: It will be tried again now. It stays on this list until it is delivered.
failures.done.gone: That message is no longer stuck.
failures.calendars: Calendars that cannot be read
failures.no-calendars: No calendar is failing.
failures.last-read: Last read %s. Its busy time from then still counts.
failures.never-read: Never read, so this person is offered to nobody.
demand.tab: Demand
demand.title: Unmet demand
demand.lead: Customers whose search ended with no offer, or with offers only from the towns around. They show whom to recruit. Each conversation counts once for a trade and a town.
demand.earlier: "Counted earlier as searches, not customers: %d with no offer, %d only nearby"
demand.days: "%d days"
demand.what: Trade and town
demand.no-bid: No offer
demand.widened: Only nearby
demand.listed: "businesses: %d"
demand.elsewhere: Other places
demand.none: No such search was counted in this period.
refused.unauthenticated: Sign in with the operator's link
refused.unauthenticated-advice: The command “intenthub invite --operator” prints one. A business's link does not open this page.
refused.not-found: That is not here
refused.not-found-advice: The address is incomplete, or the entry no longer exists.
refused.foreign-origin: That form came from another site
refused.foreign-origin-advice: Nothing was changed.
refused.other: That cannot be done
refused.other-advice: See how things stand and try again.
