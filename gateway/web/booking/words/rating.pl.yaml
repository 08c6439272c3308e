b.done.rate: Dziękujemy. Twoja opinia jest opublikowana.
b.rate.title: Jak minęła wizyta?
b.rate.yours: Twoja opinia
b.rate.replaces: "Ta firma ma już Twoją opinię. Nowa zastąpi tę:"
b.rate.of-five: "Ocena: %d na 5"
b.rate.reply: Odpowiedź firmy
b.rate.change: Zmień opinię
b.rate.stars: Twoja ocena
b.rate.text: Kilka słów (opcjonalnie)
b.rate.text-hint: Do %d znaków. Opinię zobaczy każdy, bez Twojego imienia.
b.rate.drops-reply: Zmiana usunie odpowiedź firmy.
b.rate.will-prove: Aby upewnić się, że to Ty, możemy wysłać kod na %s.
b.rate.code: Kod
b.rate.code-sent: Opinia nie jest jeszcze opublikowana. Wpisz kod wysłany na %s. O nowy możesz poprosić po minucie.
b.rate.resend: Wyślij nowy kod
b.rate.publish: Opublikuj opinię
b.rate.until: Opinię możesz dodać lub zmienić do %s.
b.rate.not-saved: Wysłana właśnie opinia nie została zapisana.
b.rate.erase: Usuń moje dane z tej opinii
b.rate.erase.effect: Twoja opinia jest nadal publiczna. Usuniemy jej tekst, odpowiedź firmy oraz zapisany przy niej telefon lub e-mail. Gwiazdki zostaną. Tego nie da się cofnąć.
b.rate.erase.yes: Tak, usuń
b.rate.problem.stars: Wybierz od jednej do pięciu gwiazdek.
b.rate.problem.long: Tekst jest za długi. Skróć go do %d znaków.
b.rate.problem.code: Ten kod jest błędny lub wygasł. Sprawdź go albo poproś o nowy.
b.rate.problem.wait: Za dużo prób. Spróbuj ponownie za %d min.
b.rate.problem.other: Nie udało się wysłać kodu lub zapisać opinii. Spróbuj ponownie za chwilę.
b.rate.why.not-over: Wizytę ocenisz, gdy się zakończy.
b.rate.why.cancelled: Ta wizyta została odwołana, więc nie można dodać do niej nowej opinii.
b.rate.why.erased: Twoje dane zostały usunięte, więc tej wizyty nie można ocenić.
b.rate.why.not-from-market: Tę wizytę wpisała sama firma. Ocenić można tylko wizyty zarezerwowane tutaj przez klienta.
b.rate.why.corrected: Firma zmieniła telefon lub e-mail w tej rezerwacji, więc wizyty nie można ocenić.
b.rate.why.backdated: Firma przeniosła tę wizytę na termin, który już minął, więc nie można jej ocenić.
b.rate.why.own-contact: Ta wizyta została zarezerwowana na telefon lub e-mail samej firmy, więc nie można jej ocenić.
b.rate.why.no-show: Firma oznaczyła nieobecność na tej wizycie, więc nie można jej ocenić. Jeśli to pomyłka, poproś firmę o cofnięcie oznaczenia.
b.rate.why.too-late: Opinię można dodać lub zmienić przez 30 dni po wizycie. Ten czas już minął.
b.rate.why.unprovable: Oceniać mogą tylko klienci, których telefon lub e-mail możemy potwierdzić. Na dane z tej rezerwacji nie możemy wysłać kodu.
b.rate.why.removed: Operator serwisu usunął Twoją opinię. Tę firmę ocenisz ponownie po następnej wizycie.
