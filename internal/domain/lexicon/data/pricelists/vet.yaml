sets:
  pet:
    pl: [kotce|suczce|sukę|suki|suce, hawańczyk*|pekińczyk*|samojed*|berneńczyk*|bernardyn*|nowofundland*|rottweiler*|doberman*|amstaf*|wilczur*|malamut*,
      cocker*|corgi*|ragdoll*|shitzu|jork|jorka|yorkowi|yorków|pudelk*, jack russel*]
  vet-dog:
    pl: [pies|psa|psu|psem|psy|psów|psie|psi|psia|psiego|piesk*|piesek|psiak*|suka|suki|sukę|suce|suczk*|suczce|suni*|szczeni*,
      york*|jork*, chihuahu*|cziłał*|ratler*, maltań*|maltese, pomeranian*|szpic*|spitz, maltipoo*|maltipu*, shihtzu|shitzu|shih|lhasa,
      bichon*|hawań*|havanese|bolończyk*|coton*, west|westa|westie*|westy|whwt|cairn*, jamni*|dachshund*, mops*|pug|pekińczyk*,
      cavalier*|cavapoo*, russel*, pudel*|pudl*|poodle*, sznaucer*|schnauzer*, spaniel*|cocker*|cockapoo*, beagl*|corgi*,
      buldo*|bulldog*|frenchie, border*|collie|aussie, husky|haski|samoyed*|samojed*, golden*|retriever*|labrador*,
      doodle*|labradoodle*|goldendoodle*, owczar*|shepherd*|wilczur*|akit*|malamut*|chow|bokser*|doberman*|amstaf*,
      berneń*|bernese|bernardyn*|nowofund*|newfoundland*|leonberg*|mastif*|rottweiler*|podhalan*, terier*|terrier*|kundel*|kundl*]
    en: [dog|dogs|doggy|puppy|puppies|pup]
  vet-cat:
    pl: [kot|kota|kotu|kotem|koty|kotów|koci*|kotk*|kotce|kotek|kocur*|kici*|pers|persa|ragdoll*|brytyjczyk*|sfinks*, maine coon*]
    en: [cat|cats|kitten*|kitty|tomcat]
  vet-rabbit:
    pl: [królik*|królic*]
    en: [rabbit*|bunny]
  vet-rodent:
    pl: [gryzo*|chomik*|szczur*|szynszyl*|kawia|kawii|koszatnicz*|myszoskocz*|śwink*]
    en: [hamster*|rat|rats|rodent*|chinchilla*, guinea pig*]
  vet-removal:
    pl: [usun*|usuw*|wyci*|wyrw*|wyj*|wyciąg*|zdjąć|zdjęci*|ściąg*]
    en: [remov*|pull*|out]
