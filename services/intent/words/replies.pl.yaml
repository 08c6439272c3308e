# How to go on with an existing booking.
request.cancel: Wizytę odwołasz na jej prywatnej stronie. Link jest w potwierdzeniu rezerwacji i w rozmowie, w której ją zrobiono. Ta wiadomość niczego nie odwołała.
request.move: Termin zmienisz na prywatnej stronie wizyty. Link jest w potwierdzeniu rezerwacji i w rozmowie, w której ją zrobiono. Ta wiadomość niczego nie przełożyła.
request.mine: Termin, adres i cenę wizyty znajdziesz na jej prywatnej stronie. Link jest w potwierdzeniu rezerwacji i w rozmowie, w której ją zrobiono.

# Notices: what a message did not change, and why.
bookingStands: Szukam nowego terminu. Jeśli masz już rezerwację, obowiązuje, dopóki jej nie przełożysz.
howToHold: Aby zarezerwować termin, wybierz ofertę z listy. Sama wiadomość niczego nie rezerwuje.
unread: Ta wiadomość nie zmienia wyszukiwania. Możesz podać inny dzień, godzinę, cenę, miejsce albo usługę.
unreadAnswer: Nie znajduję w tej wiadomości nic nowego.
unreadNumber: Czego dotyczy ta liczba? Napisz na przykład „do 80 zł”, „o 16”, „25 maja” albo „dla 2 osób”.
noBudget: Nie ma limitu ceny, więc droższe oferty też są brane pod uwagę.
nameTheBudget: Podaj najwyższą cenę, na przykład „do 120 zł”.
alreadyFree: Pierwsza oferta jest bezpłatna, więc tańszej nie ma.
fromCentre: Odległość liczę od centrum miejscowości. Podaj dzielnicę albo swoją lokalizację, aby liczyć ją od Ciebie.
foreignBudget: Ceny są w złotych, więc pomijam kwotę w innej walucie. Podaj ją w złotych, na przykład „do 200 zł”.
businessLacksTrade: "%s nie ma takich usług (%s), więc szukam też w innych firmach."

# The words of a reply to "which service?" that take every one, and that leave the choice to the hub.
answer.both: oba obie obydwa obydwie oboje obu wszystkie
answer.either: obojętnie obojętne obojętna cokolwiek którekolwiek którakolwiek którykolwiek dowolna dowolne dowolny nieważne wszystko jedno bez różnicy znaczenia
answer.filler: mi co która które który to proszę poproszę
