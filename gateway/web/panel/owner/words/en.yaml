tab.label: Business panel
tab.agenda: Agenda
tab.services: Services
tab.hours: Hours
tab.staff: Staff
tab.business: Business
tab.results: Results
tab.signout: Sign out
signin.title: Business panel
signin.about: This is where you keep your agenda, prices and hours. You need no password.
signin.button: Open the panel
signin.private: Keep this link to yourself. Anyone who has it can manage your business.
refused.join: New here? Add your business
refused.back: Back to the agenda
refused.unauthenticated: Sign in with your link
refused.unauthenticated-advice: Open the panel link that your business was given. If it is lost or has stopped working, ask the site's operator for a new one.
refused.not-found: That is not here
refused.not-found-advice: The address is incomplete, or the entry no longer exists.
refused.foreign-origin: That form came from another site
refused.foreign-origin-advice: Nothing was changed. Open the panel and try there.
refused.too-large: The form is too large
refused.too-large-advice: Nothing was changed. Go back and shorten the text.
refused.not-supported: Your own system keeps the agenda
refused.not-supported-advice: Make this change there. Here you can see and cancel visits.
refused.agent-unavailable: Your own system did not answer
refused.agent-unavailable-advice: We will keep asking. Check the agenda in a moment.
refused.rate-limited: Too many tries at once
refused.rate-limited-advice: Wait a minute and try again.
refused.other: That cannot be done
refused.other-advice: Something may have changed meanwhile. See how things stand and try again.
