w.status.unproven: Potwierdź adres e-mail
w.status.waiting: Czekasz na wolny termin
w.status.offered: Trzymamy dla Ciebie termin
w.status.booked: Zarezerwowane
w.status.ended: Oczekiwanie zakończone
w.about.unproven: Jeszcze nie jesteś w kolejce. Otwórz link z naszego e-maila.
w.about.waiting: Gdy zwolni się pasujący termin i przyjdzie Twoja kolej, przytrzymamy go i wyślemy Ci link do potwierdzenia.
w.about.ended: Nie zaproponujemy już kolejnych terminów. Jeśli masz zarezerwowaną wizytę, pozostaje ważna.
w.where: Gdzie
w.within: i w promieniu %s
w.hours: Godzina
w.at: około %s
w.from: od %s
w.before: przed %s
w.with: U kogo
w.people: Liczba osób
w.price: Cena
w.up-to: do %s
w.needs: Wymagania
w.by.phone: SMS na
w.by.email: E-mail na
w.offer.left: Trzymamy go jeszcze %d min. Rezerwacja będzie ważna dopiero po potwierdzeniu.
w.offer.open: Zobacz i potwierdź
w.offer.booking: Otwórz rezerwację
w.end: Zrezygnuj z czekania
w.end.effect: Stracisz miejsce w kolejce, a my usuniemy dane podane przy zapisie.
w.end.offer: Trzymany dla Ciebie termin zostanie zwolniony.
w.end.yes: Tak, rezygnuję
w.search: Poszukaj innego terminu
w.private: Ten link jest prywatny. Każdy, kto go ma, może zobaczyć i zakończyć to oczekiwanie.
w.problem.wrong-key: Ten link jest niepełny. Otwórz cały link z naszego e-maila.
w.problem.too-many: Ten adres czeka już w trzech kolejkach. Zrezygnuj z jednej na jej stronie i spróbuj ponownie.
w.problem.failed: Nie udało się. Spróbuj ponownie za chwilę.
