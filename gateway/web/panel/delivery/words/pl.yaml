delivery: Powiadomienia i kalendarze
all-well: Nie widzimy żadnych problemów.
channels: W skrócie
channel.customer-mail: E-maile do klientów
channel.text: SMS-y do klientów
channel.business-mail: E-maile do Ciebie
channel.webhook: Twój system (webhook)
channel.calendar: Podłączone kalendarze
state.fine: Bez problemów
state.failing: Jest problem
state.unset: Nie ustawiono
state.absent: Tu niedostępne
trouble.customer-mail: E-maile nie docierają do klientów
trouble.text: SMS-y nie docierają do klientów
trouble.business-mail: E-maile nie docierają do Ciebie
trouble.webhook: Twój system nie dostaje rezerwacji
trouble.calendar: Kalendarz wymaga uwagi
extent.messages: "Niedostarczone: %d. Najstarsza wiadomość: %s."
extent.trying: Próbujemy dalej.
extent.given-up: Już nie próbujemy.
extent.read: "Ostatni odczyt: %s. Wydarzenia dodane później nie blokują terminów. Próbujemy dalej."
extent.never-read: Jeszcze nigdy go nie odczytaliśmy, więc do tej osoby nie można się zapisać przez internet. Próbujemy dalej.
extent.unclear: "Takich wydarzeń: %d. Pierwszy zablokowany dzień: %s."
retry: Wyślij ponownie
retry.begun: Wysyłamy ponownie. Może to potrwać minutę.
retry.check: Sprawdź jeszcze raz
retry.spent: {one: "Limit wiadomości jest na razie wyczerpany, więc niczego nie wysłaliśmy. Spróbuj za %d minutę.", few: "Limit wiadomości jest na razie wyczerpany, więc niczego nie wysłaliśmy. Spróbuj za %d minuty.", many: "Limit wiadomości jest na razie wyczerpany, więc niczego nie wysłaliśmy. Spróbuj za %d minut.", other: "Limit wiadomości jest na razie wyczerpany, więc niczego nie wysłaliśmy. Spróbuj za %d minuty."}
mend: Zmień adres
why.other: Coś nie działa. Jeśli to nie minie, daj znać osobom, które prowadzą ten serwis.
why.webhook.unreachable: Nie możemy połączyć się z adresem webhooka albo nie odpowiada on na czas. Sprawdź adres i to, czy Twój system działa.
why.webhook.forbidden-address: Łączymy się tylko z publicznymi adresami https. Podaj taki adres webhooka.
why.webhook.denied: Twój system nas nie wpuszcza. Sprawdź, czy ma ten sam sekret co tutejsze ustawienia i czy nie blokuje nas zapora.
why.webhook.not-found: Twój system odpowiada, że pod adresem webhooka nic nie ma. Sprawdź, czy w adresie nie ma literówki.
why.webhook.gone: Twój system poprosił, żeby więcej nic do niego nie wysyłać. Ponowna wysyłka znów włączy webhook. Jeśli go nie potrzebujesz, usuń jego adres.
why.webhook.server-error: Twój system odpowiada błędem albo jest przeciążony. Daj znać osobie, która się nim zajmuje.
why.webhook.rejected: Twój system odrzuca nasze wiadomości albo je przekierowuje. Sprawdź adres i sekret z osobą, która się nim zajmuje.
why.webhook.late: Wiadomości czekają, aż Twój system odbierze wcześniejsze.
why.business-mail.address-refused: Twoja poczta odrzuciła nasze e-maile. Sprawdź adres i to, czy skrzynka nie jest pełna, a potem wyślij je ponownie.
why.business-mail.hub-down: Serwis chwilowo nie może wysyłać e-maili. To nie Twoja wina. Wszystkie rezerwacje znajdziesz w panelu.
why.business-mail.late: E-maile do Ciebie są opóźnione. Wszystkie rezerwacje znajdziesz w panelu.
why.customer-mail.address-refused: E-maile do tych osób zostały odrzucone. Zadzwoń do nich i popraw adres w wizycie.
why.customer-mail.hub-down: Serwis chwilowo nie może wysyłać e-maili. To nie Twoja wina. Jeśli wizyta jest niedługo, zadzwoń do klienta.
why.customer-mail.late: E-maile do tych osób są opóźnione. Jeśli wizyta jest niedługo, zadzwoń do klienta.
why.text.address-refused: Te numery nie odbierają SMS-ów. Zadzwoń do tych osób.
why.text.hub-down: Serwis chwilowo nie może wysyłać SMS-ów. To nie Twoja wina. Jeśli wizyta jest niedługo, zadzwoń do klienta.
why.text.hub-limit: Serwis wyczerpał dzisiejszy limit SMS-ów, więc te poczekają do jutra. Jeśli wizyta jest niedługo, zadzwoń do klienta.
why.text.late: SMS-y do tych osób są opóźnione. Jeśli wizyta jest niedługo, zadzwoń do klienta.
why.calendar.unreachable: Nie możemy połączyć się z serwerem kalendarza. Jeśli to nie minie, sprawdź adres.
why.calendar.forbidden-address: Czytamy kalendarze tylko z publicznych adresów https. Wklej tajny adres kalendarza w formacie iCal.
why.calendar.denied: Kalendarz nas nie wpuszcza. Wklej jego tajny adres w formacie iCal, który nie wymaga logowania.
why.calendar.not-found: Pod tym adresem nie ma kalendarza. Może adres został zresetowany albo wyłączono udostępnianie. Skopiuj tajny adres iCal jeszcze raz.
why.calendar.server-error: Serwer kalendarza ma awarię albo jest przeciążony. Zwykle mija to samo.
why.calendar.rejected: Serwer kalendarza nie wydaje nam pliku. Skopiuj tajny adres iCal jeszcze raz.
why.calendar.unreadable: Pod tym adresem nie ma całego pliku kalendarza albo plik jest za duży. Wklej adres iCal (zwykle kończy się na .ics), a nie adres strony z kalendarzem.
why.calendar.unclear-events: Nie umiemy ustalić, kiedy odbywają się niektóre wydarzenia, więc zablokowaliśmy dni, których mogą dotyczyć. Usuń je z kalendarza i dodaj od nowa.
