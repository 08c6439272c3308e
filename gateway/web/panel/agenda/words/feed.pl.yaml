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
feed.keep: Nie, zostaw
feed.new.question: Zmienić adres?
feed.new.effect: Stary adres od razu przestanie działać na każdym telefonie i komputerze. Na każdym trzeba będzie dodać nowy. Zrób to, jeśli adres trafił w niepowołane ręce.
feed.new.yes: Tak, zmień
feed.end.question: Wyłączyć adres?
feed.end.effect: Kalendarze, które z niego korzystają, nie dostaną już nowych wizyt ani zmian. Później możesz utworzyć nowy adres, ale ten nie wróci.
feed.end.yes: Tak, wyłącz
feed.done.new: Oto Twój nowy adres. Żaden wcześniejszy już nie działa.
feed.done.end: Adres jest wyłączony.
feed.done.kept: Adres został przed chwilą zmieniony, więc nie zmieniliśmy go drugi raz.
