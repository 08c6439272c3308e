# What the price lists of all trades share. docs/price-lists.md gives the format.

# Small words that give a line or a message its structure.
markers:
  and: [i|oraz|plus|z|ze|and|with|also|też|także, "&", razem z]
  or: [lub|albo|or, "/", ","]
  without: [bez|without|no|not|oprócz|poza|zamiast, nie chcę|potrzebuję, a nie, ", nie", dont want|need, instead of,
    ani|nor|neither, nie dla, not for, not for a|my|the,
    bez mycia|farbowania|koloryzacji|strzyżenia|cięcia|modelowania|suszenia|kąpieli|malowania|zdobień|wyważania i|oraz]
  background: [po|przed|after|before|since, miałam|miałem|miał|miała|had, zanim, zanim będzie|zostanie, already, i have the, mam już]
  addOn: [dodatek|dopł|dopłat*|dodatkowo|surcharge|extra, add on, addon, każd*|kolejn*|następn* rozpoczęt*, każd* kolejn*|następn*|dodatkow*,
    poza strefę|strefą|miasto|miastem,
    do zabiegu|usługi|wizyty|masażu|strzyżenia|koloryzacji|stylizacji|mycia|sesji]
  upTo: [do|poniżej|max|maks|maksymalnie|under|below, up to, "<"]
  from: [od|from|min]
  above: [powyżej|pow|ponad|over|above|powyż, ">"]
  orMore: [i|lub więcej|większe|wyżej|starsze|nowsze|powyżej, and|or more|up|over|above, wzwyż]
  between: [do|to|i|lub|albo|or|and, "-", "/", ","]
  since: [od|przez|sprzed|po|since|for|after]

# Endings that mark an unknown word as the name of a treatment.
treatmentEndings: [acja, acji, ację, terapia, terapii, terapię, grafia, grafii, grafię, skopia, skopii, skopię, liza, lizę, plastyka, plastykę,
  metria, metrię, foreza, forezę, punktura, punkturę, owanie, owania, therapy, graphy, scopy, plasty, ectomy, lysis]

numbers:
  1: [jeden|jedna|jedno|jednego|jednej|jedną|jednym|one|single]
  1.5: [półtorej|półtora]
  0.5: [pół|half]
  2: [dwa|dwie|dwóch|dwu|dwoje|dwojga|dwoma|dwiema|two]
  3: [trzy|trzech|troje|trzema|three]
  4: [cztery|czterech|czworo|czterema|four]
  5: [pięć|pięciu|five]
  6: [sześć|sześciu|six]
  7: [siedem|siedmiu|seven]
  8: [osiem|ośmiu|eight]
  9: [dziewięć|dziewięciu|nine]
  10: [dziesięć|dziesięciu|ten]
  11: [jedenaście|eleven]
  12: [dwanaście|twelve]
  15: [piętnaście|fifteen]
  20: [dwadzieścia|twenty]
  30: [trzydzieści|thirty]
  40: [czterdzieści|forty]
  50: [pięćdziesiąt|fifty]
  60: [sześćdziesiąt|sixty]
  90: [dziewięćdziesiąt|ninety]

