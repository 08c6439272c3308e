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
trades:
  - id: car-wash
    usual: [wash, wash-full]
    fillers: [auto|auta|aucie|autko|samoch*|myjni*|ręczn*|pojazd*|pakiet*|brudn*|car|hand]
    treatments:
      - id: wash
        jobs: [wash]
        else: [wash-full]
        pl: [~zewn*|opłuk*|spłuk*|karoseri*|nadwozi*, ~z wierzchu, ~aktywn* pian*]
        en: [~outside|wash]
      - id: wash-full
        jobs: [wash-full]
        parts: [wash, interior]
        pl: [~środk*|środek|wewn*|wnętrz* + zewn*|wierzchu, ~myci* kompleksow*|komplet*]
        en: [~inside|interior + outside|exterior, ~valet*]
      - id: interior
        jobs: [interior]
        else: [wash-full]
        pl: [~środk*|środek|wewn*|kokpit*|poodkurz*|sprzątani*|posprząt*|wysprząt*|okruch*, ~myci*|umyć wnętrz*|środek]
        en: [~inside|vacuum*|hoover*|crumbs]
      - id: upholstery
        beats: [interior]
        pl: [~prani*|wypra*|upra*|wypior*|ekstrakc*|tapicerk*|tapicerce, ~prani*|wypra* + tapicerk*|fotel*|siedze*|kanap*, prani*|wypra* + tapicerk*|fotel*|siedze* + $car,
          ~plam*|zala*|rozla*|wyla*|zwymiot*|poplami*|zaplami*|brudn* + fotel*|siedze*|kanap*|tapicer*]
        en: [~upholstery|shampoo*, ~seat|seats + stain*|spil*|clean*|wash*|dirty|sick, upholstery|seats + $car + $wash]
      - {id: bonnet-cleaning, of: upholstery, pl: [bonnetow*|bonetow*]}
      - {id: headlining, beats: [upholstery], pl: [podsufit*, ~sufit*], en: [headlin*, roof lining]}
      - {id: child-seat, role: minor, beats: [upholstery], pl: [~fotelik*], en: [~child|baby seat*, ~child|baby car seat*]}
      - {id: mats, role: minor, pl: [~dywanik*], en: [~mats]}
      - {id: boot, role: minor, else: [interior], pl: [~bagażnik*], en: [~boot|trunk]}
      - {id: leather, beats: [upholstery, interior], pl: [~skór*|skórz*], en: [~leather]}
      - {id: pet-hair, else: [interior], pl: [~sierś*|kłak*], en: [~dog|pet|cat hair|fur]}
      - id: ozone
        pl: [~ozon*|odgrzyb*|dezynfek*|śmierdzi|smród|smrod*|zapach*|papieros*|fajk*|stęch*|odor*]
        en: [~smell*|odour*|stink*|smoke|cigarette*]
      - {id: waxing, jobs: [waxing], pl: [~nawosk*|hydrowosk*|carnaub*|sealant*]}
      - {id: detailing, jobs: [detailing], else: [polishing, coating, wash-full]}
      - {id: interior-detailing, of: interior, beats: [detailing], else: [interior, upholstery], pl: [detailing* wnętrza], en: [interior detail*]}
      - id: polishing
        of: detailing
        pl: [~poler*|wypoler*|spoler*|korekt*|rysy|rys|ryski|rysek|zarysow*|porysow*|hologram*|zmatow*, poler*|wypoler*|korekt* + lakier*, ~one step,
          ~odśwież*|matow*|blask*|połysk* + lakier*]
        en: [~polish*|scratch*|swirl*|buff*, paint correction, machine polish*]
      - id: coating
        of: detailing
        pl: [~ceramik*|ceramiczn*|powłok*|grafen*|kwarc*, powłok* ceramiczn*, ceramik* + lakier*, ceramik* + $car]
        en: [~ceramic|coating, ceramic coating]
      - {id: film, beats: [coating], pl: [ppf, ~foli*|oklei*|oklej*], en: [~wrap*|film]}
      - {id: tinting, beats: [film, windows], pl: [przyciemn* + szyb*], en: [~tint*]}
      - {id: clay, pl: [glink*|dekontamin*|deironiz*, ~smoł*|smoły|asfalt*|żywic*], en: [~clay|tar|decontam*]}
      - {id: headlights, beats: [polishing], pl: [~reflektor*|lamp*|klosz*|światła|świateł], en: [~headlight*|headlamp*]}
      - {id: engine, beats: [wash], pl: [~silnik*, myci*|umyć|czyszcz* + silnik*, ~pod maską], en: [~engine, engine + $wash]}
      - {id: underbody, beats: [wash], pl: [~podwozi*, ~od spodu], en: [~underbody|undercarriage|chassis|underside]}
      - {id: rims, role: minor, pl: [~felg*|alufelg*], en: [~rims|alloys|wheels]}
      - {id: tyre-shine, role: addOn, pl: [~czernieni*, ~nabłyszcz* opon]}
      - {id: windows, role: minor, pl: [~szyb|szyby], en: [~windows]}
      - {id: rain-repellent, role: minor, beats: [windows, coating], pl: [niewidzialn* wycieraczk*, ~hydrofob* + szyb*, ~wod* + spływa*], en: [~rain repel*]}
      - {id: insects, role: minor, else: [wash], pl: [~owad*|muszk*|muchy], en: [~bugs|insects]}
      - {id: pre-sale, else: [wash-full], pl: [~sprzeda*], en: [~sell|selling|sale]}
      - {id: soft-top, pl: [~dach* + cabrio|kabrio*], en: [soft top]}
    facets:
      - id: size
        values:
          - {id: small, pl: [mał*|miejsk*|osobow*|osobówk*|hatchback*, $car-wash-small], en: [small], listed: [s]}
          - {id: medium, pl: [średni*|kompakt*|sedan*|osobow*|osobówk*|kombi, $car-wash-medium], en: [medium|saloon|estate], listed: [m]}
          - {id: large, pl: [duż*|kombi|minivan*|van|vana|sharan*|touran*|zafir*, $car-wash-suv], en: [large|big|estate], listed: [l]}
          - {id: van, role: special, pl: [bus|busa|busy|dostawcz*|transit*|sprinter*|ducato|vivaro|trafic*|transporter*], en: [van|minibus], listed: [xl]}
          - {id: motorcycle, role: special, pl: [motocykl*|motor|motoru|skuter*], en: [motorbike*|motorcycle*]}
          - {id: lorry, role: special, pl: [kamper*|ciężarow*|ciężarówk*|tir|tira|autokar*|przyczep*], en: [camper*|lorry|caravan]}
      - id: extent
        values:
          - {id: one-seat, role: special, pl: [1|jeden|jednego|jednym fotel*|siedzeni*, fotel* kierowcy|pasażera], en: [one|single|drivers|passenger seat], listed: [fotel|fotela]}
      - id: stages
        values:
          - {id: one-step, pl: [jednoetap*, one step, 1 etap*]}
          - {id: multi-step, pl: [dwuetap*|trzyetap*|wieloetap*, 2|3 etap*], en: [two|multi step|stage]}
      - id: durability
        units:
          - {after: [lat|lata|letni*|rok|roku|year|years]}
          - {after: [mies|miesi*|msc|months], times: 0.083}
        values:
          - {id: one-year, range: [1, 1], pl: [roczn*, na rok]}
          - {id: three-years, range: [3, 3], pl: [trzyletni*]}
          - {id: five-years, range: [5, 5], pl: [pięcioletni*]}
      - id: venue
