trades:
  - id: dietitian
    usual: [consultation]
    fillers: [diet*|żywieniow*|nutrition*|indywidualn*|jeść|eat|eating, żywieni*, dietetyk*]
    treatments:
      - {id: consultation, jobs: [consultation], role: vague, pl: [~wywiad*|porad*], listed: [kons|konsult, i|1 wiz]}
      - {id: follow-up, jobs: [follow-up], beats: [consultation], else: [consultation], implies: [later], pl: [~kontrol*|postęp*,
          ~kolejn*|następn* wizyt*|konsultacj*|spotkani*, ~ważeni*, ~jestem|byłam|byłem + na diecie|u pani|u pana,
          ~sprawdzi*|omówi*|zobaczy* + efekt*|rezultat*, ~jak mi idzie], en: [~progress|followup, ~check in], listed: [kontr]}
      - {id: weight-loss, role: vague, else: [consultation, programme], pl: [~schudn*|odchudz*|zrzuci*|nadwag*|otyłoś*|redukcj*|przytyć,
          ~zgubić|chudn*|brzuch*|oponk*|przytył*|nadprogramow*|wyszczupl*|niedowag*], en: [~lose|losing|overweight|slim*, ~weight loss,
          ~shed|underweight]}
      - {id: meal-plan, jobs: [meal-plan], pl: [~rozpisk*|menu, ~rozpis*|plan* + posiłk*, ~przepis*|rozpisan*, ~gotow* diet*|plan*,
          ~co jeść + śniadani*|obiad*|codziennie], en: [~menu, ~recipes, ~what to eat + each|every], listed: [dieta na, plan* dietetyczn*,
          jadłosp*|jadł]}
      - {id: plan-change, role: minor, beats: [meal-plan], else: [follow-up],
        pl: [~modyfikacj*|korekt*|aktualizacj*|zmodyfik*|zmian* + jadłospis*|planu], en: [~adjust*|update + plan]}
      - {id: body-analysis, jobs: [body-analysis], role: minor, pl: [~analiz*|pomiar* skład* ciała, inbody|tanita|bioimpedanc*,
          tkank* tłuszczow* + ile|poziom*|pomiar*|zmierzy*|procent*, ~tkank* tłuszczow*, ~ile + tłuszczu, ~pomiar*|zmierzy*|bia,
          ~ile|procent*|poziom* + mięśni|tłuszcz*|wody, ~wiek* metaboliczn*, ~analizator*|trzewn*, ~wag*|zważy* + specjaln*|tłuszcz*],
        en: [~body fat, ~muscle mass, ~how much + fat|muscle, ~body scan], listed: [analiz*, skł + ciała]}
      - {id: clinical, of: consultation, else: [consultation],
        pl: [~kliniczn*|dietoterap*|chorob*|hashimoto|cukrzyc*|insulinoopor*|tarczyc*|pcos|cholesterol*|nadciśnieni*|refluks*|celiaki*|io,
          ~cukier|cukru|moczanow*|podagr*|wątrob*|nerek|nerki|anemi*|trzustk*|trójglicer*|miażdżyc*|niedoczynn*|endometrioz*|ciśnieni*|zgag*|onkolog*|woreczk*],
        en: [~clinical|diabet*|thyroid|insulin|coeliac|celiac, ~gout|kidney*|liver|cholesterol|prediabet*|anaemi*|hypothyr*], listed: [klin|hashi*]}
      - {id: gut, of: consultation, else: [clinical, consultation], pl: [~sibo|ibs|fodmap|jelit*|wzdęci*,
          ~jelicie|zaparci*|biegunk*|wzdęt*|wzdyma|gazy|crohn*|trawienn*], en: [~bloat*|gut, ~bowel|constipat*|digesti*]}
      - {id: sports, of: consultation, else: [consultation], pl: [~sport*|maraton*|triathlon*|trenuj*|biegam|biegacz*|siłowni*, ~na masę,
          ~półmaraton*|zawody|zawodów|zawodami|crossfit*|kolar*|trening*, ~mas* mięśniow* + zbudow*|nabra*|zwiększ*],
        en: [~athlet*|marathon|training, ~gym|bulk*|runner|ironman]}
      - {id: pregnancy, of: consultation, else: [consultation], pl: [~ciąż*|ciężarn*|karmiąc*|karmię|laktacj*, ~piersią|płodnoś*, ~spodziewam się,
          karmię|karmieni* + piersią + jeść|diet*], en: [~pregnan*|breastfeed*, ~expecting|nursing|fertility], listed: [karm]}
      - {id: plant-based, of: consultation, else: [consultation], pl: [~wegan*|wegetarian*|wege|roślinn*,
          ~odstawi*|rezygn*|zrezygn*|przesta*|rzuci* + mięs*, ~nie jem mięsa], en: [~vegan|vegetarian, ~plant based, ~meatless]}
      - {id: weaning, of: consultation, else: [consultation], implies: [baby], pl: [rozszerza*|rozszerzeni* diety, ~blw, ~pierwsze posiłki|pokarmy,
          ~stał* pokarm*, ~papk*], en: [~weaning, ~solids]}
      - {id: bariatric, of: clinical, else: [clinical, consultation], pl: [~bariatr*, ~zmniejszeni*|resekcj*|operacj* + żołądk*], en: [~gastric]}
      - {id: psychodietetics, pl: [~psychodietet*|zajada*|objada*|kompulsyw*|emocj*, ~relacj* z jedzeniem, ~obżer*|napad*,
          ~jem|jedzeni*|podjad* + stres*|nerw*|nud*|smut*, ~panuj*|opanow*|uzależni* + jedzeni*|słodycz*], en: [~emotional|binge|stress eating,
          ~comfort eat*, ~cravings]}
      - {id: results, role: minor, else: [consultation], pl: [~wynik*, ~morfologi*|lipidogram*], en: [~results, ~bloodwork]}
      - {id: supplements, role: minor, else: [consultation], pl: [~suplement*, ~witamin*|odżywk*], en: [~supplement*, ~vitamin*]}
      - {id: diary, role: minor, pl: [~dzienniczk*|dzienniczek], en: [~food diary]}
      - {id: intolerance-test, pl: [~test*|badani* + nietoleranc*|alergi*|intoleranc*, food detective,
          ~sprawdzi*|zbada* + nietoleranc*|toleruję|uczul*]}
      - {id: genetic-test, pl: [~genetyczn*|dna|nutrigen*], en: [~genetic]}
      - {id: breath-test, pl: [~test* oddechow*|wodorow*], en: [~breath test]}
      - {id: calorimetry, pl: [kalorymetri*, ~przemian* materii], en: [~metabolic rate]}
      - {id: shopping, pl: [~zakupy|zakupach|sklep*|lodówk*|etykiet*, ~kupować|markecie|koszyk*], en: [~shopping|supermarket|grocery]}
      - {id: shopping-list, role: addOn, pl: [~list* zakup*], en: [~shopping list]}
      - {id: workshop, pl: [~warsztat*|gotowani*|wykład*|szkoleni*], en: [~workshop*|cooking]}
      - {id: catering, pl: [~catering*|pudełk*], en: [~meal delivery]}
      - {id: programme, pl: [~opiek*|prowadzeni*|współprac*|pakiet*|program*, ~poprowadzi*, ~stał* opiek*|wsparci*], en: [~ongoing|coaching]}
    facets:
      - id: age
        values:
          - {id: child, pl: [niejad*, mał* pacjent*]}
          - {id: teenager, listed: [nastol*]}
      - id: visit
        values:
          - {id: first, listed: [i|1 wiz]}
          - {id: later, listed: [kontr]}
      - id: venue
      - id: party
        values:
          - {id: pair, pl: [z mężem|żoną|partnerem|partnerką|narzeczonym|narzeczoną, oboje, we dwójkę, nas dwoje], listed: [para|pary|par]}
      - id: days
        units:
          - {after: [dni|dniow*|day|days]}
          - {after: [tyg|tygod*|tydzień|week|weeks], times: 7}
          - {after: [miesiąc*|miesięc*|mies|month|months], times: 30}
        values:
          - {id: one-week, range: [7, 7], pl: [tygodniow*|siedmiodniow*, na tydzień], en: [weekly, for a week]}
          - {id: two-weeks, range: [14, 14], pl: [dwutygodniow*|czternastodniow*], en: [fortnight*]}
          - {id: one-month, range: [28, 31], pl: [miesięczn*, na miesiąc, cały miesiąc], en: [monthly, for a month, whole month]}
          - {id: three-months, range: [84, 92], pl: [trzymiesięczn*|kwarta*]}
