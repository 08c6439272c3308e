sets:
  cleaner-launder:
    pl: [prani*|wypra*|upra*|odśwież*|plam*,
      wypierz*|przepra*|odplami*|zalał*|rozla*|wylał*|poplami*|zaplami*|zasika*|nasika*|obsika*|posika*|zsika*|zwymiot*|śmierdzi|zapach*|ekstrakcyjn*]
    en: [steam*|shampoo*|stain*, spill*|spilt|pee|peed|urine|smell*]
trades:
  - id: cleaner
    usual: [cleaning, hourly, regular]
    fillers: [sprzątacz*, cleaner*, mycie|umyć|czyszczeni*|wyczyścić, brudn*, dirty]
    treatments:
      - id: cleaning
        jobs: [cleaning]
        else: [hourly, regular]
        beats: [kitchen, bathroom]
        pl: [~sprzątani*|posprząt*|odkurz*|porządk*|bałagan*, ~ogarni*|ogarną*|kurze|kurzy|mopow*|wysprząt*, ~umy*|myci* podłog*|podłóg]
        en: [~clean|cleaning|cleaned|tidy|hoover*, ~dusting|vacuum*|mop*]
        listed: [standard*|podstawow*, sprząt|sprz]
      - {id: hourly, of: cleaning, else: [cleaning], pl: [~na godziny, ~roboczogodzin*], en: [~hourly]}
      - id: regular
        of: cleaning
        else: [cleaning]
        pl: [~cykliczn*|regularn*|cotygodniow*|systematyczn*, ~co tydzień, ~co dwa|2 tygodnie, ~raz|razy w tygodniu, ~na stałe,
          ~stałe|stała|stałą|stałej + sprzątani*|pomoc*|współprac*, ~co drugi tydzień, ~raz|razy na tydzień|miesiąc, ~w każdy|każdą]
        en: [~weekly|regular*|fortnightly|recurring, ~every week, ~every other|two|2 week*, ~once|twice a week|month, ~biweekly]
      - id: cleaning-deep
        jobs: [cleaning-deep]
        beats: [cleaning]
        pl: [~kompleksow*|wiosenn*|przedświąteczn*|zapuszczon*|dogłębn*, ~od góry do dołu, ~na błysk, ~wielkanoc*|świąteczn*|gruntown*|syf*,
          ~wielkie|duże|porządne|dokładne|solidne sprzątanie|porządki, ~dawno|lat|miesięcy + nie sprząta*, ~każd* kąt*|zakamar*, ~od a do z,
          ~sprząt*|posprząt*|porządk* + przed świętami|wigilią|komunią]
        en: [~thorough*|deep, ~top to bottom, ~spring clean*, ~filthy]
      - id: moving
        else: [cleaning-deep]
        beats: [cleaning, cleaning-deep]
        pl: [~wyprowadz*|przeprowadz*|wprowadz*|najemc*|lokator*|kaucj*, ~po najemcach|najemcy|lokatorach|wyprowadzce|wynajmie,
          ~przed przeprowadzką|wprowadzeniem, ~zdani*|oddani*|zdaję|oddaję mieszkani*, ~zdać|oddać|zdaję|oddaję|sprzedaż* + mieszkani*]
        en: [~end of tenancy, ~move out clean*, ~move|moving out|in, ~tenant*|deposit, ~landlord|handover, ~after tenant*]
      - id: cleaning-renovation
        jobs: [cleaning-renovation]
        beats: [cleaning, cleaning-deep]
        pl: [~remont*|pobudowlan*|pył|pyłu|budowlan*|gładzi*, ~po malowaniu,
          ~malarz*|malarzach|budowlańc*|gruz*|tynk*|deweloper*|kafelkarz*|cyklinow*|szlifowani*, ~po ekipie|fachowcach|robotnikach|majstrach,
          ~resztk*|ślad* + farb*|kleju|zapraw*,
          ~po malarzach|malarzu|budowlańcach|gładziach|szpachlowaniu|kuciu|cyklinowaniu|pracach|wykończeniu]
        en: [~builder*|construction|renovat*, ~plaster*|painters|decorators|remodel*, ~after builders|painters|decorators|renovation*|painting]
      - id: party
        else: [cleaning-deep, cleaning]
        beats: [cleaning]
        pl: [~po imprezie|imprezach|przyjęciu|domówce, ~imprez*, ~sylwestr*|osiemnastk*|osiemnastce|parapetówk*|parapetówce,
          ~po weselu|urodzinach]
        en: [~party]
      - id: rental
        else: [cleaning]
        beats: [cleaning]
        pl: [~airbnb|krótkoterminow*, ~na doby, ~po gościach, ~booking*|turyst*, ~między gośćmi]
        en: [~turnover|changeover, ~between guests]
      - id: office
        beats: [cleaning, regular]
        pl: [~biur|biura|biuro|biurze|biurow*|lokalu|sklep*, ~kancelari*|biurowc*, ~naszej|mojej firmie]
        en: [~office*|shop, ~workplace|commercial]
      - {id: stairwell, beats: [cleaning, regular], pl: [~klatk*|klatek|wspólnot*, ~częś* wspóln*], en: [~stairwell*|staircase*, ~common areas]}
      - id: extreme
        beats: [cleaning, cleaning-deep]
        pl: [~zgon*|zmarł*|zbieracz*|pożar*|zalani*, ~po zgonie|zmarłym|zmarłej|pożarze|zalaniu|śmierci, ~zmarł*|umarł*|nieżyj*]
        en: [~hoard*|death|fire]
      - id: clearance
        beats: [cleaning]
        pl: [~opróżni*|wywóz|wywie*|piwnic*|strych*|garaż*, ~graty|gratów|rupiec*|rupieci*]
        en: [~clearance|garage|basement|attic, ~junk]
      - id: grave
        beats: [cleaning]
        pl: [~grób|grobu|grobów|nagrob*|cmentarz*, ~pomnik*|mogił*|grobie|grobem|groby|grobami|grobowc*|znicz*]
        en: [~grave|tombstone, ~graves|headstone|gravestone|cemetery]
      - {id: kitchen, else: [cleaning], pl: [~$wash + kuchni*, ~tłust*|odtłuści* + kuchni*], en: [~$wash + kitchen], listed: [kuchnia]}
      - id: bathroom
        else: [cleaning]
        pl: [~$wash + łazienk*, ~odkamieni*|kabin*, ~kamień|kamienia|osad* + prysznic*|wann*|kran*|toalet*]
        en: [~$wash + bathroom, ~limescale]
        listed: [łazienka]
      - id: oven
        else: [kitchen]
        pl: [~piekarnik*, ~$wash + piekarnik*, ~$cleaner-launder + piekarnik*, ~piecyk*|duchówk*|piekarn,
          ~przypal*|przypiecz* + kuchenk*|tłuszcz*]
        en: [~oven, ~$wash + oven, ~$cleaner-launder + oven]
      - id: fridge
        else: [kitchen]
        pl: [~lodówk*|lodówce|zamrażar*, ~$wash + lodówk*|lodówce|zamrażar*, ~$cleaner-launder + lodówk*|lodówce|zamrażar*, ~rozmroz*|rozmraż*]
        en: [~fridge|freezer|refrigerator, ~$wash + fridge|freezer|refrigerator, ~$cleaner-launder + fridge|freezer|refrigerator, ~defrost*]
      - {id: hood, role: minor, pl: [~okap*], en: [~hood]}
      - {id: microwave, role: minor, pl: [~mikrofal*], en: [~microwave]}
      - {id: cupboards, role: minor, pl: [~szafek|szafk*|szafie], en: [~cupboard*|cabinets]}
      - {id: dishes, role: minor, pl: [~naczy*|zmywani*, ~pozmywa*|gary|garów], en: [~dishes]}
      - id: ironing
        pl: [~prasow*|wyprasow*|poprasow*|uprasow*, ~żelazk*|pognieci*|wyprasuj*|prasuj*|odprasow*|przeprasow*]
        en: [~iron|ironing|ironed, ~creased|wrinkled]
        listed: [pras]
      - {id: windows, jobs: [windows], pl: [~okna|okien|okno|szyb|szyby|przeszkle*, ~okienk*|oknach|oknami|szybach|smug*], en: [~window*, ~panes]}
      - {id: shopfront, of: windows, else: [windows], pl: [~witryn*], en: [~shopfront|storefront]}
      - {id: blinds, pl: [~żaluzj*|rolet*], en: [~blinds]}
      - id: balcony
        pl: [~balkon|balkonu|balkonie|taras*|loggi*, ~$wash + balkon|balkonu|balkonie|taras*|loggi*,
          ~$cleaner-launder + balkon|balkonu|balkonie|taras*|loggi*]
        en: [~balcony|terrace|patio, ~$wash + balcony|terrace|patio, ~$cleaner-launder + balcony|terrace|patio]
      - id: paving
        beats: [cleaning]
        pl: [~kostk*|podjazd*|elewacj*|ciśnieniow*, ~karcher* + taras*|chodnik*, ~bruk*|polbruk*|chodnik*|ogrodzeni*|dachu]
        en: [~driveway|paving|facade, ~pressure wash*, ~jet|power wash*]
      - {id: grout, pl: [~fug|fugi|fugami], en: [~grout]}
      - {id: floors, pl: [~polimer*|posadzk*|woskowani*|maszynow*], en: [~polishing]}
      - id: ozone
        pl: [~ozon*|dezynfek*|odkaż*|zapach*|smród|śmierdzi, śmierdzi|smród|czuć|zapach* + papieros*|dym*|spalenizn*|stęchlizn* + $home,
          ~papieros* + zapach*|smród, ~odór|fetor*]
        en: [~disinfect*|odour|odor|smell*]
      - {id: mould, pl: [~pleśń|pleśni*|grzyb*|odgrzyb*], en: [~mould|mold]}
      - {id: pests, pl: [~dezynsek*|deratyz*|plusk*|karaluch*], en: [~pest*|bedbug*]}
      - {id: upholstery, jobs: [upholstery], beats: [cleaning], pl: [~tapicer*], en: [~upholstery]}
      - id: sofa
        of: upholstery
        else: [corner-sofa, upholstery]
        beats: [cleaning]
        pl: [~kanap*|sofa|sofy|sofę|sofie|wersalk*|tapczan*|couch|settee, ~$wash + kanap*|sofa|sofy|sofę|sofie|wersalk*|tapczan*|couch|settee,
          ~$cleaner-launder + kanap*|sofa|sofy|sofę|sofie|wersalk*|tapczan*|couch|settee,
          ~wypoczyn*|amerykank*|otoman*|szezlong*|leżank*|sofk*|sofa]
      - id: corner-sofa
        of: upholstery
        else: [sofa, upholstery]
        beats: [cleaning, sofa]
        pl: [~narożn*|rogówk*, ~$wash + narożn*|rogówk*, ~$cleaner-launder + narożn*|rogówk*, ~rogówce, ~kanap*|sofa|sofę|sofy narożn*|rogow*,
          ~kształcie l|u]
        en: [~corner|sectional + sofa|couch, ~l shaped]
      - id: armchair
        of: upholstery
        else: [upholstery]
        beats: [cleaning]
        pl: [~fotel*|armchair*, ~$wash + fotel*|armchair*, ~$cleaner-launder + fotel*|armchair*]
      - {id: chair, of: upholstery, else: [upholstery], beats: [cleaning], pl: [~krzes*|puf*, ~taboret*|hoker*], en: [~chair|chairs]}
      - id: mattress
        of: upholstery
        else: [upholstery]
        beats: [cleaning]
        pl: [~materac*|mattress*, ~$wash + materac*|mattress*, ~$cleaner-launder + materac*|mattress*, ~roztocz*, ~$cleaner-launder + łóżk*|bed]
      - id: carpet
        of: upholstery
        beats: [cleaning]
        pl: [~dywan*|wykładzin*|carpet*|rug|rugs, ~$wash + dywan*|wykładzin*|carpet*|rug|rugs,
          ~$cleaner-launder + dywan*|wykładzin*|carpet*|rug|rugs, ~chodniczek|shaggy|wykł]
      - {id: leather, beats: [cleaning, sofa, corner-sofa, upholstery], pl: [~skórzan*|skóry], en: [~leather]}
      - {id: supplies, role: addOn, listed: [środki|środków czystości, własn* sprzęt*]}
      - {id: curtain-washing, pl: [~firan*|zasłon*], en: [~curtains]}
      - {id: solar-panels, pl: [~fotowolt*], en: [~solar], beats: [cleaning]}
    facets:
      - id: area
        units: [{after: [m2, m², m 2, mkw, m, metr*, sqm, square, sq]}]
        values:
          - {id: studio, range: [20, 34], pl: [kawalerk*|garsonier*], en: [studio flat|apartment]}
          - {id: mid-size, range: [41, 50], pl: [dwupokojow*, 2|dwa pokoj*], en: [one|1 bedroom]}
          - {id: roomy, range: [61, 70], pl: [trzypokojow*, 3|trzy pokoj*], en: [two|2 bedroom]}
          - {id: spacious, range: [81, 100], pl: [czteropokojow*, 4|cztery pokoj*], en: [three|3 bedroom]}
      - id: premises
        values:
          - {id: flat, role: usual, pl: [mieszkani*|kawalerk*|apartament*], en: [flat|apartment], listed: [mieszk]}
          - {id: house, pl: [dom|domu|domek|domku|jednorodzinn*], en: [house]}
      - id: seats
        units: [{after: [os, osob*, miejsc*, seater, seat]}]
        values:
          - {id: one-person, range: [1, 1], pl: [jednoosobow*|pojedyncz*], en: [single]}
          - {id: two-people, range: [2, 2], pl: [dwuosobow*|podwójn*|małżeńsk*], en: [double|king]}
          - {id: three-people, range: [3, 3], pl: [trzyosobow*]}
      - id: covering
        bare: carpet
        values:
          - {id: rug, pl: [dywan*], en: [rug|rugs|carpet*]}
          - {id: fitted-carpet, pl: [wykładzin*], en: [fitted carpet*]}
      - id: count
        bare: cleaning
        units: [{after: [okna, okien, okienka, windows, szt, sztuk]}]
        values:
          - {id: many-windows, range: [8, 12], pl: [kilkanaście]}
      - id: pane
        bare: windows
        values:
          - {id: single-pane, pl: [jednoskrzydłow*, 1 skrzydłow*]}
          - {id: double-pane, pl: [dwuskrzydłow*, 2 skrzydłow*]}
          - {id: balcony-pane, role: special, pl: [balkonow*|tarasow*]}
          - {id: roof-pane, role: special, pl: [dachow*|połaciow*], en: [skylight*]}
