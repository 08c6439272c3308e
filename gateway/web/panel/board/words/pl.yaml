board.period: Okres
board.earlier: Wcześniej
board.later: Później
board.today: Dziś
board.day: Dzień
board.week: Tydzień
board.everyone: Wszyscy
board.jump: Przejdź do dnia
board.closed: Nieczynne
board.empty: Brak wizyt
board.access: Kto ma dostęp
board.public: Twoja strona dla klientów
board.unread: "%s: nie udało się jeszcze odczytać kalendarza, więc nie proponujemy tej osoby klientom."
board.cut: "Pokazujemy tylko pierwsze %d wpisów (ostatni: %s). Późniejsze zobaczysz w widoku dnia."
board.unclear: "%s: w kalendarzu są wydarzenia, których nie umiemy odczytać (%s). Popraw je tam albo usuń."
board.unclear.from: "Blokujemy czas, który mogą zajmować. Pierwszy taki dzień to %s."
board.stale: "%s: ostatni odczyt kalendarza się nie udał. Korzystamy z poprzedniego."
kind.outside: Zajęte we własnym kalendarzu
clash: Koliduje z własnym kalendarzem
strangers.see: Zobacz wizyty i limit
agenda: Kalendarz
imported: Z importu
kind.confirmed: Wizyta
kind.held: Klient właśnie rezerwuje
kind.no-show: Nieobecność
kind.block: Blokada
kind.gone: Odwołane
visit.add: Dodaj wizytę
block.add: Zablokuj czas
field.staff: Osoba
field.date: Dzień
stranger: Numer niesprawdzony
phones: Zablokowane numery
feed: Wizyty w Twoim telefonie
strangers: Niesprawdzone numery
strangers.refused: W ciągu ostatniej doby odmówiliśmy rezerwacji, bo niesprawdzone numery wyczerpały swój limit albo jedna sieć swoją część.
