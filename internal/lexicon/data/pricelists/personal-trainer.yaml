trades:
  - id: personal-trainer
    usual: [training, consultation]
    neighbours: [{trade: fitness-class}, {trade: swimming-instructor}]
    fillers: [trener*|trening*|trenow*|ćwicz*|poćwicz*|zajęci*|sesj*|siłowni*|zacząć, train|trainer|training|session|workout*|gym|coach|start]
    treatments:
      - {id: training, jobs: [training, training-pair], listed: [tp|pt]}
      - id: goal
        role: vague
        else: [training, consultation]
        pl: [~kondycj*|kondych*|formę|formy|sylwetk*|rzeźb*|wyrzeźbi*|ujędrni*|rozrusza*]
        en: [~fit|fitter|shape|toned|tone|stamina]
      - id: slimming
        of: training
        else: [training, consultation]
        pl: [~schudn*|odchudz*|redukcj*|redukcyjn*|zrzuci*|nadwag*|otyłoś*]
        en: [~lose|losing + weight|fat|kg|kilos, ~weight|fat loss]
      - id: strength
        of: training
        else: [training]
        pl: [~siłow|siłowy|siłowe|siłowego|siłę|siły|masę|przypakow*|hipertrofi*|kulturyst*]
        en: [~strength|stronger|bulk|bodybuilding, ~build|gain muscle*]
      - id: lifting
        of: training
        else: [strength, training]
        pl: [trójb*|dwubój|dwuboj*, ~przysiad*, ~wyciskani*, ~bojów, ~sztang*, martw* ciąg*, ~technik* ćwiczeń]
        en: [powerlifting|weightlifting|deadlift*|squat*, bench press]
      - id: functional
        of: training
        else: [training]
        pl: [~funkcjonaln*|obwodow*|interwał*|kettl*|trx|hiit|tabat*|cardio]
        en: [~functional|circuit]
      - {id: crossfit, of: training, else: [functional], pl: [crossfit*|hyrox*|runmageddon*|ocr, ~cross]}
      - {id: calisthenics, of: training, else: [training], pl: [kalisteni*, ~podciąg*, street workout*], en: [calisthenics, pull ups]}
      - id: corrective
        of: training
        else: [training]
        pl: [~medyczn*|korekcyjn*|prozdrowotn*|kręgosłup*|plecy|pleców|kontuzj*|uraz*|rehabilitac*|rekonstrukcj*|operacj*|garbi*,
          ~po kontuzj*|uraz*|operacj*|rekonstrukcj*|rehabilitacj*|artroskopi*, ~wad* postawy]
        en: [~medical|corrective|rehab*|injur*|posture|spine, ~back pain, ~after + injury|surgery]
      - id: maternity
        of: training
        pl: [~ciąż*|ciężarn*|poporodow*|połog*|rozejści*|kresy, ~po porodzie|ciąży|cesarce|cc, ~dna miednicy, ~dla mam]
        en: [~pregnan*|prenatal|postnatal|postpartum|diastasis, ~after + birth|baby|pregnancy]
      - id: mobility
        pl: [~rozciąg*|porozciąg*|stretching*|mobilnoś*|mobility|gibkoś*|szpagat*|rolowani*]
        en: [~stretch*|flexib*|splits]
      - id: running
        pl: [~bieg*|maraton*|półmaraton*|przebiec]
        en: [~run|running|runner*|marathon]
      - {id: triathlon, pl: [~triathlon*|triatlon*|ironman*]}
      - id: conditioning
        of: training
        else: [training]
        pl: [~motory*|sportowc*|piłkarz*|narciar*|zawodnik*|skocznoś*]
        en: [~conditioning|athlet*|agility]
      - id: fitness-test
        of: training
        else: [conditioning, training]
        pl: [~test*|egzamin* sprawnościow*, ~policj*|wojsk*|straży|mundurow*]
        en: [~police|army]
      - {id: boxing, pl: [~boks*|kickbox*|kickboks*|tarcz*|mma, ~muay thai, ~sport*|sztuk* walki], en: [~boxing|pads]}
      - {id: self-defence, pl: [samoobron*, krav maga|magi], en: [self defence|defense]}
      - {id: ems, pl: [~ems|elektrostymulac*]}
      - {id: yoga, pl: [~joga|jogi|jogę|jodze], en: [~yoga]}
      - {id: pilates, pl: [~pilates*|reformer*]}
      - {id: swimming, pl: [~pływa*|basen*|kraul*], en: [~swim*]}
      - {id: racket, pl: [~tenis*|squash*|padel|padla|badminton*], en: [~tennis]}
      - {id: massage, role: minor, pl: [~masaż*], en: [~massage]}
      - id: plan
        jobs: [plan]
        pl: [~rozpisk*, ~rozpis*|ułoż* + plan*|trening*|ćwicze*, ~plan|planu]
        en: [~plan|program*|routine]
      - id: diet
        pl: [~diet*|jadłospis*|żywieni*|odżywiani*|suplement*, ~plan* żywieni*|diet*, ~konsultacj* żywieni*|diet*, ~rozpis*|ułoż* diet*|jadłospis*]
        en: [~diet|nutrition*, ~meal|diet|nutrition plan*]
      - id: coaching
        pl: [~prowadzeni*|poprowadzi*|opiek*|współprac* + online|zdaln*|miesi*|trenersk*, ~coaching*]
      - id: body-composition
        role: minor
        pl: [~skład* ciała, ~inbody|tanit*|pomiar*, ~tkank* tłuszczow*, ~in body]
        en: [~body composition|fat]
      - {id: screening, else: [consultation], pl: [~fms, ~ocen*|test*|diagnostyk* funkcjonaln*|postawy|ruchu|sprawności], en: [~assessment|screening]}
      - {id: consultation, role: vague, else: [training], pl: [~konsultacj*|wywiad*], en: [~consultation]}
      - {id: trial, of: training, else: [consultation, training], pl: [~próbn*|wprowadzając*|zapoznawcz*|spróbow*], en: [~trial|taster|intro*]}
    facets:
      - id: party
        values:
          - id: pair
            range: [2, 2]
            role: special
            pl: [z żoną|mężem|partner*|koleżanką|kolegą|przyjaciółką|dziewczyną|chłopakiem|siostrą|bratem|mamą|kumplem|narzeczon*, 2 na 1]
      - id: venue
      - id: age
      - id: minutes
      - id: setting
        values:
          - {id: outdoors, role: special, pl: [plener*|parku|outdoor*, świeżym powietrzu], en: [outside|park]}
