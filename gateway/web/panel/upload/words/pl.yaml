title.prices: Wgraj cennik
title.visits: Wgraj umówione wizyty
back.prices: Usługi i ceny
back.visits: Kalendarz
lead.prices: Wybierz arkusz, w którym każda usługa ma swój wiersz. Zanim cokolwiek zapiszemy, zobaczysz, co się doda i zmieni.
lead.visits: Wybierz arkusz, w którym każda umówiona gdzie indziej wizyta ma swój wiersz. Zobaczysz je, zanim cokolwiek zapiszemy. Klienci nie dostaną potwierdzeń.
limits.prices: Excel (.xlsx) lub CSV, do %d MB i %d usług.
limits.visits: Excel (.xlsx) lub CSV, do %d MB i %d wizyt.
see-also.visits: Masz wizyty umówione gdzie indziej? Wgraj je po cenniku.
see-also.prices: Nie masz tu jeszcze swoich usług? Najpierw wgraj cennik.
own-agent: Twoje wizyty prowadzi Twój własny agent, więc nie można ich tu wgrać.
file: Plik
another-file: Inny lub poprawiony plik
show-preview: Pokaż podgląd
sample: Pobierz wzór
columns: Jakie kolumny ma mieć plik?
columns.prices: "Nazwy kolumn wpisz w jednym z pierwszych wierszy, w dowolnej kolejności.\nNowa usługa musi mieć: usługa, czas (45 lub 1,5 h) i cena (80 lub od 120 zł).\nJeśli chcesz: kategoria, opis, branża, bufor, dodatek.\nUsługę, którą już masz, poznajemy po nazwie. Pusta komórka niczego nie zmienia."
columns.visits: "Nazwy kolumn wpisz w jednym z pierwszych wierszy, w dowolnej kolejności.\nWymagane: data (9.03.2027), godzina (9:30), usługa i klient.\nJeśli chcesz: pracownik, telefon, e-mail, notatka.\nUsługi i pracownicy muszą nazywać się tak jak w ustawieniach."
staff: Kto wykonuje nowe usługi?
staff.hint: Osoby, które wykonują wszystkie usługi, dostaną je same.
sample.prices.name: cennik.csv
sample.prices: "kategoria;usługa;czas;cena;opis\nStrzyżenie;Strzyżenie damskie;60;120;Z myciem i modelowaniem\nStrzyżenie;Strzyżenie męskie;30 min;70;\nKoloryzacja;Farbowanie odrostów;1,5 h;od 180 zł;\nKoloryzacja;Balayage;3 h;od 450 zł;"
sample.visits.name: wizyty.csv
sample.visits: "data;godzina;usługa;pracownik;klient;telefon;e-mail;notatka\n;10:00;;;Anna Przykładowa;500 100 200;anna@example.com;Wizyta fikcyjna\n;12:30;;;Jan Przykładowy;;;Wizyta fikcyjna"
nothing-saved: Niczego nie zapisano.
nothing-to-save: W tym pliku nie ma nic do zapisania.
changed-meanwhile: Od podglądu coś się zmieniło, może w innej karcie. Sprawdź go jeszcze raz i zapisz.
file.none: Wybierz plik, który nie jest pusty.
file.too-large: Plik ma ponad %d MB. Usuń z niego obrazki albo zapisz go jako CSV.
file.too-many: Ostatnio wysłano stąd dużo plików. Spróbuj ponownie za kilka minut.
file.encoding: Ten plik nie jest tekstem w Unicode. Jeśli to CSV, wybierz, jak odczytać polskie litery, i sprawdź je w podglądzie. W innym razie zapisz go jako .xlsx.
file.header.prices: Nie znaleźliśmy wiersza z nazwami kolumn. U góry wpisz nad nimi „usługa”, „czas” i „cena”.
file.header.visits: Jeden z pierwszych wierszy musi nazywać kolumny „data”, „godzina”, „usługa” i „klient”. Dwie pierwsze może zastąpić jedna kolumna „termin”.
file.format: Nie umiemy otworzyć takiego pliku. Zapisz go jako .xlsx bez hasła albo jako CSV.
file.size: Plik ma za dużo wierszy lub tekstu. Podziel go i wgraj części po kolei.
file.quote: Cudzysłów otwiera komórkę i nie jest zamknięty. Usuń go albo zapisz plik jako .xlsx.
file.column-twice: Ta kolumna znaczy to samo co wcześniejsza. Usuń jedną z nich albo zmień jej nazwę.
file.damaged: Nie udało się odczytać pliku. Otwórz go w arkuszu i zapisz ponownie jako .xlsx.
file.no-rows: Pod nazwami kolumn nic w pliku nie ma.
encoding.windows: Jak z polskiego Excela (Windows-1250)
encoding.iso: Jako ISO-8859-2
whole.size: Cennik ma od 1 do %d usług, a ten byłby za długi. Skróć plik albo opisy.
whole.person: "%s zostaje bez żadnej usługi. Najpierw przypisz tej osobie inną w zakładce Zespół."
whole.service: "Usługa „%s” nie pasowałaby do tych zmian: jej zajęcia nałożyłyby się na inne albo zostałyby same dodatki."
whole.settings: Najpierw trzeba poprawić inne ustawienie (%s).
preview.of: To podgląd pliku %s. Niczego jeszcze nie zapisano.
unread: "Tych kolumn nie czytamy: %s."
row: Wiersz %d
row.of-sheet: Wiersz %d arkusza „%s”
quoted: "„%s”: %s"
minutes: "%d min"
is-so: tak
whoever-is-free: ktokolwiek wolny
fate.faulty: Z błędami
fate.faulty.prices: Te wiersze pominiemy. Resztę możesz zapisać teraz, a poprawiony plik wgrać później.
fate.faulty.visits: "Te wiersze pominiemy, więc ich terminy pozostaną wolne dla innych. Resztę możesz zapisać teraz, a poprawiony plik wgrać później: nic się nie zdubluje."
fate.added: Nowe
fate.added.prices: Dodamy te usługi. Jeśli plik nie podaje branży, rozpoznajemy ją z nazwy.
fate.added.visits: Dodamy te wizyty do kalendarza.
fate.changed: Zmienione
fate.changed.prices: Umówione już wizyty zachowają swoje godziny i ceny.
fate.same: Bez zmian
fate.same.prices: Masz je już w takiej postaci jak w pliku.
fate.same.visits: Te wizyty wgrano już wcześniej. Przełożone lub odwołane od tego czasu takie pozostaną.
fate.heading: Nagłówki
fate.heading.prices: Te wiersze nie mają czasu ani ceny, więc każdy jest nazwą grupy dla usług pod nim.
fate.missing: Nie ma ich w pliku
fate.missing.prices: Zostaną w cenniku, chyba że zaznaczysz to pole.
remove: {one: "Usuń tę %d usługę", few: "Usuń te %d usługi", many: "Usuń tych %d usług"}
save: Zapisz
save.prices: {one: "Zapisz %d usługę", few: "Zapisz %d usługi", many: "Zapisz %d usług"}
save.visits: {one: "Dodaj %d wizytę", few: "Dodaj %d wizyty", many: "Dodaj %d wizyt"}
done.visits: {one: "Zapisano: %d wizyta z pliku jest wgrana.", few: "Zapisano: %d wizyty z pliku są wgrane.", many: "Zapisano: %d wizyt z pliku jest wgranych."}
done.open: Otwórz kalendarz
field.id: Identyfikator
field.name: Nazwa
field.trade: Branża
field.job: Rodzaj pracy
field.durationMin: Czas
field.bufferMin: Przerwa po
field.price: Cena
field.priceFrom: Cena
field.floorPrice: Cena minimalna
field.addOn: Dodatek
field.description: Opis
field.uses: Wymaga
field.gap: Okienko (po / trwa, min)
field.byStaff: Według osób
field.seats: Miejsca
field.classes: Zajęcia
field.travel: Dojazd (km / min)
field.features: Cechy
field.category: Grupa
mistake.other: Nie możemy użyć tego wiersza.
mistake.misfit: To stoi w kolumnie bez nazwy. Nazwij kolumnę albo weź w cudzysłów komórkę z przecinkiem.
mistake.other-business: Ten wiersz dotyczy innej firmy. Jeśli jest Twój, usuń kolumnę z nazwą firmy.
mistake.repeat: "Ta usługa już jest w pliku:"
mistake.ambiguous: Masz kilka usług o tej nazwie. Dodaj kolumnę „kategoria”, która wskaże właściwą.
mistake.nobody: Nikt nie wykonywałby tej usługi. Wgraj plik ponownie i zaznacz, kto wykonuje nowe usługi.
mistake.id: Identyfikator ma tylko małe litery, cyfry i łączniki i należy do jednej usługi.
mistake.name: Podaj nazwę, do 120 znaków.
mistake.category: Podaj grupę, do 120 znaków.
mistake.trade: Nazwij branżę tak jak na liście w formularzu usługi albo zostaw puste.
mistake.job: To nie jest rodzaj pracy z tej branży. Zostaw puste, a rozpoznamy go z nazwy.
mistake.durationMin: Podaj czas, np. 45, 1:30 lub 1,5 h, najwyżej dobę.
mistake.bufferMin: Podaj przerwę, najwyżej 720 minut.
mistake.price: Podaj jedną cenę, np. 80, 79,90, 1200 lub od 120 zł.
mistake.priceFrom: W kolumnie „cena od” wpisuje się tak lub nie. Kwoty wpisz w kolumnie „cena”, np. od 120 zł.
mistake.floorPrice: Cena minimalna usługi musi być kwotą nie wyższą niż jej cena.
mistake.addOn: Wpisz tak lub nie. Co najmniej jedna usługa nie może być dodatkiem.
mistake.description: Skróć opis do 1000 znaków.
mistake.uses: Wymień do 10 swoich gabinetów i sprzętów. Nowe dodaj najpierw w ustawieniach.
mistake.gap: Okienko usługi musi mieć początek i długość i kończyć się przed końcem wizyty.
mistake.byStaff: "Wpisz „Kasia: 150 zł, 45 min”, z osobą z zespołu i czasem dłuższym niż koniec okienka."
mistake.seats: Zajęcia muszą mieć od 1 do 500 miejsc.
mistake.classes: Zajęcia muszą mieć godziny, np. 18:00, które nie nakładają się na inne zajęcia tej osoby lub sali.
mistake.travel: Podaj od 1 do 500 km i najwyżej 240 minut dojazdu. Zajęcia grupowe nie mogą być z dojazdem.
mistake.features: Nie znamy tej cechy. Zaznacz ją w formularzu usługi.
mistake.date: Podaj datę, np. 9.03.2027 lub 2027-03-09.
mistake.time: Podaj godzinę, np. 9:30.
mistake.service: Podaj nazwę dokładnie jednej usługi z cennika. Jeśli jej nie masz, najpierw ją dodaj.
mistake.staff: Podaj dokładnie jedną osobę z zespołu, która wykonuje tę usługę, albo zostaw puste.
mistake.namesakes: Ta nazwa występuje kilka razy. Zmień jedną z nich w ustawieniach.
mistake.customer: Podaj imię lub nazwisko klienta, do 80 znaków.
mistake.phone: "Sprawdź numer: dziewięć cyfr albo + z kodem kraju. Można zostawić puste."
mistake.email: Sprawdź adres e-mail. Można zostawić puste.
mistake.note: Skróć notatkę do 500 znaków.
mistake.start: "Nie możemy wpisać tej wizyty: nikt, kto wykonuje tę usługę, wtedy nie pracuje albo zajęcia się wtedy nie odbywają. Podaj pracownika lub sprawdź datę."
mistake.overlap: "Nakłada się na inną wizytę z pliku:"
mistake.overlap-stored: Nakłada się na coś, co już jest w kalendarzu.
