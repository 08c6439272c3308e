name: Intent Hub
description:
  en: A booking market for local services in Poland. Say what you need, and businesses answer with a time and a price.
  pl: Rezerwacje lokalnych usług w Polsce. Napisz, czego potrzebujesz, a firmy odpowiedzą terminem i ceną.
services:
  - id: booking
    name: {en: Booking market, pl: Rezerwacje}
    description:
      en: Turns a sentence in Polish or English into offers from local businesses, and books the chosen one.
      pl: Zamienia zdanie po polsku lub angielsku w oferty lokalnych firm i rezerwuje wybraną.
