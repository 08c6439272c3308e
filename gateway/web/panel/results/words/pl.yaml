results: Wyniki
results.days: {one: "%d dzień", few: "%d dni", many: "%d dni"}
results.asked: Zapytania
results.bid: Twoje oferty
results.won: Rezerwacje
results.why: Dlaczego nie było rezerwacji
results.none: Nikt jeszcze nie szukał Twoich usług w tym mieście.
lost.bid: Klient widział ofertę, ale jej nie wybrał
lost.bid.advice: Wyżej są oferty tańsze i bliższe wybranej godzinie.
lost.outranked: Dwadzieścia ofert było lepszych
lost.outranked.advice: Pomoże niższa cena albo więcej wolnych terminów.
lost.no-slot: Brak wolnego terminu
lost.no-slot.advice: Pomogą dłuższe godziny, kolejna osoba albo krótsze wyprzedzenie.
lost.closed: Tego dnia było nieczynne
lost.closed.advice: Klienci szukają też w dni, w które nie pracujesz.
lost.over-budget: Cena ponad budżet klienta
lost.over-budget.advice: Pomoże niższa cena albo tańsza wersja usługi.
lost.declined: Twój agent odmówił
lost.declined.advice: To decyzja Twojego oprogramowania.
lost.timeout: Twój agent nie zdążył
lost.timeout.advice: Na odpowiedź ma dwie sekundy.
lost.error: Twój agent odpowiedział błędnie
lost.error.advice: Poproś programistę o uruchomienie „intenthub agent check”.
