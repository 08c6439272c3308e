save: Zapisz
saved: Zapisano.
reopen: Usuń
edit: Zmień
refused: "Nic nie zapisano. Popraw to i spróbuj ponownie:"
title.services: Usługi i ceny
title.add-service: Dodaj usługę
title.hours: Godziny i dni wolne
title.staff: Zespół
title.add-person: Dodaj osobę
title.business: Firma
lead.staff: Każda osoba, fotel lub stanowisko przyjmuje jednego klienta naraz.
note.nobody: "Na razie umawiamy jedną wizytę naraz. Jeśli jest Was więcej, dodaj najpierw siebie: pierwsza osoba przejmuje dotychczasowe rezerwacje."
note.nobody-left: W zespole nie ma nikogo, więc umawiamy jedną wizytę naraz. Osoba dodana teraz zacznie z pustym terminarzem.
note.agent: Godziny i zespół prowadzi Twój własny agent. Możesz go wyłączyć w zakładce Firma.
problem.services: Cennik musi mieć od 1 do 500 usług. Zanim usuniesz ostatnią, dodaj inną.
problem.staff: Zespół może liczyć najwyżej 200 osób.
problem.closed: Dni wolnych jest już za dużo. Usuń te, które minęły.
problem.hours: Podaj godziny otwarcia firmy choć na jeden dzień.
problem.service: Nikt nie wykonywałby usługi „%s”. Przypisz ją komuś albo ją usuń.
problem.service.durationMin: Najpierw podaj czas trwania usługi „%s” w zakładce Usługi.
problem.service.price: Najpierw podaj cenę usługi „%s” w zakładce Usługi.
problem.service.gap: Usługa „%s” ma w katalogu przerwę, która nie pozwala na tę zmianę.
problem.email: Najpierw popraw adres e-mail w zakładce Firma.
problem.person.services: "%s wykonuje tylko tę usługę. Najpierw przypisz tej osobie inną albo usuń ją z zespołu."
service.name: Nazwa usługi
service.name.example: np. Strzyżenie damskie
service.name.advice: Wpisz nazwę, do 120 znaków.
service.trade: Branża
service.trade.none: Wybierz…
service.trade.advice: Wybierz branżę z listy.
service.job: Rodzaj pracy
service.job.none: Rozpoznaj z nazwy
service.job.hint: Wybierz tylko wtedy, gdy nazwa nie mówi, co to za usługa.
service.job.advice: Wybierz pracę z tej samej branży albo „Rozpoznaj z nazwy”.
service.durationMin: Czas (min)
service.durationMin.advice: Wpisz liczbę minut od 1 do 1440, np. 45.
service.bufferMin: Przerwa po (min)
service.bufferMin.hint: Czas na sprzątanie przed kolejną wizytą.
service.bufferMin.advice: Wpisz liczbę minut od 0 do 720 albo zostaw puste.
service.price: Cena (zł)
service.price.advice: Wpisz kwotę, np. 80 albo 79,90.
service.priceFrom: "To cena „od”: ostateczna może być wyższa"
service.addOn: "To dodatek: nie można go zarezerwować osobno"
service.floorPrice: Cena minimalna (zł)
service.floorPrice.hint: Najmniej, na ile się zgodzisz. Klienci jej nie widzą.
service.floorPrice.advice: Wpisz kwotę nie wyższą niż cena albo zostaw puste.
service.staff: Kto ją wykonuje?
service.staff.hint: Osoby, które wykonują wszystkie usługi, dostaną ją same.
service.staff.advice: Zaznacz co najmniej jedną osobę.
form.remove-service: Usuń usługę
form.remove-service.lead: Zniknie z cennika i z list zespołu. Umówione wizyty zostają.
form.remove-service.submit: Tak, usuń usługę
form.week: Godziny otwarcia
form.week.submit: Zapisz godziny
mon: Poniedziałek
tue: Wtorek
wed: Środa
thu: Czwartek
fri: Piątek
sat: Sobota
sun: Niedziela
day.example: wolne
form.close.submit: Dodaj wolne
closed.first: Pierwszy dzień
closed.first.advice: Wybierz dzień.
closed.last: Ostatni dzień
closed.last.hint: Puste, jeśli to jeden dzień.
closed.last.advice: Wybierz dzień nie wcześniejszy niż pierwszy.
form.rules: Zasady rezerwacji
form.rules.submit: Zapisz zasady
noticeMin: Wyprzedzenie (min)
noticeMin.hint: Najpóźniej tyle przed wizytą można ją umówić.
noticeMin.advice: Wpisz liczbę minut od 0 do 129600, np. 60.
horizonDays: Zapisy na (dni)
horizonDays.hint: Na tyle dni naprzód można się umawiać.
horizonDays.advice: Wpisz liczbę dni od 0 do 730, np. 90.
stepMin: Terminy co (min)
stepMin.hint: 30 daje 9:00, 9:30, 10:00…
stepMin.advice: Wpisz liczbę minut od 1 do 1440, np. 15.
openOnHolidays: Pracujemy w święta ustawowo wolne
person.name: Imię
person.name.hint: Widzą je klienci.
person.name.advice: Wpisz imię, do 120 znaków.
person.some: Wykonuje tylko niektóre usługi
person.services: Które?
person.services.advice: Zaznacz co najmniej jedną usługę.
person.own-hours: Pracuje w innych godzinach niż firma
person.all-services: Wszystkie usługi
person.with-rota: grafik
person.with-calendar: własny kalendarz
section.rota: Godziny
section.calendar: Własny kalendarz
section.calendar.lead: Nie umówimy wizyty, gdy ta osoba ma coś w swoim kalendarzu. To pole możesz pominąć.
person.calendar: Adres kalendarza (iCal)
person.calendar.example: https://…
person.calendar.hint: "Google: Ustawienia → Twój kalendarz → Integrowanie kalendarza → Tajny adres w formacie iCal.\nApple: Kalendarze → (i) → Kalendarz publiczny → Udostępnij link.\nOutlook: Ustawienia → Kalendarz → Kalendarze udostępnione → Opublikuj → link ICS."
person.calendar.advice: Wklej cały adres, od https:// lub webcal://, albo zostaw puste.
form.remove-person: Usuń z zespołu
form.remove-person.lead: Umówione wizyty tej osoby zostają, dopóki ich nie przełożysz lub nie odwołasz. Jej własne ceny znikną.
form.remove-person.submit: Tak, usuń tę osobę
form.profile: Dane firmy
name: Nazwa firmy
name.advice: Wpisz nazwę, do 120 znaków.
address: Ulica i numer
address.advice: Wpisz adres w jednej linii, do 200 znaków.
town: Miejscowość
town.advice: Wpisz miejscowość, do 80 znaków.
town.mistyped: Nie znamy takiej miejscowości. Czy to %s? Popraw nazwę, a jeśli jest dobra, wyślij formularz jeszcze raz.
email: E-mail
email.hint: Tu wysyłamy wiadomości o rezerwacjach.
email.advice: Wpisz adres taki jak ola@example.com.
language: Język e-maili
language.advice: Wybierz język z listy.
timezone: Strefa czasowa
timezone.advice: Wpisz strefę taką jak Europe/Warsaw.
form.webhook: Webhook (dla programistów)
form.webhook.lead: Każdą rezerwację, zmianę terminu i odwołanie wyślemy też do Twojego programu.
form.webhook.submit: Zapisz webhook
webhook.url: Adres webhooka
webhook.url.example: https://…
webhook.url.hint: Puste pole wyłącza webhook.
webhook.url.advice: "Wklej cały adres, od https://, bez hasła i bez znaku #."
webhook.secret: Klucz webhooka
webhook.secret.hint: Podpisujemy nim każdą wiadomość. Przekaż go tylko swojemu programiście.
webhook.renew: Wymień klucz na nowy (stary przestanie działać)
form.agent: Własny agent (dla programistów)
form.agent.lead: Agent to Twój program, który sam składa oferty i prowadzi terminarz. Gdy nie odpowiada, klienci nie dostają Twoich ofert.
form.agent.submit: Zapisz agenta
agent.start: Przełącz na agenta
agent.url: Adres agenta
agent.url.example: https://…
agent.url.advice: "Wklej cały adres, od https://, bez hasła i bez znaku #."
agent.secret: Klucz agenta
agent.secret.hint: Podpisujemy nim każde zapytanie. Przekaż go tylko swojemu programiście.
agent.renew: Wymień klucz na nowy (stary przestanie działać)
agent.agreed: Rozumiem, że moje godziny i zespół zostaną stąd usunięte
agent.agreed.advice: Zaznacz to pole, aby przełączyć się na agenta.
leave-agent.agreed: Chcę wyłączyć agenta
leave-agent.agreed.advice: Zaznacz to pole, aby wyłączyć agenta. Jeśli ma dalej działać, przywróć powyżej poprzednie godziny.
form.leave-agent: Wyłącz agenta
form.leave-agent.lead: "Znów będziemy składać oferty za Ciebie, w tych godzinach. Wizyt, o których wie tylko agent, nie znamy: wpisz je do terminarza."
form.leave-agent.submit: Wyłącz agenta i zapisz godziny
join.title: Dodaj swoją firmę
join.lead: Klienci piszą, czego szukają, a my proponujemy im Twoje wolne terminy. Zgłoszenie zajmie kilka minut, a wszystko zmienisz później.
join.too-many: Z tego miejsca przyszło ostatnio dużo zgłoszeń. Zostaw tę stronę otwartą i wyślij formularz później.
join.failed: Nie udało się przyjąć zgłoszenia, z naszej winy. Wyślij je ponownie za chwilę.
join.thanks: Dziękujemy, mamy Twoje zgłoszenie
join.next-mailed: Wysyłamy Ci e-mail z potwierdzeniem, a po sprawdzeniu zgłoszenia wyślemy odpowiedź. Jeśli je przyjmiemy, dostaniesz link do swojego panelu, w którym dodasz pozostałe usługi i zespół.
join.next: Nie wysyłamy automatycznego potwierdzenia. Sprawdzimy zgłoszenie i sami odezwiemy się telefonicznie lub e-mailem. Jeśli je przyjmiemy, dostaniesz link do swojego panelu, w którym dodasz pozostałe usługi i zespół.
form.join.submit: Wyślij zgłoszenie
section.business: Twoja firma
section.owner: Kontakt z Tobą
section.owner.lead: Klienci tego nie widzą.
section.first-service: Pierwsza usługa
section.first-service.lead: Zacznij od najpopularniejszej. Resztę dodasz w panelu.
ownerName: Imię i nazwisko
ownerName.advice: Wpisz imię i nazwisko, do 80 znaków.
ownerPhone: Telefon
ownerPhone.advice: "Sprawdź numer. Musi być prawdziwy: dziewięć cyfr albo + z kierunkowym kraju i numerem."
