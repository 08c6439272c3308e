trades:
  - id: dietitian
    usual: [consultation]
    fillers: [diet*|żywieniow*|nutrition*|indywidualn*|jeść|eat|eating]
    treatments:
      - {id: consultation, jobs: [consultation], role: vague, pl: [~wywiad*|porad*]}
      - {id: follow-up, jobs: [follow-up], beats: [consultation], else: [consultation], implies: [later],
        pl: [~kontrol*|postęp*, ~kolejn*|następn* wizyt*|konsultacj*|spotkani*], en: [~progress|followup, ~check in]}
      - {id: weight-loss, role: vague, else: [consultation],
        pl: [~schudn*|odchudz*|zrzuci*|nadwag*|otyłoś*|redukcj*|przytyć], en: [~lose|losing|overweight|slim*, ~weight loss]}
      - {id: meal-plan, jobs: [meal-plan], pl: [~rozpisk*|menu, ~rozpis*|plan* + posiłk*], en: [~menu], listed: [dieta na, plan* dietetyczn*]}
      - {id: plan-change, role: minor, beats: [meal-plan], else: [follow-up], pl: [~modyfikacj*|korekt*|aktualizacj*|zmodyfik*|zmian* + jadłospis*|planu], en: [~adjust*|update + plan]}
      - {id: body-analysis, jobs: [body-analysis], role: minor,
        pl: [~analiz*|pomiar* skład* ciała, inbody|tanita|bioimpedanc*, tkank* tłuszczow* + ile|poziom*|pomiar*|zmierzy*|procent*,
          ~tkank* tłuszczow*, ~ile + tłuszczu, ~pomiar*|zmierzy*|bia], en: [~body fat, ~muscle mass]}
      - {id: clinical, of: consultation, else: [consultation],
        pl: [~kliniczn*|dietoterap*|chorob*|hashimoto|cukrzyc*|insulinoopor*|tarczyc*|pcos|cholesterol*|nadciśnieni*|refluks*|celiaki*|io],
        en: [~clinical|diabet*|thyroid|insulin|coeliac|celiac]}
      - {id: gut, of: clinical, else: [clinical, consultation], pl: [~sibo|ibs|fodmap|jelit*|wzdęci*], en: [~bloat*|gut]}
      - {id: sports, of: consultation, else: [consultation], pl: [~sport*|maraton*|triathlon*|trenuj*|biegam|biegacz*|siłowni*, ~na masę], en: [~athlet*|marathon|training]}
      - {id: pregnancy, of: consultation, else: [consultation], pl: [~ciąż*|ciężarn*|karmiąc*|karmię|laktacj*], en: [~pregnan*|breastfeed*]}
      - {id: plant-based, of: consultation, else: [consultation], pl: [~wegan*|wegetarian*|wege|roślinn*], en: [~vegan|vegetarian]}
      - {id: weaning, of: consultation, else: [consultation], implies: [baby], pl: [rozszerza*|rozszerzeni* diety, ~blw], en: [~weaning]}
      - {id: bariatric, of: clinical, else: [clinical, consultation], pl: [~bariatr*]}
      - {id: psychodietetics, pl: [~psychodietet*|zajada*|objada*|kompulsyw*|emocj*, ~relacj* z jedzeniem], en: [~emotional|binge|stress eating]}
      - {id: results, role: minor, else: [consultation], pl: [~wynik*], en: [~results]}
      - {id: supplements, role: minor, else: [consultation], pl: [~suplement*], en: [~supplement*]}
      - {id: diary, role: minor, pl: [~dzienniczk*|dzienniczek], en: [~food diary]}
      - {id: intolerance-test, pl: [~test*|badani* + nietoleranc*|alergi*|intoleranc*, food detective]}
      - {id: genetic-test, pl: [~genetyczn*|dna|nutrigen*], en: [~genetic]}
      - {id: breath-test, pl: [~test* oddechow*|wodorow*], en: [~breath test]}
      - {id: calorimetry, pl: [kalorymetri*, ~przemian* materii], en: [~metabolic rate]}
      - {id: shopping, pl: [~zakupy|zakupach|sklep*|lodówk*|etykiet*], en: [~shopping|supermarket|grocery]}
      - {id: shopping-list, role: addOn, pl: [~list* zakup*], en: [~shopping list]}
      - {id: workshop, pl: [~warsztat*|gotowani*|wykład*|szkoleni*], en: [~workshop*|cooking]}
      - {id: catering, pl: [~catering*|pudełk*], en: [~meal delivery]}
      - {id: programme, pl: [~opiek*|prowadzeni*|współprac*|pakiet*|program*], en: [~ongoing|coaching]}
    facets:
      - id: age
      - id: visit
      - id: venue
      - id: party
        values:
          - {id: pair, pl: [z mężem|żoną|partnerem|partnerką, oboje]}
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