# Words that tell no lines apart in any trade.
fillers: [a|aby|ale|albo|ani|aż|bo|by|być|bym|był|była|było|były|będzie|będę|bardzo|bez|cię|co|coś|czy|czyli|czegoś|dla|do|gdy|gdzie|gdzieś|go|i|ich|ile|im,
  ja|jak|jaki*|jako|je|jego|jej|jest|jestem|jesteśmy|jeszcze|jeśli|już|kiedy|kto|ktoś|kogoś|któr*|lub|ma|mają|mam|mamy|macie|mi|mieć|mnie|mną|mu|my|na|nad|nam|nas|nasz*,
  nie|nic|niż|no|o|od|oraz|po|pod|przed|przez|przy|sam|sama|samo|same|samego|się|sobie|są|ta|tak|taki*|taka|tam|te|tego|tej|ten|też|to|tu|tym|tę|tylko|u|w|we|więc|z|za|ze|że|żeby,
  mój|moja|moje|mojego|mojej|moją|moim|moich|swój|swoj*|może|mogę|można|możliw*|muszę|musi|trzeba|chcę|chce|chcemy|chcia*|potrzeb*|szuka*|poszuk*|proszę|poprosz*|prosił*,
  umów*|umawia*|zapis*|rezerw*|zarezerw*|zamów*|termin*|woln*|wizyt*|usług*|zabieg*|cena|ceny|cenie|cenę|cennik*|koszt*|zł|pln|szt|sztuk*|ok|około|np|itp|itd|wg|tj|tzw|typu|rodzaj*,
  dzień|dobry|dobra|dobre|dobrego|dobrą|dobrze|cześć|hej|hejka|siema|witam|witaj*|dzięk*|pozdr*|super|okej|oki|hmm|hm|wiem|jednak|raczej|chyba|właśnie|trochę|troszkę|zależy,
  zrobi*|robi*|wykona*|ogarn*|załatw*|pomoc|pomóc|pomoże|pomocy|przyj*|pójś*|iść|wpaś*|najlepiej|najchętniej|polec*|sprawdzon*|fajn*|porządn*|tani|tanio|tanie|taniego|taniej|niedrog*,
  salon*|gabinet*|studio|studia|zakład*|firma|firmy|firmę|specjalist*|fachow*|pan|pani|państw*|okolic*|blisko|centrum|miasto|mieście|miejsc*|spotkani*|sytuacj*|informacj*|lokalizacj*|wakacj*,
  dziś|dzisiaj|jutro|wczoraj|teraz|zaraz|potem|później|wcześniej|rano|wieczor*|tydzień|tygod*|miesiąc*|miesięc*|dni|dnia|rok|roku|lat|lata|godz*|min|minut*|czas|czasu|raz|razu|razy|znowu|znów|ciągle|cały|cała|całe|całą|całego|całej|całych,
  an|the|am|is|are|was|were|be|been|do|does|did|done|doing|have|has|had|im|ive|id|ill|me|we|our|us|you|your|he|she|his|her|it|its|they|them|their|this|that|these|those|there|here,
  and|or|but|so|if|as|at|in|on|of|for|from|with|without|about|into|out|up|off|just|only|also|some|any|anyone|someone|somebody|something|somewhere|who|what|which|when|where|how|not|dont|cant|very|really|quite|bit,
  want*|need*|like|would|could|can|should|will|must|get|gets|getting|got|make|go|going|come|look|looking|find|book|booking|appointment*|visit|slot|service|services|treatment|price|please|pls|thanks|thank|hello|hi|hey|yes|okay,
  good|nice|best|cheap|near|nearby|local|available|possible|help|today|tomorrow|now|later|soon|week|weeks|month|months|day|days|year|years|old|time|hour|hours|minutes|again|actually|maybe|sure|know|think]

