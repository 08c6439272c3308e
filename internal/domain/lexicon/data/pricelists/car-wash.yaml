sets:
  car:
    pl: [tiguan*|touareg*|touran*|sharan*|kodiaq*|tucson*|sportage|zafir*|auris*|civic|civica|ducato|vivaro|aygo|twingo|kombi|sedan|sedana, rav4, xc60, xc90]
  car-wash-small:
    pl: [yaris*|fabi*|corsa|corsy|corsę|clio|polo|fiest*|punto|panda|pandę|aygo|micra|micrę|twingo|picanto|swift*|smart*|mini, i10, i20, fiat* 500]
  car-wash-medium:
    pl: [golf*|astra|astrę|astry|focus*|octavi*|coroll*|civic*|megane|ceed*|leon*|auris*|passat*|mondeo|insigni*|superb*|avensis*|camry, i30, a3, a4, a6]
  car-wash-suv:
    pl: [suv*|terenow*|terenówk*|crossover*|tucson*|sportage|tiguan*|touareg*|qashqai*|kodiaq*|jeep*|duster*|kuga|kugę, 4x4, rav4, x3, x5, x7, q5, q7, xc60, xc90,
      cayenne|outlander*|pickup*, land|range rover*|cruiser*]
  car-wash-seats:
    pl: [fotel|fotela|fotele|foteli|fotelu|fotelach|siedze*|siedzisk*|kanap*|tapicer*|wykładzin*|boczk*]
    en: [seat|seats|upholstery|carpet|carpets]
  car-wash-stain:
    pl: [plam*|zala*|rozla*|wyla*|pola*|obla*|zwymiot*|wymiot*|porzyg*|zarzyg*|narzyg*|obrzyg*|poplami*|zaplami*|brudn*|pobrudz*|ubrudz*|zabrudz*|zaciek*|nasika*|zsika*|posika*|czekolad*|uświni*|upapra*|odśwież*]
    en: [stain*|spil*|dirty|sick|vomit*|puke*|threw|peed|filthy|grubby]
