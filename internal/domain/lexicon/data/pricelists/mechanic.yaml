sets:
  mechanic-check:
    pl: [sprawdz*|sprawdź|kontrol|kontrola|kontrolę|skontrol*|diagno*|zdiagno*|przegląd*|przejrz*|obejrz*|oględzin*|test|zerkn*|ocen*|weryfik*|badani*]
    en: [check|checked|checking|inspect*|diagnos*|test|tested, look at|over, looked at|over]
  mechanic-noise:
    pl: [stuk*|puka*|puki|tłucze|tłuc*|skrzyp*|trzeszcz*|wali|łomo*|dobija|luz|luzy|hałas*|pływa|buja]
    en: [knock*|clunk*|rattl*|creak*|bang*|thud*|noise*]
  mechanic-aircon:
    pl: [klima|klimy|klimę|klimie|klimą|klimatyzacj*|klimatronik*|nawiew*]
    en: [aircon|ac|vents, air con|conditioning|conditioner, a / c]
  mechanic-buying:
    pl: [kupuj*|kupić|kupię|kupna|kupnem|zakupu|zakupem|upatrz*|ogłoszeni*|komis|komisu|komisie|handlarz*|sprzedając*|sprzedawc*]
    en: [buy|buying|purchas*|seller|dealer]
  mechanic-smell:
    pl: [śmierd*|smród|smrod*|zapach*|stęch*|grzyb*|capi|cuchn*|zalatuj*|pleśn*|pleśń|wilgoci*|jedzie|czuć|skarpet*|piwnic*]
    en: [smell*|stink*|musty|mould*|mold*|odour*|odor*]
