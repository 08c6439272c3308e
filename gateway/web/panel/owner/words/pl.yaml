tab.label: Panel firmy
tab.agenda: Kalendarz
tab.services: Usługi
tab.hours: Godziny
tab.staff: Zespół
tab.business: Firma
tab.results: Wyniki
tab.signout: Wyloguj
signin.title: Panel firmy
signin.about: Tu prowadzisz kalendarz wizyt, cennik i godziny otwarcia. Hasło nie jest potrzebne.
signin.button: Wejdź do panelu
signin.private: Zachowaj ten link dla siebie. Każdy, kto go ma, może zarządzać Twoją firmą.
refused.join: Nie masz jeszcze konta? Dodaj firmę
refused.back: Wróć do kalendarza
refused.unauthenticated: Zaloguj się swoim linkiem
refused.unauthenticated-advice: Otwórz link do panelu, który dostała Twoja firma. Jeśli zaginął albo przestał działać, poproś operatora serwisu o nowy.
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
refused.rate-limited-advice: Odczekaj minutę i spróbuj ponownie.
refused.other: Nie da się tego zrobić
refused.other-advice: Coś mogło się w międzyczasie zmienić. Sprawdź aktualny stan i spróbuj ponownie.
