sets:
  beautician-lashes:
    pl: [rzęs*]
    en: [lash|lashes|eyelash*]
  beautician-brows:
    pl: [brwi*|brewk*|brewek]
    en: [brow|brows|eyebrow*]
  beautician-tint:
    pl: [henn*|henk*|farb*|pofarb*|ufarb*|zafarb*|koloryzacj*|przyciemni*]
    en: [tint*|dye*]
  beautician-remove:
    pl: [zdjęci*|zdjąć|ściąg*|usun*|usuw*|zdejm*]
    en: [remov*, take|taken off]
  beautician-skin-hair:
    pl: [włoski|włosków|włoskami|włosy|włosów|owłosieni*|meszek|meszk*|depil*|goleni*|golić|maszynk*]
    en: [hair|hairs|shaving]

trades:
  - id: beautician
    usual: [cleansing, skin-care, facial]
    neighbours: [{trade: nails}]
    fillers: [kosmetyczk*|kosmetyczn*|kosmetolo*|beauty|beautician|skór*|skin|partia|partii|obszar*|area]
    treatments:
      - {id: facial, jobs: [facial], else: [cleansing, skin-care], implies: [face], pl: [~na twarz|buzię, ~zadba*|odśwież* + twarz|cerę|buzię]}
      - id: cleansing
        of: facial
        else: [manual, hydrogen, cavitation]
        implies: [face]
        pl: [~oczyszcz*|oczyści*|czyszczeni*|wyczyści*, oczyszcz*|oczyści*|czyszcz*|wyczy* + twarz*|cery|cerę|buzi*]
        en: [~cleans*, ~deep clean*]
      - id: manual
        of: cleansing
        implies: [face]
        pl: [~manualn*|ręczn*|mechaniczn*|wycisk*|wycisn*, ~powycisk*|wydus*]
        en: [~extraction*|manual, ~squeez*]
        listed: [man]
      - {id: hydrogen, of: cleansing, implies: [face], pl: [~wodorow*|wodorem, oczyszcz*|oczyści* + wodorow*,
          hydrafa*|hydrafe*|hydrofac*|hydrofej*|hajdrafe*|hydrabrazj*|hydrodermabrazj*|aquapeel, aqua peel], en: [~hydrogen]}
      - id: cavitation
        of: cleansing
        beats: [peel]
        implies: [face]
        pl: [kawitac*, ~peeling*|piling* ultradźwięk*, ~szpatułk*|ultradźwięk*]
        en: [~cavitation|ultrasonic]
        listed: [kawit]
      - {id: peel, of: facial, else: [acids, cavitation, microdermabrasion], pl: [~peeling*|piling*|złuszcz*], en: [~peel|exfoliat*]}
      - id: acids
        of: peel
        implies: [face]
        pl: [~kwas|kwasy|kwasem|kwasami|kwasów|kwasow*|eksfoliacj*, peeling*|piling* chemiczn*, prx|biorepeel|cosmelan,
          ~migdałow*|glikolow*|salicylow*|azelainow*|ferulow*|laktobion*|pirogron*|tca]
        en: [chemical|acid peel*, ~acid]
      - {id: retinol, of: acids, pl: [retinol*|retix*]}
      - id: microdermabrasion
        of: peel
        pl: [mikrodermabraz*|mikrodermobraz*|dermabraz*, ~diamentow*, ~ściera*|zetrzeć|korund*]
        en: [microdermabrasion]
        listed: [mikroderm]
      - {id: oxybrasion, of: peel, pl: [oxybraz*|oksybraz*]}
      - {id: carbon-peel, of: peel, beats: [laser], pl: [peeling*|piling* węglow*, black doll], en: [carbon peel]}
      - {id: dermaplaning, of: facial, pl: [dermaplan*]}
      - {id: mesotherapy, of: facial, pl: [mezoterapi*, ~mezo], en: [mesotherapy]}
      - id: microneedling
        of: mesotherapy
        pl: [mikroigł*|mikronakłu*|dermapen*|dermaroller*, ~nakłuwani*|frakcyjn*, dr pen, ~igiełk*|nakłu*]
        en: [microneedl*, micro needling, ~tiny|little needles]
      - {id: needle-meso, of: mesotherapy, pl: [~igłow*|ostrzyk*]}
      - {id: needle-free, of: mesotherapy, pl: [bezigłow*|sonoforez*|elektroporacj*, ~bez igieł], en: [~needle free]}
      - id: skin-care
        of: facial
        else: [facial]
        implies: [face]
        pl: [~pielęgn*|odżyw*|bankietow*|rozświetl*|regener*|witamin*|łagodz*, infuzj* tlenow*, geneo, ~blask*|promienn*|dotleni*|relaks*]
        en: [~glow*|nourish*|brighten*, ~radian*|pamper*]
      - {id: hydration, of: skin-care, else: [skin-care, needle-free], pl: [~nawilż*|nawodni*], en: [~hydrat*|moistur*]}
      - {id: anti-ageing, of: facial, else: [radiofrequency, hifu, mesotherapy], pl: [~przeciwzmarszcz*|odmładz*|odmłodz*|liftinguj*|lifting*, ~anti age|aging|ageing], en: [~rejuvenat*]}
      - {id: radiofrequency, pl: [radiofrekwencj*, ~rf|termolifting*, ~fal* radiow*], en: [radiofrequency, radio frequency]}
      - {id: hifu, beats: [anti-ageing], pl: [hifu]}
      - {id: tattoo-removal, beats: [laser], pl: [~tatuaż*], en: [~tattoo]}
      - {id: face-massage, pl: [~masaż*|kobido], en: [~massage]}
      - {id: mask, role: minor, pl: [~maska|maskę|maski|maseczk*|ampułk*|algi|algow*], en: [~mask]}
      - id: blackheads
        role: vague
        else: [manual, hydrogen, cleansing]
        pl: [~zaskórnik*|wągr*|pory|porów|zanieczyszcz*, ~czarn* kropk*, ~zapchan*|zatkan*|kaszk*|grudk*, ~czarn* punk*|kropecz*,
          zaskórnik*|wągr* + brodzie|nosie|czole]
        en: [~blackhead*|whitehead*|pores|congested|clogged, ~black dots]
        implies: [face]
      - id: acne
        role: vague
        else: [acids, cleansing]
        pl: [~trądzik*|przeciwtrądzik*|pryszcz*|wyprysk*|krost*|tłust*|niedoskonałoś*|acne, ~syf*|wysyp*|przetłuszcz*, ~świeci się]
        en: [~breakout*|pimple*|oily, ~spots|zits|spotty]
      - id: dry-skin
        role: vague
        else: [hydration, skin-care, mesotherapy]
        pl: [~sucha|suchą|suchej|przesusz*|odwodnion*|szara|szarą|zmęczon*, ~ściągnięt*|łuszcz*|szorstk*|ziemist*|matow*|poszarza*|wysusz*]
        en: [~dry|dull|dehydrated, ~flaky|tired]
      - id: wrinkles
        role: vague
        else: [anti-ageing, botox, mesotherapy, radiofrequency, hifu]
        pl: [~zmarszcz*|wiotk*|owal*|jędrnoś*, ~obwis*|chomik*|zwiotcz*|młodziej|starzej*|starzeni*|bruzd*, ~opada* + policzk*|skór*|twarz*]
        en: [~wrinkle*|sagging, ~fine lines, ~younger|saggy|jowls|ageing]
      - id: pigmentation
        role: vague
        else: [acids, ipl, microneedling]
        pl: [~przebarwie*|plamy|melasm*|depigment*, ~plam*|piegi|piegów|koloryt*]
        en: [~pigmentation, ~dark|sun spots, ~freckles|melasma, ~age|brown spots|patches]
      - id: scars
        role: vague
        else: [microneedling, resurfacing, acids]
        pl: [~blizn*|rozstęp*|potrądzik*, ~ślady|dziury|dołki + trądzik*|pryszcz*|ospie]
        en: [~scar|scars|scarring, ~stretch marks, ~acne marks]
      - id: capillaries
        beats: [laser]
        pl: [~naczyn*|pajączk*|rumie*|zaczerwien*, ~żyłk*|żyłek, ~czerwon* policzk*|nos|nitk*]
        en: [~capillar*|redness|rosacea, ~spider|thread veins]
      - {id: lesions, beats: [laser], pl: [~włókniak*|prosak*|elektrokoagul*|kurzaj*|brodawk*|rubiniak*], en: [~milia, ~skin tag*]}
      - {id: ipl, beats: [laser], pl: [fotoodmładz*, ~laser*|ipl + przebarwie*|odmładz*], en: [photorejuvenation]}
      - {id: resurfacing, pl: [laser* frakcyjn*, laser* co2, ~laser* + blizn*|rozstęp*], en: [fractional laser]}
      - id: botox
        pl: [~botoks*|botox*|botulin*, lwia|lwią|lwiej zmarszczk*, kurze|kurzych łapk*|łapek, ~zmarszcz*|kresk*|bruzd* + czole|czoła,
          ~zmarszcz*|bruzd* + między brwiami]
        en: [frown lines, crows feet, ~forehead lines|wrinkles]
      - {id: filler, pl: [~wypełni*|wolumetri*, kwas* hialuronow*], en: [~filler*, hyaluronic acid]}
      - id: lip-filler
        of: filler
        else: [filler]
        implies: [lips]
        pl: [powiększ*|modelowani*|większe|pełniejsze + ust|usta, ~wąsk*|cienk*|małe|ostrzyk*|napomp*|wypełni*|pełne + ust|usta|wargi]
        en: [lip filler*|augmentation, ~fuller|bigger|plump* + lips, ~thin lips]
      - {id: boosters, pl: [stymulator* tkankow*, profhilo|nucleofill|sunekos|tropokolagen*], en: [skin booster*]}
      - {id: plasma, beats: [anti-ageing], pl: [~osocz*|prp|fibryn*|wampirz*], en: [~vampire]}
      - {id: carboxytherapy, pl: [karboksy*], en: [carboxy*]}
      - id: body-shaping
        pl: [~cellulit*|celulit*|antycellulit*|wyszczupl*|ujędrni*, ~modelowani* sylwetki, ~pomarańczow* skórk*, ~boczk*|oponk*|tłuszcz*|fałdk*]
        en: [~slimming, body contouring|sculpting, ~fat, ~orange peel]
      - {id: endermology, of: body-shaping, pl: [endermolog*|endermomasaż*|icoone]}
      - {id: cryolipolysis, of: body-shaping, pl: [kriolipoliz*, ~wymraż*|zamraż* tłuszcz*], en: [cryolipolysis|coolsculpting, fat freezing]}
      - {id: lipolysis, of: body-shaping, pl: [lipoliz*|lipolaser*, liposukcj* kawitacyjn*|ultradźwięk*]}
      - {id: tan, pl: [~opalani*|opalenizn*], en: [~tan|tanning]}
      - {id: brows, jobs: [brows], else: [brow-shaping, brow-tint], implies: [brow-area]}
      - id: brow-shaping
        of: brows
        pl: [~regulacj*|wyregul*|wyskub*|skuba*|pęset*|geometri*|architektur*, ~depil*|wosk*|nitk*|kształt* + $beautician-brows,
          ~wyrówna*|wyrwa*|wyryw*|zarosł*|zarośn*|krzacz*|zrośnię*|zrasta*|uporządk*|wymodel*|zwęz* + $beautician-brows, ~monobrew]
        en: [~pluck*|tweez*, ~shap*|wax*|thread*|tidy + $beautician-brows, ~bushy|overgrown|messy + $beautician-brows, ~unibrow]
        listed: [reg]
      - id: brow-tint
        of: brows
        pl: [$beautician-tint + $beautician-brows, ~jasne|blade|niewidoczn*|ciemniejsz*|podkreśl*|kolor*|przyczerni*|pomalow* + $beautician-brows,
          ~$beautician-tint + brwi + rzęs|rzęsy nie, ~$beautician-tint + brwi + bez rzęs]
        en: [~dark*|pale|colour*|color* + $beautician-brows]
      - {id: powder-henna, of: brow-tint, pl: [henn* pudrow*, pudrow* henn*]}
      - id: brow-lamination
        of: brows
        beats: [anti-ageing]
        pl: [lamin*|zalaminow*|lifting*|lift|ułoż*|ujarzm*|niesforn* + $beautician-brows,
          ~zaczes*|wyczes*|stercz*|utrwal*|uniesi* + $beautician-brows]
        en: [~fluffy|brushed|unruly + $beautician-brows]
      - {id: lashes, jobs: [lashes], else: [lash-extensions, lash-lift]}
      - id: lash-tint
        of: lashes
        beats: [brows]
        pl: [~jasne|blade|niewidoczn*|ciemniejsz*|kolor*|przyczerni*|czarne + $beautician-lashes, $beautician-tint + $beautician-lashes]
        en: [~dark*|pale|fair + $beautician-lashes]
      - id: tint-set
        parts: [brow-tint, lash-tint]
        pl: [$beautician-tint + $beautician-brows + $beautician-lashes, henn* komplet*, komplet henn*]
        listed: [henn* kpl, kpl henn*, henn* całość]
      - id: lash-lift
        of: lashes
        beats: [anti-ageing]
        pl: [lamin*|zalaminow*|lift*|podkręc*|trwał*|unieś*|botoks*|botox + $beautician-lashes,
          ~proste|uniesi*|wywin*|podwin*|zalotk*|wygię* + $beautician-lashes]
        en: [lvl, curl*|perm + $beautician-lashes, ~straight + $beautician-lashes]
      - id: lash-extensions
        of: lashes
        pl: [przedłuż*|założ*|zakład*|zagęszcz*|zagęści*|doczep*|sztuczn*|aplikacj*|dokle* + $beautician-lashes, objętoś*|klasyczn*|metod* + rzęs*,
          rzęs* + 1|2|3|4|5|6|7|8 d, "rzęs* + 1:1", ~dłuższ*|gęst*|długie|przykle*|wachlarz*|kępk* + $beautician-lashes]
        en: [extension*|set|volume|classic + $beautician-lashes, ~fake|false|longer|fuller + $beautician-lashes]
      - id: lash-infill
        of: lashes
        beats: [lash-extensions]
        pl: [uzupełni*|dopełni* + $beautician-lashes,
          ~wypad*|powypad*|odpad*|poodpad*|przerzedz*|dziur*|ubytk*|dołoż*|dorobi*|temu + $beautician-lashes]
        en: [infill*|refill*|fill|top + $beautician-lashes, ~gaps|fallen|falling|sparse|ago + $beautician-lashes]
        listed: [uzupełni*|uzup]
      - {id: lash-removal, role: minor, beats: [lashes, lash-extensions], pl: [$beautician-remove + $beautician-lashes]}
      - id: hair-removal
        jobs: [hair-removal]
        else: [waxing, sugaring]
        pl: [~owłosieni*|włoski|włosków, ~meszek|meszk*|owłosion*|wydepil*, ~gładki* + nogi|pachy|łydki|bikini,
          włosy|włosów|włoski|włosków + pachami|pach|nogach|łydkach|plecach|klacie|bikini|brzuchu|udach + usun*|pozby*|zlikwid*|wyrwa*,
          włosy|włosów|włoski|włosków pod pachami, włosy|włosów|włoski|włosków na nogach|łydkach|plecach|klacie|klatce|brzuchu|udach|rękach|twarzy]
        listed: [depil|dep]
        en: [~hairy|fuzz|hairless, ~smooth legs, leg|armpit|underarm|chest|body|pubic hair, hair on my legs|chest|arms|chin]
      - {id: waxing, of: hair-removal, pl: [~wosk*], en: [~wax|waxed|waxing]}
      - {id: sugaring, of: hair-removal, pl: [past* cukrow*, ~cukrow*, ~cukrem], en: [sugaring, ~sugar]}
      - id: laser
        of: hair-removal
        pl: [~laser*|ipl|fotodepil*|diodow*|vectus|primelase, ~trwał*|trwale|stałe|zawsze + depil*|owłosieni*|włosk*,
          ~trwale|stałe|zawsze|dobre + $beautician-skin-hair, ~nigdy|dość + golić|goleni*]
        en: [~permanent* + hair, ~forever + $beautician-skin-hair, ~for good + $beautician-skin-hair]
      - {id: electrolysis, of: hair-removal, pl: [elektroepil*|elektroliz*], en: [electrolysis]}
      - {id: make-up, jobs: [make-up], else: [evening-make-up], pl: [~pomalow*|malowani*, ~make up]}
      - id: day-make-up
        of: make-up
        else: [make-up]
        pl: [~dzienn*|biznesow*, ~makijaż* + pracy|rozmow*|delikatn*|lekki]
        en: [~daytime, ~natural|light|office + makeup]
      - {id: evening-make-up, of: make-up, else: [make-up], pl: [~wieczorow*|okolicznościow*|okazjonaln*, ~makijaż*|umalow*|pomalow* + $hairdresser-occasion], en: [~makeup + $hairdresser-occasion]}
      - {id: bridal-make-up, of: make-up, else: [evening-make-up], pl: [~ślubn*, ~pann* młod*, ~mój|swój|własny ślub, ~za mąż, ~biorę ślub], en: [~bridal|bride, ~my wedding, ~getting married]}
      - {id: trial-make-up, beats: [make-up, bridal-make-up], pl: [~próbn*], en: [~trial]}
      - id: make-up-lesson
        beats: [make-up]
        pl: [lekcj*|nauk*|kurs* makijażu, ~nauczy* + malować, ~naucz*|pokaż*|pokaza* + malow*|makijaż*]
        en: [makeup lesson*|class, ~learn*|teach* + makeup]
      - id: permanent
        beats: [make-up, brows, lashes]
        pl: [~permanentn*|pernamentn*|pmu|mikropigment*|pigmentacj*, makijaż* permanentn*|trwał*, microblading*, ~metod* pudrow*|włosow*|ombre,
          brwi pudrowe|ombre, ~wytatu*|tatu* + brwi|ust*|kresk*, ~stałe|trwale + usta|kresk*|makijaż*,
          ~dorysow*|rysow*|malować + brwi + codziennie|stałe|dość]
        en: [permanent makeup|brows|eyeliner, lip blush, powder brows, ~tattoo* + $beautician-brows]
        listed: [perm]
      - {id: permanent-top-up, beats: [permanent, make-up, brows], pl: [dopigment*, ~korekt*|odśwież* + permanentn*|pmu], en: [~touch|top up + permanent|microblading]}
      - {id: permanent-removal, beats: [permanent, make-up, brows, laser], pl: [~$beautician-remove + permanentn*|pmu|permanent, ~remover*]}
      - id: ear-piercing
        pl: [~przekłu*|przebi*|kolczyk*, ~dziurk*|studex|inverness|blomdahl, dziurk* w uszach]
        en: [~pierc*, ~earring*]
        listed: [uszy|uszu]
      - {id: manicure, pl: [~manicure|manikiur*|mani|paznok*|hybryd*], en: [~nails]}
      - {id: pedicure, beats: [manicure], pl: [~pedicure|pedikiur*|pedi, ~hybryd*|paznok* + stop*|stóp|nóg]}
      - id: consultation
        role: vague
        pl: [~konsultacj*|doradz*, ~analiz*|diagno*|badani* skóry|cery, ~beauty plan, ~nie wiem + cer*|skór*|wybrać,
          ~dobra*|dobór + pielęgnacj*|kosmetyk*|zabieg*]
        en: [~consult*, ~skin analysis]
      - id: eye-care
        of: facial
        implies: [eyes]
        else: [mesotherapy, boosters]
        pl: [~cienie|worki|sińce|zasinieni* + oczami|oczu, ~podkrążon*]
        en: [~dark circles, ~eye bags]
    facets:
      - id: area
        bare: hair-removal
        values:
          - {id: face, pl: [twarz*|buzi*|cera|cery|cerę], en: [face]}
          - {id: neck, pl: [szyj*|szyi], en: [neck]}
          - {id: neckline, pl: [dekolt*|dekolcie], en: [decollet*|cleavage]}
          - {id: eyes, pl: [oczu|oczy|oczami|oka|powiek*|kresk*], en: [eye|eyes|eyeliner]}
          - {id: brow-area, pl: [brwi*|microblading*], en: [brow|brows|eyebrow*]}
          - {id: lips, pl: [ust|usta|ustach], en: [lips, lip blush]}
          - id: upper-lip
            pl: [wąsik*|wąs|wąsy, górn* warg*, nad wargą|ustami, nad górn* warg*, pod nosem]
            en: [upper lip, moustache|mustache, lip wax*, above my|the lip]
          - {id: chin, pl: [broda|brody|brodzie|podbród*], en: [chin]}
          - {id: armpits, pl: [pach|pachy|pachami|paszki, pachach|paszek|paszk*], en: [underarm*|armpit*]}
          - {id: arms, pl: [ręce|rąk|rękach|przedrami*|ramion*], en: [arms|forearm*]}
          - {id: legs, pl: [nogi|nóg|nogach|nóżki], en: [leg|legs]}
          - id: calves
            pl: [łydk*|łydek, nogi|nóg do kolan*, pół nóg|nogi, do kolan, od kolan*, nogi|nóg + do kolan*, połow* nóg, podudzi*]
            en: [calves, half|lower leg|legs, below|to the knee*]
          - {id: thighs, pl: [uda|ud|udach], en: [thigh*]}
          - {id: bikini, pl: [bikini|pachwin*|intymn*, na dole, łonow*], en: [down there, pubic|intimate]}
          - {id: back, pl: [plecy|pleców|plecach], en: [back]}
          - {id: chest, pl: [klatk*|klaty|klata|tors*], en: [chest]}
          - {id: belly, pl: [brzuch*|brzusz*], en: [belly|stomach|tummy]}
          - {id: buttocks, pl: [poślad*], en: [buttocks]}
          - {id: scalp, pl: [skór* głowy], en: [scalp]}
      - id: bikini-depth
        bare: hair-removal
        values:
          - id: bikini-line
            pl: [płytk*|podstawow*, bikini klasyczn*, klasyczn* bikini, lini* majtek|bikini, bikini + boki|bokach]
            en: [bikini line]
          - id: brazilian
            pl: [brazylij*|hollywood*, bikini głębok*|pełn*|całkowit*, głębok*|pełn*|całe bikini, bikini|intymn* + wszystko|zera|całkiem|całość]
            en: [brazilian, full bikini, everything off]
            listed: [głęb]
      - id: volume
        bare: lash-extensions
        values:
          - {id: one-to-one, range: [1, 1], pl: ["1:1", 1 do 1, jeden do jednego, 1d, rzęs* klasyczn*, klasyczn* rzęs*], en: [classic lash*|set]}
          - {id: light-volume, range: [2, 3], pl: [2|3 d, 2 - 3 d, "2:1", "3:1", lekk* objętoś*], en: [light volume]}
          - {id: any-volume, range: [2, 8], pl: [objętoś*], en: [volume]}
          - {id: mega-volume, range: [4, 8], pl: [4|5|6|7|8 d, mega volume|objętoś*], en: [russian volume]}
      - id: sex
