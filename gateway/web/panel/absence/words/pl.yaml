agenda: Kalendarz
absence: Choroba lub urlop
absence.person: W te dni klienci nie umówią się do tej osoby. Reszta zespołu pracuje jak zwykle. Niczego nie odwołamy bez Twojej decyzji.
absence.business: W te dni klienci się nie umówią. Niczego nie odwołamy bez Twojej decyzji.
absence.agent: To zamknie w te dni całą firmę. Wizyty prowadzi Twój własny system, więc przenieś je tam.
absence.close: Zamknij te dni i pokaż wizyty
absence.whole: Nieczynna będzie cała firma?
absence.whole.link: Ustaw to w Godzinach.
staff: Kogo nie będzie
staff.choose: Wybierz osobę
staff.advice: Wybierz, kogo nie będzie.
date: Pierwszy dzień
date.advice: Wybierz pierwszy dzień.
date.past: Te dni już minęły. Wybierz dzisiejszy lub późniejszy.
last: Ostatni dzień
last.hint: Zostaw puste, jeśli to jeden dzień.
last.advice: Wybierz dzień nie wcześniejszy niż pierwszy.
last.far: To ponad trzy lata. Sprawdź rok.
problem.refused: "Nic nie zapisano, bo ustawienia byłyby niepoprawne (%s)."
leaves: Zamknięte dni
leave.person: "%s nie pracuje %s"
leave.business: Nieczynne %s
leave.closed: Klienci nie zarezerwują tego czasu.
reopen: Cofnij
reopened: "Cofnięto: %s. Wizyty już przeniesione lub odwołane nie wracają."
stranded: Wizyty czekające na decyzję
stranded.about: Cena i długość wizyty zostają te same, ktokolwiek ją przejmie. Wizyta jest w kalendarzu, dopóki jej nie przeniesiesz lub nie odwołasz.
saved: Zmiana jest zapisana. Poniższe wizyty nie pasują już do ustawień.
none: Żadna wizyta nie czeka na decyzję.
none.leave: Żadna wizyta z tych dni nie czeka na decyzję.
none.agent: Wizyty prowadzi Twój własny system, więc sprawdź je tam.
later: {one: "Jeszcze %d wizyta pokaże się, gdy załatwisz te.", few: "Jeszcze %d wizyty pokażą się, gdy załatwisz te.", many: "Jeszcze %d wizyt pokaże się, gdy załatwisz te."}
elsewhere: {one: "Na decyzję czeka też %d inna wizyta", few: "Na decyzję czekają też %d inne wizyty", many: "Na decyzję czeka też %d innych wizyt"}
reason.person-gone: "{person} nie jest już w zespole."
reason.person-gone.unnamed: Ta wizyta nie jest przypisana do nikogo z zespołu.
reason.person-away: "{person} ma tego dnia nieobecność."
reason.person-away.unnamed: Osoby, która miała ją wykonać, nie ma tego dnia.
reason.not-their-service: "{person} nie wykonuje już usługi „{service}”."
reason.not-their-service.unnamed: Tę usługę wykonuje teraz ktoś inny.
reason.business-closed: Tego dnia firma jest nieczynna.
reason.day-off: "{person} nie pracuje tego dnia."
reason.day-off.unnamed: Tego dnia nie ma godzin pracy.
reason.outside-hours: Wypada poza godzinami, w których pracuje {person}.
reason.outside-hours.unnamed: Wypada poza godzinami pracy.
reason.no-class: W grafiku nie ma już tych zajęć o tej porze.
reason.service-gone: Usługi „{service}” nie ma już w cenniku.
reason.resource-gone: Usunięto stanowisko lub sprzęt, z którego miała korzystać.
reason.too-few-units: O tej porze jest więcej wizyt niż potrzebnych do nich stanowisk lub sprzętu.
reason.too-few-seats: Na zajęciach jest teraz mniej miejsc niż zapisanych osób.
remark.held: Klient trzyma ten termin do %s, ale jeszcze go nie potwierdził. Jeśli potwierdzi, a wizyta nadal będzie wymagać decyzji, znajdziesz ją na tej liście.
remark.shared: Tę wizytę dzielisz z inną osobą, więc poproś o decyzję właściciela firmy.
remark.begun: Ta wizyta powinna właśnie trwać.
remark.named: "Klient prosił o konkretną osobę: %s."
remedy.colleague: O tej samej porze przejmie
remedy.time: Przenieś na inny termin
remedy.own: Szczegóły
keep: Zostaw bez zmian
cancel: Odwołaj wizytę
cancel.class: Odwołaj wszystkim
cancel.reason: Powód, który przeczyta klient (opcjonalnie)
cancel.suggested: Osoba, która miała Cię przyjąć, jest nieobecna. Przepraszamy.
cancel.yes: {one: "Tak, odwołaj %d wizytę", few: "Tak, odwołaj %d wizyty", many: "Tak, odwołaj %d wizyt"}
class.together: {one: "Dla %d rezerwacji:", few: "Dla wszystkich %d rezerwacji naraz:", many: "Dla wszystkich %d rezerwacji naraz:"}
class.each: "Uczestnicy, pojedynczo (%d)"
outcome.moved: "Zmieniono. Wizyta to teraz:"
outcome.cancelled: "Odwołano:"
outcome.kept: "Zostaje bez zmian:"
outcome.remedy-gone: "Ta osoba lub pora nie jest już wolna, więc nic nie zmieniono. Wybierz poniżej jeszcze raz dla wizyty:"
outcome.changed: "Ktoś w międzyczasie zmienił tę wizytę, więc Twojego wyboru nie zapisano. Teraz to:"
outcome.already-cancelled: "Ta wizyta została w międzyczasie odwołana:"
outcome.limited: "Wysłano zbyt wiele wiadomości naraz, więc tej wizyty nie zmieniono. Spróbuj za kilka minut:"
outcome.failed: "Coś poszło nie tak. Sprawdź tę wizytę i spróbuj ponownie, jeśli nadal jest na liście:"
calls: Klienci, którzy jeszcze nie wiedzą
calls.count: {one: "Powiadom jeszcze %d osobę", few: "Powiadom jeszcze %d osoby", many: "Powiadom jeszcze %d osób"}
calls.done: Już wie
