agenda: Kalendarz
email: E-mail
address: Adres
imported: Z importu
price: Cena
kind.confirmed: Wizyta
kind.held: Klient właśnie rezerwuje
kind.no-show: Nieobecność
kind.block: Blokada
kind.gone: Odwołane
clash.about: Ta osoba ma wtedy coś we własnym kalendarzu. Przenieś wizytę albo tamto wydarzenie.
visit.add: Dodaj wizytę
visit.save: Zapisz wizytę
block.add: Zablokuj czas
block.about: Nikt nie zarezerwuje wizyty w tych godzinach.
block.longer: Urlop lub chorobę zgłosisz jako nieobecność.
block.save: Zablokuj
field.service: Usługa
field.staff: Osoba
field.date: Dzień
field.time: Od
field.until: Do
field.name: Klient
field.phone: Telefon
field.email: E-mail (jeśli mamy wysłać potwierdzenie)
field.note: Notatka
staff.any: Ktokolwiek wolny
staff.same: Ta sama albo ktoś wolny
staff.choose: Wybierz…
free: Wolne godziny
free.none: Tego dnia nie ma wolnych terminów w godzinach otwarcia. Możesz wpisać dowolną godzinę.
free.look: Pokaż wolne godziny
problem.messages: "Nie zapisano: ta zmiana wysłałaby e-mail lub SMS, a Twoja firma wyczerpała na razie limit wiadomości. Spróbuj później albo poproś operatora serwisu o wyższy limit. Nadal możesz odwoływać wizyty i blokować czas."
field.time.taken: Ten czas jest już zajęty. Wybierz inny.
field.date.advice: Wybierz dzień w ciągu pięciu lat od dziś.
field.time.advice: Wpisz godzinę, na przykład 14:30.
field.until.advice: Koniec musi być później niż początek.
field.service.advice: Wybierz usługę z listy.
field.staff.advice: Wybierz osobę z listy.
field.name.advice: Wpisz imię, do 80 znaków.
field.phone.advice: "Sprawdź numer. Musi być prawdziwy: dziewięć cyfr albo + z kierunkowym kraju i numerem."
field.email.advice: Wpisz adres, na przykład ola@example.com, albo zostaw puste.
field.note.advice: Notatka może mieć do 500 znaków.
act.move: Przenieś wizytę
act.move.yes: Przenieś
act.cancel: Odwołaj wizytę
act.free: Usuń blokadę
act.cancel.yes: Tak, zwolnij ten czas
act.no-show: Oznacz nieobecność
act.came: Cofnij nieobecność
act.block: Zablokuj numer
act.unblock: Odblokuj numer
done.move: Zmiana jest zapisana.
done.cancel: Czas jest znów wolny.
done.no-show: Zapisaliśmy nieobecność.
done.came: Cofnęliśmy nieobecność.
done.block: Z tego numeru nie da się już u Ciebie rezerwować. Dotychczasowe wizyty zostają.
done.unblock: Z tego numeru znów można rezerwować.
related: Odwołaj też inne wizyty z tym numerem telefonu
stranger: Numer niesprawdzony
