trades:
  - id: swimming-instructor
    usual: [lesson]
    neighbours: [{trade: personal-trainer}]
    fillers: [pływa*|basen*|lekcj*|zajęci*|zajęć|nauk*|nauczy*|instruktor*|trener*|trening*|wod*|styl*, swim*|pool|lesson*|class|classes|learn*|teach*|water|coach]
    treatments:
      - id: lesson
        jobs: [lesson]
        pl: [~od podstaw|zera, ~początkując*, ~nie umie*|potrafi*]
        en: [~beginner*, ~cant|cannot swim]
      - id: fear
        of: lesson
        else: [lesson]
        pl: [~lęk|lęku|lękiem|boi|boję|strach*|oswaja*|oswoi*|oswojeni*|panik*, aquafobi*|akwafobi*|hydrofobi*]
        en: [~afraid|scared|fear|terrified]
      - id: technique
        jobs: [technique]
        else: [lesson]
        pl: [~doskonal*|technik*|technic*|poprawi*|podszlif*|zaawansowan*, ~kraul*|żabk*|grzbiet*|motyl*|delfin*|klasyczn*]
        en: [~technique|improve|stroke*|crawl|freestyle|breaststroke|backstroke|butterfly]
      - {id: turns, of: technique, else: [technique], pl: [~nawrot*|nawrót|skok*|skaka*], en: [~turns]}
      - {id: video-analysis, pl: [~analiz* + wideo|video|technik*, ~wideoanaliz*|nagra*], en: [~video analysis, ~film*]}
      - id: triathlon
        else: [open-water, technique]
        pl: [~triathlon*|triatlon*|ironman*]
        en: [~triathlete*]
      - {id: open-water, pl: [open water, ~wod* otwart*, ~otwart* wod*, ~jezior*], en: [~lake]}
      - {id: competition, else: [technique], pl: [~zawod*|wyczyn*|masters|sekcj*], en: [~competit*|squad]}
      - id: test-preparation
        else: [technique, lesson]
        pl: [~egzamin*|test*|awf|policj*|wojsk*|straży|mundurow*]
        en: [~exam|test]
      - {id: swimming-card, pl: [kart* pływack*, ~egzamin* na kartę pływacką, ~żółt* czep*], en: [swimming card|certificate]}
      - {id: lifeguard, pl: [~ratowni*|wopr], en: [~lifeguard*]}
      - {id: aqua-aerobics, jobs: [aqua-aerobics], pl: [~aqua|aerobik*|gimnastyk*]}
      - id: corrective
        pl: [~korekcyjn*|korekcj*|skolioz*|kręgosłup*|rehabilitac*|terapeutyczn*|pleców|plecy, ~wad* postawy]
        en: [~corrective|scoliosis|rehab*|posture]
      - {id: adapted, pl: [halliwick*, ~niepełnospraw*|autyz*|spektrum], en: [~disab*|autis*]}
      - {id: diving, pl: [~nurkow*|freediving*|snorkel*|płetw*], en: [~scuba|diving]}
      - {id: synchronised, pl: [~synchroniczn*|artystyczn*|syren*], en: [~synchroni*|mermaid*]}
      - {id: camp, pl: [~półkoloni*|obóz|obozu|obozy], en: [~camp]}
      - {id: assessment, role: minor, pl: [~ocen*|sprawdz* umiejętnoś*|poziom*, ~próbn*|konsultacj*], en: [~trial|assess*]}
      - {id: ticket, role: addOn, listed: [bilet*|wypożycz*|czepek|okulark*, wstęp na]}
    facets:
      - id: age
      - id: party
        values:
          - id: pair
            range: [2, 2]
            role: special
            pl: [rodzeństw*|bliźnia*|dwójk*|dwojga, 2|dwoje|dwóch|dwie dzieci|synów|córek|córki, z żoną|mężem|koleżanką|kolegą|dziewczyną|chłopakiem, "1:2"]
            en: [siblings|twins, two|both kids|children|sons|daughters]
      - id: minutes
      - id: motherhood
        values:
          - {id: pregnant, role: special, pl: [ciąż*|ciężarn*], en: [pregnan*|prenatal]}
