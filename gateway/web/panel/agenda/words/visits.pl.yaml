services: Usługi
reason: Powód
cancelled.business: Wizytę odwołała Twoja firma.
cancelled.customer: Wizytę odwołał klient.
attendees: Pozostali uczestnicy zajęć
attendees.people: "liczba osób: %d"
series: "Wizyty w tej serii: %d"
series.count: "Liczba wizyt w serii: %d."
service.more: Więcej usług lub osób
service.further: Usługa %d
service.none: Brak
staff.unchanged: Bez zmian
repeat.never: Nie powtarza się
repeat.weekly: Co tydzień
repeat.fortnightly: Co dwa tygodnie
field.weeks: Powtarzanie
field.weeks.advice: Wybierz z listy.
field.count: Ile razy łącznie
field.count.hint: Najwyżej 52. Przed zapisaniem pokażemy terminy, które kolidują.
field.count.advice: Wpisz liczbę od 2 do 52.
field.daysOff: Zapisz także w dni wolne
field.people: Liczba klientów
field.people.hint: Każdy ma te same usługi albo miejsce na zajęciach.
field.people.advice: Wpisz liczbę od 1 do 20.
field.address: Adres (przy wizycie u klienta)
field.address.advice: Adres może mieć do 200 znaków.
field.price: Nowa cena (zł)
field.price.advice: Wpisz kwotę, na przykład 80 albo 79,90.
field.minutes: Długość (min)
field.minutes.advice: Wpisz od 1 do 1440 minut. Własny czas może mieć tylko wizyta na jedną usługę, nie zajęcia.
field.following: Użyj tych danych klienta także w kolejnych wizytach serii
field.reason: Powód (nieobowiązkowy)
field.reason.hint: Klient może go przeczytać.
field.reason.advice: Wpisz do 200 znaków zwykłego tekstu.
field.wholeDay: Cały dzień
field.overnight: Kończy się następnego dnia
field.until.early: Koniec nie jest później niż początek. Popraw go albo zaznacz, że to następny dzień.
block.in-the-way: "Ten czas zajmują:"
block.absence: Zgłoś nieobecność i przełóż te wizyty
correct: Popraw wizytę
correct.contact: Po zmianie telefonu lub e-maila dotychczasowy link klienta do tej wizyty przestanie działać.
correct.terms: Zostaw puste, aby ich nie zmieniać. Dodana usługa dolicza swoją cenę i czas. Obecna cena to %s.
correct.save: Zapisz zmiany
problem.no-room: "Nie zapisano: po zmianie wizyta nie mieści się w tym terminie. Wybierz inną osobę albo najpierw przenieś wizytę."
act.correct: Popraw
act.move.block: Przenieś blokadę
act.move.keep: Przenieś, ale zostaw te same osoby
act.cancel.one: Odwołaj tylko tę wizytę
act.cancel.following: Odwołaj tę i kolejne (jeszcze %d)
done.add: Wizyta jest zapisana.
done.correct: Wizyta jest poprawiona.
done.details: Dane są poprawione. Sama wizyta się nie zmieniła, więc nie wysyłamy wiadomości.
done.link-ended: Dotychczasowy link klienta już nie działa.
done.uncorrectable: "Nic nie zmieniono: poprawić można tylko potwierdzoną wizytę, która ma jeszcze dane klienta."
done.cancel-following: Ta wizyta i kolejne z jej serii są odwołane.
warnings: Jeszcze nie zapisano. Czy na pewno?
warnings.skipped: "Te terminy pominiemy:"
warnings.accept: Tak, zapisz mimo to
warnings.skip: Pomiń je i zapisz pozostałe (%d)
warnings.or: Możesz też poprawić formularz poniżej.
warnings.none-left: Nie został żaden termin. Wybierz inny dzień, godzinę lub osobę.
warning.unspecified: coś tu jest nietypowe.
warning.past: ten termin już minął.
warning.not-their-service: ta osoba nie wykonuje tej usługi.
warning.not-their-service.person: "%s nie wykonuje tej usługi."
warning.blocked-phone: Ten numer telefonu jest u Ciebie zablokowany.
warning.outside-hours: wizyta nie mieści się w godzinach otwarcia.
warning.outside-hours.person: wizyta nie mieści się w godzinach, w których pracuje %s.
warning.day-off: to dzień wolny.
warning.day-off.person: "%s nie pracuje tego dnia."
warning.outside-event: Twój własny kalendarz jest wtedy zajęty.
warning.outside-event.person: "%s ma wtedy coś we własnym kalendarzu."
warning.no-address: To wizyta u klienta, a brakuje adresu.
warning.all-to-one: Tę wizytę obsługuje kilka osób. Całość przejdzie na jedną.
warning.all-to-one.person: Tę wizytę obsługuje kilka osób. Całość przejmie %s.
warning.taken: ten czas jest zajęty.
field.date.taken: Część tego dnia jest już zajęta.
