board.period: Okres
board.earlier: Wcześniej
board.later: Później
board.today: Dziś
board.day: Dzień
board.week: Tydzień
board.everyone: Wszyscy
board.jump: Przejdź do dnia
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
kind.confirmed: Wizyta
kind.held: Klient właśnie rezerwuje
kind.no-show: Nieobecność
kind.block: Blokada
kind.gone: Odwołane
visit.add: Dodaj wizytę
block.add: Zablokuj czas
field.date: Dzień
stranger: Numer niesprawdzony
strangers.refused: W ciągu ostatniej doby odmówiliśmy rezerwacji, bo niesprawdzone numery wyczerpały swój limit albo jedna sieć swoją część.
board.view: Widok
board.resources: Stanowiska i sprzęt
board.absence: Ktoś jest chory lub nieobecny
board.advice: Dotknij wolnej godziny, aby dodać wizytę. Aby ją przenieść, przeciągnij ją (na ekranie dotykowym najpierw przytrzymaj) albo otwórz i użyj formularza.
board.offline: Nie możemy odświeżyć kalendarza, więc może być nieaktualny. Próbujemy dalej.
board.ended: To logowanie się zakończyło, więc kalendarz już się nie odświeża.
board.reopen: Otwórz panel ponownie
board.stranded: {one: "%d wizyta nie może się odbyć zgodnie z planem", few: "%d wizyty nie mogą się odbyć zgodnie z planem", many: "%d wizyt nie może się odbyć zgodnie z planem"}
board.undelivered: Niektóre wiadomości lub kalendarze nie docierają
column.visits: {one: "%d wizyta", few: "%d wizyty", many: "%d wizyt"}
column.leave: Nie ma w pracy
column.off: Wolne
column.closed: Nieczynne
column.left: Już tu nie pracuje
band.free: "Wolne: %s"
band.gap: Przerwa w usłudze
band.buffer: Bufor
band.travel: Dojazd
band.forward: "Zmiana czasu: tej godziny nie ma"
band.back: "Zmiana czasu: ta godzina jest dwa razy"
item.resumes: "cd. do %s"
item.seats: "Zajęte miejsca: %d/%d"
changes.count: {one: "%d nowa zmiana od klienta", few: "%d nowe zmiany od klientów", many: "%d nowych zmian od klientów"}
changes.booked: Nowa
changes.moved: Przeniesiona
changes.cancelled: Odwołana
changes.was: "wcześniej: %s"
changes.mark: Oznacz jako przejrzane
changes.next: Oznacz te jako przejrzane
changes.all: "Oznacz wszystkie (%d)"
changes.failed: Nie udało się sprawdzić, co zmienili klienci.
drop.label: Przenoszenie wpisu
drop.ask: Przenieść?
drop.moved: Przeniesiono
drop.unmoved: Nie przeniesiono
drop.from: "Z:"
drop.to: "Na:"
drop.tells: Powiadomimy klienta, jeśli możemy. Jeśli nie, zobaczysz, do kogo zadzwonić.
drop.confirm: Przenieś
drop.anyway: Przenieś mimo to
drop.leave: Zostaw
drop.close: Zamknij
drop.taken: Osoba, stanowisko lub sprzęt są wtedy zajęte.
drop.limited: Do klientów wyszło ostatnio zbyt wiele wiadomości. Spróbuj później.
drop.gone: Ten wpis został w międzyczasie odwołany.
drop.refused: Tam nie można tego przenieść.
drop.form: Otwórz wpis
drop.failed: Nie dostaliśmy odpowiedzi. Sprawdź w kalendarzu, gdzie jest teraz ten wpis.
drop.warning.past: Ta godzina już minęła.
drop.warning.not_their_service: Ta osoba nie wykonuje tej usługi.
drop.warning.blocked_phone: Numer tego klienta jest zablokowany.
drop.warning.outside_hours: To poza godzinami pracy.
drop.warning.day_off: Ta osoba tego dnia nie pracuje.
drop.warning.outside_event: Ta osoba ma wtedy coś we własnym kalendarzu.
drop.warning.all_to_one: Tę wizytę dzieli kilka osób, a całość dostanie jedna.
drop.warning.other: Przed przeniesieniem sprawdź szczegóły tej wizyty.
weekday.0: nd
weekday.1: pn
weekday.2: wt
weekday.3: śr
weekday.4: cz
weekday.5: pt
weekday.6: sb
