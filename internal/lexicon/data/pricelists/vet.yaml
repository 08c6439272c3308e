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
        pl: [~badani* kliniczn*|ogóln*, ~zbada*|obejrz*|osłuch*|porad*|internist*|wymiot*|biegunk*|apaty*|osowiał*|kaszl*|kicha*|gorączk*|chory|chora, ~nie je|pije]
        en: [~examin*|vomit*|diarrh*|sick|unwell|letharg*]
        listed: [wizyta]
      - {id: follow-up, of: consultation, else: [consultation], pl: [~wizyt* kontroln*, ~kontrol* po], en: [~follow up]}
      - {id: dermatology, else: [consultation], pl: [~dermatolog*], en: [~dermatolog*]}
      - {id: skin-trouble, role: vague, else: [dermatology, consultation], pl: [~drapie|swędz*|świąd*|łysie*|wysypk*|alergi*|wygryza*], en: [~itch*|scratching|rash]}
      - {id: orthopaedics, else: [consultation], pl: [~ortoped*], en: [~orthop*]}
      - {id: limping, role: vague, else: [orthopaedics, consultation], pl: [~kuleje|kulawi*|utyka*], en: [~limp*]}
      - {id: cardiology, pl: [~kardiolog*], en: [~cardiolog*]}
      - {id: ophthalmology, else: [consultation], pl: [~okulist*], en: [~ophthalm*]}
      - {id: behaviour, pl: [behawior*], en: [~behavio*]}
      - {id: vaccination, jobs: [vaccination], pl: [~szczepion*], en: [~shot|jab|booster*]}
      - {id: rabies, of: vaccination, else: [vaccination], pl: [wściekli*, ~obowiązkow* szczepi*], en: [rabies], listed: [wśc]}
      - id: core-vaccine
        of: vaccination
        else: [vaccination]
        pl: [~zakaźn*|wirusów*|wirusow*|skojarzon*|wieloskładnik*, dhp*|rcp*|nosówk*|parwo*|panleuk*|tricat]
        en: [distemper|parvo*]
      - {id: kennel-cough, of: vaccination, pl: [kasz* kenelow*|kennelow*], en: [kennel cough]}
      - {id: myxomatosis, of: vaccination, pl: [myksomat*|rhd, ~pomór|pomor*], en: [myxomat*]}
      - {id: neutering, jobs: [neutering], pl: [sterylk*|kastrow*|ovariohist*|owariohist*, ~wyci* + jajk*|jądr*, ~nie miała + młodych|cieczki|rui], en: [~fixed|sterili*]}
      - {id: microchip, jobs: [microchip], pl: [~czip*|chip*|mikroczip*|mikrochip*|oznakow*|znakowani*|transponder*]}
      - {id: passport, pl: [~paszport*, paszport* + $pet, ~za granicę], en: [~passport|abroad, pet passport]}
      - {id: certificate, role: minor, pl: [~zaświadcz*|świadectw*|książeczk*], en: [~certificate]}
      - {id: prescription, role: minor, pl: [~recept*], en: [~prescription]}
      - {id: deworming, pl: [odrobacz*, ~robak*|glist*|tasiem*|pasożyt*], en: [deworm*, ~worm*]}
      - {id: flea-control, else: [consultation], pl: [~pchł*|pcheł|odpchl*|bravecto|simparica|nexgard, ~na|przeciw*|przed kleszcz*], en: [~flea*]}
      - {id: tick-removal, role: minor, else: [consultation], pl: [~kleszcz*], en: [~tick]}
      - {id: blood-test, pl: [~krew|krwi|morfologi*|biochemi*, ~profil*], en: [~blood|bloods|bloodwork]}
      - {id: urine-test, pl: [~mocz|moczu], en: [~urine|urinalysis]}
      - {id: stool-test, pl: [~kał|kału], en: [~stool|faecal|fecal]}
      - {id: virus-test, pl: [fiv|felv]}
      - {id: ultrasound, pl: [~usg|ultrasonogra*], en: [~ultrasound|scan]}
      - {id: pregnancy-scan, of: ultrasound, else: [ultrasound], pl: [~ciąż*|ciężarn*|szczenn*|kotna], en: [~pregnan*]}
      - {id: heart-echo, beats: [ultrasound], else: [cardiology], pl: [~echo*, ~usg serca], en: [~heart scan|ultrasound]}
      - {id: ecg, pl: [~ekg], en: [~ecg]}
      - {id: x-ray, pl: [~rtg|rentgen*|prześwietl*], en: [~xray*, ~x ray*]}
      - {id: tomography, pl: [~tomograf*|rezonans*], en: [~mri, ~ct scan]}
      - {id: endoscopy, pl: [~endoskop*|gastroskop*], en: [~endoscop*]}
      - id: scaling
        pl: [~sanacj*|skaling*|kamień|kamieni*, ~czyszcz*|wyczy* + $tooth, ~śmierdzi|zapach*|cuchnie + pysk*|pyszcz*|mord*]
        en: [~tartar|scaling|descal*|dental, ~teeth + clean*, ~bad breath]
      - {id: extraction, pl: [~ekstrakcj*, ~wyrwa*|usun*|usuw* + ząb|zęba|zębów|mlecz*], en: [~extract*, ~tooth + pull*|remov*]}
      - {id: teeth-trim, pl: [~korekc*|korekt*|przyci*|przerośn* + zęb*|siekacz*]}
      - {id: claws, role: minor, pl: [~pazur*|paznok*], en: [~claw*|nail*]}
      - {id: anal-glands, role: minor, pl: [~gruczoł*|okołoodbyt*|saneczk*], en: [~glands|scooting]}
      - {id: ear-cleaning, role: minor, else: [consultation], pl: [~czyszcz*|wyczy*|płuka*|toalet* + uszu|uszy|ucha], en: [~ear|ears + clean*]}
      - {id: injection, role: minor, pl: [~zastrzyk*|iniekcj*], en: [~injection*]}
      - {id: drip, pl: [~kroplów*|płynoterapi*], en: [~drip|fluids]}
      - {id: wound, else: [consultation], pl: [~rana|rany|ranę|ran|opatrun*|szyci*|zszy*], en: [~wound*|bandage*]}
      - {id: stitches, role: minor, else: [follow-up], pl: [~szwy|szwów], en: [~stitches]}
      - {id: surgery, pl: [~operacj*|zoperow*|chirurg*], en: [~surgery|operation]}
      - {id: tumour, of: surgery, pl: [~usun*|usuw*|wyci* + guz*|nowotw*|tłuszczak*|listw*], en: [~lump|tumour|tumor + remov*]}
      - {id: euthanasia, pl: [~eutanazj*|uśpi*|usypi*], en: [~euthan*, ~put + down|sleep]}
      - {id: rehabilitation, pl: [~rehabilit*|fizjoterap*|bieżni*], en: [~rehab*|physio*|hydrotherapy]}
      - {id: hospital, pl: [~hospitaliz*|szpital*]}
      - {id: collar, role: addOn, pl: [~kołnierz*|ubrank*|kaftan*]}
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
          - {id: male, pl: [samiec|samca|samce|samców|kocur*], en: [male|tomcat|castrat*], listed: [~kastracj*]}
          - id: female
            pl: [samic*|samiczk*|suka|suki|sukę|suce|suk|suczk*|suczce|suni*|kotka|kotki|kotkę|kotce|koteczk*|kocic*|królic*]
            en: [female|spay*]
            listed: [~sterylizacj*]
      - id: weight
        units:
          - {after: [kg|kilo*]}
          - {after: [lb|lbs|pounds], times: 0.45}
        values:
          - {id: tiny, range: [1, 5], pl: [miniatur*|mini|toy|malutk*], en: [tiny]}
          - {id: small, range: [1, 9], pl: [mały|mała|małe|małego|małej|małych|małą|niewielk*|nieduż*], en: [small|little]}
          - {id: medium, range: [11, 24], pl: [średni*], en: [medium]}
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
