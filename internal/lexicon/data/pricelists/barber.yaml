sets:
  barber-beard:
    pl: [broda|brody|brodę|brodą|brodzie|bródk*|zarost*]
    en: [beard*|stubble|goatee, facial hair]
  barber-grey:
    pl: [odsiwi*|siw*|posiwia*|cover|przyciemni*|farb*|pofarb*|ufarb*|zafarb*|koloryzacj*|repigment*|pigmentacj*|kamuflaż*]
    en: [grey*|gray*|dye*|colour*|color*|darken*|tint*]

trades:
  - id: barber
    usual: [haircut, combo, beard]
    neighbours: [{trade: hairdresser}]
    fillers: [barber*|fryzjer*|fryzur*|włos*|hair|myci*|stylizacj*|zwykł*|klasyczn*|classic|standard*|regular|ogarn*]
    treatments:
      - id: haircut
        jobs: [haircut]
        else: [scissor-cut, fade]
        implies: [men]
        pl: [~$cut, ~skróci*|opitol*|zarosł*, ~crop|pompadour|quiff|mullet*|irokez*, ~side part, ~fryzur*, ~fryzjer* męsk*, ~męsk* fryzjer*,
          ~$cut + bez brody]
        en: [~hair, ~$cut + no beard, ~short back and sides]
        listed: [strz|głowa]
      - id: fade
        of: haircut
        else: [haircut]
        implies: [men]
        pl: [fejd*|skinfade|fade|fadem, skin fade, ~cieniowani*|wycieniow*|taper, ~do skóry, ~od zera]
      - id: buzz-cut
        of: haircut
        else: [haircut]
        implies: [men, clippers]
        pl: [~maszynk*|maszynce|nakładk*, ~na jeża|zapałkę|jedynkę|dwójkę|trójkę|czwórkę, ~jedn* długoś*, ~buzz*]
        en: [~clipper*, ~buzz cut, ~all over]
      - {id: scissor-cut, of: haircut, else: [haircut], implies: [men], beats: [buzz-cut], pl: [~nożyczk*], en: [~scissor*]}
      - id: long-cut
        of: haircut
        else: [scissor-cut, haircut]
        beats: [scissor-cut]
        implies: [men]
        pl: [~długie|długich|dłuższe|dłuższych + włos*, ~do ramion]
        en: [~long|longer hair, ~shoulder length]
      - {id: sides, role: minor, else: [haircut], implies: [men], pl: [~same|tylko|samych boki|boków|kark*|kontury, ~odśwież* boków|boki|konturów, ~podgol* kark*], en: [~line|shape up, ~neckline]}
      - {id: father-and-son, beats: [haircut], pl: [~ojciec|tata|ojca|taty|tatą + syn*, ~mnie|ja|siebie i + syn*, ~z synem|synkiem + razem|obaj|obu|oboje|też],
          en: [~father|dad + son, ~me|myself and + son|boy, ~my son and i|me], listed: [ojciec|ojca|tata|father|dad]}
      - id: beard
        jobs: [beard]
        implies: [men]
        pl: [~$barber-beard, ~trymowani*|trymer*, ~skróci*|wyrówna*|modelow*|wymodel*|kontur* + $barber-beard, ~maszynk* + trymowani*,
          ~$barber-beard + bez strzyżenia|cięcia|włosów]
        en: [~$barber-beard + no|without haircut]
      - {id: moustache, role: minor, else: [beard], implies: [men], pl: [~wąsy|wąsów|wąsa|wąs, ~$cut + wąsy|wąsów|wąsa], en: [~moustache|mustache, ~$cut + moustache|mustache]}
      - {id: combo, jobs: [combo], parts: [haircut, beard], implies: [men], pl: [~komplet*, ~pełn* serwis|pakiet], en: [~the works, ~full service]}
      - id: shave
        jobs: [shave]
        implies: [men]
        pl: [~na gładko|mokro, ~ogol*|zgol*|goleni* + twarz*, ~ogol*|zgol*|goleni* + $barber-beard]
        en: [~clean shaven, ~wet shave, ~shave* + face|beard]
      - id: head-shave
        beats: [shave, haircut]
        implies: [men]
        pl: [~ogol*|zgol*|goleni*|golark* + głow*|łeb, ~na łyso|zero|glacę, ~łysin*]
        en: [~shav* + head, ~bald]
      - {id: beard-colour, beats: [beard, hair-colour], implies: [men], pl: [~$barber-grey + $barber-beard]}
      - {id: hair-colour, implies: [men], pl: [~$barber-grey, ~$barber-grey + włos*|głow*|skroni*], en: [~$barber-grey + hair]}
      - {id: bleaching, implies: [men], beats: [hair-colour], pl: [~rozjaśni*|platyn*|blond|pasemk*|dekolor*], en: [~bleach*|highlights]}
      - {id: perm, implies: [men], pl: [~trwała|trwałą|trwałej|ondulacj*], en: [~perm|permed]}
      - id: beard-care
        beats: [beard]
        implies: [men]
        pl: [~pielęgn*|spa|nawilż*|odżyw*|saun*|regener*|olejowani* + $barber-beard]
        en: [~care|conditioning|spa + beard]
      - {id: waxing, role: minor, pl: [~wosk*|depil*|opalani*, ~nos|nosa|nosie|uszu|uszy|uszach, ~włos* z|w nosa|nosie|uszu|uszach], en: [~wax*|nose|ear|ears, ~nose|ear hair*]}
      - {id: brows, role: minor, pl: [~brwi], en: [~eyebrow*|brows]}
      - {id: design, role: minor, pl: [~wzor*|wzór|kresk*|przedział*|nacięci*, ~hair design|tattoo], en: [~design|pattern]}
      - {id: face-care, role: minor, pl: [~mask*|maseczk*|peeling*|piling*, ~oczyszcz*|pielęgn* twarzy], en: [~facial]}
      - {id: styling, role: minor, pl: [~ułoż*|układani*, ~samo|tylko myci*|umyć], en: [~wash and style]}
      - {id: hair-system, pl: [~system* włos*, ~tupet*|mikropigmentacj*], en: [~toupee, ~hair system]}
    facets:
      - id: sex
      - id: age
      - id: tool
        values:
          - {id: clippers}
          - {id: scissors, pl: [nożyczk*], en: [scissor*]}
      - id: blade
        values:
          - {id: razor, pl: [brzytw*|szawet*], en: [razor, cut throat]}
      - id: beard-length
        values:
          - {id: short-beard, pl: [krótk* brod*|zarost*, brod* krótk*], en: [short beard]}
          - {id: long-beard, pl: [dług*|duż* brod*, brod* dług*], en: [long|big beard]}