# A trade takes one of these by naming its id. Every trade has `quantity`.
facets:
  - id: quantity
    values:
      - {id: single, role: usual, pl: [jednorazow*|pojedyncz*, 1|jedno wejście], en: [one off, drop in]}
      - id: package
        role: special
        pl: [karnet*|abonament*, seria|serię|serii, pakiet* 3|4|5|6|8|10|12|15|20|30|kilku|pięciu|dziesięciu,
          3|4|5|6|8|10|12|20|kilka|kilku|pięć|pięciu|dziesięć|dziesięciu wejść|wejścia|zabiegów|zabiegi|masaży|masaże|treningów|treningi|lekcji|lekcje|spotkań|spotkania|sesji|wizyt|wizyty|zajęć]
        en: [bundle|membership|subscription, package|pack|block|course|series of, 4|5|6|8|10|12|20|five|ten sessions|lessons|classes|visits|massages]
        listed: [5|6|8|10|12 x, x 5|6|8|10|12]
      - {id: voucher, role: special, pl: [voucher*|bon|bonu, kart* podarunkow*], en: [gift card|voucher|certificate]}

  - id: sex
    values:
      - id: women
        pl: [damsk*|kobie*, dla pań|pani|żony|mamy|babci|siostry|dziewczyny|narzeczonej|teściowej|koleżanki, ~chciałabym|chciałam|mogłabym|potrzebowałabym]
        en: [women*|woman*|ladies|lady|female, for my wife|mum|mom|mother|girlfriend|sister|grandma]
        listed: [dam|damsk|panie|pań]
      - id: men
        pl: [męsk*|mężczyzn*|facet|faceta|facetów, dla pana|panów|męża|taty|ojca|dziadka|brata|chłopaka|narzeczonego|teścia|kolegi, męża, ~mąż,
          mąż chce|chcia*|potrzebuje|musi|ma|szuka|zarósł|prosi*,
          ~chciałbym|chciałem|mógłbym|potrzebowałbym]
        en: [men|mens|man|mans|male|gents|gentlem*|guy|guys, ~husband|boyfriend, husbands|boyfriends,
          husband|boyfriend needs|wants|would|has, for my husband|boyfriend|dad|father|brother|grandpa]
        listed: [męs|panowie|panów]

  - id: age
    lenient: true
    units:
      - {after: [lat|lata|latek|latka|latki|latkiem|latce|latków|letni*|rok|roku|roczek|rż, l, r ż, r . ż, years|year|yrs|yr old, yo]}
      - {after: [miesięczn*|miesiąc*|miesięcy|mies|msc, months|month old, m . ż], times: 0.083}
      - {after: [tygodniow*, weeks|week old], times: 0.019}
      - {before: [lat, aged]}
    values:
      - {id: baby, range: [0, 0.99], role: special, pl: [niemowl*|noworod*|bobas*], en: [baby|babies|infant*|newborn*]}
      - {id: toddler, range: [1, 3], role: special, pl: [roczn* dziec*|syn*|cór*, dwulat*|dwuletn*|trzylat*|trzyletn*|maluch*|maluszk*], en: [toddler*]}
      - {id: preschooler, range: [4, 6], role: special, pl: [przedszkola*|czterolat*|czteroletn*|pięciolat*|pięcioletn*|sześciolat*|sześcioletn*], en: [preschool*]}
      - {id: schoolchild, range: [7, 10], role: special, pl: [siedmiolat*|siedmioletn*|ośmiolat*|ośmioletn*|dziewięciolat*|dziewięcioletn*|dziesięciolat*|dziesięcioletn*]}
      - id: child
        range: [0, 17.9]
        role: special
        pl: [dziec*|chłopc*|chłopiec|chłopięc*|dziewczynk*|dziewczynce|dziewczęc*|synk*|synek|syn|syna|synem|synowi|córk*|córce|córeczk*|córci*|wnuk*|wnucz*]
        en: [kid|kids|child*|boy|boys|son|sons|daughter*|junior, little girl|one]
        listed: [dz]
      - {id: teenager, range: [13, 17.9], role: special, pl: [nastolat*|nastoletn*|młodzież*|licealist*], en: [teen*|adolescent*]}
      - {id: adult, range: [18, 120], role: usual, pl: [dorosł*|dorośli, jednak dla mnie], en: [adult*]}
      - {id: senior, range: [60, 120], role: special, pl: [senior*|emeryt*], en: [pensioner*|elderly]}

  - id: minutes # A line that does not say has its duration.
    units:
      - {after: [min|minut*|mins, "'"]}
      - {after: [h|godz*|hr|hrs|hour|hours, an hour], times: 60}
    values:
      - {id: half-hour, range: [30, 30], pl: [półgodzin*]}
      - {id: hour, range: [45, 60], role: usual, pl: [godzinny|godzinna|godzinną|godzinne|godzinnego|godzinnej|godzinka|godzinkę, na godzinę,
          jednak|wystarczy|tylko godzina|godzinę], en: [an hour, hour long]}
      - {id: hour-and-a-half, range: [90, 90], pl: [półtoragodzin*], en: [hour and a half, an hour and a half]}
      - {id: two-hours, range: [120, 120], pl: [dwugodzin*]}

  - id: visit
    values:
      - id: first
        role: usual
        pl: [pierwsz* wizyt*|raz|konsultacj*|spotkani*|sesj*|lekcj*|zajęci*|trening*, pierwszorazow*|wstępn*, nigdy nie był*, now* pacjent*|klient*]
        en: [first time|visit|appointment|session|consultation|lesson|class, initial, new patient|client, never been]
        listed: [pierwsz*, i|1 wizyta]
      - id: later
        pl: [kolejn*|następn*|drug* wizyt*|spotkani*|sesj*|konsultacj*|raz, kontynuacj*|kontynuow*|kontroln*|kontrolę|kontrola|ponown*, już był*, stał* pacjent*|klient*]
        en: [follow up, followup, next|second|another|repeat visit|session|appointment, returning|continue|continuing]
        listed: [kolejn*|następn*]

  - id: venue
    values:
      - {id: on-site, role: usual, pl: [stacjonarn*, w gabinecie|salonie|kancelarii|biurze|studiu, na miejscu|żywo, osobiście], en: [in person, face to face]}
      - {id: online, role: special, pl: [online|zdaln*|telefoniczn*|teleporad*|telekonsultacj*|wideo|wideorozmow*|wideokonsultacj*|wideoporad*|wideowizyt*|wideopołącz*|wideoczat*|wideokonferencj*|wideolekcj*|skype*|zoom*, on line, przez internet|telefon|kamerkę], en: [remote*|video, over|by phone, over the phone]}
      - id: at-home
        role: special
        pl: [wizyt* domow*, z dojazdem, dojazd* do, u klienta|pacjenta|ucznia|mnie, w domu klienta|pacjenta|ucznia, do domu, przyjecha*|przyjedzie|dojecha*|dojedzie|mobiln*]
        en: [home|house visit|call, at|to my home|place|house|flat|hotel, come to me|us|our]
        listed: [domow*]

  - id: party
    units:
      - {after: [osob*|osób|os|people|persons|person]}
    values:
      - {id: alone, range: [1, 1], role: usual, pl: [indywidualn*|indyw, 1 na 1, "1:1", sam na sam, jednak|przyjdę|będę sam|sama, tylko dla mnie], en: [individual|private, one on|to one]}
      - {id: pair, range: [2, 2], role: special, pl: [dla par|pary|dwojga, w parze, we dwoje|dwie|dwóch|dwójkę, duet*|duo|dwuosobow*, z żoną|mężem|narzeczon*|partner*|koleżanką|kolegą|przyjaciółką|dziewczyną|chłopakiem|siostrą + razem|wspóln*], en: [couple|couples, two|both of us, for two, me and my wife|husband|partner|friend|girlfriend|boyfriend, ja i żona|mąż|partner*|koleżanka|kolega, dla mnie i żony|męża|partner*|koleżanki|kolegi, with my wife|husband|partner|friend|girlfriend|boyfriend]}
      - {id: group, range: [3, 100], role: special, pl: [grup*], en: [group*]}

  - id: urgency
    lenient: true
    values:
      - {id: urgent, role: special, pl: [ekspres*|express|piln*|cito, na już|poczekaniu], en: [urgent*|rush|asap]}
      - {id: out-of-hours, role: special, pl: [nocn*|świąteczn*, w nocy|święta, poza godzinami], en: [at night, out of hours]}
