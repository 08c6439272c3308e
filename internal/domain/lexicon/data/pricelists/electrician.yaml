sets:
  electrician-socket:
    pl: [gniazdk*|gniazdek|gniazdo|gniazda|gniazd|kontakt|kontaktu|kontakty|kontaktów|kontakcie,
      gniazdeczk*|gniazdu|gniazdem|gnieździe|gniazdach|kontaktem|kontaktach|gn|gniazd]
    en: [socket*|outlet*, plug|power point*]
  electrician-switch:
    pl: [włącznik*|łącznik*|przełącznik*|ściemniacz*, włącznik*|wyłącznik* światła, pstryczek|pstryczk*|kontakt* światła, klawisz*|włącz]
    en: [switch|switches|dimmer*, light switch|switches]
  electrician-lamp:
    pl: [lamp*|żyrandol*|kinkiet*|plafon*|opraw|oprawy|oprawa|oświetleni*, abażur*|reflektor*|klosz*|żyrand]
    en: [light|lights|lighting|chandelier|pendant|sconce*]
  electrician-board:
    pl: [rozdzielni*|skrzynk*, tablic*|skrzynk* bezpiecznik*|rozdzielcz*, tablica|tablicę|tablicy|rozdz]
    en: [fusebox, fuse|breaker|distribution box|board|panel, consumer unit]
