ratings: Opinie
average: "Średnia %s na 5 · liczba ocen: %d"
too-few: Średnia pojawi się przy Twoich ofertach od trzeciej oceny.
about: Klienci, którzy zarezerwowali wizytę tutaj, mogą ją ocenić przez 30 dni; każdy ma jedną opinię. Wizyty wpisane przez Ciebie się nie liczą. Jeśli opinia łamie zasady, poproś operatora o jej usunięcie.
none: Nie ma tu jeszcze opinii.
of-five: "Ocena: %d na 5"
reply.add: Odpowiedz
reply.change: Zmień odpowiedź
reply.label: Twoja odpowiedź
reply.hint: Do %d znaków. Odpowiedź zobaczy każdy, więc nie podawaj danych klienta.
reply.clear: Aby ją usunąć, wyczyść pole.
reply.save: Zapisz odpowiedź
reply.saved: Odpowiedź jest opublikowana.
reply.none: Ta opinia nie ma teraz odpowiedzi.
too-long: Odpowiedź nie została zapisana. Skróć ją do %d znaków.
gone: Ta opinia została w międzyczasie zmieniona lub usunięta, więc odpowiedź nie została zapisana.
newest: Najnowsze
older: Starsze
