tab.label: Panel firmy
tab.agenda: Kalendarz
tab.services: Usługi
tab.hours: Godziny
tab.staff: Zespół
tab.business: Firma
tab.results: Wyniki
tab.customers: Klienci
tab.settings: Ustawienia
tab.photos: Zdjęcia
tab.ratings: Opinie
tab.share: Link i kod QR
tab.access: Dostęp
tab.delivery: Powiadomienia
tab.feed: Wizyty w telefonie
tab.phones: Blokady
tab.strangers: Niesprawdzone numery
tab.signout: Wyloguj
suspended: Operator serwisu zawiesił tę firmę. Klienci nie mogą jej znaleźć, umówić się ani przełożyć wizyty. Dotychczasowe rezerwacje pozostają ważne. Aby ją przywrócić, skontaktuj się z operatorem.
signin.title: Panel firmy
signin.about: Tu prowadzisz kalendarz wizyt, cennik i godziny otwarcia. Hasło nie jest potrzebne.
signin.button: Wejdź do panelu
signin.private: Zachowaj ten link dla siebie. Każdy, kto go ma, może zarządzać Twoją firmą.
signin.staff: "Ten link otwiera kalendarz dla osoby: %s. Hasło nie jest potrzebne."
signin.once: Link działa raz, więc użyj go na urządzeniu, z którego będziesz korzystać.
ask.title: Zaloguj się do panelu firmy
ask.email: E-mail firmy
ask.email.hint: Adres, na który przychodzą rezerwacje. Wyślemy na niego link. Hasło nie jest potrzebne.
ask.email.advice: Wpisz adres, np. salon@example.com.
ask.button: Wyślij mi link
ask.asked: Jeśli to adres którejś z firm, wyślemy na niego link. Działa raz, przez 30 minut. Zajrzyj też do spamu.
ask.dead-link: Ten link nie działa. Został już użyty, wygasł, cofnięto go albo jest niepełny.
ask.signed-in: Logowanie już się udało? Otwórz panel.
ask.rate-limited: Za dużo próśb o link, więc tego nie wyślemy. Użyj linku, który już przyszedł, albo spróbuj później.
ask.no-mail: Ten serwis nie może wysyłać e-maili. Otwórz link do panelu, który dostała Twoja firma. Jeśli zaginął albo przestał działać, poproś operatora serwisu o nowy.
ask.staff: Jesteś w zespole? Poproś właściciela o własny link.
ask.join: Nie masz jeszcze konta? Dodaj firmę
access.title: Kto ma dostęp
access.give: Daj komuś dostęp
access.give.about: Zespół może przeglądać, dodawać, przenosić i odwoływać wizyty. Nie otworzy ustawień ani wyników.
access.give.button: Utwórz link
access.staff: Osoba
access.staff.advice: Wybierz kogoś z zespołu. Jedna osoba może mieć łącznie dziesięć logowań i nieużytych linków.
access.scope: Dostęp
access.scope.column: Tylko własne wizyty
access.scope.agenda: Cały kalendarz
access.email: E-mail tej osoby (opcjonalnie)
access.email.hint: Zostaw puste, żeby przekazać link samodzielnie.
access.email.advice: Wpisz adres, np. ola@example.com, albo zostaw puste pole.
access.no-mail: Ten serwis nie może wysyłać e-maili, więc przekaż link samodzielnie.
access.no-staff: Najpierw dodaj osoby, które z Tobą pracują.
access.new: "%s – link do przekazania"
access.new.about: Skopiuj go teraz, bo nie pokażemy go ponownie. Działa raz, w ciągu siedmiu dni.
access.done.mailed: Wyślemy link e-mailem. Działa raz, w ciągu siedmiu dni.
access.done.ended: Poniżej widać, kto nadal ma dostęp.
access.links: Linki jeszcze nieużyte
access.sign-ins: Logowania
access.owner: Właściciel
access.current: to urządzenie
access.invitation: Stały link od operatora
access.since: "Od: %s"
access.used: "Ostatnie użycie: %s"
access.expires: "Ważny do: %s"
access.unknown: brak danych
access.end: Zakończ dostęp
access.end.invitation: Link przestanie działać na wszystkich urządzeniach. Żeby wrócić, potrzebny będzie link wysłany na e-mail firmy albo nowy od operatora.
refused.forbidden: Twój dostęp tego nie obejmuje
refused.forbidden-advice: Poproś o to właściciela firmy.
refused.back: Wróć do kalendarza
refused.not-found: Tego tu nie ma
refused.not-found-advice: Adres jest niepełny albo ten wpis już nie istnieje.
refused.foreign-origin: Formularz przyszedł z innej strony
refused.foreign-origin-advice: Niczego nie zmieniliśmy. Otwórz panel i spróbuj tam.
refused.too-large: Formularz jest za duży
refused.too-large-advice: Niczego nie zmieniliśmy. Cofnij się i skróć tekst.
refused.not-supported: Kalendarz prowadzi Twój własny system
refused.not-supported-advice: Tę zmianę wprowadź w nim. Tutaj możesz przeglądać i odwoływać wizyty.
refused.agent-unavailable: Twój system nie odpowiedział
refused.agent-unavailable-advice: Będziemy pytać dalej. Sprawdź kalendarz za chwilę.
refused.rate-limited: Za dużo prób naraz
refused.rate-limited-advice: Niczego nie zmieniliśmy. Odczekaj minutę i odśwież tę stronę, aby wysłać to samo jeszcze raz.
refused.other-business: Ten formularz należy do innej firmy
refused.other-business-advice: Niczego nie zmieniliśmy. W tej przeglądarce zalogowano się w międzyczasie do firmy podanej wyżej. Zaloguj się w nowej karcie do poprzedniej, a potem odśwież tę stronę, aby wysłać formularz ponownie.
refused.upload-too-large: Plik jest za duży
refused.upload-too-large-advice: Niczego nie zmieniliśmy. Naraz można wysłać do 24 MB.
refused.other: Nie da się tego zrobić
refused.other-advice: Coś mogło się w międzyczasie zmienić. Sprawdź aktualny stan i spróbuj ponownie.
