trades:
  - id: massage
    usual: [classic, relaxing, therapeutic, thai]
    neighbours: [{trade: physiotherapist}]
    fillers: [masaż*|masarz*|massage*|wymasow*|pomasow*|rozmasow*|masażyst*|rytuał*|sesj*|manualn*|tradycyjn*|traditional|mięśn*]
    treatments:
      - {id: classic, jobs: [classic], pl: [~szwedzk*|zwykł*], en: [~regular|standard], listed: [klas]}
      - id: relaxing
        jobs: [relaxing]
        else: [aroma, classic, lomi-lomi, balinese]
        pl: [~relaks*|zrelaks*|odpręż*|wycisz*|antystres*|odstres*|odpocz*|relax]
        en: [~unwind|destress]
      - {id: stress, role: vague, else: [relaxing, aroma, classic], pl: [~stres*|zestres*|zmęcz*|przemęcz*|delikatn*], en: [~stress*|gentle|tired]}
      - {id: aroma, of: relaxing, pl: [~aromaterap*|aromat*|eteryczn*|zapachow*], en: [~aroma*, ~essential oil*]}
      - {id: hot-stones, beats: [relaxing], pl: [~kamieni*|kamienie|kamyk*|bazalt*, gorąc*|ciepł* kamieni*], en: [hot stone*, ~stones]}
      - {id: candle, of: relaxing, pl: [~świec*|świecą], en: [~candle*]}
      - {id: chocolate, of: relaxing, pl: [~czekolad*], en: [~chocolate]}
      - {id: honey, pl: [~miod*|miód], en: [~honey]}
      - {id: sports, jobs: [sports], else: [deep-tissue], pl: [~sportowc*|powysiłk*|potrening*|izometryczn*]}
      - {id: exertion, role: vague, else: [sports, deep-tissue, classic], pl: [~zakwas*|trening*|maraton*|półmaraton*|siłowni*|zawod*|biega*|biegu], en: [~workout|marathon|gym|training|race|running]}
      - {id: deep-tissue, beats: [sports], else: [sports, therapeutic], pl: [tkanek głębokich, ~głębok*|mocn*|intensywn*|powięzi*], en: [deep tissue, ~deep|firm|strong|myofascial]}
      - {id: therapeutic, jobs: [therapeutic], else: [deep-tissue, classic], pl: [~terapeutyczn*|rehabilitac*|medyczn*|przeciwból*|zdrowotn*], en: [~medical]}
      - {id: trigger-points, of: therapeutic, else: [deep-tissue, therapeutic], pl: [~punkt* spustow*], en: [~trigger point*]}
      - id: pain
        role: vague
        else: [therapeutic, classic, deep-tissue]
        pl: [~$pain, ~spięt*|napięt*|pospinan*|napięci*|rozluźni*|rwa|rwę|rwy]
        en: [~tense|tension|tight|knot*|sciatica]
      - {id: lymphatic, beats: [therapeutic], pl: [~drenaż*|limfat*|limfodrenaż*, drenaż* limfatyczn*], en: [~lymph*|drainage, lymphatic drainage]}
      - {id: swelling, role: vague, else: [lymphatic, pressotherapy], pl: [~obrzęk*|opuch*|puchn*|spuch*, ~ciężki* nogi|nóg, ~zatrzym* wod*], en: [~swollen|swelling, ~water retention]}
      - {id: pressotherapy, pl: [presoterapi*], en: [pressotherapy]}
      - {id: slimming, else: [cupping, wood], pl: [~antycellulit*|antycelulit*|cellulit*|celulit*|wyszczupl*|ujędrni*|modeluj*|odchudz*, ~pomarańczow* skórk*], en: [~slimming]}
      - {id: cupping, pl: [~bańk*|baniek|bańce, ~antycellulit* + bańk*], en: [~cupping|cups]}
      - {id: wood, pl: [maderoterapi*], en: [maderotherapy, wood therapy]}
      - {id: thai, jobs: [thai]}
      - {id: thai-oil, of: thai, pl: [~tajsk* + olej*], en: [~thai + oil|oils]}
      - {id: herbal-stamps, pl: [~stempl*|stempel*], en: [~herbal]}
      - {id: lomi-lomi, pl: [lomi, lomi lomi, lomi lomi nui, ~hawajsk*], en: [~hawaiian]}
      - {id: balinese, pl: [~balijsk*|bali], en: [~balinese]}
      - {id: ayurvedic, pl: [ajurwed*|abhyang*|shirodhar*], en: [ayurved*]}
      - {id: shiatsu, pl: [shiatsu|akupresur*], en: [acupressure]}
      - {id: bamboo, pl: [~bambus*], en: [~bamboo]}
      - {id: tantric, pl: [~tantr*]}
      - {id: sound, pl: [~misami|misy|dźwięk*], en: [~sound|bowls]}
      - {id: four-hands, pl: [~4|cztery ręce], en: [~4|four hand*]}
      - {id: facial, implies: [face], pl: [~twarz*|buzi*], en: [~face|facial]}
      - {id: kobido, of: facial, implies: [face], pl: [kobido, ~lifting*|japońsk*|odmładz*], en: [~japanese|facelift, ~face lift*]}
      - {id: buccal, of: facial, implies: [face], pl: [transbukaln*|bukaln*], en: [buccal]}
      - {id: reflexology, implies: [feet], pl: [refleksolog*|refleksoterap*], en: [reflexology]}
      - id: pregnancy
        beats: [classic, relaxing, therapeutic]
        pl: [~ciąż*|ciężarn*|prenataln*|trymestr*, ~przyszł* mam*, ~spodziewam się dziecka]
        en: [~pregnan*|prenatal|expecting]
      - {id: scrub, pl: [~peeling*|piling*], en: [~scrub]}
      - {id: taping, role: minor, pl: [~taping*|kinesiotap*|kinezjotap*|tejp*]}
    facets:
      - id: area
        values:
          - {id: whole-body, range: [1, 1], role: usual, pl: [cał* ciał*, całościow*|całoś*|całkowit*, od stóp do głów|głowy], en: [full|whole body, head to toe]}
          - {id: partial, range: [2, 5], pl: [częściow*, wybran*|jedn* parti*|częś*], en: [partial]}
          - {id: back, range: [2, 3], pl: [plecy|pleców|plecach|plecami|kręgosłup*|grzbiet*|lędźwi*|krzyż*], en: [back|spine]}
          - {id: neck, range: [3, 3], pl: [kark*|szyj*|szyi|bark*|ramion*], en: [neck|shoulder*]}
          - {id: legs, range: [4, 4], pl: [nogi|nóg|nogach|łyd*|uda|ud|udach|poślad*, kończyn* doln*], en: [leg|legs|calves|thigh*]}
          - {id: arms, range: [5, 5], pl: [rąk|dłoni*], en: [arms|hand]}
          - {id: feet, range: [6, 6], pl: [stóp|stopy|stopach], en: [foot|feet]}
          - {id: head, range: [7, 7], pl: [głowy|głowę|głowa], en: [head|scalp]}
          - {id: face, range: [8, 8], pl: [twarz*], en: [face]}
          - {id: belly, range: [9, 9], pl: [brzuch*], en: [belly|abdom*]}
      - id: party
        values:
          - id: pair
            pl: [mnie|ja i + żon*|męża|mąż|partner*|dziewczyn*|chłopak*|narzeczon*|mamy|przyjaciółk*, dla nas, dwojga,
              z żoną|mężem|partnerem|partnerką|dziewczyną|chłopakiem|narzeczoną|narzeczonym|przyjaciółką]
            en: [me and my, wife|husband|partner|girlfriend|boyfriend and i|me]
      - id: minutes
      - id: age
      - id: venue
