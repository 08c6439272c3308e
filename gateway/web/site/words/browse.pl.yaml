browse.home: Przeglądaj firmy
browse.start: Strona główna
browse.crumbs: Jesteś tutaj
browse.towns: Miasta
browse.trades: Branże
browse.businesses: Firmy
browse.all-towns: Wszystkie miasta
browse.all-trades: Wszystkie branże
browse.choose-trade: Wybierz branżę
browse.every-trade: Wszystkie
browse.other-towns: "%s: wszystkie miasta"
browse.towns-title: Firmy według miast
browse.towns-lead: Wybierz miasto, aby zobaczyć firmy, ceny i wolne terminy.
browse.trades-title: Firmy według branż
browse.trades-lead: Wybierz branżę, a potem miasto.
browse.trade-title: "%s: wybierz miasto"
browse.trade-lead:
  one: Rezerwacja online w %d mieście.
  few: Rezerwacja online w %d miastach.
  many: Rezerwacja online w %d miastach.
browse.town-title: "%s: usługi i wolne terminy"
browse.town-trade-title: "%s, %s: ceny i wolne terminy"
browse.town-lead:
  one: "%d firma z rezerwacją online."
  few: "%d firmy z rezerwacją online. Kolejność zmienia się z dnia na dzień."
  many: "%d firm z rezerwacją online. Kolejność zmienia się z dnia na dzień."
browse.count:
  one: "%d firma"
  few: "%d firmy"
  many: "%d firm"
browse.empty: Nie ma tu jeszcze żadnej firmy.
browse.sample: firma fikcyjna
browse.stars: ocena %s na 5
browse.ratings:
  one: "%d ocena"
  few: "%d oceny"
  many: "%d ocen"
browse.next-free: Najbliższy wolny termin
browse.today: dziś
browse.tomorrow: jutro
browse.page-of: Strona %d z %d
browse.previous: Poprzednia
browse.next: Następna
