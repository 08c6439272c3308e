sets:
  dentist-take-out:
    pl: [wyrwa*|wyrywa*|wyrwie|usun*|usuwa*|usunię*|rwani*|rwać|ekstrakcj*, wyciągn*|wyjąć|wyjęci*|pozbyć|wyrwij|wywali*]
    en: [pull*|remov*|extract*|out]
  dentist-braces:
    pl: [aparat*|ortodon*]
    en: [braces|orthodont*]
trades:
  - id: dentist
    usual: [check-up]
    fillers: [ząb|zęb*|ząbk*|ząbek|tooth|teeth|leczeni*|stomatologiczn*|dental|jamy|ustnej|górn*|doln*|lew*|praw*|założ*|nową|nowe]
    treatments:
      - {id: check-up, jobs: [check-up], role: vague, pl: [~plan* leczenia, ~badani* stomatologiczn*, ~sprawdzi*|obejrz*|przejrz*,
          ~zerkn*|skontrolow*|profilaktyczn*, ~rzuci* okiem, ~dawno nie był*, ~wszystko w porządku], en: [~check*|exam|consultation],
        listed: [kons|przegl]}
      - {id: adaptation, implies: [child], else: [check-up], pl: [~adaptacyjn*|oswoi*|oswaja*|oswoje*|zapozna*, ~przyzwycza*|oswoj*|oswoi*,
          ~pozna*|zobaczy*|pokaza*|posiedzi* + gabinet*|fotel*], en: [~get used, ~familiaris*, ~used to], listed: [adapt*]}
      - {id: emergency, else: [check-up], pl: [~wizyt* bólow*|interwencyjn*, ~doraźn*|pogotowi*|dyżur*], en: [~emergency],
        listed: [bólow*|bólem|ból|bólu|interwenc*]}
      - {id: toothache, role: vague, else: [emergency, check-up], pl: [~$pain, ~spuch*|opuch*|pulsuj*|ćmi|napiernicza|nawala,
          ~wytrzym*|ratunku|łupie|ćmieni*|przeciwbólow*|zęboból], en: [~toothache|swollen|throbbing, ~agony|unbearable]}
      - {id: dressing, role: minor, else: [emergency], pl: [~opatrun*|dewitaliz*|zatruci*|zatruć|trepanacj*, ~lekarstw*|trucizn*|fleczer*],
        en: [~temporary filling]}
      - {id: filling, jobs: [filling], pl: [~próchnic*|dziur*|ubytk*|kompozyt*|zachowawcz*|załata*|światłoutw*|glasjonomer*,
          ~leczeni* zęba|zębów|mleczak*, ~wyleczy*, ~plomb*|łata*|zaklei*|borow*|zepsu* + ząb|zęb*|ząbk*,
          ~czarn*|brązow*|ciemn* plam*|kropk*|punkt*, ~popsut*|spróchnia*], en: [~hole|decay|caries|filled, ~black|dark|brown spot],
        listed: [wypełn*|wyp]}
      - {id: rebuild, else: [filling], pl: [~odbudow*|rekonstrukcj*, ~dobudow*|nadbudow*|doklei*|dosztukow*], en: [~rebuild*, ~build up],
        listed: [odb]}
      - {id: chipped, role: vague, else: [rebuild, filling, emergency, check-up], pl: [~ukrusz*|ułama*|odłama*|wykrusz*|złama*|pękł*|ukruszy*,
          ~ukrusz*|wyszczerb*|ukruszon*|nadłama*|odprys*|ubił*, ~kawałek + ząb|zęb*], en: [~chip*|broke*|cracked]}
      - {id: root-canal, jobs: [root-canal], beats: [filling], pl: [~endodon*|endo|kanał*, ~nerw|nerwu|miazg*|zgorzel*|przeleczy*], en: [~endodont*,
          ~nerve]}
      - {id: retreatment, of: root-canal, else: [root-canal], pl: [reendo*, re endo, ~powtórn*|ponown*|poprawi*|rewizj* + kanał*,
          ~kanał* + drugi|jeszcze + raz, ~kanał* + źle|niedoleczon*|spartacz*], en: [~retreatment, ~redo* + canal, ~failed|again + canal]}
      - {id: hygiene, jobs: [hygiene], pl: [~higienistk*|oczyszcz*|wyczyści*|czyszczeni*, ~pakiet* higien*,
          ~doczy*|odkamieni*|czyszczonk*|polerow*|wypolerow*], en: [~hygien*|clean|cleaned, ~polish|polishing], listed: [higien*|hig|gbt]}
      - {id: scaling, of: hygiene, else: [hygiene], pl: [skaling*|scaling, ~usun*|usuw*|ściąg*|zdjęci*|zdjąć kamie*, ~usun*|usuw* kamie* nazębn*],
        en: [~descal*], listed: [skal|kamień]}
      - {id: air-polishing, of: hygiene, else: [hygiene], pl: [~piaskowani*|wypiaskow*|osad*, ~air flow, ~airflow, piaskowani* zębów, ~nalot*,
          ~przebarwie*|plamy + kaw*|herbat*|papieros*|paleni*], en: [~stain*|sandblast*], listed: [piask*]}
      - {id: fluoride, role: minor, pl: [~fluor*|lakierowani*, ~wzmocni* + szkliw*, ~polakierow*], en: [~varnish]}
      - {id: sealing, pl: [~lakowani*|zalakow*|lak|bruzd*, ~zabezpiecz* + szóstk*|próchnic*|zęb*|ząbk*], en: [~sealant*|fissure*, ~seal|sealed],
        listed: [lakow*]}
      - {id: sensitivity, role: vague, else: [fluoride, check-up], pl: [~nadwrażliw*|wrażliw*, ~reaguj* + zimn*|ciepł*|słodk*, ~odsłonięt* szyjk*],
        en: [~sensitiv*]}
      - {id: extraction, jobs: [extraction], pl: [~wyrwa*|wyrywa*|rwani*|rwać, ~usun*|usuw* + mleczak*|korze*|mleczn*,
          ~$dentist-take-out + ząb|zęba|ząbka|ząbek|korzeń|korzeni*], en: [~pulled|extracted], listed: [ekstr*|usunięcie|usuwanie]}
      - {id: surgical-extraction, of: extraction, else: [extraction], pl: [~chirurgiczn*|dłutowani*|zatrzyman*], en: [~surgical|impacted]}
      - {id: wisdom-extraction, of: surgical-extraction, else: [surgical-extraction, extraction],
        pl: [~$dentist-take-out + ósemka|ósemki|ósemkę|ósemek|mądrości|wisdom*], listed: [ósemk*, ekstr*|usun*|usuw* + 8]}
      - {id: wisdom-trouble, role: vague, else: [emergency, check-up, wisdom-extraction], pl: [~wyrzyna*|wyżyna*]}
      - {id: resection, pl: [~resekcj*|hemisekcj*], en: [apicoectomy]}
      - {id: abscess, else: [emergency, check-up], pl: [~ropień|ropni*, ~ropa|ropą|ropie*|przetok*|gula|gulka], en: [~abscess, ~pus]}
      - {id: frenectomy, pl: [~wędzideł*], en: [frenectomy]}
      - {id: whitening, jobs: [whitening], pl: [~bielsz*|białe|rozjaśni*|żółt*|zżółk*|pożółk*, ~biały|bielsz*|bielutk*|jaśniejsz*|śnieżnobiał*],
        en: [~whiter|bleach*|yellow|brighter, ~white|lighter|shades], listed: [wybiel*]}
      - {id: bonding, pl: [~bonding*|diastem*|szpar*, ~flow injection, ~przerw* między, ~kształt* + zęb*|jedyn*], en: [~gap]}
      - {id: veneer, pl: [~licówk*|licówek|licówce, ~hollywood*, ~płytk* + porcelan*|nakleja*], en: [~veneer*]}
      - {id: crown, pl: [~koron*, ~nakładk*|czapeczk* na ząb], en: [~crown*|cap], listed: [kor]}
      - {id: recementing, of: crown, role: minor, else: [emergency, check-up], pl: [~cementow*|zacementow*,
          ~koron*|most* + odklei*|wypadł*|spadł*|przyklei*|odpadł*], en: [~recement*, ~crown + fell|came|loose]}
      - {id: bridge, pl: [~most|mostu|mostek|mostk*|moście, ~mostkiem|mostem], en: [~bridge]}
      - {id: inlay, pl: [inlay*|onlay*|overlay*]}
      - {id: post, pl: [~wkład* koronow*|korzeniow*, ~włókn* szklan*]}
      - {id: denture, pl: [~protez*, ~sztuczn* szczęk*|zęby, ~wyjmowan* + zęb*, ~protezk*, ~now* szczęk*, ~sztuczne|sztucznych + zęb*,
          ~żadnych|wszystkich zębów + nie ma|mam, ~bezzęb*], en: [~denture*, false teeth, ~plate]}
      - {id: denture-repair, beats: [denture], pl: [~$broken + protez*|denture*, ~podściel*, ~$broken + sztuczn* + szczęk*|zęby,
          ~$broken + false teeth, ~protez* + sklei*|dostawi*|luźn*|spada|uwiera|obciera|wypadł*|pęknię*|połama*], en: [~reline,
          ~denture* + loose|rub*], listed: [napr*|dostaw* + protez*]}
      - {id: prosthetic-consultation, else: [check-up], pl: [~konsultacj* protetyczn*, ~protetyk*]}
      - {id: implant, else: [implant-consultation], pl: [~implant*|wszczep*, ~wkręc*|śrub* + ząb|zęb*], listed: [impl]}
      - {id: implant-consultation, beats: [implant], pl: [~konsultacj*|consultation + implant*]}
      - {id: missing-tooth, role: vague, else: [implant-consultation, prosthetic-consultation, implant, bridge, denture, check-up],
        pl: [~brak*|uzupełni*|wstawi* + ząb|zęb*, ~luk*|szczerb*, ~straci*|wybi* + ząb|zęb*], en: [~missing, ~lost|knocked + tooth|teeth]}
      - {id: bone-graft, pl: [augmentacj* kości, sinus lift, ~podniesieni* dna zatoki], en: [bone graft*]}
      - {id: orthodontic-consultation, beats: [braces], pl: [~konsultacj*|consultation + $dentist-braces, ~ortodont*], en: [~orthodontist],
        listed: [kons*|konsult* + orto*]}
      - {id: crooked, role: vague, else: [orthodontic-consultation, braces, aligners], pl: [~krzyw*|wyprostow*|prostowani*|zgryz*|stłocz*,
          ~wystaj*|nierówn*|nachodz*|wyrówna*|przodozgryz*|tyłozgryz*], en: [~crooked|straighten*|overbite, ~crowded|uneven]}
      - {id: braces, else: [orthodontic-consultation], pl: [~aparat*, ~aparat* ortodontyczn*|stał*, ~zadrutow*|zamki|druty], en: [~braces]}
      - {id: braces-check, beats: [braces, orthodontic-consultation], pl: [~kontrol*|aktywacj*|podkręc*|gumek|zamek|zamka|drut* + $dentist-braces,
          ~aparat* + odklei*|odpadł*|kłuje|wystaje|dokręc*|regulacj*], en: [~tighten*|adjust* + braces, ~bracket*|wire]}
      - {id: braces-removal, beats: [braces], pl: [~zdjęci*|zdjąć|ściągn*|demontaż* aparat*], en: [~braces off|removed|removal]}
      - {id: aligners, beats: [braces], else: [orthodontic-consultation], pl: [invisalign*|aligner*, ~nakładk* prostując*|ortodontyczn*,
          ~niewidoczn*|przezroczyst* aparat*|nakładk*], en: [~clear|invisible braces|trays]}
      - {id: retainer, pl: [~retainer*|retencj*|retencyjn*, ~drucik* + za|wewnątrz|aparacie]}
      - {id: splint, pl: [~szyn* relaksacyjn*, ~bruksizm*|zgrzyta*|zaciska*, ~szyn* na noc, ~ścieram|zgrzyt*|ochraniacz*], en: [~night|mouth guard,
          ~grind*|bruxism|clench*], listed: [szyna]}
      - {id: periodontal, pl: [kiretaż*, ~periodont*|paradont*|parodont*|przyzębi*], en: [gum disease]}
      - {id: gums, role: vague, else: [periodontal, hygiene, check-up], pl: [~dziąsł*|dziąseł|krwawi*, ~krew|krwi + myci*|szczotkow*|myję,
          ~nieśwież* oddech, ~zapach* z ust], en: [~gums|bleed*, ~bad breath]}
      - {id: x-ray, role: minor, pl: [~rtg|rvg|rentgen*|prześwietl*|radiowizjo*, ~zdjęci* zęba|punktow*, ~zdjęci*|fotk* + zęba|ząb,
          ~zdjęci* rentgen*], en: [~xray, ~x ray]}
      - {id: panoramic, of: x-ray, pl: [~pantomogra*|panoram*|opg, ~zdjęci*|rtg|rentgen* + wszystkich|całej], en: [~xray|ray + all|whole|full],
        listed: [panto*]}
      - {id: cephalometric, of: x-ray, pl: [cefalometr*]}
      - {id: tomography, pl: [cbct, ~tomograf*, ~trójwymiar*, ~3d], en: [~ct scan, ~3d scan], listed: [tk]}
      - {id: anaesthetic, role: addOn, listed: [znieczul*]}
      - {id: sedation, pl: [podtlen*, gaz* rozwesel*, ~sedacj*, ~gaz|gazem|gazie, ~głupi* jasi*|jaś], en: [laughing gas, ~sedation, ~nitrous],
        listed: [n2o]}
      - {id: general-anaesthesia, pl: [~narkoz*|uśpieni*, ~znieczuleni* ogóln*, ~uśpi*, ~we śnie], en: [~general anaesth*|anesth*, ~asleep]}
      - {id: tooth-gem, role: minor, pl: [biżuteri* nazębn*, ~diamencik*|kryształ*], en: [tooth gem*]}
      - {id: stitches, role: minor, else: [check-up], pl: [~szwy|szwów], en: [~stitches]}
    facets:
      - id: age
        values:
          - {id: child, pl: [mleczn*|mleczak*], en: [milk|baby tooth|teeth]}
          - {id: adult, listed: [zęba|ząb|zębie stał*]}
      - id: canals
        units:
          - {after: [kanał*, canal|canals]}
        values:
          - {id: one-canal, range: [1, 1], pl: [jednokanał*|jednokorzeni*|jedynk*|jedynce|dwójk*|kieł|kła|siekacz*|przedni*], en: [front|incisor*],
            listed: [1 kan|k]}
          - {id: two-canals, range: [2, 2], pl: [dwukanał*|dwukorzeni*|przedtrzonow*|czwórk*|piątka|piątki], en: [premolar*], listed: [2 kan|k]}
          - {id: many-canals, range: [3, 5], pl: [trzykanał*|trójkanał*|czterokanał*|wielokanał*|trzonow*|szóstk*|szóstce|siódemk*|siódemce],
            en: [molar*], listed: [3|4 kan|k]}
          - {id: many-roots, range: [2, 5], pl: [wielokorzeni*]}
      - id: size
        values:
          - {id: small, pl: [mał*|niewielk*|malutk*|drobn*|jednopowierzch*, 1 powierzch*], en: [small|tiny]}
          - {id: medium, pl: [średni*|dwupowierzch*, 2 powierzch*], en: [medium]}
          - {id: large, pl: [duż*|rozległ*|wielk*|spor*|ogromn*, 3 powierzch*], en: [big|large|huge], listed: [mod]}
      - id: whitening-method
        bare: whitening
        values:
          - {id: in-chair, pl: [gabinetow*|lamp*|beyond|zoom|laserow*, w gabinecie, na fotelu, jednej wizycie], en: [lamp|laser,
              in office|chair|clinic]}
          - {id: trays, pl: [nakładk*|nakładek|szynach|domow*, w domu], en: [tray*|home|kit]}
          - {id: dead-tooth, role: special, pl: [martw*|wewnętrzn*|ściemniał*], en: [dead|internal]}
      - id: material
        values:
          - {id: porcelain, pl: [porcelan*|ceramiczn*|pełnoceram*|emax], en: [porcelain|ceramic], listed: [porc]}
          - {id: zirconia, pl: [cyrkon*], en: [zirconi*]}
          - {id: metal, pl: [metal*], en: [metal]}
          - {id: acrylic, pl: [akryl*], en: [acrylic]}
          - {id: skeletal, pl: [szkieletow*]}
          - {id: temporary, role: special, pl: [tymczasow*], en: [temporary]}