trades:
  - id: electrician
    usual: [call-out, hourly, fault-finding]
    fillers: [elektryk*|elektryczn*, electric*, now*, star*, kupi*, problem*, new|bought]
    treatments:
      - id: call-out
        role: vague
        else: [hourly, fault-finding]
        pl: [~oględzin*|wycen*|konsultacj*|doradztw*, ~obejrz*|zobaczy*|oceni*|doradzi*|kosztorys*|zerkn*, ~wizj* lokaln*]
        en: [~call out, ~callout|quote|estimate, ~take|have a look, ~advice]
        listed: [wizyt* elektryka|serwisow*, dojazd*|przyjazd*]
      - id: hourly
        role: vague
        else: [call-out]
        pl: [~roboczogodzin*|rbh, ~drobn* napraw*|prac*, ~godzin* pracy]
        en: [~small|minor jobs|repairs, ~hourly]
        listed: [stawk* godzinow*, rob . godz, rob - godz, rob . - godz, robocizn*]
      - id: fault-finding
        jobs: [fault-finding]
        else: [emergency, call-out, hourly]
        pl: [~zwarci*|zwarć|diagno*|przebici*, ~lokaliz*|szuk*|znale*|usuw*|usunię* + usterk*|awari*|przyczyn*]
        en: [~short circuit, ~troubleshoot*]
        listed: [usterk*|awari*]
      - {id: emergency, of: fault-finding, else: [fault-finding], pl: [~pogotowi*|interwencj*], en: [~emergency]}
      - id: outage
        role: vague
        else: [fault-finding, emergency, call-out, hourly]
        beats: [breaker, rcd]
        pl: [~wybij*|wywal*|wysadz*|wybił*|wyskak*|wyrzuca*, ~wybij*|wywal*|wybił*|wyskak*|wyrzuca* + korki|bezpiecznik*|różnicówk*,
          ~brak|ma|mam prądu|zasilania|światła|fazy|napięcia, ~mruga*|miga*|migocz*|przygasa*|zgasł*|gaśnie|spalenizn*|kopie,
          ~ciemno|wysiad*|padł*|zanik*|znika* + prąd*|światł*, ~bez prądu|światła, ~pół|połow* mieszkania|domu + prąd*,
          ~wyłącza*|strzela*|wali|poszły|spada + korki|bezpiecznik*|prąd*, ~kopn*|razi|poraz*|swąd]
        en: [~trip|trips|tripping|tripped|flicker*|outage|burning|blackout, ~no|lost power|electricity, ~power + out|cut|off,
          ~shock|shocks|buzzing, ~fuse|fuses|breaker + blow*|blew]
      - id: sockets
        jobs: [sockets]
        pl: [~$electrician-socket, ~$install + $electrician-socket, ~$electrician-switch, ~$install + $electrician-switch, ~osprzęt*,
          ~biały montaż]
      - id: socket-fault
        role: vague
        else: [sockets, fault-finding, call-out]
        pl: [~iskrz*|wypad*|stopi*|wyrwa*|spalił*|nadpal*|luźn* + $electrician-socket, ~$broken + $electrician-socket,
          ~$broken + $electrician-switch,
          ~nadtopi*|topi|przypal*|okopc*|czarn*|wisi|wyłazi|wychodzi|wylat*|wylecia*|rusza|trzeszcz*|grzeje|obluzow*|poluzow* + $electrician-socket,
          ~zacina*|zaciął|iskrz*|luźn*|trzeszcz*|wypad* + $electrician-switch]
        en: [~spark*|loose|burnt|melt* + $electrician-socket, ~hanging|falling|scorch* + $electrician-socket]
      - id: point
        else: [sockets]
        beats: [sockets]
        pl: [~punkt*, ~nowe|nowego gniazdko|gniazdka|gniazdo, ~dołoż*|dorobi*|przenie*|przesun*|dodatkow*|doda* + $electrician-socket,
          ~now* gniazd* + bruzd*|kuci*|przewod*, ~brakuje|brak|więcej|kolejn*|drugie|żadnego + $electrician-socket,
          ~za mało + $electrician-socket, ~gdzie|której|którym + nie ma + $electrician-socket,
          ~przenie*|przesun*|dołoż*|dodatkow* + $electrician-switch, ~pkt, ~przedłużacz*]
        en: [~extra|move|moved|more|add|additional + $electrician-socket, ~another|relocat* + $electrician-socket,
          ~where + none|isnt|no + $electrician-socket]
      - id: three-phase
        beats: [sockets, point, circuit]
        pl: [~siłow*|siła|siłę|siły, ~gniazd* siłow*|trójfazow*, ~400 v, ~trzy|trzech|3 fazy|faz|fazow*, ~trójfaz*|spawark*|betoniark*|krajzeg*,
          ~gniazd*|gn siły, ~380 v]
        en: [~three phase, ~3 phase, ~welder]
      - id: lighting
        jobs: [lighting]
        pl: [~$electrician-lamp, ~$install + $electrician-lamp, ~powie*|zawiesi* + $electrician-lamp, ~światł* + nad stołem|lustrem|wyspą]
      - id: led
        pl: [~taśm*|pasek|paski|pask*|profil*|listw* + led*, ~led|ledy|ledów|ledow*, ~$install + led|ledy|ledów|ledow*, ~podświetl*|podszafkow*,
          ~świecąc* pasek|taśm*]
        en: [~led strip*|tape, ~under cabinet|cupboard light*, ~strip light*]
        beats: [lighting]
      - id: spots
        of: lighting
        else: [lighting]
        pl: [~halogen*|oczk*|oczek|downlight*|spotlight*, ~$install + halogen*|oczk*|oczek|downlight*|spotlight*, ~punktow*,
          ~podwieszan* + światł*|oświetleni*|lamp*, ~spoty|spotów]
        en: [~recessed]
      - id: outdoor
        of: lighting
        pl: [~ogrodow*|elewac*|naświetlacz*, ~oświetleni* zewnętrzn*|ogrod*,
          ~$electrician-lamp + ogrodzie|ogrodu|tarasie|podwórk*|zewnątrz|podjeździe]
        en: [~garden|outdoor light*, ~floodlight*]
      - {id: bulb, role: minor, else: [lighting], pl: [~żarówk*|żarówek|świetlówk*, ~przepali*|przepalon*], en: [~bulb|bulbs]}
      - id: sensor
        pl: [~czujnik*|czujk* ruchu|zmierzch*, ~samo|automatycznie + zapala*|włącza* + światł*, ~fotokomórk*]
        en: [~motion sensor*|detector*]
      - {id: detector, pl: [~czujnik*|czujk* dymu|czadu, ~czad|czadu|dymu], en: [~smoke|monoxide alarm*|detector*]}
      - id: fuse-board
        jobs: [fuse-board]
        pl: [~$electrician-board, ~$install + $electrician-board, ~stare korki, ~wkręcan*|topikow*|ceramiczn* + korki|bezpiecznik*,
          ~korki + automat*, ~wymian*|wymieni* + korki|korków]
      - {id: breaker, beats: [fuse-board], pl: [~bezpiecznik*|eska|eski|eskę|nadprądow*, ~wyłącznik* nadprądow*], en: [~fuse|breaker|mcb]}
      - {id: rcd, else: [breaker], pl: [~różnicow*|różnicówk*|rcd, ~wyłącznik* różnicow*], en: [~rccb|gfci]}
      - {id: surge, pl: [~przepię*|przeciwprzepię*, ~burz*|piorun* + ochron*|zabezpiecz*], en: [~surge]}
      - {id: hob, jobs: [hob], pl: [~agd], en: [~appliance*]}
      - id: induction
        of: hob
        else: [hob]
        pl: [~indukcj*|indukcyjn*|induction|hob, ~$install + indukcj*|indukcyjn*|induction|hob, ~płyta|płyty|płytę,
          ~$install + płyt* grzewcz*|ceramiczn*|elektryczn*, ~płyt* + kuchni*|gwarancj*|gotowani*, ~induk]
        en: [~cooktop]
        listed: [płyt*]
      - {id: oven, of: hob, else: [hob, cooker, induction], pl: [~piekarnik*|oven, ~$install + piekarnik*|oven, ~piekarn]}
      - {id: cooker, of: hob, else: [hob, induction, oven], pl: [~kuchenk*|cooker|stove, ~$install + kuchenk*|cooker|stove]}
      - {id: hood, pl: [~okap*], en: [~hood]}
      - {id: fan, pl: [~wentylator*|wiatrak*, ~wywietrznik*|wyciąg], en: [~fan, ~extractor]}
      - {id: heater, pl: [~bojler*|podgrzewacz*|terma|termy|termę|grzejnik*], en: [~heater|boiler]}
      - {id: floor-heating, pl: [~mata|maty|matę grzewcz*, ~podłogówk*, ~ogrzewani* podłogow*, ~podłog* + grzan*|podgrzewan*], en: [~underfloor]}
      - id: inspection
        jobs: [inspection]
        pl: [~protok*|pięcioletni*|rezystancj*|impedancj*|odbiorcz*, ~sprawdz*|kontrol*|zbada*|badani* + instalacj*,
          ~ubezpiecz*|spółdzielni*|administracj*|nadzor* + papier*|zaświadcz*|przegląd*|dokument*, ~pomiar*|przegląd*, ~5 letni*]
        en: [~certificate, ~safety check, ~check*|test*|inspect* + wiring|installation|electrics, ~eicr|inspection]
      - id: rewiring
        pl: [~aluminiow*|aluminium|okablowani*, ~wymian*|wymieni*|now*|moderniz*|wykonani*|położ* + instalacj*,
          ~wszystki*|stare|całość + kable|przewody|kabli|przewodów + $change, ~elektryk* od nowa|zera|podstaw]
        en: [~rewir*, ~new|replace wiring]
      - id: circuit
        else: [point]
        pl: [~obwód|obwod*, ~pociągn*|położ*|przeciągn*|doprowadz*|układani*|prowadzeni* + kabel|kabl*|przewod*|przewód,
          ~osobn*|oddzieln* + lini*|kabel|przewód|zasilani*, ~doprowadzi*|pociągn*|podciągn* + prąd*]
        en: [~circuit, ~run + cable]
      - {id: chasing, pl: [~bruzd*|kucie], en: [~chasing]}
      - id: cable-repair
        else: [fault-finding]
        pl: [~przewierc*|przecię*|przeciął* + kabel|kabl*|przewod*|przewód,
          ~wwierci*|trafi*|przegryz*|uszkodz*|przerwa* + kabel|kabl*|przewod*|przewód]
        en: [~drilled + cable|wire]
      - id: intercom
        pl: [~domofon*|wideodomofon*|videodomofon*|unifon*, ~słuchawk* + klatk*|drzwi|furtk*, ~domof]
        en: [~intercom|entryphone, ~buzzer, ~video doorbell, ~door phone]
      - {id: doorbell, pl: [~dzwonek|dzwonk*, ~gong*], en: [~doorbell, ~bell]}
      - id: charger
        pl: [~wallbox*|ładowark*, ~stacj* ładowania, ~ładowa* + $car, ~ładowa* + elektryka|hybryd*]
        en: [~charger, ~ev charg*, ~charg* + $car]
      - {id: solar, pl: [~fotowolt*|pv|falownik*, ~panel* słoneczn*], en: [~solar|photovoltaic*]}
      - {id: smart-home, pl: [~smart|inteligentn*|fibaro|shelly|sonoff|automatyk*, ~sterowa* + telefon*|aplikacj*|głos*]}
      - {id: cctv, pl: [~monitoring*|kamer*], en: [~cctv|camera*]}
      - {id: alarm, pl: [~alarm*]}
      - {id: network, beats: [sockets], pl: [~lan, ~rj45, ~internetow*|ethernet|antenow*|skrętk*, ~internet* + kabel|kabl*|gniazd*]}
      - {id: earthing, pl: [~uziemieni*|uziom*|odgromow*|piorunochron*, ~bolec|bolca|bolcem|zerowani*], en: [~earthing|grounding|lightning]}
      - {id: meter, pl: [~licznik*|podlicznik*|wlz|przyłącz*, ~zwiększ* + moc*, ~plomb*], en: [~meter|submeter]}
      - {id: gate, pl: [~napęd*|bramy|rolet*], en: [~gate|shutters]}
      - {id: air-conditioning, pl: [~klimatyz*], en: [~air con*]}
      - id: warranty-stamp
        pl: [~pieczątk*|podbi*|podbić|wpis* + gwarancj*]
        en: [~warranty + stamp*|sign*]
        role: vague
        else: [induction, hob, oven]
    facets:
      - id: accessory
        bare: sockets
        values:
          - {id: socket, pl: [$electrician-socket], listed: [punkt* elektryczn*]}
          - {id: switch, pl: [$electrician-switch], listed: [punkt* elektryczn*]}
      - id: lamp
        bare: lighting
        values:
          - {id: chandelier, pl: [żyrandol*], en: [chandelier]}
          - {id: plain-lamp, role: usual, pl: [lamp*|kinkiet*|plafon*], en: [sconce*|pendant, wall|ceiling light*]}
      - id: premises
        values:
          - {id: flat, role: usual, pl: [mieszkani*|kawalerk*|bloku], en: [flat|apartment]}
          - {id: house, pl: [jednorodzinn*|domek|domku|szeregow*], en: [house], listed: [dom|domu]}
          - {id: business, role: special, pl: [biur*|lokal|lokalu|sklep*|hali], en: [office|shop]}
      - id: area
        units: [{after: [m2, m², m 2, mkw, m, metr*, sqm, square]}]
        values:
          - {id: studio, range: [20, 35], pl: [kawalerk*]}
      - id: urgency
