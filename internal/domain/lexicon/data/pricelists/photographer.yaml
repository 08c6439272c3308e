trades:
  - id: photographer
    usual: [portrait, family]
    fillers: [zdjęci*|zdjęć|fotk*|fotek|foto|foty|fotograf*|sesj*|ujęci*|ujęć|profesjonaln*|ładn*|pakiet*,
      photo*|picture*|pics|shoot|session|taken|professional, pamiątk*, uwieczni*, focie|fotografi*, zdj, shots]
    treatments:
      - id: id-photos
        jobs: [id-photos]
        pl: [~legitymacyjn*|paszportow*|biometryczn*|mlegitymacj*, ~dowód|dowodu|dowodow*|paszport*|legitymacj*|legitk*|wizy|wizę|wizow*|dyplomu,
          ~praw* jazdy, ~prawka|prawko, ~kart* pobytu|miejsk*|kierowcy|wędkarsk*, ~do dokument*, ~książeczk*, ~wniosku|wniosek|urzędow* + zdjęci*,
          ~legitce]
        en: [~passport*|visa|licence|license|biometric, ~residence card|permit, ~id card]
        listed: [dok|dokumenty|dokumentów|paszp|dow|legit|wiza|biometr*]
        beats: [baby, newborn, children, business]
      - id: portrait
        jobs: [portrait]
        pl: [~indywidualn*|tinder*|instagram*|randkow*|profilow*, ~portret*|insta|insty|instę, ~dla siebie]
        en: [~dating|profile, ~of myself]
        listed: [portr|indyw]
      - id: business
        of: portrait
        else: [portrait]
        pl: [~biznesow*|wizerunkow*|cv|linkedin*|headshot*, sesj* biznesow*|wizerunkow*, $photo + cv|linkedin*, ~mark* osobist*,
          ~wizytówk*|firmow* + stron*|zdjęci*|portret*, ~życiorys*|rekrutac*, ~szukam pracy, ~podani* o pracę]
        en: [~business|corporate|resume, headshot*, ~personal brand*, $photo + linkedin|cv|resume, ~job application*]
        listed: [biznes|biz|bizn|wizer*]
      - {id: team, of: business, else: [business], pl: [~zespoł*|zespół|pracowni*|załog*], en: [~team|staff|employees]}
      - {id: feminine, of: portrait, else: [portrait], pl: [~kobiec*|glamour|beauty, ~kobieco, ~poczuć + piękn*|atrakcyjn*]}
      - id: boudoir
        else: [feminine]
        pl: [~buduar*|sensualn*|zmysłow*|akt|aktu|akty|bieliźnie, ~bielizn*|rozbieran*|erotyczn*|seksown*|pikantn*|intymn*|nago]
        en: [boudoir, ~lingerie|nude, ~sensual|sexy|intimate]
      - id: portfolio
        else: [portrait]
        pl: [~portfolio|model|modelk*|modeling*|modow*|aktorsk*|casting*|polaroid*|lookbook*, ~agencj* + model*|aktor*, ~snapy|snapów]
        en: [~fashion|actor*, ~modelling|modeling]
      - id: family
        jobs: [family]
        pl: [~rodzin*|pokoleniow*|dziadk*, ~rodzic*|dziećmi|dzieciakami|wnukami|wnuczętami + zdjęci*|sesj*|fotk*|wspóln*, ~wielopokoleniow*]
        en: [~family, ~with our|my|the kids|children, ~grandparents]
        listed: [rodz]
      - id: maternity
        pl: [sesj* ciążow*|brzuszkow*, ~ciąż*|brzuszk*|brzuch*, ~spodziewa* + dziecka, ~ciężarn*|brzuszek|trymestr*|rodzę|porodem,
          ~jestem w 6|7|8|9|szóstym|siódmym|ósmym|dziewiątym miesiącu, ~zanim|nim urodzę, ~przed porodem, ~przyszł* mam*, ~spodziewam* się,
          ~oczekuj* + dziecka|maleństw*]
        en: [maternity + $photo, ~maternity|pregnan*|bump|expecting, ~baby bump, ~mum|mom to be]
        listed: [brzuszk*|ciąż]
        beats: [family]
      - id: newborn
        pl: [sesj* noworodkow*, ~noworod*|nowonarodzon*|urodził*|dniow*|tygodniow*,
          ~newborn*|maleństw*|kilkudniow*|dwutygodniow*|narodzin*|narodzon*, ~urodzi|urodzeniu]
        en: [newborn + $photo, ~newborn|born, ~days old, ~just had a baby]
        listed: [nowor*]
        beats: [family]
      - id: baby
        else: [children, newborn, family]
        pl: [~niemowl*|bobas*|miesięczn*, ~półroczn*|raczkuj*|siedząc*|trzymiesięczn*|kilkumiesięczn*]
        en: [~baby, ~infant]
        listed: [niem]
      - id: children
        else: [family]
        pl: [sesj* dziecięc*, ~dziecięc*]
        en: [~kids|children session|portrait*|photos]
        listed: [dziec|dziecko]
        beats: [family]
      - id: first-birthday
        else: [children, baby, family]
        pl: [~roczek|roczk*, ~pierwsz* urodzin*, cake smash, smash cake, roczkow*, ~kończy|skończy rok|roczek, ~1 urodzin*, ~tort|tortem|torcik*]
        en: [~first birthday, ~turning|turns one|1, ~1st birthday]
      - id: christmas
        pl: [~świąteczn*|bożonarodzeniow*|mikołajkow*|choink*, ~mikołaj*|gwiazdk*|święta|wigili*, ~boż* narodzeni*, ~choince|gwiazdce]
        en: [~christmas|xmas, ~santa|festive]
        listed: [świąt|xmas]
      - id: couple
        pl: [sesj* narzeczeńsk*, ~narzeczeńsk*|zaręczyn*|narzeczon*|rocznic*|walentynk*|zakochan*|par|pary, ~we dwoje, ~dla dwojga,
          ~z chłopakiem|dziewczyną, ~oświadcz*|zaręczy*|narzeczeń*]
        en: [~engagement|engaged|couple*|proposal|anniversary|fiance*, ~propose|proposing|girlfriend|boyfriend]
        listed: [narzecz|para]
        beats: [wedding]
      - id: wedding
        jobs: [wedding]
        pl: [~reportaż* ślubn*|weseln*, ~ślub*|żenię|pobieramy|hajta*, ~wychodzę za mąż]
        en: [~married|marrying]
        listed: [ślub]
      - id: ceremony
        of: wedding
        else: [wedding]
        pl: [~ceremoni*|usc|cywiln*|urzędzie, ~cywilny|cywilnego|urzędu|urząd|przysięg*, ~sam|tylko ślub]
        en: [~ceremony|civil|registry, ~town|city hall]
      - id: wedding-day
        of: wedding
        else: [wedding]
        pl: [~wesel*|oczepin*|całodniow*|przygotowa*, ~weselich*|poprawin*, ~pierwsz* tańc*|taniec, ~cały dzień + ślub*]
        en: [~reception, ~full|whole|all day, ~first dance, ~getting ready]
        beats: [ceremony]
      - id: wedding-outdoor
        pl: [plener* + ślub*|poślubn*, ~poślubn*, sesj* ślubn*, ~sesj* + po ślubie, ~sukni* + plener*|sesj*|górach|morzem, ~młod* par* + plener*]
        en: [~post wedding, ~outdoor + wedding]
        beats: [wedding]
        listed: [plener + ślub*|śl]
      - {id: event, jobs: [event], pl: [~uroczystoś*|fotorelacj*|fotoreporta*|okolicznościow*]}
      - id: christening
        of: event
        else: [event]
        pl: [~chrzci*|chrzest|chrztu|chrzcie, ~chrzcimy|ochrzci*|chrzcin*]
        en: [~christening|baptism, ~baptis*|baptiz*]
        listed: [chrz]
      - {id: communion, of: event, else: [event], pl: [~komuni*, ~albie|komunijn*], en: [~communion], listed: [kom]}
      - id: party
        of: event
        else: [event]
        pl: [~urodzin*|osiemnast*|jubileusz*|czterdziestk*|pięćdziesiątk*|panieńsk*,
          ~osiemnastk*|kawalersk*|imienin*|sześćdziesiątk*|siedemdziesiątk*|trzydziestk*, ~złot*|srebrn* gody|wesel*, ~baby shower,
          ~18|30|40|50|60 urodzin*, ~osiemnastce]
        en: [~birthday, ~hen|stag party|do]
      - {id: prom, of: event, else: [event], pl: [~studniówk*|bal|balu, ~studniówce], en: [~prom]}
      - id: conference
        of: event
        else: [event]
        pl: [~konferencj*|gala|gali|galę|targi|targów|event*, ~imprez* firmow*, ~szkoleni*|kongres*|bankiet*|integracyjn*|sympozj*|wernisaż*]
        en: [~conference, ~corporate|company event|party, ~trade show|fair]
      - {id: school, pl: [~szkoln*|przedszkol*|klasow*|absolwen*], en: [~graduation|school]}
      - id: product
        pl: [~produkt*|packshot*|allegro|sklep*|biżuteri*|katalog*|commerce, ~biał* tle|tło,
          ~towar*|asortyment*|wyrob*|rękodzieł*|vinted|ubrań|ciuch*|kosmetyków|świec|świeczek|aukcj*|sprzedaję]
        en: [~product*|shop|store|amazon|etsy|jewel*, ~white background, ~ecommerce|merchandise]
        listed: [prod|packsh*]
      - id: food
        else: [product]
        pl: [~kulinarn*|potraw*|dań|jedzeni*|menu, ~restauracj*|dania|ciast|wypiek*|pyszne|glovo]
        en: [~food|dishes, ~restaurant]
      - id: interiors
        pl: [~wnętrz*|nieruchomoś*|mieszkani*|apartament*|architektur*|airbnb|otodom*, ~lokalu|pensjonat*|hotelu|kawalerk*|domku|domków|booking*,
          ~dom|domu + sprzeda*|ogłoszeni*|wynaj*]
        en: [~interior*|property|apartment|flat, ~real estate, ~house + sell*|sale|listing]
        listed: [nieruch*]
      - {id: pet, pl: [~$pet], en: [~$pet]}
      - {id: car, pl: [~motoryzacyjn*|samoch*|auta|motocykl*], en: [~car]}
      - {id: drone, pl: [~dron*, ~lotu ptaka, ~z powietrza, ~z góry, ~lotnicz*], en: [~aerial, ~drone*, ~from above]}
      - {id: film, pl: [~film*|teledysk*|kamerzyst*|wideo*, ~nagra*|nakręc*|kamerzyst*|rolki|rolek], en: [~video*, ~reels|filming|videograph*]}
      - {id: booth, pl: [fotobudk*|fotolustr*], en: [photo booth]}
      - id: restoration
        pl: [~renowacj*|odnowi*|odrestaur*|rekonstrukcj*, ~star* zdję*|fotografi*,
          ~podart*|zniszczon*|wyblak*|pożółk*|przedwojenn*|pognieci*|poplamion*|uszkodzon*|koloryzac*|pokolorow*|uratow*|odratow*|naprawi*|porwan*|spłowiał*]
        en: [~restor*, ~torn|faded|damaged|colouri*|colorize, ~old photo*|picture*]
        beats: [family, wedding, portrait, scanning, retouch]
        listed: [renow|rekonstr*]
      - id: scanning
        role: minor
        pl: [~skan*|zeskan*|digitaliz*, ~slajd*|przeźrocz*|negatyw*|vhs|kaset*|przegra*|cyfrow*]
        en: [~scan*, ~slides|negatives|digiti*]
      - id: retouch
        role: minor
        pl: [~retusz*|wyretusz*|obróbk*, ~photoshop*|fotomontaż*|przerobi*|obrobi*, ~usun*|wyciąć|zmieni* + tło|tła|osobę|zmarszczk*]
        en: [~retouch*, ~edit|editing|airbrush*]
      - {id: prints, role: minor, pl: [~odbitk*|odbitek|wywoła*|wydruk*, ~drukow*|wydrukow*|powiększeni*], en: [~print*], listed: [odb]}
      - {id: album, role: minor, pl: [~album*|fotoksiążk*|fotoalbum*]}
      - {id: make-up, role: addOn, pl: [~makijaż*|wizaż*], en: [~makeup]}
      - {id: studio-hire, role: minor, pl: [~wynaj* studi*], en: [~studio hire|rental]}
      - {id: seasonal, pl: [~wielkanoc*|jesienn*|wiosenn*|halloween*, ~dzień|dnia mamy|matki], en: [~easter|autumn]}
      - {id: sports, pl: [~mecz*|turniej*|zawodów|zawodach|koncert*], en: [~match|tournament|concert]}
      - {id: funeral, pl: [~pogrzeb*], en: [~funeral]}
      - {id: film-developing, else: [prints], pl: [~klisz*|analog*, ~wywoła* + film*|klisz*], en: [~develop* + film|roll]}
      - {id: canvas, role: minor, else: [prints], pl: [~fotoobraz*|płótnie|płótno], en: [~canvas]}
    facets:
      - id: setting
        values:
          - {id: studio, pl: [studio|studiu|studyjn*|atelier], en: [indoor*], listed: [stud]}
          - id: outdoors
            pl: [plener*|parku|lesie|plaży, na zewnątrz|dworze, świeżym powietrzu, ogrodzie|łące|naturze|starówce|jeziorem|morzem|górach|polu|dworzu]
            en: [outdoor*|outside|park, forest|beach|garden|nature]
            listed: [plen]
          - {id: at-home, pl: [lifestyle*|domow*, w domu, u nas|klienta], en: [at home, our home]}
      - id: document
        values:
          - {id: national, role: usual, pl: [dowód|dowodu|paszport*|legitymacj*, prawka|prawko, praw* jazdy], en: [passport*], listed: [paszp|dow]}
          - {id: visa, pl: [wiza|wizy|wizę|wizow*|usa, stanów|ameryk*|amerykańsk*], en: [visa, american, green card]}
          - {id: diploma, pl: [dyplom*], en: [diploma]}
      - id: size
        values:
          - {id: mini, pl: [mini|minisesj*|krótk*|szybk*], en: [short|quick]}
          - {id: premium, pl: [premium|maxi|rozszerzon*|vip]}
      - id: age
        values:
          - {id: child, range: [0, 17], role: special, listed: [dzieci]}
          - id: baby
            range: [0, 0.99]
            role: special
            pl: [półroczn*|trzymiesięczn*|dwumiesięczn*|czteromiesięczn*|pięciomiesięczn*|sześciomiesięczn*|kilkumiesięczn*|miesięczne|miesięcznego|miesięcznej]
      - id: minutes
