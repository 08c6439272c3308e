name: Intent Hub
description: A booking market for local services in Poland. Say what you need, and businesses answer with a time and a price.
services:
  - id: booking
    name: Booking market
    description: Turns a sentence in Polish or English into offers from local businesses, and books the chosen one.
