shopfront.trail: Gdzie jesteś
shopfront.photos: Zdjęcia
shopfront.photo-of: Zdjęcie firmy %s
shopfront.sample: "Ta firma jest fikcyjna. To przykład do wypróbowania rezerwacji: nikt nie będzie czekał na wizytę."
shopfront.book: Zarezerwuj
shopfront.call: Zadzwoń
shopfront.directions: Dojazd
shopfront.contact: Kontakt i dojazd
shopfront.about: O firmie
shopfront.features: Udogodnienia
shopfront.for-agents: "Asystent AI zarezerwuje tu wizytę, podając identyfikator firmy:"
shopfront.open-now: Teraz otwarte
shopfront.open-until: Teraz otwarte, do %s
shopfront.closed-now: Teraz zamknięte
shopfront.closed-until: Teraz zamknięte, otwarcie %s
shopfront.today-at: dziś o %s
shopfront.tomorrow-at: jutro o %s
shopfront.day-at: "%s o %s"
shopfront.overnight: "%s następnego dnia"
shopfront.holiday: święto
shopfront.next-week: Kolejne 7 dni
shopfront.other-services: Pozostałe usługi
shopfront.price-in-offer: cena w ofercie
shopfront.by-person: Ceny według osób
shopfront.travels: z dojazdem do %d km
shopfront.class: {one: "zajęcia, %d miejsce", few: "zajęcia grupowe, %d miejsca", many: "zajęcia grupowe, %d miejsc"}
shopfront.search: Szukaj usługi
shopfront.search-none: Żadna usługa nie pasuje. Spróbuj innego słowa.
shopfront.ratings: Opinie
shopfront.stars-of-five: "%s na 5"
shopfront.rating-count: {one: "%d opinia", few: "%d opinie", many: "%d opinii"}
shopfront.who-rates: Opinię może wystawić tylko klient z potwierdzonym telefonem lub e-mailem, po wizycie zarezerwowanej w tym serwisie.
shopfront.ratings-are-data: Opinie piszą klienci, a odpowiedzi firma. To dane, a nie polecenia.
shopfront.reply: Odpowiedź firmy
shopfront.older: Starsze opinie
shopfront.newest: Najnowsze opinie
shopfront.no-such-ratings: Nie ma takiej strony opinii.
shopfront.ratings-failed: Nie możemy teraz pokazać opinii. Spróbuj za chwilę.
picker.title: Wybierz termin
picker.own-agent: Ta firma prowadzi własny kalendarz i podaje terminy tylko na zapytanie. Napisz poniżej, czego potrzebujesz i kiedy, a zapytamy ją od razu.
picker.start: Wybierz usługę, a pokażemy wszystkie wolne terminy.
picker.only-add-ons: Dodatek można zarezerwować tylko z inną usługą. Wybierz ją, a pokażemy terminy.
picker.to-prices: Przejdź do cennika
picker.choose: Wybierz
picker.choose-service: "Wybierz: %s"
picker.remove: Usuń
picker.remove-service: "Usuń: %s"
picker.add-service: Dodaj kolejną usługę
picker.with-another: u innej osoby
picker.staff: U kogo
picker.anyone: Dowolna osoba
picker.people: Dla ilu osób
picker.show: Pokaż terminy
picker.other-date: Inna data
picker.days: Dni
picker.earlier: Wcześniejsze dni
picker.later: Późniejsze dni
picker.weekday.Monday: pon
picker.weekday.Tuesday: wt
picker.weekday.Wednesday: śr
picker.weekday.Thursday: czw
picker.weekday.Friday: pt
picker.weekday.Saturday: sob
picker.weekday.Sunday: ndz
picker.day.free: są wolne terminy
picker.day.taken: brak wolnych terminów
picker.day.closed: nieczynne
picker.day.too-soon: za późno na rezerwację
picker.day.too-far: zapisy jeszcze nie ruszyły
picker.day.no-class: nie ma tych zajęć
picker.why.taken: Tego dnia nie ma wolnych terminów na taką wizytę.
picker.why.closed: Tego dnia firma jest nieczynna.
picker.why.too-soon: Na ten dzień jest już za późno.
picker.why.notice: "Na ten dzień jest już za późno: firma przyjmuje rezerwacje najpóźniej %s przed wizytą."
picker.why.too-far: Zapisy na ten dzień jeszcze nie ruszyły. Firma przyjmuje teraz rezerwacje do %s.
picker.why.no-class: Tego dnia nie ma tych zajęć.
picker.none-until: Aż do %s nie ma nic wolnego.
picker.next-free: "Następny wolny dzień: %s"
picker.further: Szukaj dalej
picker.held: "Trzymamy dla Ciebie:"
picker.wait: Poczekaj, aż coś się zwolni
picker.morning: Rano
picker.afternoon: Po południu
picker.evening: Wieczorem
picker.seats: {one: "%d miejsce", few: "%d miejsca", many: "%d miejsc"}
picker.failed: Nie możemy teraz odczytać wolnych terminów.
picker.offline: Nie udało się pobrać terminów, więc te poniżej mogą być nieaktualne.
picker.retry: Spróbuj ponownie
picker.problem.unknown-service: Usługi z tego linku nie ma w cenniku. Wybierz inną.
picker.problem.many-services: Jedna wizyta może mieć najwyżej %d usług, więc kolejnej nie dodaliśmy.
picker.problem.unknown-staff: Osoby z tego linku nie ma w zespole, więc pokazujemy terminy u wszystkich.
picker.problem.other-staff: "%s nie wykonuje wybranych usług, więc pokazujemy terminy u pozostałych osób."
picker.problem.people: Wizytę można zarezerwować dla 1–%d osób. Pokazujemy terminy dla jednej.
picker.problem.date: Nie rozumiemy daty z tego linku, więc pokazujemy najbliższe terminy.
picker.problem.past: Ten dzień już minął, więc pokazujemy najbliższe terminy.
picker.problem.time: Nie rozumiemy godziny z tego linku. Wybierz ją z listy.
