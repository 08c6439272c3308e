subject: Your code for rating a visit
body: |
  Type this code on your booking's page to publish your rating:

  %s

  It works for 10 minutes. Do not pass it on.

  If you did not ask for it, ignore this message.
