mail: "%s dostanie od nas e-mail."
text: "%s dostanie od nas SMS."
both: "%s dostanie od nas SMS i e-mail."
unchanged: Nic się nie zmieniło, więc niczego nie wysłaliśmy.
already-cancelled: Ten termin był już odwołany, więc nie wysłaliśmy nic więcej.
no-news: Sama wizyta się nie zmieniła, więc nie wysłaliśmy klientowi wiadomości.
past: Termin tej wizyty już minął, więc nie wysłaliśmy klientowi wiadomości.
unconfirmed: Nikt nie potwierdził tego terminu, więc niczego nie wysłaliśmy.
erased: Dane klienta zostały usunięte, więc nie możemy go powiadomić.
agent-pending: Twój system rezerwacji nie potwierdził jeszcze odwołania. Do tego czasu wizyta jest aktualna, a klient nie dostał wiadomości.
untold: "%s (%s) nie ma od nas wiadomości."
no-address: Nie mamy adresu e-mail ani potwierdzonego numeru komórki tej osoby.
no-mail-server: Ten serwis nie wysyła e-maili.
imported: Wizyt wczytanych z pliku nie potwierdzamy.
address-refused: Nasz ostatni e-mail na ten adres został odrzucony.
number-refused: Nasz ostatni SMS na ten numer został odrzucony.
delayed: Nasze wiadomości chwilowo nie wychodzą, więc ta może przyjść z opóźnieniem.
ring: "Zadzwoń:"
no-phone: Nie ma też numeru telefonu.
