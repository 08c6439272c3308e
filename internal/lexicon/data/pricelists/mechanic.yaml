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
trades:
  - id: mechanic
    usual: [fault-finding, inspection, diagnostics, labour]
    neighbours: [{trade: tyres}]
    fillers: [$car, mechanik*|warsztat*|robocizn*|części|kpl|komplet*|osobow*|pojazd*|oś|osi|stron*|materiał*|wymian*|wymieni*|now*|replac*|change*|garage]
    treatments:
      - {id: oil-change, jobs: [oil-change], else: [inspection], pl: [olej* silnikow*, ~olej* w silniku, ~filtr* oleju, ~5w30, ~5w40], en: [~oil, engine oil]}
      - id: gearbox-oil
        beats: [oil-change, gearbox]
        pl: [olej* + skrzyn*, olej* przekładniow*, ~olej* + automacie|automatu|dsg|cvt|atf|asb, ~dynamiczn* wymian*, serwis*|płukani* skrzyni|dsg]
        en: [gearbox|transmission|dsg + oil|fluid|flush]
      - {id: cabin-filter, role: minor, pl: [filtr* kabin*|przeciwpyłk*|pyłkow*], en: [cabin|pollen filter*, cabin air filter*]}
      - {id: air-filter, role: minor, pl: [~filtr* powietrza], en: [~air filter*]}
      - {id: fuel-filter, role: minor, pl: [filtr* paliwa], en: [fuel filter*]}
      - {id: brakes, jobs: [brakes], else: [pads, discs, brake-check], pl: [układ* hamulcow*]}
      - id: pads
        of: brakes
        else: [discs, brakes]
        pl: [~klock*, klock* hamulc*, ~okładzin*, ~klock* + $change, ~klock* + $car,
          ~klock* + przód|przodu|przedni*|tył|tyłu|tyln*|zużyt*|zjechan*|piszcz*|starte]
        en: [~pads, brake pad*, ~front|rear pads]
        listed: [klock* ham]
      - id: discs
        of: brakes
        beats: [pads]
        pl: [~tarcz*, tarcz* hamulc*, ~klock* + tarcz*, ~tarcz* + $change, ~tarcz* + $car,
          ~tarcz* + przód|przodu|przedni*|tył|tyłu|tyln*|zużyt*|zjechan*|piszcz*|starte, ~bije|bicie|drga*|drży|wibr*|trzęsie + hamowani*]
        en: [~discs|disks|rotors, brake disc*|disk*|rotor*, pads + discs|rotors|disks, ~front|rear discs|rotors]
      - {id: drums, of: brakes, pl: [~szczęk*|bębn*|bęben*, szczęk*|bębn* hamulc*], en: [brake shoes|drums, drum brake*]}
      - {id: caliper, of: brakes, pl: [~zacisk*, zacisk* hamulc*], en: [caliper*|calliper*]}
      - {id: handbrake, of: brakes, pl: [~ręczny|ręcznego, hamul* ręczn*|postojow*], en: [handbrake, parking|hand brake]}
      - {id: brake-fluid, beats: [brakes], pl: [płyn* hamulc*, odpowietrz* + hamulc*, ~dot4], en: [brake fluid, bleed* + brakes], listed: [płyn* ham]}
      - id: brake-check
        of: brakes
        else: [pads, brakes, discs, fault-finding]
        pl: [$mechanic-check + hamulc*, ~piszcz*|pisk*|zgrzyt*|trze|szoruj* + hamowani*|hamulc*|hamuję, słabo hamuje]
        en: [brake|brakes|braking + squeal*|squeak*|grind*|check*]
      - id: diagnostics
        jobs: [diagnostics]
        else: [fault-finding]
        pl: [~komputer*|kompa|komp|obd|błęd*|błąd|kontrolk*|lampk*, ~tryb* awaryjn*, ~świeci*|zaświeci*|zapalił* + silnik*|desce|check]
        en: [~scan|codes, warning|engine|dashboard light*, limp mode]
      - id: fault-finding
        role: vague
        else: [diagnostics, labour, inspection]
        pl: [~usterk*|awari*|oględzin*|szarpie|gaśnie|dławi*|muli|dymi|kopci|falują|wyciek*|cieknie, ~traci|stracił*|brak|ma mocy|moc, ~nierówno pracuje|chodzi,
          ~dziwn* dźwięk*|odgłos*|hałas*, ~diagno* usterk*|mechaniczn*|ogóln*|wstępn*]
        en: [~stall*|misfir*|leak*|judder*, ~losing|lost power, ~strange|weird|funny noise*|sound*]
      - {id: no-start, role: vague, else: [electrics, diagnostics, battery, fault-finding], pl: [~odpal*, ~nie zapala|kręci], en: [~wont|doesnt|not start*]}
      - {id: labour, pl: [~roboczogodzin*|rbh, ~drobn* napraw*], listed: [godzin* pracy, napraw* bieżąc*|mechaniczn*, mechanika ogólna]}
      - {id: inspection, jobs: [inspection], pl: [~przegląd*|serwis* okresow*|roczn*|sezonow*, ~przed wyjazdem|trasą|podróżą|zimą|urlopem|wakacjami], en: [~full|annual service]}
      - id: roadworthiness
        beats: [inspection]
        pl: [badani*|przegląd* techniczn*|rejestracyjn*, podbi*|pieczątk* + dowód|dowod*|przegląd*, stacj* kontroli]
        en: [mot|roadworth*, technical inspection]
      - id: pre-purchase
        beats: [inspection, diagnostics, fault-finding]
        pl: [~przed zakupem|kupnem, przedzakupow*, ~kupuj*|kupić|kupna|zakupu + $mechanic-check, kupuj*|kupić + używan* + $car, ~grubości lakieru]
        en: [~pre purchase, prepurchase, buy|buying + $car + $mechanic-check, used|hand + buy|buying + $car]
      - {id: service-reset, role: minor, beats: [inspection], pl: [~kasow*|skasow*|reset* + inspekcj*|serwisow*], en: [~reset* + service]}
      - id: air-conditioning
        jobs: [air-conditioning]
        else: [regas]
        en: [~$mechanic-aircon]
      - id: regas
        of: air-conditioning
        else: [air-conditioning]
        pl: [~nabi*|napełn*|dobi*|uzupełn*|naładow*|dopełn* + $mechanic-aircon, ~czynnik*, ~$mechanic-aircon + chłodzi*|ciepł*]
        en: [regas*, ~$mechanic-aircon + recharg*|refill*|cold|warm|hot|cool*|top]
      - id: aircon-cleaning
        of: air-conditioning
        pl: [~odgrzyb*|ozon*, ~odgrzyb*|ozon*|dezynfek*|czyszcz*|wyczy* + $mechanic-aircon, ~śmierdzi|smród|zapach*|stęch*|grzyb*|wali|capi + $mechanic-aircon]
        en: [~ozon*, ~$mechanic-aircon + smell*|stink*|musty|mould*|disinfect*]
      - {id: aircon-leak, of: air-conditioning, pl: [~szczelnoś*|nieszczeln* + $mechanic-aircon, ~sprężark*|kompresor* + $mechanic-aircon]}
      - {id: timing, pl: [rozrząd*, ~pas*|łańcuch* rozrządu], en: [timing|cam belt|chain, cambelt]}
      - {id: drive-belt, pl: [pas* klinow*|wielorowk*|osprzętu|alternatora, ~piszcz* + pasek], en: [fan|drive|serpentine|auxiliary belt]}
      - {id: clutch, pl: [sprzęg*|wysprzęgl*, ~obroty rosną], en: [clutch]}
      - {id: flywheel, else: [clutch], pl: [dwumas*], en: [flywheel, dual mass]}
      - {id: gearbox, pl: [skrzyn* biegów, ~skrzyn*], en: [gearbox|transmission]}
      - {id: suspension, else: [suspension-check], pl: [~zawieszeni*|zawias*|zawiecha], en: [~suspension]}
      - id: suspension-check
        of: suspension
        else: [suspension, fault-finding, inspection]
        beats: [diagnostics, inspection]
        pl: [~$mechanic-check + zawieszeni*, szarpak*, ~ścieżk* diagnostyczn*,
          ~$mechanic-noise + dziur*|nierówn*|wyboj*|progach|zawieszeni*|kole|koła|przodu|tyłu|skręc*|kostce|dołkach]
        en: [~$mechanic-check + suspension, ~$mechanic-noise + bump*|pothole*|suspension|wheel|front]
      - {id: shocks, of: suspension, pl: [amortyzator*|amor|amory|amorki|amorów|amorków], en: [shock absorber*, ~shocks|struts|dampers]}
      - {id: springs, of: suspension, pl: [~sprężyn*|resor*], en: [~spring|springs]}
      - {id: control-arm, of: suspension, pl: [wahacz*|sworz*, ~tulej*], en: [wishbone*, control arm*, ball joint*]}
      - {id: drop-link, of: suspension, pl: [~łącznik*|stabilizator*], en: [drop link*, sway|roll bar]}
      - {id: steering, else: [suspension], pl: [~drąż*|maglownic*|wspomagani*, ~przekładni* kierownicz*], en: [tie|track rod*, power steering]}
      - {id: bearing, pl: [~łożysk*|piast*, ~huczy|buczy|wyje|szumi + koło|kole|koła], en: [~bearing*]}
      - {id: driveshaft, pl: [~przegub*|półoś|półosi*], en: [driveshaft*, cv joint*]}
      - {id: alignment, pl: [~geometri*|zbieżnoś*|ściąga|znosi, ~krzyw* + kierownic*], en: [~align*|tracking|pulls|pulling]}
      - {id: tyre-change, pl: [~opon*|przekładk*|zimówk*], en: [~tyre*|tire|tires]}
      - {id: exhaust, pl: [tłumik*, ~wydech*|katalizator*, ~głośno chodzi, ~ryczy|pierdzi], en: [exhaust|muffler|silencer|catalytic]}
      - {id: dpf, pl: [dpf|fap, filtr* cząstek], en: [particulate filter]}
      - {id: egr, pl: [egr]}
      - {id: turbo, pl: [~turbo|turbin*|turbosprężark*], en: [turbocharger]}
      - {id: injectors, pl: [wtrysk*], en: [injector*]}
      - {id: plugs, pl: [~świec|świece|świecy|świecę|cewk*], en: [spark|glow plug*, ignition coil*]}
      - {id: battery, pl: [~akumulator*|aku|akumlator*], en: [~battery]}
      - {id: alternator, else: [electrics], pl: [alternator*, ~ładowani*]}
      - {id: starter, else: [electrics], pl: [rozrusznik*], en: [starter motor]}
      - {id: electrics, else: [diagnostics], pl: [~elektry*|elektromechani*], en: [~electric*|wiring]}
      - {id: coolant, pl: [płyn* chłodni*|chłodząc*, płyn* w|do chłodnicy], en: [coolant|antifreeze]}
      - {id: cooling, pl: [chłodnic|chłodnica|chłodnicy|chłodnicę, ~termostat*, ~układ* chłodzenia], en: [~radiator|thermostat]}
      - {id: overheating, role: vague, else: [cooling, fault-finding, diagnostics], pl: [~przegrzew*, ~grzeje|gotuje się], en: [~overheat*]}
      - {id: water-pump, else: [timing], pl: [~pomp* wody], en: [~water pump]}
      - {id: head-gasket, pl: [~głowic*], en: [head gasket]}
      - {id: engine-rebuild, pl: [remont* silnika], en: [engine rebuild|overhaul|swap]}
      - {id: bulb, role: minor, pl: [~żarów*|ksenon*|xenon*, ~h7, ~h4, ~przepal*|spalił*|nie + światł*|reflektor*|lampa], en: [~bulb*, ~headlight* + out|blown]}
      - {id: headlight-aim, role: minor, pl: [~ustaw*|regul*|wyregul* + świat*|reflektor*], en: [headlight* + adjust*|aim*|align*]}
      - {id: wipers, role: minor, pl: [~wycieracz*], en: [wiper*]}
      - {id: windscreen, pl: [~szyb|szyba|szyby|szybę|szybie|odprysk*], en: [windscreen|windshield]}
      - {id: bodywork, pl: [blachar*|lakierow*|polakierow*|lakierni*|zderzak*|błotnik*, ~wgniec*|wgniot*|rdza|rdzę|rdzy], en: [bodywork|respray*, ~dent|dents|bumper|rust]}
      - {id: underseal, pl: [konserwacj*|zabezpiecz* + podwozi*], en: [underseal*|rustproof*]}
      - {id: lpg, beats: [inspection], pl: [lpg, ~gaz|gazu|gazow*]}
      - {id: tuning, pl: [chiptuning*|tuning*, chip tuning*], en: [remap*]}
      - {id: towbar, pl: [~hak|haka, hak* holownicz*], en: [towbar, tow bar]}
      - {id: towing, pl: [lawet*|holowani*|odholow*], en: [towing|towed]}
      - {id: courtesy-car, role: addOn, pl: [~zastępcz*], en: [courtesy car]}
    facets:
      - id: axle
        values:
          - {id: front, pl: [przód|przod*|przedni*], en: [front]}
          - {id: rear, pl: [tył|tyłu|tyle|tyln*], en: [rear|back]}
      - id: timing-drive
        values:
          - {id: belt, pl: [pasek|paska|pasku], en: [belt|cambelt]}
          - {id: chain, pl: [łańcu*], en: [chain]}
      - id: refrigerant
        values:
          - {id: r134a, pl: [r134a, r134, 134a, star* czynnik*]}
          - {id: r1234yf, pl: [r1234yf, 1234yf, r1234, now* czynnik*]}
      - id: fuel
        values:
          - {id: petrol, pl: [benzyn*|tsi|tfsi|zapłonow*], en: [petrol|gasoline|spark]}
          - {id: diesel, pl: [diesel|diesl*|dizl*|dizel|tdi|hdi|dci|cdti|crdi|tdci|żarow*], en: [glow]}
      - id: transmission
        values:
          - {id: manual, pl: [manual*]}
          - {id: automatic, pl: [automat*|automacie|dsg|cvt|atf|dynamiczn*]}
