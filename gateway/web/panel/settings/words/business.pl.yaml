lead.hours: "Umawiamy wizyty w tych godzinach: %s."
section.days.lead: Wpisz np. 9-17, a z przerwą 9-13, 14-18. Puste pole to dzień wolny.
day.advice: Wpisz godziny, np. 9-17, od 9 do 17 albo 9:30-13, 14-18. Nie mogą na siebie nachodzić.
day.ambiguous: Czy „%s” to %s, czy %s? Wpisz właściwe godziny.
day.overnight: "%s (koniec następnego dnia)"
week.closed: brak
short.mon: pon.
short.tue: wt.
short.wed: śr.
short.thu: czw.
short.fri: pt.
short.sat: sob.
short.sun: niedz.
form.close: Dni, w które cała firma jest zamknięta
form.close.lead: W te dni nikt nie przyjmie nowych rezerwacji. Jeśli są już umówione wizyty, pokażemy ich listę.
link.absence: Nie będzie tylko jednej osoby? Wpisz jej urlop lub chorobę
link.own-absence: Nagła choroba? Wpisz nieobecność i przełóż wizyty
form.leave: Urlop i dni wolne
form.leave.lead: Dotyczy tylko tej osoby. Pozostali pracują jak zwykle.
form.leave.submit: Dodaj urlop
date.past: Ten dzień już minął. Sprawdź rok.
form.dated: Inne godziny w wybranym dniu
form.dated.lead: Na przykład w sylwestra albo w pracującą niedzielę. Obowiązują także w święto. Poza nimi pracuje tylko ten, komu wpiszesz na ten dzień osobne godziny.
form.dated.submit: Dodaj te godziny
form.own-dated: Inne godziny w wybranym dniu
form.own-dated.lead: W tym dniu zastępują zwykłe godziny tej osoby, nawet gdy firma pracuje inaczej.
form.own-dated.submit: Dodaj te godziny
dated.date: Dzień
dated.date.advice: Wybierz dzień.
dated.closed: To dzień wolny, więc te godziny by nie obowiązywały. Najpierw usuń wolne.
dated.hours: Godziny
dated.hours.example: np. 9-13
dated.hours.advice: Wpisz godziny, które na siebie nie nachodzą, np. 9-13, albo „nieczynne”.
dated.remove: Usuń
cancelMin: Odwołanie do (min)
cancelMin.hint: "Do tylu minut przed wizytą klient sam ją odwoła lub przełoży. 1440 to doba. Puste: aż do wizyty."
cancelMin.advice: Wpisz liczbę minut od 0 do 129600 albo zostaw puste.
section.rota.lead: Ta osoba pracuje według grafiku, który zmienisz poniżej.
form.rota: Grafik zmianowy
form.rota.lead: Gdy zmiany się przeplatają, np. tydzień rano i tydzień po południu. Grafik zastępuje zwykłe godziny tej osoby.
form.rota.submit: Zapisz grafik
rota.length: Powtarza się
rota.length.advice: Wybierz z listy.
rota.none: Bez grafiku
rota.every: Co %d tyg.
rota.from: Tydzień 1 zaczyna się w poniedziałek
rota.from.advice: Wybierz poniedziałek.
rota.week: Tydzień %d
section.traits: Języki i płeć
person.features: Niektórzy klienci o to pytają
section.regional: Język e-maili i strefa czasowa
form.public: Co widzą klienci
phone: Telefon dla klientów
phone.hint: Pokazujemy go przy Twoich ofertach i rezerwacjach.
phone.advice: "Wpisz prawdziwy numer: dziewięć cyfr albo + z kierunkowym kraju i numerem."
url: Strona lub profil
url.example: np. example.com
url.advice: Wpisz adres taki jak example.com, bez spacji.
description: Kilka słów o firmie
description.advice: Wpisz zwykły tekst, do 1000 znaków.
section.features: Parking, karta, języki i inne udogodnienia
features: Co dotyczy całej firmy?
features.hint: Klienci, którzy o to pytają, zobaczą, że to oferujesz.
offers.nfz: Wizyty na NFZ
offers.english: Obsługa po angielsku
offers.ukrainian: Obsługa po ukraińsku
offers.wheelchair: Dostęp dla wózka
offers.parking: Parking
offers.card: Płatność kartą
offers.home-visit: Dojazd do klienta
offers.online: Wizyty online
offers.female-staff: Klientów obsługuje kobieta
offers.male-staff: Klientów obsługuje mężczyzna
form.location: Jak do Was trafić
form.location.lead: Klienci widzą, jak daleko mają do Ciebie. Bez pinezki liczymy od środka dzielnicy lub miejscowości.
district: Dzielnica
district.advice: Wpisz dzielnicę, do 80 znaków, albo zostaw puste.
location: Pinezka na mapie
location.example: np. 51.757, 19.532
location.hint: Wklej współrzędne albo link z Map Google, Map Apple lub OpenStreetMap.
location.advice: Nie ma tu współrzędnych. Na mapie przytrzymaj palcem swoje wejście i skopiuj dwie liczby, które się pokażą.
location.short: Skrócony link nie mówi, gdzie to jest. Otwórz go w przeglądarce i skopiuj długi adres albo przytrzymaj palcem swoje wejście na mapie i skopiuj dwie liczby.
location.far: Twoja pinezka leży %d km od centrum miejscowości %s.
location.confirm: Popraw ją, a jeśli jest dobra, zapisz jeszcze raz.
link.map: Sprawdź zapisaną pinezkę w OpenStreetMap
position.use: "Jestem na miejscu: użyj mojej lokalizacji"
position.waiting: Ustalamy Twoje położenie…
position.found: Mamy położenie. Teraz je zapisz.
position.rough: To położenie jest tylko przybliżone. Spróbuj z telefonu albo wklej link do mapy.
position.failed: Przeglądarka nie podała położenia. Zezwól jej na to albo wklej link do mapy.
problem.stale: W międzyczasie ktoś zmienił ustawienia, może w innej karcie. Sprawdź formularz i zapisz jeszcze raz.
conflict: W międzyczasie ktoś to zmienił. Zapisz jeszcze raz, aby zostawić swój wybór.
conflict.text: W międzyczasie ktoś zmienił to na „%s”. Zapisz jeszcze raz, aby zostawić swoją wersję.
fault.value: Nie możemy przyjąć tej wartości. Sprawdź ją.
fault.size: Firma ma za dużo danych. Skróć opisy albo usuń to, czego już nie używasz.
fault.setting: "To nie zgadza się z innym ustawieniem: %s. Najpierw je zmień."
fault.item: "To nie zgadza się z ustawieniem pozycji „%s”: %s. Najpierw je zmień."
setting.other: szczegóły
setting.name: nazwa
setting.hours: godziny pracy
setting.hoursOn: inne godziny w wybranych dniach (najwyżej 400)
setting.closed: dni wolne (najwyżej 1000)
setting.rota: grafik
setting.resources: pomieszczenia i sprzęt
setting.uses: potrzebne pomieszczenia i sprzęt
setting.count: liczba sztuk
setting.byStaff: własna cena lub czas jednej z osób
setting.seats: liczba miejsc
setting.classes: godziny zajęć
setting.travel: dojazd do klienta
setting.trade: branża
setting.job: rodzaj pracy
setting.floorPrice: cena minimalna
setting.addOn: oznaczenie jako dodatek
setting.calendar: adres kalendarza
setting.webhook: webhook
setting.agent: własny agent
setting.phone: telefon dla klientów
setting.url: strona firmy
