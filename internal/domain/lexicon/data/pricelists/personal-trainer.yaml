trades:
  - id: personal-trainer
    usual: [training, consultation]
    neighbours: [{trade: fitness-class}, {trade: swimming-instructor}]
    fillers: [trener*|trening*|trenow*|ćwicz*|poćwicz*|zajęci*|sesj*|siłowni*|zacząć, train|trainer|training|session|workout*|gym|coach|start,
      siłk*|siłce, pod okiem, instruktor*, personaln*, personal, exercis*]
    treatments:
      - {id: training, jobs: [training, training-pair], listed: [tp|pt, personalny|personal, "1 : 1", tren]}
      - id: goal
        role: vague
        else: [training, consultation]
        pl: [~kondycj*|kondych*|formę|formy|sylwetk*|rzeźb*|wyrzeźbi*|ujędrni*|rozrusza*,
          ~wzmocni*|zadyszk*|kaloryfer*|sześciopak*|poślad*|zasiedzia*, ~za siebie, ~sylwetce]
        en: [~fit|fitter|shape|toned|tone|stamina, ~abs|glutes, ~six pack]
      - id: slimming
        of: training
        else: [training, consultation]
        pl: [~schudn*|odchudz*|redukcj*|redukcyjn*|zrzuci*|nadwag*|otyłoś*,
          ~schud*|oponk*|boczki|boczków|przytył*|tłuszcz|tłuszczu|chudnąć|nadprogramow*|wyszczupl*,
          ~zgubi*|spali*|pozby* + brzuch*|kilo*|kg|tłuszcz*]
        en: [~lose|losing + weight|fat|kg|kilos, ~weight|fat loss, ~slim*|overweight, ~belly fat]
      - id: strength
        of: training
        else: [training]
        pl: [~siłow|siłowy|siłowe|siłowego|siłę|siły|masę|przypakow*|hipertrofi*|kulturyst*,
          ~mięśni|mięśnie|mięśniow*|biceps*|bicek|bicka|klatę|przybrać|napakow*|silniejsz*]
        en: [~strength|stronger|bulk|bodybuilding, ~build|gain muscle*, ~muscle|muscles|hypertrophy]
      - id: lifting
        of: training
        else: [strength, training]
        pl: [trójb*|dwubój|dwuboj*, ~przysiad*, ~wyciskani*, ~bojów, ~sztang*, martw* ciąg*, ~technik* ćwiczeń,
          ~martwy|martwego|martwym|siady|siadów|podrzut*|rwani*|ciężary|ciężarów|ciężarami|boje|bojach,
          ~poprawn*|prawidłow*|technik*|technicznie + ćwicz*|wykonyw*]
        en: [powerlifting|weightlifting|deadlift*|squat*, bench press, ~barbell*|snatch, ~lifting|proper|correct form|technique]
        listed: [sq|bp|dl|mc|technika]
      - id: functional
        of: training
        else: [training]
        pl: [~funkcjonaln*|obwodow*|interwał*|kettl*|trx|hiit|tabat*|cardio, ~kettel*|odważnik*]
        en: [~functional|circuit, ~kettlebell*]
        listed: [funkc|funkcj]
      - {id: crossfit, of: training, else: [functional], pl: [crossfit*|hyrox*|runmageddon*|ocr, ~cross]}
      - id: calisthenics
        of: training
        else: [training]
        pl: [kalisteni*, ~podciąg*, street workout*, ~drążk*|drążek|pompk*|pompek, ~masą|ciężarem własnego|ciała, ~stan*|stać na rękach]
        en: [calisthenics, pull ups, ~handstand*|bodyweight, ~muscle up|ups]
      - id: corrective
        of: training
        else: [training]
        pl: [~medyczn*|korekcyjn*|prozdrowotn*|kręgosłup*|plecy|pleców|kontuzj*|uraz*|rehabilitac*|rekonstrukcj*|operacj*|garbi*,
          ~po kontuzj*|uraz*|operacj*|rekonstrukcj*|rehabilitacj*|artroskopi*, ~wad* postawy,
          ~dyskopati*|przepuklin*|rwa|rwie|rwy|endoprotez*|łąkotk*|więzad*|acl|skolioz*|lędźw*|złamani*|skręceni*|zawale|udarze|plecami|plecach,
          ~bol*|ból*|chor* + kolan*|bark*|biodr*|staw*|krzyż*, ~po zawale|udarze|złamaniu|skręceniu|endoprotezie|chorobie, ~łąkotce]
        en: [~medical|corrective|rehab*|injur*|posture|spine, ~back pain, ~after + injury|surgery, ~sciatica|hernia*, ~bad|sore knee*|back|shoulder]
        listed: [med|rehab|zdrowotn*]
      - id: maternity
        of: training
        pl: [~ciąż*|ciężarn*|poporodow*|połog*|rozejści*|kresy, ~po porodzie|ciąży|cesarce|cc, ~dna miednicy, ~dla mam,
          ~urodziłam|cesark*|cesarce|trymestr*|brzuszkiem, ~młod*|przyszł* mam*, ~po + urodzeniu]
        en: [~pregnan*|prenatal|postnatal|postpartum|diastasis, ~after + birth|baby|pregnancy, ~gave|given birth, ~c section, ~had a baby,
          ~new mum|mom|mother]
        listed: [mama|mamy|poród|porodzie]
      - id: mobility
        pl: [~rozciąg*|porozciąg*|stretching*|mobilnoś*|mobility|gibkoś*|szpagat*|rolowani*,
          ~sztywn*|zesztywn*|pospinan*|przykurcz*|elastyczn*|skłon*, ~zakres* ruchu]
        en: [~stretch*|flexib*|splits, ~stiff*|mobility]
        listed: [rozc|mobil]
      - id: running
        pl: [~bieg*|maraton*|półmaraton*|przebiec, ~truchta*|jogging*|życiówk*|ultramaraton*]
        en: [~run|running|runner*|marathon, ~jog, ~5k, ~10k]
      - {id: triathlon, pl: [~triathlon*|triatlon*|ironman*]}
      - id: conditioning
        of: training
        else: [training]
        pl: [~motory*|sportowc*|piłkarz*|narciar*|zawodnik*|skocznoś*, ~narty|nart|nartach|piłk*|piłce|siatków*|koszyków*|zwinnoś*|szybkoś*]
        en: [~conditioning|athlet*|agility, ~ski|skiing|football|soccer]
        listed: [motor]
      - id: fitness-test
        of: training
        else: [conditioning, training]
        pl: [~test*|egzamin* sprawnościow*, ~policj*|wojsk*|straży|mundurow*, sprawnościówk*|sprawnościówce,
          ~sprawnościow*|służb|służby|strażak*|awf|wot|psp, ~tor* przeszkód, ~beep test*]
        en: [~police|army, ~firefighter*|military, ~fitness test|exam]
      - id: boxing
        pl: [~boks*|kickbox*|kickboks*|tarcz*|mma, ~muay thai, ~sport*|sztuk* walki,
          ~rękawic*|sparing*|sparring*|pięściar*|worku|worek|poboksow*|kick]
        en: [~boxing|pads, ~kickboxing|punch*, ~pad work]
      - {id: self-defence, pl: [samoobron*, krav maga|magi, ~obronić|bronić|napastnik*], en: [self defence|defense, ~defend myself]}
      - {id: ems, pl: [~ems|elektrostymulac*, ~impuls*|elektrod*|prądem, ~kamizelk*|kamizelce|kombinezon*]}
      - {id: yoga, pl: [~joga|jogi|jogę|jodze], en: [~yoga]}
      - {id: pilates, pl: [~pilates*|reformer*]}
      - {id: swimming, pl: [~pływa*|basen*|kraul*], en: [~swim*]}
      - {id: racket, pl: [~tenis*|squash*|padel|padla|badminton*], en: [~tennis]}
      - {id: massage, role: minor, pl: [~masaż*], en: [~massage]}
      - id: plan
        jobs: [plan]
        pl: [~rozpisk*, ~rozpis*|ułoż* + plan*|trening*|ćwicze*, ~plan|planu, ~rozpisk*|rozpisce|rozpisa*|rozpisze|rozpisał*,
          ~zestaw*|program* ćwiczeń|trening*, ~samodzieln* + ćwicz*|trening*|trenow*, ~ćwicz*|trenuj*|trenow* sam|sama|samemu|samodzielnie]
        en: [~plan|program*|routine, ~on my own, ~by myself]
      - id: diet
        pl: [~diet*|jadłospis*|żywieni*|odżywiani*|suplement*, ~plan* żywieni*|diet*, ~konsultacj* żywieni*|diet*, ~rozpis*|ułoż* diet*|jadłospis*,
          ~jeść|posiłk*|makro|kalori*|michę|michy]
        en: [~diet|nutrition*, ~meal|diet|nutrition plan*, ~eat|eating|macros]
        listed: [żyw]
      - id: coaching
        pl: [~prowadzeni*|poprowadzi*|opiek*|współprac* + online|zdaln*|miesi*|trenersk*, ~coaching*, ~raport*|zdalnie + prowadz*|plan*|tydzień,
          ~prowadził*|prowadzić|poprowadzi* + online|zdalnie|odległość, ~stał* opiek*|współprac*,
          ~trener*|prowadz* + online|zdalnie|internet + schud*|redukcj*|masę|formę]
        en: [~online|remote|monthly coaching]
        listed: [prowadz + online|mies, prowadzenie]
        beats: [slimming, strength, goal]
      - id: body-composition
        role: minor
        pl: [~skład* ciała, ~inbody|tanit*|pomiar*, ~tkank* tłuszczow*, ~in body, ~zmierzy*|zważy*|bioimpedanc*|analizator*,
          ~ile|procent*|poziom* + tłuszcz*]
        en: [~body composition|fat, ~measurements]
        listed: [pom]
      - {id: screening, else: [consultation], pl: [~fms, ~ocen*|test*|diagnostyk* funkcjonaln*|postawy|ruchu|sprawności], en: [~assessment|screening]}
      - id: consultation
        role: vague
        else: [training]
        pl: [~konsultacj*|wywiad*, ~porozmawia*|pogada*|omówi*|doradzi*]
        en: [~consultation]
        listed: [konsult|kons|konsul]
      - {id: trial, of: training, else: [consultation, training], pl: [~próbn*|wprowadzając*|zapoznawcz*|spróbow*], en: [~trial|taster|intro*]}
      - {id: nordic-walking, pl: [~nordic, ~nordic walking, ~kijkami|kijki|kijkach]}
      - {id: cycling, pl: [~kolars*|rowerow*|kolarz*], en: [~cycling]}
      - {id: climbing, pl: [~wspinacz*|wspina*|boulder*], en: [~climbing]}
      - {id: skating, pl: [~rolki|rolkach|łyżw*], en: [~skating]}
      - {id: transformation, pl: [~metamorfoz*|przemian*], en: [~transformation]}
    facets:
      - id: party
        values:
          - id: pair
            range: [2, 2]
            role: special
            pl: [z żoną|mężem|partner*|koleżanką|kolegą|przyjaciółką|dziewczyną|chłopakiem|siostrą|bratem|mamą|kumplem|narzeczon*, 2 na 1,
              z córką|synem|tatą|przyjacielem|znajomą|znajomym, oboje|obie|obaj|dwójk*]
            en: [with a friend|mate|colleague, with my sister|brother|mum|mate]
      - id: venue
        values:
          - id: at-home
            role: special
            pl: [w domu|mieszkaniu|ogrodzie, u nas|siebie, przyjeżdża*|dojeżdża*|przychodził*]
            en: [at home]
            listed: [dojazd*]
      - id: age
        values:
          - id: senior
            range: [60, 120]
            role: special
            pl: [starsz* pan*|osob*|człowiek*|kobiet*, babci*|dziadk*|sześćdziesiątce|siedemdziesiątce|emeryturze]
            en: [retired|older|grandma|grandpa]
            listed: [60|65|55 +]
      - id: minutes
      - id: setting
        values:
          - id: outdoors
            role: special
            pl: [plener*|parku|outdoor*, świeżym powietrzu, na dworze|zewnątrz|polu, lesie]
            en: [outside|park, outdoors]
      - id: quantity
        values:
          - id: package
            role: special
            pl: [pakiet*, osiem|ośmiu|dwanaście|dwunastu|cztery|dwadzieścia treningów|treningi|wejść|spotkań]
            en: [four|five|six|eight|ten|twelve|4|5|6|8|10|12|20 personal|training|pt|sessions|workouts]
            listed: [pak|karn, 4|5|8|10|12|16|20 tp|tren|pt]
