services.upload-visits: Wgraj wizyty
services.upload: Wgraj cennik
services.narrow: Znajdź usługę
services.narrow.none: Żadna usługa nie ma tych słów.
service.minutes: "%d min"
service.is-add-on: dodatek
service.seat-count: {one: "%d miejsce", few: "%d miejsca", many: "%d miejsc"}
service.durationMin.example: 45 lub 1,5 h
service.addOn.advice: Co najmniej jedną usługę musi dać się zarezerwować osobno.
service.category: Grupa
service.category.none: Bez grupy
service.newCategory: Albo nowa grupa
service.newCategory.example: np. Koloryzacja
service.newCategory.advice: Wpisz nazwę, do 120 znaków.
service.description: Opis
service.description.hint: Widzą go klienci. Możesz zostawić pusty.
service.description.advice: Wpisz zwykły tekst, do 1000 znaków.
section.service-terms: Inna cena lub czas u niektórych osób
section.service-terms.lead: Wpisz tylko to, co się różni. Z wolnych osób proponujemy najtańszą.
service.by.durationMin: "%s: czas (min)"
service.by.durationMin.advice: Wpisz czas, np. 45 lub 1,5 h, albo zostaw puste. Wizyta musi kończyć się później niż okienko.
service.by.price: "%s: cena (zł)"
service.by.price.advice: Wpisz kwotę, np. 150, albo zostaw puste.
section.service-uses: Wymaga gabinetu lub sprzętu
service.uses: Co zajmuje?
service.uses.hint: Po jednej sztuce, na całą wizytę i przerwę po niej.
service.uses.advice: Zaznacz najwyżej 10 pozycji.
section.service-gap: Okienko w trakcie wizyty
section.service-gap.lead: Gdy na przykład działa farba, ta sama osoba może przyjąć kogoś innego. Okienko wlicza się w czas wizyty.
service.gap.afterMin: Zaczyna się po (min)
service.gap.afterMin.advice: Wpisz, ile minut pracujesz przed okienkiem, np. 30.
service.gap.min: Trwa (min)
service.gap.min.advice: Wpisz, ile minut trwa okienko. Musi skończyć się przed końcem wizyty. Zajęcia grupowe nie mogą go mieć.
section.service-class: Zajęcia grupowe o stałych porach
section.service-class.lead: Wpisz godziny rozpoczęcia, np. 9:00, 18:30. Prowadzi je pierwsza osoba, która wykonuje tę usługę.
service.seats: Liczba miejsc
service.seats.advice: Zajęcia muszą mieć od 1 do 500 miejsc i co najmniej jedną godzinę poniżej. Dla zwykłej wizyty zostaw oba puste.
service.classes.advice: Wpisz godziny, np. 9:00, 18:30. Zajęcia nie mogą nakładać się na inne z tą samą osobą ani na takie, które zajmują ostatnią wolną salę.
section.service-travel: Z dojazdem do klienta
section.service-travel.lead: Poprosimy klienta o adres i zarezerwujemy w kalendarzu czas na dojazd.
service.travel.km: Jak daleko (km)
service.travel.km.advice: Wpisz liczbę kilometrów od 1 do 500. Zajęcia grupowe nie mogą być z dojazdem.
service.travel.min: Dojazd (min)
service.travel.min.advice: Wpisz najwyżej 240 minut albo zostaw puste.
section.service-features: Online, w innym języku i podobne
service.features: Co zapewnia ta usługa?
service.features.hint: To, co dotyczy całej firmy, zaznacza się w zakładce Firma.
service.features.advice: Zaznacz tylko pozycje z tej listy.
section.service-more: Przerwa, cena minimalna, dodatek, rodzaj pracy
found.title: Jak znajdą ją klienci
found.example: "Na przykład pytając:"
found.request: "%s, %s, jutro"
found.add-on: Dodatek proponujemy tylko razem z inną usługą.
found.rival: Do tego zapytania równie dobrze pasuje „%s”, więc klient może dostać tamtą usługę. Dokładniejsze nazwy je rozróżnią.
found.outdone: Kto zapyta o nią z nazwy, dostanie zamiast niej „%s”. Nadaj jej nazwę, która mówi, czym się różni.
found.never: Nie znaleźliśmy zapytania, które do niej prowadzi, choć klienci mogą ją wybrać na Twojej stronie. Napisz w nazwie, co to za praca.
found.unknown: Nie rozpoznajemy tej pracy, więc znajdą ją tylko słowa z nazwy. Dopisz jej potoczną nazwę albo wybierz niżej rodzaj pracy.
found.other-trade.short: "Sprawdź branżę: to wygląda na „%s”."
found.other-trade: Nazwa wskazuje na branżę „%s”, a usługa jest w branży „%s”. Kto jej szuka, może jej nie znaleźć.
found.change-trade: Zmień branżę
facet.other: Szczegół
facet.sex: Dla kogo
facet.age: Wiek
facet.length: Długość
facet.beard-length: Broda
facet.tool: Narzędzie
facet.venue: Gdzie
facet.party: Liczba osób
facet.quantity: Forma sprzedaży
facet.minutes: Czas
facet.area: Obszar
facet.site: Obszar
facet.size: Rozmiar
facet.volume: Objętość
facet.material: Materiał
facet.finish: Wykończenie
facet.visit: Wizyta
facet.urgency: Pilność
facet.level: Poziom
facet.stage: Poziom
facet.exam: Egzamin
facet.language: Język
facet.animal: Zwierzę
facet.breed: Rasa
facet.weight: Wielkość
facet.brand: Marka
facet.device: Urządzenie
facet.vehicle: Pojazd
facet.axle: Oś
facet.diameter: Rozmiar koła
facet.garment: Ubranie
facet.category: Kategoria
title.order: Kolejność i grupy
lead.order: Każdy krok zapisuje się od razu. Gdy klient nie poda usługi, proponujemy typową dla branży. Jeśli pasuje kilka, wybieramy tę, która jest tu najwyżej.
order.done: Wróć do cennika
order.step.up: "Wyżej: %s"
order.step.down: "Niżej: %s"
order.group-step.up: "Grupa wyżej: %s"
order.group-step.down: "Grupa niżej: %s"
title.group: Grupuj lub przenieś usługi
form.move-service: Przenieś usługę w dowolne miejsce
form.move-service.submit: Przenieś
move.service: Usługa
move.service.advice: Wybierz usługę z listy.
move.before: Wstaw ją przed
move.before.hint: Trafi do grupy tamtej usługi.
move.before.last: "Niczym: na koniec jej grupy"
form.rename-group: Zmień nazwę grupy
form.rename-group.submit: Zmień nazwę
rename.group: Grupa
rename.name: Nowa nazwa
rename.name.hint: Bez nazwy grupa zniknie, a jej usługi zostaną.
rename.name.advice: Wpisz nazwę, do 120 znaków.
form.gather: Włóż usługi do grupy
form.gather.submit: Przenieś zaznaczone
gather.services: Które usługi?
gather.services.advice: Zaznacz co najmniej jedną usługę.
title.resources: Gabinety i sprzęt
lead.resources: "Wpisz to, czego nie starcza dla wszystkich naraz: laser, myjnię, podnośnik. Nie umówimy jednocześnie więcej wizyt, niż masz sztuk."
title.add-resource: Dodaj gabinet lub sprzęt
resource.add: Dodaj
resource.aside: "× %d"
resource.users: {one: "Wymaga go %d usługa", few: "Wymagają go %d usługi", many: "Wymaga go %d usług"}
resource.unused: Żadna usługa jeszcze go nie wymaga.
resource.name: Nazwa
resource.name.example: np. Laser
resource.name.advice: Wpisz nazwę, do 120 znaków.
resource.name.taken: Masz już pozycję o tej nazwie. Zwiększ jej liczbę sztuk albo wybierz inną nazwę.
resource.count: Ile sztuk?
resource.count.advice: Wpisz liczbę od 1 do 100.
resource.services: Które usługi go wymagają?
resource.services.hint: Dotyczy to nowych rezerwacji.
resource.services.advice: Usługa może wymagać najwyżej 10 rzeczy, a zajęcia o tej samej porze nie mogą zająć więcej sztuk, niż masz.
form.remove-resource: Usuń
form.remove-resource.lead: Usługi przestaną czekać, aż będzie wolny. Umówione wizyty zostają.
form.remove-resource.submit: Tak, usuń
problem.resources: Gabinetów i sprzętów może być najwyżej 100.