trades:
  - id: vet
    subject: animal
    usual: [consultation]
    neighbours: [{trade: pet-groomer}]
    fillers: [weteryna*|wet|weta|lekar*|zwierz*|pupil*|waży|waga|wagi|ras*|vet|pet|weighs]
    treatments:
      - id: consultation
        jobs: [consultation]
        role: vague
        pl: [~badani* kliniczn*|ogóln*,
          ~zbada*|obejrz*|osłuch*|porad*|internist*|wymiot*|biegunk*|apaty*|osowiał*|kaszl*|kicha*|gorączk*|chory|chora, ~nie je|pije,
          ~rzyg*|rozwolni*|smutn*|markotn*|ospał*|osłabi*|słab*|chudnie|schudł*|apetyt*|dolega*|choruj*|skomle|boli|zjadł*|połkn*|katar*|posikuj*|bilans*|przegląd*|przebada*,
          ~nie chce jeść|pić, ~dużo pije, ~dziwnie się, ~przestał* jeść|pić|chodzić]
        en: [~examin*|vomit*|diarrh*|sick|unwell|letharg*, ~poorly|ill|cough*|sneez*|swallowed|pain, ~not|stopped|wont eating|eat, ~throwing up]
        listed: [wizyta, kons|konsult, bad klin*]
      - id: follow-up
        of: consultation
        else: [consultation]
        pl: [~wizyt* kontroln*, ~kontrol* po, ~kontrol*|pokaza* + leczeni*|antybiotyk*|zabiegu|operacji]
        en: [~follow up, ~recheck]
        listed: [kontrola]
      - {id: dermatology, else: [consultation], pl: [~dermatolog*], en: [~dermatolog*]}
      - id: skin-trouble
        role: vague
        else: [dermatology, consultation]
        pl: [~drapie|swędz*|świąd*|łysie*|wysypk*|alergi*|wygryza*,
          ~drapa*|wylizuj*|łupież*|strup*|krost*|placki|wyłysi*|uczul*|zaczerwieni*|liszaj*|grzybic*]
        en: [~itch*|scratching|rash, ~bald|scab*|allerg*|licking]
      - {id: orthopaedics, else: [consultation], pl: [~ortoped*], en: [~orthop*]}
      - id: limping
        role: vague
        else: [orthopaedics, consultation]
        pl: [~kuleje|kulawi*|utyka*, ~kulej*|okula*|kuśtyk*|kulaw*, ~nie staje|stawia + łap*]
        en: [~limp*, ~lame|hobbl*]
      - {id: cardiology, else: [heart-echo], pl: [~kardiolog*, ~szmer*|serce|serduszk*], en: [~cardiolog*, ~murmur|heart]}
      - {id: ophthalmology, else: [consultation], pl: [~okulist*], en: [~ophthalm*]}
      - {id: behaviour, pl: [behawior*], en: [~behavio*]}
      - id: vaccination
        jobs: [vaccination]
        pl: [~szczepion*, ~doszczep*|szczepić, ~dawk* przypominając*, ~coroczn* zastrzyk*]
        en: [~shot|jab|booster*, ~immuni*]
        listed: [szcz|szczep]
      - id: rabies
        of: vaccination
        else: [vaccination]
        pl: [wściekli*, ~obowiązkow* szczepi*, ~szczepi*|zaszczepi* + obowiązk*|wymagan*|ustaw*|mandat*]
        en: [rabies, ~mandatory|compulsory|required + vaccin*|jab|shot]
        listed: [wśc, wściek|wściekl]
      - id: core-vaccine
        of: vaccination
        else: [vaccination]
        pl: [~zakaźn*|wirusów*|wirusow*|skojarzon*|wieloskładnik*, dhp*|rcp*|nosówk*|parwo*|panleuk*|tricat,
          ~szczepi*|zaszczepi* + szczeni*|kociak*|kocię*|choroby|chorób|katar*, ~nobivac|versican|eurican|purevax|biocan]
        en: [distemper|parvo*, ~puppy|kitten + vaccin*|shots|jabs]
        listed: [zak|wirus]
      - {id: kennel-cough, of: vaccination, pl: [kasz* kenelow*|kennelow*], en: [kennel cough]}
      - {id: myxomatosis, of: vaccination, pl: [myksomat*|rhd, ~pomór|pomor*], en: [myxomat*]}
      - id: neutering
        jobs: [neutering]
        pl: [sterylk*|kastrow*|ovariohist*|owariohist*, ~wyci* + jajk*|jądr*, ~nie miała + młodych|cieczki|rui,
          ~wyciach*|ciachn*|odjajcz*|wysteryl*|steryliz*|wytrzebi*, ~obci*|uci*|usun*|pozbawi* + jajk*|jajec*|jaja|jądr*|klejnot*|macic*|jajnik*,
          ~nie + miała|było|mieć|chcemy|chcę + kociąt|kociaków|szczeniąt|szczeniaków|młodych|potomstwa, ~znaczyć|rujk*|rujce|marcuj*|rozmnaża*,
          ~znaczy + teren*|domu|mieszkani*|mebl*]
        en: [~fixed|sterili*, ~snip*|desex*|spraying, ~no|prevent|stop|cant|wont + kittens|puppies|litters|breeding]
        listed: [kastr|steryl|ster|ovh]
      - id: microchip
        jobs: [microchip]
        pl: [~czip*|chip*|mikroczip*|mikrochip*|oznakow*|znakowani*|transponder*, ~zgubi*|zagin*|uciek* + znale*|odnale*|identyfik*|namierz*,
          ~wszczepi*|safe]
        en: [~chipped, ~lost + identif*|found|find]
      - id: passport
        pl: [~paszport*, paszport* + $pet, ~za granicę, ~dokument*|papier* + wyjazd*|wyjech*|jedziemy|jadę|podróż*|granic*|lot|samolot*|lecimy,
          ~zagranic*]
        en: [~passport|abroad, pet passport, ~no travel document*|paper*, ~has|have no passport, ~travel*|fly|flying + document*|paper*]
        listed: [paszp]
      - {id: certificate, role: minor, else: [consultation], pl: [~zaświadcz*|świadectw*|książeczk*], en: [~certificate]}
      - id: prescription
        role: minor
        else: [consultation]
        pl: [~recept*, ~skończył*|kończą|przedłuż* + leki|tabletki|leków]
        en: [~prescription, ~refill]
      - id: deworming
        pl: [odrobacz*, ~robak*|glist*|tasiem*|pasożyt*, ~robal*|owsik*|nicieni*|milbemax|drontal|milprazon, ~biał* + kupie|kupce|kale]
        en: [deworm*, ~worm*, ~tapeworm*|roundworm*|parasite*]
        listed: [odrob]
      - id: flea-control
        else: [consultation]
        beats: [tick-removal]
        pl: [~pchł*|pcheł|odpchl*|bravecto|simparica|nexgard, ~na|przeciw*|przed kleszcz*,
          ~krop*|tablet*|obroż*|zabezpiecz*|ochron*|preparat* + kleszcz*, ~frontline|advantix|foresto|fiprex|ektopasoż*, ~spot on,
          ~nie łapał*|złapał*|przynosił* + kleszcz*, ~odstrasz*|chroni*|profilakt* + kleszcz*]
        en: [~flea*, ~tick|ticks + prevent*|protect*|tablet*|collar]
        listed: [p kleszcz*]
      - id: tick-removal
        role: minor
        else: [consultation]
        beats: [eye-trouble, ear-trouble, skin-trouble, lump, consultation]
        pl: [~kleszcz*, ~$vet-removal + kleszcz*]
        en: [~tick]
      - id: blood-test
        pl: [~krew|krwi|morfologi*|biochemi*, ~profil*, ~tarczyc*|nerkow*|wątrobow*|cukier|cukru|glukoz*|kreatynin*|geriatr*,
          ~sprawdz*|zbada*|wyniki + nerki|nerek|wątrob*]
        en: [~blood|bloods|bloodwork, ~thyroid|glucose]
        listed: [morf|morfol|bioch]
      - {id: urine-test, pl: [~mocz|moczu, ~bada*|zbada*|próbk*|analiz* + siku|sików|siuśk*], en: [~urine|urinalysis, ~pee|wee + sample|test*]}
      - id: stool-test
        beats: [deworming]
        pl: [~kał|kału, ~bada*|zbada*|próbk*|analiz* + kup*|odchod*, ~giardi*|lambli*|parazytolog*]
        en: [~stool|faecal|fecal, ~poo|poop + sample|test*]
      - {id: virus-test, pl: [fiv|felv, ~test* + białacz*|wirus*]}
      - {id: ultrasound, pl: [~usg|ultrasonogra*, ~podejrz*|zajrz*|zobaczyć + brzuch*|brzuszk*|narząd*], en: [~ultrasound|scan, ~sonogra*]}
      - id: pregnancy-scan
        of: ultrasound
        else: [ultrasound]
        pl: [~ciąż*|ciężarn*|szczenn*|kotna, ~ile + szczeniąt|szczeniaków|kociąt|młodych|maluchów, ~pokryt*|kryci*|zaszła]
        en: [~pregnan*, ~mated|expecting]
      - {id: heart-echo, beats: [ultrasound], else: [cardiology], pl: [~echo*, ~usg serca], en: [~heart scan|ultrasound]}
      - {id: ecg, pl: [~ekg], en: [~ecg]}
      - id: x-ray
        pl: [~rtg|rentgen*|prześwietl*, ~zdjęci* + łap*|kości|bioder|staw*|klatki|kręgosłup*, ~dysplazj*|złama*]
        en: [~xray*, ~x ray*, ~radiograph*|fractur*|dysplasia, ~broken + leg|paw|bone]
      - {id: tomography, pl: [~tomograf*|rezonans*], en: [~mri, ~ct scan]}
      - {id: endoscopy, pl: [~endoskop*|gastroskop*], en: [~endoscop*]}
      - id: scaling
        pl: [~sanacj*|skaling*|kamień|kamieni*, ~czyszcz*|wyczy* + $tooth, ~śmierdzi|zapach*|cuchnie + pysk*|pyszcz*|mord*,
          ~śmierd*|zapach*|cuchn*|jedzie|wali|capi|smród + pysk*|pyszcz*|mord*|buzi|paszcz*|oddech*, ~żółt*|brązow*|osad*|nalot*|brudn* + zęb*|ząbk*,
          ~ultradźwięk*|odkamieni*|dziąsł*|stomatolog*]
        en: [~tartar|scaling|descal*|dental, ~teeth + clean*, ~bad breath, ~plaque, ~breath + smell*|stink*, ~yellow|brown + teeth]
        listed: [zęby, higien* jamy]
      - id: extraction
        pl: [~ekstrakcj*, ~wyrwa*|usun*|usuw* + ząb|zęba|zębów|mlecz*, ~rwani*|mleczak*, ~rusza|chwieje|złama*|zepsut*|ułama* + ząb|kieł]
        en: [~extract*, ~tooth + pull*|remov*, ~loose|broken|rotten + tooth]
      - {id: teeth-trim, pl: [~korekc*|korekt*|przyci*|przerośn* + zęb*|siekacz*]}
      - id: claws
        role: minor
        beats: [limping]
        pl: [~pazur*|paznok*, ~szpon*|manicure|pedicure, ~stuka* + panel*|podło*]
        en: [~claw*|nail*]
        listed: [paz]
      - id: anal-glands
        role: minor
        beats: [skin-trouble]
        pl: [~gruczoł*|okołoodbyt*|saneczk*, ~jeździ|szoruj*|trze|ciągnie|ociera|wyciera|sunie|szura* + pup*|tyłk*|zad*|dup*|kuprem,
          ~zatok* + odbyt*|przyodbyt*]
        en: [~glands|scooting, ~drag*|rub* + bum|bottom|butt, ~scoot*]
        listed: [zatoki|grucz]
      - id: ear-cleaning
        role: minor
        else: [consultation]
        beats: [ear-trouble]
        pl: [~czyszcz*|wyczy*|płuka*|toalet* + uszu|uszy|ucha, ~brudn*|woskowin* + uszy|uszach|ucho|uchu]
        en: [~ear|ears + clean*]
      - {id: injection, role: minor, else: [consultation], pl: [~zastrzyk*|iniekcj*], en: [~injection*], listed: [inj, podani* lek*]}
      - {id: drip, pl: [~kroplów*|płynoterapi*, ~nawodni*|nawadnia*|odwodni*|wlew*], en: [~drip|fluids, ~dehydrat*]}
      - id: wound
        else: [consultation]
        pl: [~rana|rany|ranę|ran|opatrun*|szyci*|zszy*, ~skalecz*|rozci*|zrani*|pogryz*|ugryz*|ropień|ropnia|krwawi*|rank*]
        en: [~wound*|bandage*, ~bitten|bleeding|abscess|gash]
      - id: stitches
        role: minor
        else: [follow-up]
        beats: [neutering, surgery, wound]
        pl: [~szwy|szwów, ~nitki|nici|szew]
        en: [~stitches, ~sutures]
      - {id: surgery, pl: [~operacj*|zoperow*|chirurg*], en: [~surgery|operation]}
      - id: tumour
        of: surgery
        else: [surgery]
        pl: [~usun*|usuw*|wyci* + guz*|nowotw*|tłuszczak*|listw*, ~$vet-removal + guz*|narośl*|gulk*|brodawk*|kaszak*, ~mastektom*]
        en: [~lump|tumour|tumor + remov*, ~growth|mass|cyst + remov*]
      - id: euthanasia
        beats: [consultation]
        pl: [~eutanazj*|uśpi*|usypi*, ~pożegna*|odejść|odejści*|odszedł|odeszła, ~skróci*|ulży*|zakończy* + cierpi*|męk*|męczarni*,
          ~ostatni* drog*|zastrzyk*, ~tęczow* most*, ~najtrudniejsz*|trudn*|ostateczn* decyzj* + cierpi*|męczy|nowotw*|rak|raka|umiera*,
          ~nie męczył*|cierpiał*]
        en: [~euthan*, ~put + down|sleep, ~goodbye, ~let + him|her + go, ~end + suffering]
        listed: [eutan]
      - {id: rehabilitation, pl: [~rehabilit*|fizjoterap*|bieżni*], en: [~rehab*|physio*|hydrotherapy]}
      - {id: hospital, pl: [~hospitaliz*|szpital*]}
      - {id: collar, role: addOn, pl: [~kołnierz*|ubrank*|kaftan*]}
      - {id: eye-trouble, role: vague, else: [ophthalmology, consultation], pl: [~oko|oka|oczy|oczu|oczk*|łzawi*|spojów*|zaćm*], en: [~eye|eyes]}
      - id: ear-trouble
        role: vague
        else: [otoscopy, consultation, ear-cleaning]
        pl: [~ucho|ucha|uchem|uszy|uszu|uszami|uszach|uchu, ~trzepie|potrząsa + głow*|łbem|łebk*]
        en: [~ear|ears]
      - {id: otoscopy, else: [consultation], pl: [~otoskop*, ~badani* uszu|ucha]}
      - {id: lump, role: vague, else: [consultation], pl: [~guz*|gulk*|narośl*|zgrubieni*], en: [~lump*]}
      - {id: biopsy, pl: [~biopsj*|cytolog*|histopat*|zeskrobin*|wymaz*], en: [~biopsy|swab]}
      - {id: caesarean, of: surgery, pl: [~cesark*|cesarsk*], en: [~caesarean|cesarean]}
      - {id: cremation, pl: [~kremac*|skremow*], en: [~cremat*]}
      - {id: diet, else: [consultation], pl: [~diet*|żywieni*|nadwag*|otył*|odchudz*], en: [~overweight|nutrition*]}
    facets:
      - id: animal
        values:
          - {id: dog, pl: [$vet-dog]}
          - {id: cat, pl: [$vet-cat]}
          - {id: rabbit, role: special, pl: [$vet-rabbit], listed: [egzot*, mał* ssak*]}
          - {id: rodent, role: special, pl: [$vet-rodent], listed: [egzot*, mał* ssak*]}
          - {id: ferret, role: special, pl: [fretk*|fretce], en: [ferret*], listed: [egzot*, mał* ssak*]}
          - {id: bird, role: special, pl: [ptak*|papu*|kanar*|nimf*], en: [bird*|parrot*|budgie*], listed: [egzot*]}
          - {id: reptile, role: special, pl: [gad|gady|gadów|żółw*|wąż|węża|jaszczur*|gekon*|agam*], en: [reptile*|tortoise|turtle|snake|lizard|gecko], listed: [egzot*]}
          - {id: livestock, role: special, pl: [koń|konia|koni|klacz*|ogier*|krow*|bydł*|koza|kozy|ciel*], en: [horse*|cow|cows|goat*]}
      - id: animal-sex
        values:
          - id: male
            pl: [samiec|samca|samce|samców|kocur*, chłopak*|chłopiec|chłopc*|samczyk*|jajk*|jądr*]
            en: [male|tomcat|castrat*, boy]
            listed: [~kastracj*]
          - id: female
            pl: [samic*|samiczk*|suka|suki|sukę|suce|suk|suczk*|suczce|suni*|kotka|kotki|kotkę|kotce|koteczk*|kocic*|królic*,
              dziewczynk*|cieczk*|cieczce|rujk*|ruja|rui|ruję|kicia|kicię|kici|sunia]
            en: [female|spay*, girl|bitch]
            listed: [~sterylizacj*]
      - id: weight
        units:
          - {after: [kg|kilo*]}
          - {after: [lb|lbs|pounds], times: 0.45}
        values:
          - {id: tiny, range: [1, 5], pl: [miniatur*|mini|toy|malutk*], en: [tiny]}
          - {id: small, range: [1, 9], pl: [mały|mała|małe|małego|małej|małych|małą|niewielk*|nieduż*], en: [small|little]}
          - {id: medium, range: [11, 24], pl: [średni*], en: [medium], listed: [śr]}
          - {id: large, range: [26, 40], pl: [duży|duża|duże|dużego|dużej|dużych|dużą|spory|sporego], en: [large|big]}
          - {id: giant, range: [41, 90], pl: [olbrzym*|ogromn*, bardzo duż*], en: [giant|huge]}
          - {id: york-sized, range: [2, 4], pl: [york*|jork*]}
          - {id: chihuahua-sized, range: [2, 3], pl: [chihuahu*|cziłał*|ratler*]}
          - {id: maltese-sized, range: [3, 4], pl: [maltań*|maltese, pomeranian*|szpic*|spitz]}
          - {id: maltipoo-sized, range: [3, 5], pl: [maltipoo*|maltipu*]}
          - {id: shih-tzu-sized, range: [6, 8], pl: [shihtzu|shitzu|shih|lhasa, russel*]}
          - {id: bichon-sized, range: [4, 7], pl: [bichon*|hawań*|havanese|bolończyk*|coton*]}
          - {id: westie-sized, range: [7, 9], pl: [west|westa|westie*|westy|whwt|cairn*]}
          - {id: dachshund-sized, range: [6, 9], pl: [jamni*|dachshund*, mops*|pug|pekińczyk*, cavalier*|cavapoo*]}
          - {id: poodle-sized, range: [3, 24], pl: [pudel*|pudl*|poodle*]}
          - {id: schnauzer-sized, range: [6, 20], pl: [sznaucer*|schnauzer*]}
          - {id: spaniel-sized, range: [12, 15], pl: [spaniel*|cocker*|cockapoo*]}
          - {id: beagle-sized, range: [11, 15], pl: [beagl*|corgi*]}
          - {id: bulldog-sized, range: [11, 14], pl: [buldo*|bulldog*|frenchie]}
          - {id: collie-sized, range: [16, 22], pl: [border*|collie|aussie]}
          - {id: husky-sized, range: [21, 29], pl: [husky|haski|samoyed*|samojed*]}
          - {id: retriever-sized, range: [27, 36], pl: [golden*|retriever*|labrador*]}
          - {id: doodle-sized, range: [21, 35], pl: [doodle*|labradoodle*|goldendoodle*]}
          - {id: shepherd-sized, range: [27, 39], pl: [owczar*|shepherd*|wilczur*|akit*|malamut*|chow|bokser*|doberman*|amstaf*]}
          - {id: giant-breed-sized, range: [42, 70], pl: [berneń*|bernese|bernardyn*|nowofund*|newfoundland*|leonberg*|mastif*|rottweiler*|podhalan*]}
      - id: venue
      - id: urgency
