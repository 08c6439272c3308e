shell.skip: Przejdź do treści
shell.other-code: en
shell.other-name: English
shell.mine: Moje rezerwacje
shell.more: Więcej
shell.panel: Logowanie dla firm
shell.join: Dodaj firmę
shell.agents: Dla agentów AI
shell.developers: Dla programistów
shell.guestbook: Księga gości
shell.privacy: Polityka prywatności
shell.terms: Regulamin
shell.notices: "Zanim podasz dane, zobacz:"
shell.home: Strona główna
shell.missing: Nie ma takiej strony
shell.missing-advice: Sprawdź, czy adres jest cały, albo zacznij od strony głównej.
shell.limited: Za dużo zapytań naraz
shell.limited-advice: Niczego nie zmieniliśmy. Odczekaj minutę i odśwież tę stronę.
shell.failed: Coś poszło nie tak
shell.failed-advice: To błąd po naszej stronie. Spróbuj ponownie za chwilę.
shell.unsaved: W innej części tej strony są niezapisane zmiany. Ten przycisk ich nie zapisze. Porzucić je?
shell.offline: Nie ma połączenia z internetem, więc niczego nie wysłaliśmy. Spróbuj ponownie, gdy wróci.
