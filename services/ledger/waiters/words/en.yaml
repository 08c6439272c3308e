subject: Confirm that you want to wait for a free time
body: |
  This address was given so that we can write when a time for a visit comes free.
  To join the waiting list, open this link within a day:

  %s

  The same page shows what you are waiting for, and lets you stop. Do not pass the link on.

  If it was not you, do not open the link. Should offers come all the same, stop them on that page.
