trades:
  - id: swimming-instructor
    usual: [lesson]
    neighbours: [{trade: personal-trainer}]
    fillers: [pływa*|basen*|lekcj*|zajęci*|zajęć|nauk*|nauczy*|instruktor*|trener*|trening*|wod*|styl*,
      swim*|pool|lesson*|class|classes|learn*|teach*|water|coach, pływal*, wreszcie, pływ, rodzic*|opiekun*, parent*]
    treatments:
      - id: lesson
        jobs: [lesson]
        pl: [~od podstaw|zera, ~początkując*, ~nie umie*|potrafi*, ~utrzym* + wodzie|powierzchni, ~pieskiem|siekiera, ~nigdy + pływa*|nauczy*]
        en: [~beginner*, ~cant|cannot swim, ~never learn*, ~float*, ~non swimmer]
      - id: fear
        of: lesson
        else: [lesson]
        pl: [~lęk|lęku|lękiem|boi|boję|strach*|oswaja*|oswoi*|oswojeni*|panik*, aquafobi*|akwafobi*|hydrofobi*,
          ~boją|bać|bał|bała|boimy|przeraż*|traum*|topił*|tonął|tonęła|podtopi*|przełam*|fobi*|lękow*, ~nie zanurz*|włoż*|wejdzie|wejdę]
        en: [~afraid|scared|fear|terrified, ~phobia|panic*|anxious|nervous|frightened|drown*]
        listed: [oswaj]
      - id: technique
        jobs: [technique]
        else: [lesson]
        pl: [~doskonal*|technik*|technic*|poprawi*|podszlif*|zaawansowan*, ~kraul*|żabk*|grzbiet*|motyl*|delfin*|klasyczn*,
          ~styl|stylu|stylem + poprawi*|now*|nauczy*|doszlif*,
          ~męczę|oddech*|oddycha*|szybciej|doszlif*|szlifow*|lepiej|efektywn*|zadyszk*|krztus*|kraula, ~żabce]
        en: [~technique|improve|stroke*|crawl|freestyle|breaststroke|backstroke|butterfly, ~faster|breathing|efficien*|tired|better]
        listed: [dosk|techn|tech]
      - {id: turns, of: technique, else: [technique], pl: [~nawrot*|nawrót|skok*|skaka*, ~koziołk*|główkę|słupk*], en: [~turns, ~flip|tumble turn*]}
      - id: video-analysis
        pl: [~analiz* + wideo|video|technik*, ~wideoanaliz*|nagra*, ~sfilmow*|kamer*|podwodn*|filmow*]
        en: [~video analysis, ~film*, ~record*|camera|underwater]
        listed: [wideo|video]
      - {id: triathlon, else: [open-water, technique], pl: [~triathlon*|triatlon*|ironman*], en: [~triathlete*, ~ironman], listed: [tri]}
      - id: open-water
        pl: [open water, ~wod* otwart*, ~otwart* wod*, ~jezior*, ~morzu|morze|akwen*|piance|rzece|przepłyn* + jezior*|morz*|zatok*|akwen*]
        en: [~lake, ~sea|wetsuit]
        listed: [ow]
      - id: competition
        else: [technique]
        pl: [~zawod*|wyczyn*|masters|sekcj*, ~startow*|starty|zawodnicz*|klub*]
        en: [~competit*|squad, ~race|racing]
      - id: test-preparation
        else: [technique, lesson]
        pl: [~egzamin*|test*|awf|policj*|wojsk*|straży|mundurow*, ~sprawnościow*|sprawnościówk*|służb|służby|rekrutacj*]
        en: [~exam|test, ~police|army]
      - id: swimming-card
        pl: [kart* pływack*, ~egzamin* na kartę pływacką, ~żółt* czep*, ~kart* + pływack*|wyrobi*|zdać, ~patent* + żeglar*,
          ~dokument*|papier*|zaświadczeni* + umiem|potrafię|umiejętnoś*]
        en: [swimming card|certificate, ~swimming licence|license]
        beats: [test-preparation]
        listed: [karta, karta|kartę + egz*]
      - {id: lifeguard, pl: [~ratowni*|wopr], en: [~lifeguard*]}
      - id: aqua-aerobics
        jobs: [aqua-aerobics]
        pl: [~aqua|aerobik*|gimnastyk*, ~ćwicz*|poćwicz*|fitness*|ruch*|porusza*|taniec|zumb* + wodzie|wodn*, ~aquafit*|akwa|aquagym]
        en: [~water|pool|aqua + exercis*|workout*|fitness|gym]
        listed: [aqua]
      - id: corrective
        pl: [~korekcyjn*|korekcj*|skolioz*|kręgosłup*|rehabilitac*|terapeutyczn*|pleców|plecy, ~wad* postawy,
          ~garbi*|krzyw*|plecami|łopatk*|kifoz*|lordoz*|dyskopati*|kontuzj*|ortoped*|fizjoterapeut*|lecznicz*|zdrowotn*]
        en: [~corrective|scoliosis|rehab*|posture, ~therapeutic|spine|injur*, ~back pain|problem*]
        listed: [korekc|korek|kor|rehab]
      - {id: adapted, pl: [halliwick*, ~niepełnospraw*|autyz*|spektrum, ~asperger*|porażeni*|downa|wózku|adhd], en: [~disab*|autis*, ~special needs]}
      - {id: diving, pl: [~nurkow*|freediving*|snorkel*|płetw*, ~butl*|akwalung*|nurek|nurka|bezdech*|padi], en: [~scuba|diving, ~snorkel*|freediv*]}
      - {id: synchronised, pl: [~synchroniczn*|artystyczn*|syren*], en: [~synchroni*|mermaid*]}
      - {id: camp, pl: [~półkoloni*|obóz|obozu|obozy, ~ferie|feriach|turnus*], en: [~camp]}
      - {id: assessment, role: minor, pl: [~ocen*|sprawdz* umiejętnoś*|poziom*, ~próbn*|konsultacj*], en: [~trial|assess*]}
      - {id: ticket, role: addOn, listed: [bilet*|wypożycz*|czepek|okulark*, wstęp na]}
      - id: babies
        of: lesson
        else: [lesson]
        pl: [~niemowl*|bobas*|maluszk*|dzidzi*|półroczn*|miesięczn*|kilkumiesięczn*|trzymiesięczn*|dwulat*|dwuletn*|roczniak*,
          ~roczn* dziec*|syn*|cór*, ~1|2|3 latek|latka|latki|latkiem|lata|letni*|roczek, ~roczek|trzylat*|trzyletn*|maluch*]
        en: [~baby|babies|infant*|toddler*, ~month|months old, ~1|2|3|one|two|three year|years old]
        listed: [maluch*, z rodzicem|rodzicami|rodz]
    facets:
      - id: age
        values:
          - id: baby
            range: [0, 0.99]
            role: special
            pl: [półroczn*|trzymiesięczn*|czteromiesięczn*|pięciomiesięczn*|sześciomiesięczn*|siedmiomiesięczn*|ośmiomiesięczn*|kilkumiesięczn*|dzidzi*|maleństw*]
            listed: [niem]
          - id: adult
            range: [18, 120]
            role: usual
            pl: [nie umiem, boję, pływam, czterdziestce|pięćdziesiątce|trzydziestce, chciałbym|chciałabym|muszę się nauczyć,
              chciałbym|chciałabym|muszę nauczyć się]
            en: [i cant|cannot|never, myself]
            listed: [dor]
      - id: party
        values:
          - id: pair
            range: [2, 2]
            role: special
            pl: [rodzeństw*|bliźnia*|dwójk*|dwojga, 2|dwoje|dwóch|dwie dzieci|synów|córek|córki, z żoną|mężem|koleżanką|kolegą|dziewczyną|chłopakiem,
              "1:2", dwóch|dwie|dwoje + wnuk*|wnucz*|chłopc*|dziewczyn*, syn*|cór* i cór*|syn*, brat* i siostr*, oboje|obaj|obie]
            en: [siblings|twins, two|both kids|children|sons|daughters, with a friend]
          - id: group
            range: [3, 100]
            role: special
            pl: [z innymi, rówieśnik*|grupk*|grupce|szkółk*|szkółce]
            en: [with other|others]
            listed: [gr]
          - {id: alone, range: [1, 1], role: usual, pl: [prywatn*|osobist*, bez grupy, tylko dla mnie|niego|niej], en: [just me], listed: [ind]}
      - id: minutes
      - id: motherhood
        values:
          - {id: pregnant, role: special, pl: [ciąż*|ciężarn*], en: [pregnan*|prenatal]}