trades:
  - id: mechanic
    usual: [fault-finding, inspection, diagnostics, labour]
    neighbours: [{trade: tyres}]
    fillers: [$car, mechanik*|warsztat*|robocizn*|części|kpl|komplet*|osobow*|pojazd*|oś|osi|stron*|materiał*|wymian*|wymieni*|now*|replac*|change*|garage]
    treatments:
      - id: oil-change
        jobs: [oil-change]
        else: [inspection]
        pl: [olej* silnikow*, ~olej* w silniku, ~filtr* oleju, ~5w30, ~5w40, ~oliw*, ~olejow*, ~0w20, ~0w30, ~10w40, ~long life, ~mał* serwis*]
        en: [~oil, engine oil, ~lube]
        listed: [ol]
      - id: gearbox-oil
        beats: [oil-change, gearbox]
        pl: [olej* + skrzyn*, olej* przekładniow*, ~olej* + automacie|automatu|dsg|cvt|atf|asb, ~dynamiczn* wymian*, serwis*|płukani* skrzyni|dsg,
          ~płyn*|filtr* + skrzyn*, ~olej* + dyferencja*|dyfrze|moście|haldex*]
        en: [gearbox|transmission|dsg + oil|fluid|flush, ~oil + automatic|differential]
        listed: [atf, olej* skrz|aut]
      - id: cabin-filter
        role: minor
        pl: [filtr* kabin*|przeciwpyłk*|pyłkow*, ~filtr* + kabin*|pyłk*|klimy|klimatyzacj*|nawiew*, ~szyby + paruj*|zaparow*]
        en: [cabin|pollen filter*, cabin air filter*]
        listed: [filtr* kab]
      - {id: air-filter, role: minor, pl: [~filtr* powietrza], en: [~air filter*], listed: [filtr* pow]}
      - {id: fuel-filter, role: minor, pl: [filtr* paliwa], en: [fuel filter*]}
      - {id: brakes, jobs: [brakes], else: [pads, discs, brake-check], pl: [układ* hamulcow*, ~hamuje|hamowani*|hamuję], listed: [ham|hamul]}
      - id: pads
        of: brakes
        else: [discs, brakes]
        pl: [~klock*, klock* hamulc*, ~okładzin*, ~klock* + $change, ~klock* + $car,
          ~klock* + przód|przodu|przedni*|tył|tyłu|tyln*|zużyt*|zjechan*|piszcz*|starte]
        en: [~pads, brake pad*, ~front|rear pads, ~worn + brakes]
        listed: [klock* ham, kloc|kl]
      - id: discs
        of: brakes
        beats: [pads]
        pl: [~tarcz*, tarcz* hamulc*, ~klock* + tarcz*, ~tarcz* + $change, ~tarcz* + $car,
          ~tarcz* + przód|przodu|przedni*|tył|tyłu|tyln*|zużyt*|zjechan*|piszcz*|starte, ~bije|bicie|drga*|drży|wibr*|trzęsie + hamowani*,
          ~bije|bicie|drga*|drży|wibr*|trzęsie|pulsuj*|telepie + hamuj*|hamulc*]
        en: [~discs|disks|rotors, brake disc*|disk*|rotor*, pads + discs|rotors|disks, ~front|rear discs|rotors,
          ~shak*|vibrat*|judder*|wobbl*|puls* + brake|braking]
      - {id: drums, of: brakes, else: [brakes], pl: [~szczęk*|bębn*|bęben*, szczęk*|bębn* hamulc*], en: [brake shoes|drums, drum brake*]}
      - id: caliper
        of: brakes
        else: [brakes]
        pl: [~zacisk*, zacisk* hamulc*, ~koło|felga|hamulec + grzeje|gorąc*|blokuje|zapiek*|zapieczon*]
        en: [caliper*|calliper*, ~brake + stuck|sticking|seized|binding]
      - id: handbrake
        of: brakes
        else: [brakes]
        pl: [~ręczny|ręcznego, hamul* ręczn*|postojow*, ~stacza*|ręcznym, ~link* ręczn*]
        en: [handbrake, parking|hand brake, ~rolls + parked|hill]
      - id: brake-fluid
        beats: [brakes]
        pl: [płyn* hamulc*, odpowietrz* + hamulc*, ~dot4, ~pedał*|hamulec + miękk*|gąbczast*|zapada]
        en: [brake fluid, bleed* + brakes, ~brake|brakes|pedal + spongy|soft]
        listed: [płyn* ham, dot]
      - id: brake-check
        of: brakes
        else: [pads, brakes, discs, fault-finding]
        pl: [$mechanic-check + hamulc*, ~piszcz*|pisk*|zgrzyt*|trze|szoruj* + hamowani*|hamulc*|hamuję, słabo hamuje,
          ~piszcz*|pisk*|zgrzyt*|skrzyp*|ociera*|chrobo*|metal* + hamuj*|hamuję|zatrzym*|zwalnia*|hamulec, ~źle|gorzej|kiepsko|ledwo|nie hamuje]
        en: [brake|brakes|braking + squeal*|squeak*|grind*|check*,
          ~squeal*|squeak*|grind*|screech*|scrap* + stop|stopping|slow*|brake|brakes|braking]
      - id: diagnostics
        jobs: [diagnostics]
        else: [fault-finding]
        pl: [~komputer*|kompa|komp|obd|błęd*|błąd|kontrolk*|lampk*, ~tryb* awaryjn*, ~świeci*|zaświeci*|zapalił* + silnik*|desce|check,
          ~świec*|zaświec*|zapali*|miga*|mruga*|wyskoczy*|wyświetl*|pali + ikon*|znaczek|symbol*|komunikat*|wykrzyknik*|desce|zegar*|liczniku|światełk*|pomarańczow*|żółt*,
          ~choink*|check|czek|abs|esp|epc|airbag*|tester*|vcds|silniczek|silniczk*]
        en: [~scan|codes, warning|engine|dashboard light*, limp mode, ~dash|dashboard|fault|error*|computer|eml,
          ~orange|yellow|amber|red light|symbol|icon]
        listed: [diag|diagn]
      - id: fault-finding
        role: vague
        else: [diagnostics, labour, inspection]
        pl: [~usterk*|awari*|oględzin*|szarpie|gaśnie|dławi*|muli|dymi|kopci|falują|wyciek*|cieknie, ~traci|stracił*|brak|ma mocy|moc,
          ~nierówno pracuje|chodzi, ~dziwn* dźwięk*|odgłos*|hałas*, ~diagno* usterk*|mechaniczn*|ogóln*|wstępn*,
          ~kapie|plama|plamy|kałuż*|przerywa|prycha|klekocz*|terkocz*|rzęzi|warczy|dym|zgasł*|zepsu*|popsu*|nawala*|szwankuj*|spalenizn*,
          ~bierze|żre|ubywa|wyciek*|cieknie|kapie|plam* + olej*, ~dużo pali, ~coś nie tak, ~co jest|się dzieje|stało]
        en: [~stall*|misfir*|leak*|judder*, ~losing|lost power, ~strange|weird|funny noise*|sound*, ~smok*|puddle|drip*|sputter*|broken|sluggish,
          ~something|whats wrong, ~oil + leak*|burning|drip*|puddle]
      - id: no-start
        role: vague
        else: [electrics, diagnostics, battery, fault-finding]
        pl: [~odpal*, ~nie zapala|kręci, ~nie + zapalić|uruchomi*|startuje, ~ciężko|długo zapala|kręci|pali, ~cyka|klika|pstryka]
        en: [~wont|doesnt|not start*, ~hard|slow to start, ~clicks|cranks]
      - id: labour
        pl: [~roboczogodzin*|rbh, ~drobn* napraw*, ~godzin* pracy|mechanika, ~drobnost*|drobiazg*]
        en: [~labour|labor, ~small|minor repair*|job*]
        listed: [godzin* pracy, napraw* bieżąc*|mechaniczn*, mechanika ogólna, rg|rbg, inne naprawy|prace]
      - id: inspection
        jobs: [inspection]
        pl: [~przegląd*|serwis* okresow*|roczn*|sezonow*, ~przed wyjazdem|trasą|podróżą|zimą|urlopem|wakacjami, ~przejrz*|przeglądn*|serwisow*,
          ~$mechanic-check + wyjazd*|trasą|trasę|podróż*|urlop*|wakacj*|ogóln*|wszystko|dojedzie, ~duż* serwis*, ~płyn* eksploatac*,
          ~stan* techniczn*]
        en: [~full|annual service, ~$mechanic-check + trip|journey|holiday|winter|general|everything, ~once over, ~interim|yearly|regular service]
        listed: [przegl]
      - id: roadworthiness
        beats: [inspection]
        pl: [badani*|przegląd* techniczn*|rejestracyjn*, podbi*|pieczątk* + dowód|dowod*|przegląd*, stacj* kontroli,
          ~kończy|skończył*|mija|minął|ważnoś*|nieważn* + przegląd*|badani*, ~pieczątk*]
        en: [mot|roadworth*, technical inspection]
      - id: pre-purchase
        beats: [inspection, diagnostics, fault-finding, suspension-check, bodywork]
        pl: [~przed zakupem|kupnem, przedzakupow*, ~kupuj*|kupić|kupna|zakupu + $mechanic-check, kupuj*|kupić + używan* + $car, ~grubości lakieru,
          ~$mechanic-buying + $mechanic-check, ~bezwypadk*|powypadk*|bity|bite|bita, ~kręcon*|cofan*|cofnięt* + licznik*, ~warto + kupić|brać,
          ~upatrz*|komisie|komisu|handlarz*]
        en: [~pre purchase, prepurchase, buy|buying + $car + $mechanic-check, used|hand + buy|buying + $car, ~$mechanic-buying + $mechanic-check,
          ~before + buy|buying]
        listed: [przed zak]
      - {id: service-reset, role: minor, beats: [inspection], pl: [~kasow*|skasow*|reset* + inspekcj*|serwisow*], en: [~reset* + service]}
      - id: air-conditioning
        jobs: [air-conditioning]
        else: [regas]
        pl: [~klimie|klimą|klimatronik*]
        en: [~$mechanic-aircon]
        listed: [klim|klimat]
      - id: regas
        of: air-conditioning
        else: [air-conditioning]
        pl: [~nabi*|napełn*|dobi*|uzupełn*|naładow*|dopełn* + $mechanic-aircon, ~czynnik*, ~$mechanic-aircon + chłodzi*|ciepł*,
          ~$mechanic-aircon + zimn*|gorąc*|letni*|słab*|gaz|gazu|grzeje|ziębi*|mrozi*, ~dmucha|wieje|leci + ciepł*|gorąc*, ~nabi*|freon*,
          ~nie chłodzi]
        en: [regas*, ~$mechanic-aircon + recharg*|refill*|cold|warm|hot|cool*|top, ~refrigerant|freon, ~blow* + warm|hot]
        listed: [r134a, r1234yf, 1234yf, r134, napełn*]
      - id: aircon-cleaning
        of: air-conditioning
        pl: [~odgrzyb*|ozon*, ~odgrzyb*|ozon*|dezynfek*|czyszcz*|wyczy* + $mechanic-aircon,
          ~śmierdzi|smród|zapach*|stęch*|grzyb*|wali|capi + $mechanic-aircon, ~$mechanic-smell + $mechanic-aircon,
          ~$mechanic-smell + kratek|kratk*|dmuchaw*|wentylacj*]
        en: [~ozon*, ~$mechanic-aircon + smell*|stink*|musty|mould*|disinfect*, ~$mechanic-aircon + clean*|odour*|sanit*]
        listed: [odgrz]
      - id: aircon-leak
        of: air-conditioning
        else: [air-conditioning]
        pl: [~szczelnoś*|nieszczeln* + $mechanic-aircon, ~sprężark*|kompresor* + $mechanic-aircon]
      - {id: timing, pl: [rozrząd*, ~pas*|łańcuch* rozrządu], en: [timing|cam belt|chain, cambelt], listed: [rozrz]}
      - id: drive-belt
        pl: [pas* klinow*|wielorowk*|osprzętu|alternatora, ~piszcz* + pasek, ~napinacz*, ~pisk*|piszcz* + maski|maską|odpal*|zimnym]
        en: [fan|drive|serpentine|auxiliary belt, ~belt + squeal*|squeak*]
      - id: clutch
        pl: [sprzęg*|wysprzęgl*, ~obroty rosną, ~ślizga*|docisk*, ~obroty + przyspiesza*|jedzie|ciągnie, ~bierze|łapie + wysoko|górze,
          ~bieg|biegi|biegów|wsteczny|jedynk* + wchodz*|wrzuci*|wbić|zgrzyt*]
        en: [clutch, ~slipping|slips, ~revs + accelerat*|speed]
        listed: [sprz]
      - {id: flywheel, else: [clutch], pl: [dwumas*, ~dwumas* koł*, ~koł* zamachow*], en: [flywheel, dual mass]}
      - {id: gearbox, pl: [skrzyn* biegów, ~skrzyn*, ~bieg|biegi + wypada*|wyskakuj*], en: [gearbox|transmission]}
      - {id: suspension, else: [suspension-check], pl: [~zawieszeni*|zawias*|zawiecha], en: [~suspension], listed: [zaw|zawiesz]}
      - id: suspension-check
        of: suspension
        else: [suspension, fault-finding, inspection]
        beats: [diagnostics, inspection]
        pl: [~$mechanic-check + zawieszeni*, szarpak*, ~ścieżk* diagnostyczn*,
          ~$mechanic-noise + dziur*|nierówn*|wyboj*|progach|zawieszeni*|kole|koła|przodu|tyłu|skręc*|kostce|dołkach,
          ~$mechanic-noise + zakręt*|skręca*|próg|progu|progi|studzien*|tory|torach|bruk*|hopk*|spodem|spodu|podwozi*|koleina*|krawężnik*|kocich,
          ~luzy|luzów|trzepak*, stuk*|puka*|tłucze + kole|koła + dziurach|nierówn*|wyboj*]
        en: [~$mechanic-check + suspension, ~$mechanic-noise + bump*|pothole*|suspension|wheel|front,
          ~$mechanic-noise + underneath|corner*|turning|rough|cobble*|rear]
        listed: [spr|sprawdz*|diag*|kontr*|przegl* zaw|zawiesz*]
      - id: shocks
        of: suspension
        pl: [amortyzator*|amor|amory|amorki|amorów|amorków, ~amorek|amortyz*|teleskop*|mcpherson*, ~buja|kołysze|podskakuj*]
        en: [shock absorber*, ~shocks|struts|dampers, ~bounc*]
      - id: springs
        of: suspension
        pl: [~sprężyn*|resor*, ~siadł*|opadł*|przechyl* + tył|przód|bok|stron*]
        en: [~spring|springs, ~sag|sags|sagging]
      - id: control-arm
        of: suspension
        pl: [wahacz*|sworz*, ~tulej*, ~silentblok*|silenblok*]
        en: [wishbone*, control arm*, ball joint*, ~bushing*|bushes]
        listed: [wah]
      - {id: drop-link, of: suspension, pl: [~łącznik*|stabilizator*], en: [drop link*, sway|roll bar]}
      - id: steering
        else: [suspension]
        pl: [~drąż*|maglownic*|wspomagani*, ~przekładni* kierownicz*, ~kierownic* + ciężko|luz|luzy|opór|oporem]
        en: [tie|track rod*, power steering, ~steering + heavy|stiff|loose|rack]
      - {id: bearing, pl: [~łożysk*|piast*], en: [~bearing*]}
      - id: driveshaft
        pl: [~przegub*|półoś|półosi*, ~manszet*, ~terko*|chrup*|strzela|cyka* + skręc*]
        en: [driveshaft*, cv joint*, ~clicking + turn*]
      - id: alignment
        beats: [tyre-change]
        pl: [~geometri*|zbieżnoś*|ściąga|znosi, ~krzyw* + kierownic*, ~ucieka|ciągnie|skręca|zjeżdża|zbacza + prawo|lewo|bok|stronę|pobocz*,
          ~kierownic* + prosto|przekrzywi*|skos*, ~opon* + nierówn*|ściera*|zjada|wewnętrzn*, ~ustawi* + kół|koła]
        en: [~align*|tracking|pulls|pulling, ~drift*|veer*, ~steering + crooked|straight|centre|center]
        listed: [zbież|geom]
      - {id: tyre-change, pl: [~opon*|przekładk*|zimówk*], en: [~tyre*|tire|tires]}
      - id: exhaust
        pl: [tłumik*, ~wydech*|katalizator*, ~głośno chodzi, ~ryczy|pierdzi, ~rura|rury|rurę|plecionk*|strumienic*,
          ~głośn*|warczy|brzmi|chodzi|hałasuj* + traktor*|czołg*|wyścigów*|rajdów*, ~spalin*, ~złącz* elastyczn*]
        en: [exhaust|muffler|silencer|catalytic, ~tailpipe, ~loud|sounds + tractor|tank]
      - {id: dpf, pl: [dpf|fap, filtr* cząstek, ~sadz*|wypalani*|wypalić], en: [particulate filter]}
      - {id: egr, pl: [egr]}
      - {id: turbo, pl: [~turbo|turbin*|turbosprężark*], en: [turbocharger]}
      - {id: injectors, pl: [wtrysk*], en: [injector*]}
      - {id: plugs, pl: [~świec|świece|świecy|świecę|cewk*], en: [spark|glow plug*, ignition coil*], listed: [świec*]}
      - {id: battery, pl: [~akumulator*|aku|akumlator*, ~bateri*|rozładow*|kabli|kablach|pych|prostownik*, ~nie ma prądu], en: [~battery, ~jump]}
      - {id: alternator, else: [electrics], pl: [alternator*, ~ładowani*, ~nie ładuje], en: [~not charging]}
      - {id: starter, else: [electrics], pl: [rozrusznik*], en: [starter motor]}
      - id: electrics
        else: [diagnostics]
        beats: [windscreen]
        pl: [~elektry*|elektromechani*, ~bezpiecznik*|zwarci*|wiązk*|klakson*|centraln*, ~szyb* + opuszcza*|podnosi*|otwiera*|zamyka*]
        en: [~electric*|wiring, ~fuse|fuses|horn, ~central locking]
      - id: coolant
        pl: [płyn* chłodni*|chłodząc*, płyn* w|do chłodnicy, ~borygo|petrygo|chłodziw*]
        en: [coolant|antifreeze]
        listed: [płyn* chł|chłod]
      - {id: cooling, pl: [chłodnic|chłodnica|chłodnicy|chłodnicę, ~termostat*, ~układ* chłodzenia], en: [~radiator|thermostat]}
      - id: overheating
        role: vague
        else: [cooling, fault-finding, diagnostics]
        pl: [~przegrzew*, ~grzeje|gotuje się, ~temperatur* + rośnie|skacze|czerwon*|wysok*, ~para|paruje + maski]
        en: [~overheat*, ~temperature|steam]
      - {id: water-pump, else: [timing], pl: [~pomp* wody], en: [~water pump]}
      - {id: head-gasket, pl: [~głowic*], en: [head gasket]}
      - {id: engine-rebuild, pl: [remont* silnika], en: [engine rebuild|overhaul|swap]}
      - id: bulb
        role: minor
        pl: [~żarów*|ksenon*|xenon*, ~h7, ~h4, ~przepal*|spalił*|nie + światł*|reflektor*|lampa,
          ~świeci|zgasł*|działa|padł* + mijani*|reflektor*|lampa|światło|stopu|kierunkowskaz*|migacz*]
        en: [~bulb*, ~headlight* + out|blown, ~brake|tail light*]
        listed: [żar]
      - id: headlight-aim
        role: minor
        pl: [~ustaw*|regul*|wyregul* + świat*|reflektor*, ~oślepia*, ~świec* + nisko|wysoko|krzywo]
        en: [headlight* + adjust*|aim*|align*, ~dazzl*]
        listed: [ust świat*]
      - {id: wipers, role: minor, pl: [~wycieracz*, ~pióra|piór|piórk*], en: [wiper*]}
      - {id: windscreen, pl: [~szyb|szyba|szyby|szybę|szybie|odprysk*], en: [windscreen|windshield]}
      - id: bodywork
        pl: [blachar*|lakierow*|polakierow*|lakierni*|zderzak*|błotnik*, ~wgniec*|wgniot*|rdza|rdzę|rdzy,
          ~obcierk*|obtar*|otarci*|przytar*|porysow*|zarysow*|korozj*|zardzew*|stłuczk*|stłuczce|wyklep*|blach*]
        en: [bodywork|respray*, ~dent|dents|bumper|rust, ~scratch*|scrape*|paint*]
      - {id: underseal, pl: [konserwacj*|zabezpiecz* + podwozi*], en: [underseal*|rustproof*]}
      - {id: lpg, beats: [inspection], pl: [lpg, ~gaz|gazu|gazow*, ~butl*|reduktor*]}
      - {id: tuning, pl: [chiptuning*|tuning*, chip tuning*], en: [remap*]}
      - {id: towbar, pl: [~hak|haka, hak* holownicz*], en: [towbar, tow bar]}
      - {id: towing, pl: [lawet*|holowani*|odholow*, ~holow*|zholow*|ściągnąć], en: [towing|towed, ~tow|recovery]}
      - {id: courtesy-car, role: addOn, pl: [~zastępcz*], en: [courtesy car]}
      - {id: heater, else: [cooling], pl: [~nagrzewnic*|ogrzewani*], en: [~heater|heating]}
      - {id: lambda, pl: [~lambd*|sonda|sondy|sondę], en: [~oxygen sensor]}
      - {id: engine-mount, pl: [~poduszk*|łap* silnika|skrzyni], en: [~engine mount*]}
      - {id: decarbonising, pl: [wodorowani*, ~nagar*], en: [~carbon clean*]}
      - {id: keys, pl: [~dorobi*|dorabia*|zakodow*|kodowani* + klucz*|pilot*]}
      - id: humming
        role: vague
        else: [bearing, suspension-check, fault-finding]
        pl: [~hucz*|bucz*|wyje|wycie|szum* + koł*|kole|prędkoś*|szybciej|samolot*]
        en: [~hum|humming|droning|whirring|roar* + wheel|speed|faster]
    facets:
      - id: axle
        values:
          - {id: front, pl: [przód|przod*|przedni*], en: [front], listed: [prz]}
          - {id: rear, pl: [tył|tyłu|tyle|tyln*], en: [rear|back]}
      - id: timing-drive
        values:
          - {id: belt, pl: [pasek|paska|pasku], en: [belt|cambelt]}
          - {id: chain, pl: [łańcu*], en: [chain]}
      - id: refrigerant
        values:
          - {id: r134a, pl: [r134a, r134, 134a, star* czynnik*, 134, starsz* czynnik*], en: [old gas|refrigerant]}
          - {id: r1234yf, pl: [r1234yf, 1234yf, r1234, now* czynnik*, yf, 1234, nowsz* czynnik*], en: [new gas|refrigerant]}
      - id: fuel
        values:
          - {id: petrol, pl: [benzyn*|tsi|tfsi|zapłonow*], en: [petrol|gasoline|spark]}
          - {id: diesel, pl: [diesel|diesl*|dizl*|dizel|tdi|hdi|dci|cdti|crdi|tdci|żarow*], en: [glow]}
      - id: transmission
        values:
          - {id: manual, pl: [manual*]}
          - {id: automatic, pl: [automat*|automacie|dsg|cvt|atf|dynamiczn*], listed: [aut|asb]}