trades:
  - id: car-wash
    usual: [wash, wash-full]
    fillers: [auto|auta|aucie|autko|samoch*|myjni*|ręczn*|pojazd*|pakiet*|brudn*|car|hand]
    treatments:
      - id: wash
        jobs: [wash]
        else: [wash-full]
        pl: [~zewn*|opłuk*|spłuk*|karoseri*|nadwozi*, ~z wierzchu, ~aktywn* pian*, ~błot*|błocie|ubłoc*|ptak*|ptasi*|gołęb*|przemy*|obmy*,
          ~myci* podstawow*|standard*|zwykł*, ~szybk*|zwykł*|podstawow* myci*]
        en: [~outside|wash, ~rinse|mud|muddy|bird*, ~quick|basic|simple wash]
        listed: [zew]
      - id: wash-full
        jobs: [wash-full]
        parts: [wash, interior]
        pl: [~środk*|środek|wewn*|wnętrz* + zewn*|wierzchu, ~myci* kompleksow*|komplet*, ~od a do z, ~na błysk, ~z obu|dwóch stron,
          ~umy*|myci* + odkurz*|poodkurz*|posprząt*|wysprząt*]
        en: [~inside|interior + outside|exterior, ~valet*, ~in and out, ~wash* + vacuum*|hoover*, ~the works]
        listed: [kpl|kompl, zew + wew]
      - id: interior
        jobs: [interior]
        else: [wash-full]
        pl: [~środk*|środek|wewn*|kokpit*|poodkurz*|sprzątani*|posprząt*|wysprząt*|okruch*, ~myci*|umyć wnętrz*|środek,
          ~piach*|piasek|piasku|śmieci|bałagan*|kurz|kurze|kurzu|plastik*|kabin*|nakrusz*|chlew*, ~desk* rozdzielcz*]
        en: [~inside|vacuum*|hoover*|crumbs, ~sand|dust*|dashboard|cabin|mess|messy]
        listed: [wew|wn|wnętrz*|odk]
      - id: upholstery
        beats: [interior]
        pl: [~prani*|wypra*|upra*|wypior*|ekstrakc*|tapicerk*|tapicerce, ~prani*|wypra* + tapicerk*|fotel*|siedze*|kanap*,
          prani*|wypra* + tapicerk*|fotel*|siedze* + $car,
          ~plam*|zala*|rozla*|wyla*|zwymiot*|poplami*|zaplami*|brudn* + fotel*|siedze*|kanap*|tapicer*, ~$car-wash-stain + $car-wash-seats,
          ~$wash + $car-wash-seats, ~zwymiot*|porzyg*|zarzyg*|narzyg*|obrzyg*|rozla*|wyla*|przepra*|odplam*]
        en: [~upholstery|shampoo*, ~seat|seats + stain*|spil*|clean*|wash*|dirty|sick, upholstery|seats + $car + $wash, ~vomit*|puked|spilled|spilt,
          ~threw up]
        listed: [tapic|tap, prani* foteli|tapicerki|siedzeń|kanapy kpl|komplet*, tapicerk*|fotele kpl|komplet*]
      - {id: bonnet-cleaning, of: upholstery, pl: [bonnetow*|bonetow*]}
      - {id: headlining, beats: [upholstery], pl: [podsufit*, ~sufit*], en: [headlin*, roof lining]}
      - {id: child-seat, role: minor, beats: [upholstery], pl: [~fotelik*], en: [~child|baby seat*, ~child|baby car seat*]}
      - {id: mats, role: minor, pl: [~dywanik*], en: [~mats], listed: [dywanik* kpl|komplet*]}
      - {id: boot, role: minor, else: [interior], pl: [~bagażnik*, ~kufer|kufr*], en: [~boot|trunk]}
      - id: leather
        beats: [upholstery, interior]
        pl: [~skór*|skórz*, ~skór*|skórz* + $car-wash-seats]
        en: [~leather, ~leather + $car-wash-seats]
        listed: [skór* kpl|komplet*]
      - id: pet-hair
        else: [interior]
        pl: [~sierś*|kłak*, ~włos*|futr*|kudł* + psa|psie|psi*|kota|kocie]
        en: [~dog|pet|cat hair|fur, ~fur, ~hair|hairs + dog|cat|pet]
      - id: ozone
        pl: [~ozon*|odgrzyb*|dezynfek*|śmierdzi|smród|smrod*|zapach*|papieros*|fajk*|stęch*|odor*,
          ~cuchn*|capi|zalatuj*|śmierd*|palacz*|nikotyn*|dym|dymem|dymu|odkaż*|odkazi*|bakteri*|pleśn*|pleśń|neutraliz*]
        en: [~smell*|odour*|stink*|smoke|cigarette*, ~reek*|smoker|odor*|musty|disinfect*|saniti*]
      - id: waxing
        jobs: [waxing]
        pl: [~nawosk*|hydrowosk*|carnaub*|sealant*, ~nabłyszcz* + lakier*|karoseri*, ~zabezpiecz*|ochron* + zim*|sol*|solą, ~błyszcz*|lśni*]
        en: [~shiny|shine|sealant]
      - {id: detailing, jobs: [detailing], else: [polishing, coating, wash-full]}
      - {id: interior-detailing, of: interior, beats: [detailing], else: [interior, upholstery], pl: [detailing* wnętrza], en: [interior detail*]}
      - id: polishing
        of: detailing
        pl: [~poler*|wypoler*|spoler*|korekt*|rysy|rys|ryski|rysek|zarysow*|porysow*|hologram*|zmatow*, poler*|wypoler*|korekt* + lakier*, ~one step,
          ~odśwież*|matow*|blask*|połysk* + lakier*, ~rysa|rysę|rysk*|mikrorys*|podrap*|przerysow*|zadrap*|pajęczyn*|wyblak*|wypłowia*|utlenion*,
          ~lakier* + zmęczon*|odnowi*|renowacj*|stracił*]
        en: [~polish*|scratch*|swirl*|buff*, paint correction, machine polish*, ~dull|faded + paint*]
        listed: [kor lak*]
      - id: coating
        of: detailing
        pl: [~ceramik*|ceramiczn*|powłok*|grafen*|kwarc*, powłok* ceramiczn*, ceramik* + lakier*, ceramik* + $car,
          ~zabezpiecz*|ochron* + lata|lat|trwał*|dłużej|długo, ~nano*|elastomer*]
        en: [~ceramic|coating, ceramic coating, ~graphene, ~protect* + years|lasting]
        listed: [ceram]
      - {id: film, beats: [coating], pl: [ppf, ~foli*|oklei*|oklej*, ~odprysk*|kamyk*|kamyczk*], en: [~wrap*|film, ~stone chip*]}
      - {id: tinting, beats: [film, windows], pl: [przyciemn* + szyb*, ~przyciemn*|ciemn* szyb*, ~przyciemn*], en: [~tint*]}
      - id: clay
        pl: [glink*|dekontamin*|deironiz*, ~smoł*|smoły|asfalt*|żywic*, ~szorstk*|chropowat*, ~lotn* rdz*, ~czarn*|rud* kropk*]
        en: [~clay|tar|decontam*, ~sap, ~rough + paint*]
      - id: headlights
        beats: [polishing]
        pl: [~reflektor*|lamp*|klosz*|światła|świateł,
          ~poler*|wypoler*|regener*|matow*|zmatow*|żółt*|zżółk*|pożółk*|mętn* + reflektor*|lamp*|klosz*|światł*|świateł]
        en: [~headlight*|headlamp*, ~lights + cloudy|yellow*|foggy|hazy|dull]
        listed: [refl, reflektor*|lamp* kpl|komplet*]
      - id: engine
        beats: [wash]
        pl: [~silnik*, myci*|umyć|czyszcz* + silnik*, ~pod maską, ~komor*]
        en: [~engine, engine + $wash, ~under the bonnet|hood]
      - {id: underbody, beats: [wash], pl: [~podwozi*, ~od spodu, ~spód|spodu|nadkol*], en: [~underbody|undercarriage|chassis|underside, ~underneath]}
      - id: rims
        role: minor
        pl: [~felg*|alufelg*, ~alus*|kołpak*, ~pył* + klock*|hamulc*]
        en: [~rims|alloys|wheels, ~brake dust]
        listed: [felg* kpl|komplet*]
      - {id: tyre-shine, role: addOn, pl: [~czernieni*, ~nabłyszcz* opon]}
      - {id: windows, role: minor, pl: [~szyb|szyby], en: [~windows]}
      - id: rain-repellent
        role: minor
        beats: [windows, coating]
        pl: [niewidzialn* wycieraczk*, ~hydrofob* + szyb*, ~wod* + spływa*, ~deszcz*|krople|kropel + szyb*, ~wycieracz*|hydrofobiz*]
        en: [~rain repel*, ~rain|water + windscreen|windshield|glass]
        listed: [niewidz*]
      - {id: insects, role: minor, else: [wash], pl: [~owad*|muszk*|muchy], en: [~bugs|insects]}
      - id: pre-sale
        else: [wash-full]
        beats: [wash, wash-full, interior]
        pl: [~sprzeda*, ~otomoto|olx|ogłoszeni*|kupca|kupiec|kupując*|komis*|wystawiam|wystawić, ~zdaj*|zdać|odda*|zwrot* + leasing*]
        en: [~sell|selling|sale, ~buyer*|listing|advert, ~lease + return*|end*]
        listed: [sprzed]
      - {id: soft-top, pl: [~dach* + cabrio|kabrio*], en: [soft top, ~convertible + roof]}
      - {id: plastics, role: minor, else: [interior], listed: [dressing*, konserwacj*|nabłyszcz*|impregn* plastik*]}
      - {id: seals, role: minor, pl: [~uszczel*]}
    facets:
      - id: size
        values:
          - id: small
            pl: [mał*|miejsk*|osobow*|osobówk*|hatchback*, $car-wash-small, maluch*|matiz*|seicento|ibiz*|citigo|kaczk*|niewielk*|nieduż*]
            en: [small, little|tiny|compact]
            listed: [s, osob|os]
          - {id: medium, pl: [średni*|kompakt*|sedan*|osobow*|osobówk*|kombi, $car-wash-medium], en: [medium|saloon|estate], listed: [m, osob|os|śr]}
          - id: large
            pl: [duż*|kombi|minivan*|van|vana|sharan*|touran*|zafir*, $car-wash-suv, siedmioosobow*|rodzinn*|wielk*|espace|galaxy|scenic*, 7 osobow*]
            en: [large|big|estate, mpv|minivan, 7|seven seater]
            listed: [l]
          - id: van
            role: special
            pl: [bus|busa|busy|dostawcz*|transit*|sprinter*|ducato|vivaro|trafic*|transporter*,
              dostawczak*|busie|blaszak*|master*|boxer*|crafter*|vito]
            en: [van|minibus]
            listed: [xl, dost]
          - {id: motorcycle, role: special, pl: [motocykl*|motor|motoru|skuter*], en: [motorbike*|motorcycle*], listed: [moto]}
          - {id: lorry, role: special, pl: [kamper*|ciężarow*|ciężarówk*|tir|tira|autokar*|przyczep*], en: [camper*|lorry|caravan]}
      - id: extent
        values:
          - id: one-seat
            role: special
            pl: [1|jeden|jednego|jednym fotel*|siedzeni*, fotel* kierowcy|pasażera, siedzeni*|miejsc* kierowcy|pasażera,
              jedno|pojedyncz* siedzeni*|fotel*]
            en: [one|single|drivers|passenger seat, driver seat, driver s seat]
            listed: [fotel|fotela]
      - id: stages
        values:
          - {id: one-step, pl: [jednoetap*, one step, 1 etap*, lekk*|delikatn*|drobn* rys*|poler*|korekt*], en: [single|one stage]}
          - {id: multi-step, pl: [dwuetap*|trzyetap*|wieloetap*, 2|3 etap*, głębok* rys*, pełn* korekt*], en: [two|multi step|stage, deep scratch*]}
      - id: durability
        units:
          - {after: [lat|lata|letni*|rok|roku|year|years]}
          - {after: [mies|miesi*|msc|months], times: 0.083}
        values:
          - {id: one-year, range: [1, 1], pl: [roczn*, na rok]}
          - {id: three-years, range: [3, 3], pl: [trzyletni*]}
          - {id: five-years, range: [5, 5], pl: [pięcioletni*]}
      - id: venue
