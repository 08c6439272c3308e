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
        pl: [~relaks*|zrelaks*|odpręż*|wycisz*|antystres*|odstres*|odpocz*|relax, ~odpłyn*|odetchn*|wyluz*|chill*|błog*|ukoj*|uspok*|rozpie*]
        en: [~unwind|destress, ~pamper*|soothing|calming, ~switch off]
      - id: stress
        role: vague
        else: [relaxing, aroma, classic]
        pl: [~stres*|zestres*|zmęcz*|przemęcz*|delikatn*, ~nerw*|bezsenn*|wykończ*|wyczerp*|padnię*|wypal*|łagodn*, ~ciężk* tygod*|tydzień|okres*]
        en: [~stress*|gentle|tired, ~exhausted|anxi*|insomnia|burnout]
      - id: aroma
        of: relaxing
        pl: [~aromaterap*|aromat*|eteryczn*|zapachow*, ~pachn*|lawend*|olejkami]
        en: [~aroma*, ~essential oil*, ~scented|lavender]
      - id: hot-stones
        beats: [relaxing]
        pl: [~kamieni*|kamienie|kamyk*|bazalt*, gorąc*|ciepł* kamieni*]
        en: [hot stone*, ~stones, ~rocks]
        listed: [kam, gor kamieni*, gor . kamieni*]
      - {id: candle, of: relaxing, pl: [~świec*|świecą, ~wosk*, ~masł* shea], en: [~candle*]}
      - {id: chocolate, of: relaxing, pl: [~czekolad*], en: [~chocolate]}
      - {id: honey, pl: [~miod*|miód], en: [~honey]}
      - {id: sports, jobs: [sports], else: [deep-tissue], pl: [~sportowc*|powysiłk*|potrening*|izometryczn*]}
      - id: exertion
        role: vague
        else: [sports, deep-tissue, classic]
        pl: [~zakwas*|trening*|maraton*|półmaraton*|siłowni*|zawod*|biega*|biegu,
          ~przebieg*|rower*|mecz*|crossfit*|triathlon*|ćwicz*|trenuj*|wysił*|siłce|siłk*|zajechan*|górach]
        en: [~workout|marathon|gym|training|race|running, ~ran|run|cycling|match|exercis*|lifting|hike|athlete]
      - id: deep-tissue
        beats: [sports]
        else: [sports, therapeutic]
        pl: [tkanek głębokich, ~głębok*|mocn*|intensywn*|powięzi*, ~wygnie*|docis*|docisk*|silny|głęb*]
        en: [deep tissue, ~deep|firm|strong|myofascial, ~hard|pressure]
        listed: [tk głęb*]
      - {id: therapeutic, jobs: [therapeutic], else: [deep-tissue, classic], pl: [~terapeutyczn*|rehabilitac*|medyczn*|przeciwból*|zdrowotn*], en: [~medical]}
      - {id: trigger-points, of: therapeutic, else: [deep-tissue, therapeutic], pl: [~punkt* spustow*], en: [~trigger point*]}
      - id: pain
        role: vague
        else: [therapeutic, classic, deep-tissue]
        pl: [~$pain, ~spięt*|napięt*|pospinan*|napięci*|rozluźni*|rwa|rwę|rwy,
          ~zesztywn*|przewia*|zawia*|połama*|łupie|łupi*|korzonk*|dyskopat*|przykurcz*|skurcz*|drętw*|dokucz*|zastał*|guzk*]
        en: [~tense|tension|tight|knot*|sciatica, ~cramp*|backache|seized]
      - {id: lymphatic, beats: [therapeutic], pl: [~drenaż*|limfat*|limfodrenaż*, drenaż* limfatyczn*], en: [~lymph*|drainage, lymphatic drainage]}
      - id: swelling
        role: vague
        else: [lymphatic, pressotherapy]
        pl: [~obrzęk*|opuch*|puchn*|spuch*, ~ciężki* nogi|nóg, ~zatrzym* wod*, ~zbiera*|nadmiar*|gromadz* + wod*, ~napuch*|nabrzmia*|ołowiu|obrzmia*]
        en: [~swollen|swelling, ~water retention, ~swell*|puffy|oedema|edema, ~heavy legs, ~fluid retention]
      - {id: pressotherapy, pl: [presoterapi*], en: [pressotherapy]}
      - id: slimming
        else: [cupping, wood]
        pl: [~antycellulit*|antycelulit*|cellulit*|celulit*|wyszczupl*|ujędrni*|modeluj*|odchudz*, ~pomarańczow* skórk*,
          ~schudn*|tłuszcz*|boczk*|wysmukl*|oponk*]
        en: [~slimming, ~orange peel, ~firming]
        listed: [antycell*|antycel]
      - {id: cupping, pl: [~bańk*|baniek|bańce, ~antycellulit* + bańk*, ~baniecz*|próżniow*|zasys*], en: [~cupping|cups, ~suction]}
      - {id: wood, pl: [maderoterapi*, ~drewn*|wałkami], en: [maderotherapy, wood therapy, ~wooden]}
      - {id: thai, jobs: [thai], pl: [~na macie, ~rozciąg*|tajland*|tajk*], en: [~stretch*|thailand]}
      - {id: thai-oil, of: thai, pl: [~tajsk* + olej*], en: [~thai + oil|oils]}
      - {id: herbal-stamps, pl: [~stempl*|stempel*, ~woreczk*|ziołow*|ziołami], en: [~herbal, ~compress*|poultice*]}
      - {id: lomi-lomi, pl: [lomi, lomi lomi, lomi lomi nui, ~hawajsk*], en: [~hawaiian]}
      - {id: balinese, pl: [~balijsk*|bali], en: [~balinese]}
      - {id: ayurvedic, pl: [ajurwed*|abhyang*|shirodhar*], en: [ayurved*]}
      - {id: shiatsu, pl: [shiatsu|akupresur*], en: [acupressure]}
      - {id: bamboo, pl: [~bambus*], en: [~bamboo]}
      - {id: tantric, pl: [~tantr*]}
      - {id: sound, pl: [~misami|misy|dźwięk*], en: [~sound|bowls]}
      - {id: four-hands, pl: [~4|cztery ręce], en: [~4|four hand*]}
      - {id: facial, implies: [face], pl: [~twarz*|buzi*], en: [~face|facial]}
      - id: kobido
        of: facial
        implies: [face]
        pl: [kobido, ~lifting*|japońsk*|odmładz*, ~zmarszcz*|owal*|odmłodz*]
        en: [~japanese|facelift, ~face lift*, ~wrinkle*, ~anti ageing|aging]
      - {id: buccal, of: facial, implies: [face], pl: [transbukaln*|bukaln*, ~wewnątrzustn*|bruksizm*|żuchw*|szczęk*], en: [buccal, ~jaw]}
      - {id: foot-massage, else: [reflexology], implies: [feet], pl: [~masaż* stóp], en: [~foot|feet massage|rub]}
      - id: reflexology
        implies: [feet]
        pl: [refleksolog*|refleksoterap*, ~receptor*, ~punkt*|ucisk* + stop*|stóp]
        en: [reflexology, ~points + feet|foot]
        listed: [refleks|refl]
      - id: pregnancy
        beats: [classic, relaxing, therapeutic]
        pl: [~ciąż*|ciężarn*|prenataln*|trymestr*, ~przyszł* mam*, ~spodziewam się dziecka, ~jestem w + miesiącu|tygodniu|tc, ~brzuszk*|ciężarów*,
          ~przy nadziei, ~przed porodem]
        en: [~pregnan*|prenatal|expecting, ~trimester|bump, ~mum|mom to be]
      - {id: scrub, pl: [~peeling*|piling*], en: [~scrub]}
      - {id: taping, role: minor, pl: [~taping*|kinesiotap*|kinezjotap*|tejp*]}
      - {id: scar, else: [therapeutic], pl: [~blizn*|cesarc*|cesarsk*], en: [~scar|scars]}
      - {id: headache, role: vague, implies: [head], else: [therapeutic, relaxing, classic], pl: [~migren*], en: [~migraine*|headache*]}
    facets:
      - id: area
        values:
          - id: whole-body
            range: [1, 1]
            role: usual
            pl: [cał* ciał*, całościow*|całoś*|całkowit*, od stóp do głów|głowy, od góry do dołu, wszystko|wszędzie]
            en: [full|whole body, head to toe, all over, everything]
          - {id: partial, range: [2, 5], pl: [częściow*, wybran*|jedn* parti*|częś*], en: [partial]}
          - id: back
            range: [2, 3]
            pl: [plecy|pleców|plecach|plecami|kręgosłup*|grzbiet*|lędźwi*|krzyż*, łopatk*|plecki|krzyż|korzonk*]
            en: [back|spine, lumbar|backache]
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
              z żoną|mężem|partnerem|partnerką|dziewczyną|chłopakiem|narzeczoną|narzeczonym|przyjaciółką, rocznic*|walentynk*, obok siebie,
              dla dwóch]
            en: [me and my, wife|husband|partner|girlfriend|boyfriend and i|me, side by side, anniversary]
      - id: minutes
      - id: age
      - id: venue
