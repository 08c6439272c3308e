title: Panel operatora
signout: Wyloguj
back: Wróć do zgłoszeń
signin.button: Otwórz panel
signin.private: Zachowaj ten link dla siebie. Każdy, kto go ma, może zarządzać wszystkimi firmami w serwisie.
pager.label: Strony
pager.earlier: Poprzednia
pager.later: Następna
pager.place: "%d z %d"
applications.title: Zgłoszenia
applications.none: Żadne zgłoszenie nie czeka.
applications.mailed: Nikt nie sprawdził tych danych. Osoba zgłaszająca dostanie odpowiedź e-mailem.
applications.unmailed: E-mail nie zostanie wysłany, bo nie ustawiono serwera poczty. Odpowiedź trzeba przekazać samodzielnie.
applications.owner: Zgłasza
applications.email: E-mail
applications.phone: Telefon dla klientów
applications.url: Strona
applications.description: Opis
applications.service: Usługa
applications.approve: Przyjmij
applications.reject: Odrzuć…
applications.reject-sure: Odrzuć i usuń
applications.done.rejected-mailed: Zgłoszenie odrzucone i usunięte. Odpowiedź zostanie wysłana e-mailem.
applications.done.rejected: Zgłoszenie odrzucone i usunięte. E-mail nie zostanie wysłany.
applications.done.gone: To zgłoszenie już nie czeka. Jeśli zostało przyjęte, firma jest w zakładce Firmy, gdzie utworzysz link dla właściciela.
duplicate.title: To może być duplikat
duplicate.application: inne zgłoszenie
duplicate.phone: ten sam telefon
duplicate.email: ten sam e-mail
duplicate.name: ta sama nazwa w miejscowości
link.title: Link dla właściciela
link.approved: Firma została przyjęta
link.mailed: Właściciel dostanie e-mailem link do panelu. Poniższy przekaż tylko wtedy, gdy e-mail nie dotrze.
link.unmailed: E-mail nie zostanie wysłany. Przekaż ten link właścicielowi samodzielnie.
link.once: Widzisz go tylko teraz. Otwiera panel firmy, dopóki nie zostanie unieważniony.
businesses.title: Firmy
businesses.query: Nazwa, miejscowość lub identyfikator
businesses.search: Szukaj
businesses.only: Tylko zawieszone
businesses.none: Żadna firma nie pasuje.
businesses.suspended: Zawieszona
businesses.suspend: Zawieś
businesses.resume: Przywróć
businesses.invite: Nowy link dla właściciela
businesses.is-suspended: Firma %s jest zawieszona. Jej rezerwacje pozostają ważne.
businesses.is-listed: Firma %s jest widoczna dla klientów.
failures.title: Awarie
failures.messages: Niedostarczone wiadomości
failures.no-messages: Żadna wiadomość nie utknęła.
failures.silent: Usługa %s nie odpowiedziała, więc brakuje jej części tej listy.
failures.failed: Porzucona
failures.stuck: Czeka
failures.attempts: "prób: %d"
failures.retry: Wyślij ponownie
failures.done.retried: Zaraz nastąpi kolejna próba. Wiadomość zostaje na liście, dopóki nie dotrze.
failures.done.gone: Tej wiadomości nie ma już wśród niedostarczonych.
failures.calendars: Kalendarze, których nie da się odczytać
failures.no-calendars: Żaden kalendarz nie zgłasza błędu.
failures.last-read: "Ostatni odczyt: %s. Nadal obowiązują zajęte godziny z tego odczytu."
failures.never-read: Nigdy nie odczytany, więc terminy tej osoby nie są proponowane.
demand.tab: Popyt
demand.title: Niezaspokojony popyt
demand.lead: Klienci, którzy zakończyli szukanie bez oferty albo z ofertami tylko z okolicy. Pokazują, kogo warto zaprosić. Każda rozmowa liczy się raz dla branży i miejscowości.
demand.earlier: "Wcześniej liczono wyszukiwania, nie klientów: bez oferty %d, tylko okolica %d"
demand.days: "%d dni"
demand.what: Branża i miejscowość
demand.no-bid: Bez oferty
demand.widened: Tylko okolica
demand.listed: "firm: %d"
demand.elsewhere: Inne miejscowości
demand.none: W tym okresie nie policzono takich wyszukiwań.
refused.unauthenticated: Zaloguj się linkiem operatora
refused.unauthenticated-advice: Wypisze go polecenie „intenthub invite --operator”. Link firmy nie otwiera tej strony.
refused.not-found: Tego tu nie ma
refused.not-found-advice: Adres jest niepełny albo wpis już nie istnieje.
refused.foreign-origin: Ten formularz przyszedł z innej strony
refused.foreign-origin-advice: Nic nie zostało zmienione.
refused.other: Nie da się tego zrobić
refused.other-advice: Sprawdź aktualny stan i spróbuj ponownie.
