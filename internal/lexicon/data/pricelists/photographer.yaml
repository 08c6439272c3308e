trades:
  - id: photographer
    usual: [portrait, family]
    fillers: [zdjęci*|zdjęć|fotk*|fotek|foto|foty|fotograf*|sesj*|ujęci*|ujęć|profesjonaln*|ładn*|pakiet*, photo*|picture*|pics|shoot|session|taken|professional]
    treatments:
      - {id: id-photos, jobs: [id-photos], pl: [~legitymacyjn*|paszportow*|biometryczn*|mlegitymacj*]}
      - id: portrait
        jobs: [portrait]
        pl: [~indywidualn*|tinder*|instagram*|randkow*|profilow*]
        en: [~dating|profile]
      - id: business
        of: portrait
        else: [portrait]
        pl: [~biznesow*|wizerunkow*|cv|linkedin*|headshot*, sesj* biznesow*|wizerunkow*, $photo + cv|linkedin*, ~mark* osobist*]
        en: [~business|corporate|resume, headshot*, ~personal brand*, $photo + linkedin|cv|resume]
      - {id: team, of: business, else: [business], pl: [~zespoł*|zespół|pracowni*|załog*], en: [~team|staff|employees]}
      - {id: feminine, of: portrait, else: [portrait], pl: [~kobiec*|glamour|beauty]}
      - {id: boudoir, else: [feminine], pl: [~buduar*|sensualn*|zmysłow*|akt|aktu|akty|bieliźnie], en: [boudoir, ~lingerie|nude]}
      - {id: portfolio, else: [portrait], pl: [~portfolio|model|modelk*|modeling*|modow*|aktorsk*|casting*|polaroid*|lookbook*], en: [~fashion|actor*]}
      - {id: family, jobs: [family], pl: [~rodzin*|pokoleniow*|dziadk*], en: [~family]}
      - id: maternity
        pl: [sesj* ciążow*|brzuszkow*, ~ciąż*|brzuszk*|brzuch*, ~spodziewa* + dziecka]
        en: [maternity + $photo, ~maternity|pregnan*|bump|expecting]
      - id: newborn
        pl: [sesj* noworodkow*, ~noworod*|nowonarodzon*|urodził*|dniow*|tygodniow*]
        en: [newborn + $photo, ~newborn|born]
      - {id: baby, else: [children, newborn, family], pl: [~niemowl*|bobas*|miesięczn*], en: [~baby]}
      - {id: children, else: [family], pl: [sesj* dziecięc*, ~dziecięc*], en: [~kids|children session|portrait*|photos]}
      - {id: first-birthday, else: [children, baby, family], pl: [~roczek|roczk*, ~pierwsz* urodzin*, cake smash, smash cake], en: [~first birthday]}
      - {id: christmas, pl: [~świąteczn*|bożonarodzeniow*|mikołajkow*|choink*], en: [~christmas|xmas]}
      - id: couple
        pl: [sesj* narzeczeńsk*, ~narzeczeńsk*|zaręczyn*|narzeczon*|rocznic*|walentynk*|zakochan*|par|pary, ~we dwoje, ~dla dwojga, ~z chłopakiem|dziewczyną]
        en: [~engagement|engaged|couple*|proposal|anniversary|fiance*]
      - {id: wedding, jobs: [wedding], pl: [~reportaż* ślubn*|weseln*]}
      - id: ceremony
        of: wedding
        else: [wedding]
        pl: [~ceremoni*|usc|cywiln*|urzędzie]
        en: [~ceremony|civil|registry]
      - {id: wedding-day, of: wedding, else: [wedding], pl: [~wesel*|oczepin*|całodniow*|przygotowa*], en: [~reception, ~full|whole|all day]}
      - id: wedding-outdoor
        pl: [plener* + ślub*|poślubn*, ~poślubn*, sesj* ślubn*, ~sesj* + po ślubie]
        en: [~post wedding, ~outdoor + wedding]
        beats: [wedding]
      - {id: event, jobs: [event], pl: [~uroczystoś*|fotorelacj*|fotoreporta*|okolicznościow*]}
      - {id: christening, of: event, else: [event], pl: [~chrzci*|chrzest|chrztu|chrzcie], en: [~christening|baptism]}
      - {id: communion, of: event, else: [event], pl: [~komuni*], en: [~communion]}
      - {id: party, of: event, else: [event], pl: [~urodzin*|osiemnast*|jubileusz*|czterdziestk*|pięćdziesiątk*|panieńsk*], en: [~birthday]}
      - {id: prom, of: event, else: [event], pl: [~studniówk*|bal|balu], en: [~prom]}
      - id: conference
        of: event
        else: [event]
        pl: [~konferencj*|gala|gali|galę|targi|targów|event*, ~imprez* firmow*]
        en: [~conference, ~corporate|company event|party]
      - {id: school, pl: [~szkoln*|przedszkol*|klasow*|absolwen*], en: [~graduation|school]}
      - id: product
        pl: [~produkt*|packshot*|allegro|sklep*|biżuteri*|katalog*|commerce, ~biał* tle|tło]
        en: [~product*|shop|store|amazon|etsy|jewel*]
      - {id: food, else: [product], pl: [~kulinarn*|potraw*|dań|jedzeni*|menu], en: [~food|dishes]}
      - id: interiors
        pl: [~wnętrz*|nieruchomoś*|mieszkani*|apartament*|architektur*|airbnb|otodom*]
        en: [~interior*|property|apartment|flat, ~real estate]
      - {id: pet, pl: [~$pet], en: [~$pet]}
      - {id: car, pl: [~motoryzacyjn*|samoch*|auta|motocykl*], en: [~car]}
      - {id: drone, pl: [~dron*, ~lotu ptaka, ~z powietrza], en: [~aerial]}
      - {id: film, pl: [~film*|teledysk*|kamerzyst*|wideo*], en: [~video*]}
      - {id: booth, pl: [fotobudk*|fotolustr*], en: [photo booth]}
      - {id: restoration, pl: [~renowacj*|odnowi*|odrestaur*|rekonstrukcj*, ~star* zdję*|fotografi*], en: [~restor*]}
      - {id: scanning, role: minor, pl: [~skan*|zeskan*|digitaliz*], en: [~scan*]}
      - {id: retouch, role: minor, pl: [~retusz*|wyretusz*|obróbk*], en: [~retouch*]}
      - {id: prints, role: minor, pl: [~odbitk*|odbitek|wywoła*|wydruk*], en: [~print*]}
      - {id: album, role: minor, pl: [~album*|fotoksiążk*|fotoalbum*]}
      - {id: make-up, role: addOn, pl: [~makijaż*|wizaż*], en: [~makeup]}
      - {id: studio-hire, role: minor, pl: [~wynaj* studi*], en: [~studio hire|rental]}
    facets:
      - id: setting
        values:
          - {id: studio, pl: [studio|studiu|studyjn*|atelier]}
          - {id: outdoors, pl: [plener*|parku|lesie|plaży, na zewnątrz|dworze, świeżym powietrzu], en: [outdoor*|outside|park]}
          - {id: at-home, pl: [lifestyle*|domow*, w domu, u nas|klienta], en: [at home, our home]}
      - id: document
        values:
          - {id: national, role: usual, pl: [dowód|dowodu|paszport*|legitymacj*], en: [passport*]}
          - {id: visa, pl: [wiza|wizy|wizę|wizow*|usa], en: [visa]}
          - {id: diploma, pl: [dyplom*], en: [diploma]}
      - id: size
        values:
          - {id: mini, pl: [mini|minisesj*|krótk*|szybk*], en: [short|quick]}
          - {id: premium, pl: [premium|maxi|rozszerzon*|vip]}
      - id: age
        values:
          - {id: child, range: [0, 17], role: special, listed: [dzieci]}
      - id: minutes
