trades:
  - id: mechanic
    name: {pl: Mechanik, en: Car mechanic}
    givesWay: [tyres]
    called:
      pl: [mechanik*|mechanicy, warsztat|warsztatu|warsztacie|warsztatem, serwis* samochod*|aut|auta, autoserwis*,
        elektromechanik*, elektryk* samochodow*, blacharz*|lakiernik*]
      en: [mechanics, car|auto garage|workshop|shop|repair*|electrician]
    needs:
      pl: [$broken + $car, nie odpala|zapala|odpalił*, nie chce odpalić|zapalić, silnik*, sprzęgł*, skrzyni* biegów, rozrząd*,
        zawieszeni*|amortyzator*|wahacz*, tłumik*|wydech*|katalizator*, akumulator*|alternator*|rozrusznik*,
        chłodnic*|turbin*|wtrysk*|dpf, kontrolk*, stuka*|puka*|piszcz*|gaśnie|szarpie|dymi|kopci|hałas*|cieknie|wyciek* + $car,
        pasek klinow*, ~$car]
      en: [car + start|starting|noise*|stall*|overheat*|smok*|rattl*|leak*|battery|knock*|squeal*, engine,
        clutch|gearbox|transmission|exhaust|alternator|suspension|muffler, timing|cam belt, warning light, broke|broken down,
        a garage]
    jobs:
      - id: oil-change
        name: {pl: Wymiana oleju, en: Oil change}
        pl: [$change + olej*|oil, ~olej*]
        en: [oil service, oil and filter*]
      - id: brakes
        name: {pl: Naprawa hamulców, en: Brake repair}
        pl: [hamulc*|hamulec, klock*|tarcz* + $change, ~klock*]
        en: [brake|brakes]
      - id: diagnostics
        name: {pl: Diagnostyka komputerowa, en: Diagnostics}
        pl: [diagnostyk* komputerow*, diagnostyk* + $car, ~diagnostyk*]
        en: [check engine, ~diagnostic*]
      - id: inspection
        name: {pl: Przegląd okresowy, en: Car service}
        pl: [przegląd* + $car, przegląd*|badani* techniczn*|rejestracyjn*, ~przegląd*]
        en: [servic*|inspection + $car, mot]
      - id: air-conditioning
        name: {pl: Serwis klimatyzacji, en: Air-conditioning service}
        pl: [klima|klimy|klimę|klimatyzacj* + $car, nabi*|odgrzyb* + klim*, ~klima|klimy|klimę|klimatyzacj*]
        en: [aircon|ac|conditioning + $car, regas*, ~aircon|conditioning]

  - id: tyres
    name: {pl: Wulkanizacja, en: Tyre service}
    called:
      pl: [wulkaniz*, oponiar*, serwis* opon|ogumienia|oponiarsk*]
      en: [tyre|tire shop|fitter*|place|garage|service|centre|center, tires]
    needs:
      pl: [opon|opona|opony|oponę|oponie|oponach|oponami|oponki, ogumieni*, felg*|alufelg*, bieżnik*, wentyl|wentyla|wentyle]
      en: [tyre|tire, rims|alloys, ~wheel|wheels]
    jobs:
      - id: tyre-change
        name: {pl: Wymiana opon, en: Tyre change}
        pl: [$change + opon*|kół|koła|ogumieni*|tyre*|tire|tires|wheels, przekładk*, przełoż*|założ* + opon*|koła|kół,
          zimówk*|zimówek|letniówk*|letniówek, na zimowe|letnie]
        en: [winter|summer tyres|tires|wheels]
      - id: puncture
        name: {pl: Naprawa opony, en: Puncture repair}
        pl: [przebi*|dziur*|gwóźdź|gwoźdz*|śrub*|wkręt*|załata*|napraw* + opon*|koło|kole|koła, złapał* gumę|kapcia,
          kapeć|kapcia|flak|flaka, schodzi|ucieka|uchodzi powietrze]
        en: [punctur*, flat tyre|tire, nail|screw|hole + tyre*|tire]
      - id: balancing
        name: {pl: Wyważanie kół, en: Wheel balancing}
        pl: [wyważ* + kół|koła|opon*, wyważenie|wyważanie|wyważyć]
        en: [balanc* + wheel*|tyre*|tire*]
      - id: alignment
        name: {pl: Geometria kół, en: Wheel alignment}
        pl: [zbieżnoś*, geometri* kół, ustawi* + geometri*, ~geometri*]
        en: [wheel alignment, wheels aligned, ~alignment|tracking]

  - id: car-wash
    name: {pl: Myjnia, en: Car wash}
    called:
      pl: [myjni*|myjnia|automyjni*, autodetailing*, auto spa]
      en: [carwash*, car valet*]
    needs:
      pl: [$wash + $car, brudn*|ubłoc*|uświni* + $car, karoseri*]
      en: [valet|valeting|valeted, dirty|filthy|muddy + $car]
    jobs:
      - id: wash
        name: {pl: Mycie auta, en: Exterior wash}
        pl: [~myci*|umyć]
        en: [~exterior|washed]
      - id: wash-full
        name: {pl: Mycie kompleksowe, en: Full wash}
        pl: [~kompleksow*|komplet]
        en: [~inside and out, ~full wash|valet|clean]
      - id: interior
        name: {pl: Czyszczenie wnętrza, en: Interior cleaning}
        pl: [prani*|wypra* + tapicerk*|foteli|fotele + $car, prani* tapicerk* samochodow*, ~wnętrz*|tapicerk*|odkurz*]
        en: [upholstery|seats|interior + $car + $wash, ~interior|upholstery]
      - id: waxing
        name: {pl: Woskowanie, en: Waxing}
        pl: [wosk*|nawoskow* + $car, ~wosk*]
        en: [wax* + $car, ~wax*]
      - id: detailing
        name: {pl: Detailing, en: Detailing}
        pl: [powłok* ceramiczn*, polerow*|korekt* + lakier*]
        en: [detailing, detailed + $car, ceramic coating]

  - id: driving-instructor
    name: {pl: Instruktor jazdy, en: Driving instructor}
    called:
      pl: [instruktor* nauki|prawa jazdy, instruktor* jazdy, nauk*|szkoł*|szkole|lekcj* jazdy, osk]
      en: [driving school|teacher|instructors|lesson*]
    needs:
      pl: [prawo|prawa|prawie jazdy, prawko|prawka|prawku, jazdy, plac* manewrow*, nauczyć + jeździć|parkow*,
        instruktor* + jazd*|jeźdz*|jeżdż*|egzamin*, kat|kategori* b, ~instruktor*, ~parkowani*]
      en: [learn|learning to drive, how to drive, driving licen*|test|exam|practice|course, drivers licen*, parallel park*,
        behind the wheel, ~instructor, ~driving]
    jobs:
      - id: lesson
        name: {pl: Lekcja jazdy, en: Driving lesson}
        pl: [lekcj*|godzin* jazd|jazdy]
        en: [driving lesson*|class*]
      - id: lesson-refresher
        name: {pl: Jazdy doszkalające, en: Refresher lesson}
        pl: [doszkal*|doszkol*, jazd* dodatkow*|uzupełniając*|przypominając*, dodatkow* jazd*]
        en: [refresher]
      - id: lesson-automatic
        name: {pl: Lekcja jazdy automatem, en: Automatic driving lesson}
        pl: [~automat*]
      - id: mock-test
        name: {pl: Egzamin próbny, en: Mock driving test}
        pl: [~próbn*]
        en: [~mock]
