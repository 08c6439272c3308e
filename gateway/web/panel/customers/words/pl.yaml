customers: Klienci
customer: Klient
search: Szukaj
field.q: Imię, nazwisko lub telefon
field.q.advice: Wpisz najwyżej 120 znaków.
empty: Nie ma jeszcze klientów. Pojawi się tu każdy, kto zarezerwuje termin albo czyją wizytę dodasz lub wgrasz z pliku.
found: {one: "Pasuje 1 osoba.", few: "Pasują %d osoby.", many: "Pasuje %d osób.", other: "Pasuje %d osób."}
found.more: To pierwsze wyniki. Wpisz więcej, aby je zawęzić.
found.none: Nikt nie pasuje. Wpisz początek imienia lub nazwiska albo pierwsze lub ostatnie cyfry telefonu.
suggestions: {one: "1 podpowiedź. Wybierz ją strzałkami.", few: "%d podpowiedzi. Wybierz strzałkami.", many: "%d podpowiedzi. Wybierz strzałkami.", other: "%d podpowiedzi. Wybierz strzałkami."}
pages: Strony listy
pages.first: Wróć na początek
pages.next: Następna strona
next: "następna wizyta %s"
last: "ostatnia wizyta %s"
never: jeszcze bez wizyty
also: "także: %s"
no-shows: {one: "1 nieobecność", few: "%d nieobecności", many: "%d nieobecności", other: "%d nieobecności"}
no-show: nieobecność
blocked: numer zablokowany
booked-as: "rezerwacja jako %s"
phone: Telefon
email: E-mail
other-names: Także jako
other-names.about: Aby zmienić główne imię i nazwisko, popraw pierwszą wizytę.
visits: Odbyte wizyty
history.coming: Nadchodzące wizyty
history.past: Minione wizyty
history.cancelled: Odwołane wizyty
history.older: Starsze wizyty
field.note: Prywatna notatka
field.note.hint: Widzi ją tylko Twoja firma, chyba że klient poprosi o kopię swoich danych.
field.note.advice: Notatka może mieć najwyżej 2000 znaków.
note.changed: "Nie zapisano: notatka została w międzyczasie zmieniona. Twój tekst jest poniżej. Jeśli zapiszesz go ponownie, zastąpi ten:\n\n%s"
act.add: Dodaj wizytę
act.note: Zapisz notatkę
act.block: Zablokuj numer
act.unblock: Odblokuj numer
act.erase: Usuń dane klienta
act.erase.yes: Tak, usuń na zawsze
erase.about: Imię i nazwisko, telefon, e-mail, adres i notatki znikną ze wszystkich wizyt tej osoby u Ciebie, a numer zostanie odblokowany. Same wizyty zostaną w kalendarzu, bez nazwiska, a opinia tej osoby na Twojej stronie. Tego nie da się cofnąć.
erase.coming: Najpierw odwołaj nadchodzące wizyty tej osoby.
erase.refused: Niczego nie usunięto.
done.note: Notatka zapisana.
done.block: Z tego numeru nie da się już u Ciebie rezerwować. Umówione wizyty zostają.
done.unblock: Z tego numeru znów można rezerwować.
done.erase: Dane klienta zostały usunięte.
upload-visits: Wgraj wizyty z pliku
export: Pobierz do Excela
export.file: klienci
export.separator: ";"
export.columns: Imię i nazwisko|Telefon|E-mail|Także jako|Wizyty|Nieobecności|Odwołane|Ostatnia wizyta|Następna wizyta|Zablokowany|Notatka
export.yes: tak
preparing: "Przygotowujemy listę Twoich klientów. Za chwilę otworzy się sama. Wizyty, które zostały do wczytania: %d."
preparing.reload: Sprawdź teraz
