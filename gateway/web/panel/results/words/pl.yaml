results: Wyniki
results.days: {one: "%d dzień", few: "%d dni", many: "%d dni"}
results.customers: Klienci z wyszukiwarki
results.asked: Szukali
results.bid: Widzieli ofertę
results.won: Wybrali Ciebie
results.once: Każda rozmowa liczy się jako jeden klient, według tego, jak się skończyła, choćby szukał wiele razy. Rezerwacja odwołana później nadal się tu liczy.
results.none: W tym okresie nie policzyliśmy jeszcze żadnego klienta.
results.earlier: "Wyszukiwania sprzed liczenia klientów: %d. Jedna osoba mogła szukać kilka razy, więc nie wliczamy ich do liczb powyżej."
results.why-won: Dlaczego wybrali Ciebie
results.why-lost: Dlaczego reszta nie zarezerwowała
results.visits: Wizyty i przychód
results.by-day: Dni
results.by-week: Tygodnie
results.no-visits: W tym okresie nie było wizyt. Rezerwacja pojawia się tu w dniu wizyty.
results.at-least: co najmniej %s
results.priced-from: {one: "%d wizyta ma cenę „od”, więc przychód mógł być wyższy.", few: "%d wizyty mają cenę „od”, więc przychód mógł być wyższy.", many: "%d wizyt ma cenę „od”, więc przychód mógł być wyższy."}
results.staff: Obłożenie zespołu
results.everyone: Twój grafik
results.booked: Zajęte %s z %s godz. pracy.
results.off: Bez godzin pracy w tym okresie.
results.overtime: "Poza godzinami pracy: %s godz."
results.since: Liczone od %s, bo wcześniej w grafiku nic nie ma.
results.staff.note: Czas pracy to godziny i zajęcia według dzisiejszych ustawień, bez dni wolnych, urlopów i blokad. Nie odejmujemy wydarzeń z zewnętrznych kalendarzy. Czas zajęty obejmuje przerwy po wizytach i nieobecności klientów; zajęcia liczą się raz, jeśli ktoś się zapisał.
chart.bookings: Wizyty
chart.bookings.label: Wykres wizyt od %s do %s. Liczby są w tabeli poniżej.
chart.bookings.table: Wizyty w tabeli
chart.bookings.note: Według dnia wizyty, do końca dzisiejszego dnia. Suma nie obejmuje nieobecności ani odwołań.
chart.weeks: Pierwszy i ostatni tydzień mogą być niepełne.
chart.takings: Przychód
chart.takings.label: Wykres przychodu od %s do %s. Liczby są w tabeli poniżej.
chart.takings.table: Przychód w tabeli
chart.takings.note: Suma cen z rezerwacji tych wizyt. Nie wiemy, ile naprawdę zapłacono.
chart.when: Kiedy
series.online: Online
series.entered: Wpisane
series.no-show: Nieobecności
series.cancelled: Odwołane
mend.services: Twoje usługi
mend.hours: Godziny i zasady
mend.business: Dane firmy
why.won-price: Twoja oferta była najtańsza
why.won-price.advice: Żadna z pokazanych ofert nie kosztowała mniej.
why.won-time: Twój termin pasował najlepiej
why.won-time.advice: Żadna z pokazanych ofert nie była bliższa terminu, o który pytali.
why.won-distance: Do Ciebie było najbliżej
why.won-distance.advice: Żadna z pokazanych firm nie była wyraźnie bliżej.
why.won-alone: Twoja oferta była jedyna
why.won-alone.advice: Nikt inny nie miał oferty na to wyszukiwanie.
why.won-name: Pytali właśnie o Ciebie
why.won-name.advice: Podali Twoją nazwę albo zaczęli od Twojej strony lub linku.
why.won: Wybrali Cię z innego powodu
why.won.advice: Twoja oferta nie wygrywała ceną, terminem ani odległością. Nie wiemy, co przeważyło.
why.price: Wybrali tańszą ofertę
why.price.advice: Twoją też widzieli. Jeśli to częste, może pomóc prostsza i tańsza wersja usługi.
why.time: Wybrali lepszy termin
why.time.advice: Inna oferta była bliższa terminu, o który pytali. Może pomóc więcej wolnych miejsc w najbardziej obleganych godzinach.
why.distance: Wybrali kogoś bliżej
why.distance.advice: Niewiele da się tu zmienić, ale sprawdź, czy Twoja lokalizacja jest dokładna.
why.elsewhere: Zarezerwowali gdzie indziej
why.elsewhere.advice: Widzieli Twoją ofertę. Nie umiemy wyjaśnić ich wyboru ceną, terminem ani odległością.
why.nowhere: Nie zarezerwowali nigdzie
why.nowhere.advice: Widzieli Twoją ofertę i nie zarezerwowali tu u nikogo. Mogą się jeszcze zastanawiać albo zadzwonili.
why.untold: Widzieli Twoją ofertę, ale jej nie wybrali
why.untold.advice: Ze względu na ich prywatność podajemy, co zrobili (np. wybrali tańszą ofertę), dopiero gdy tak samo postąpią trzy osoby.
why.not-listed: Brak tej usługi w Twoim cenniku
why.not-listed.advice: Szukali usługi z Twojej branży, której nie znaleźliśmy w cenniku. Jeśli ją wykonujesz, dodaj ją pod nazwą, jakiej używają klienci.
why.closed: Termin poza godzinami pracy
why.closed.advice: "Wizyta nie mieściła się w godzinach pracy lub planie zajęć: było nieczynne albo osoby, które ją wykonują, miały wolne."
why.full: Brak wolnego terminu
why.full.advice: Było czynne, ale zabrakło miejsca na tę wizytę. Sprawdź niżej obłożenie zespołu; czas zajmują też blokady i zewnętrzne kalendarze.
why.horizon: Pytali o zbyt odległy termin
why.horizon.advice: Ten dzień wypadał później, niż pozwalasz rezerwować. Możesz otworzyć zapisy na dłużej naprzód.
why.notice: Pytali na ostatnią chwilę
why.notice.advice: Chcieli przyjść wcześniej, niż pozwala Twoje minimalne wyprzedzenie. Możesz je skrócić.
why.over-budget: Cena ponad ich budżet
why.over-budget.advice: Termin był wolny, ale podali niższy limit ceny, więc nie zobaczyli Twojej oferty.
why.outranked-price: Oferta niepokazana przez cenę
why.outranked-price.advice: Klient widzi 20 najlepszych ofert. Niższa cena przesunęłaby Twoją wyżej.
why.outranked-time: Oferta niepokazana przez termin
why.outranked-time.advice: Klient widzi 20 najlepszych ofert. Termin wcześniejszy lub bliższy wybranej godziny przesunąłby Twoją wyżej.
why.outranked-distance: Oferta niepokazana przez odległość
why.outranked-distance.advice: Klient widzi 20 najlepszych ofert, a inni byli bliżej. Sprawdź, czy Twoja lokalizacja jest dokładna.
why.outranked: Oferta poza pierwszą dwudziestką
why.outranked.advice: Inne lepiej spełniały szczególne potrzeby klienta albo były tak samo dobre i zdecydowało losowanie.
why.no-slot: Twój agent nie miał terminu
why.no-slot.advice: Grafik prowadzi Twoje oprogramowanie, więc nie wiemy dlaczego.
why.declined: Twój agent odmówił
why.declined.advice: To decyzja Twojego oprogramowania.
why.timeout: Twój agent nie zdążył
why.timeout.advice: Na odpowiedź ma dwie sekundy. Jeśli zawodzi raz za razem, przez chwilę go nie pytamy.
why.error: Twój agent był niedostępny lub odpowiedział błędnie
why.error.advice: Poproś programistę o uruchomienie „intenthub agent check”.
