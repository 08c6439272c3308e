feed: Wizyty w Twoim telefonie
feed.about: Wizyty mogą same pojawiać się w kalendarzu Google, Apple albo Outlook. Adres zachowaj dla siebie, bo pokazuje dane klientów.
feed.how: W aplikacji kalendarza wybierz dodanie kalendarza z adresu URL i wklej ten adres. Aplikacja odświeża go po swojemu, czasem co kilka godzin.
feed.cut: Brakuje tu późniejszych wizyt. Znajdziesz je w swoim panelu.
feed.new: Utwórz adres
feed.subscribe: Subskrybuj
feed.renew: Zmień adres
feed.end: Wyłącz
feed.other-way: Chcesz, żeby prywatne wydarzenia blokowały terminy?
feed.staff: Podłącz kalendarz osoby z zespołu.
