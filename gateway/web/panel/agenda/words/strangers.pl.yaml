phones: Zablokowane numery
phones.about: Z tych numerów nie da się u Ciebie zarezerwować wizyty.
strangers: Niesprawdzone numery
strangers.about: Klienci, których numeru telefonu nie sprawdziliśmy, mogą zarezerwować tylko tyle godzin wizyt, a ci z jednej sieci jedną trzecią z tego. Dzięki temu nikt nie zapełni Ci kalendarza zmyślonymi wizytami. Odwołana wizyta oddaje swój czas, a limit stopniowo odnawia się sam.
strangers.left: "Zostało: %s z %s"
strangers.unknown: Nie możemy teraz sprawdzić, ile zostało
strangers.refused: W ciągu ostatniej doby odmówiliśmy rezerwacji, bo niesprawdzone numery wyczerpały swój limit albo jedna sieć swoją część.
strangers.refill: Odnów limit
strangers.refilled: Limit został odnowiony.
strangers.raise: Zmień limit
strangers.raise.yes: Zapisz i odnów
strangers.period: Przejrzyj lub odwołaj ich wizyty
strangers.period.about: Najpierw zobaczysz listę, potem zdecydujesz.
strangers.preview: Pokaż wizyty
strangers.visits: Wizyty z niesprawdzonych numerów
strangers.none: W tym okresie nie ma takich nadchodzących wizyt.
strangers.found: "Nadchodzące wizyty: %s"
strangers.more: Jest ich więcej, niż mieści lista. Późniejsze pokażą się po odwołaniu tych.
strangers.question: Odwołać wszystkie zaznaczone wizyty? Tego nie da się cofnąć. Mogą być wśród nich prawdziwi klienci, więc odznacz tych, których znasz.
strangers.cancel: Tak, odwołaj
strangers.keep: Nie, zostaw
strangers.cancelled: "Odwołane wizyty: %s"
strangers.earlier: Te wizyty zostały odwołane już wcześniej, przez klientów lub w panelu.
strangers.remaining: Nie udało się dokończyć odwoływania tych wizyt.
strangers.again: Spróbuj ponownie
length.hours: "%s godz."
length.minutes: "%s godz. %s min"
field.multiple: Godziny wizyt dla całej firmy
field.multiple.advice: Wybierz limit z listy.
field.first: Pierwszy dzień
field.first.advice: Wybierz dzień.
field.last: Ostatni dzień
field.last.hint: Puste pole oznacza wszystkie późniejsze wizyty.
field.last.advice: Wybierz dzień nie wcześniejszy niż pierwszy albo zostaw puste pole.
field.booked: Zarezerwowane
field.booked.advice: Wybierz z listy.
booked.any: Kiedykolwiek
booked.1h: W ostatniej godzinie
booked.24h: W ostatniej dobie
booked.168h: W ostatnim tygodniu
