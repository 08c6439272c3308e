sets:
  # A line with one of these words names its breeds only as examples.
  pet-groomer-any-breed:
    pl: [np|itp|podobne|inne|kg|mały|małe|małych|małego|średni|średnie|średnich|średniego|duży|duże|dużych|dużego]
trades:
  - id: pet-groomer
    subject: animal
    usual: [grooming, bath]
    neighbours: [{trade: vet}]
    fillers: [groomer*|fryzjer*|ras*|waży|waga|wagi|sierś*|włos*|szat*|suszeni*|zwierz*|pupil*|pet|fur|coat|weighs]
    treatments:
      - id: grooming
        jobs: [grooming]
        implies: [dog]
        beats: [bath, brushing]
        pl: [~ostrzy*|ogoli*|goleni*|fryzur*|zarósł|zarosł*|zarośni*, ~pełn*|kompleksow* pielęgnacj*|serwis*|pakiet*, ~pielęgnacj* pełn*|kompleksow*,
          ~na krótko|misia, ~obcią*|ściąć|skróci*|przyci*|podci* + sierś*|futr*|kudł*|włos*,
          ~opitol*|ogolon*|maszynk*|kudłat*|owca|owieczk*|baran*|mop|yeti, ~na lato|zero|łyso|lwa, ~cał* pielęgnacj*|serwis*, ~ogole*|zgoli*]
        en: [~haircut|groom|shave*|clipped, ~full groom*, ~shaggy|overgrown|scruffy, ~teddy|lion|summer|puppy cut, ~the works]
        listed: [komplet, strz, kpl|kompl|strzyż|full]
      - id: bath
        jobs: [bath]
        pl: [~wykąp*|kąpa*|umyć|myci*|wytarza*|śmierdzi|ubłoc*,
          ~wypra*|szampon*|błot*|błocie|cuchn*|śmierd*|capi|brudn*|utytła*|upapra*|ubrudz*|wypach*|pachni*|odśwież*|padlin*|kałuż*]
        en: [~wash|bathe*|smelly|stinks|muddy, ~shampoo*|dirty|filthy|mud|smells|rolled|stinky]
        listed: [kąp]
      - id: medicated-bath
        of: bath
        pl: [~kąpiel* lecznicz*|przeciwpch*|dermatolog*|ozonow*, ~pchł*|pcheł, ~kąpiel*|wykąp*|szampon* + alergi*|łupież*|skór*|lecznicz*|uczul*]
        en: [~medicated|flea*]
      - id: hand-stripping
        jobs: [hand-stripping]
        beats: [bath]
        pl: [~trym*|wyskub*|skubani*, ~skuba*|oskub*, ~martw* włos*, ~wyrywa*|wyrwa* + włos*|sierś*|ręczn*]
        en: [~stripping|stripped, ~pluck* + coat, ~strip|handstrip*]
      - id: brushing
        else: [deshedding, bath]
        pl: [~czesani*|uczesa*|wyczes*|szczotkow*, ~czesa*|przeczes*|wyszczotk*]
        en: [~brush*|comb*]
        listed: [czes|wycz]
      - id: deshedding
        of: brushing
        else: [brushing]
        beats: [bath]
        pl: [podszerst*|furminator*, linieje|linieją + kłak*|sierś*|futr*|kudł*, ~linie*|linia|kłaczy|kłaki, ~gubi|sypie|wypada|wychodzi + sierś*|włos*|futr*,
          ~kłak*|wylin*|wydmuch*|odkłacz*|liniej*|linien*,
          ~sierś*|futr*|kudł*|włos* + wszędzie|domu|mieszkani*|kanap*|garściami|kępami|leci|lecą|zrzuca|zmienia|dywan*]
        en: [deshed*|undercoat, ~shed*|moult*|molt*, ~hair|fur + everywhere|house|sofa|losing|clumps, ~blowing + coat]
        listed: [podsz]
      - id: dematting
        else: [brushing, grooming]
        pl: [~kołtun*|skołtun*|rozczes*|sfilc*|filc*|dredy|rozkołtun*,
          ~splątan*|poplątan*|supł*|supeł*|zbit*|zbił*|posklejan*|dred*|rzep|rzepy|rzepów|kołtu*]
        en: [~matted|mats|knots|tangle*|demat*, ~burrs|knotted]
      - id: claws
        jobs: [claws]
        role: minor
        pl: [~pazur*|paznok*, ~szpon*|manicure|pedicure|pedi, ~stuka*|klika* + panel*|podło*|parkie*]
        en: [~nail*|claw*, ~click* + floor*]
        listed: [paz]
      - id: hygiene-trim
        pl: [~higieniczn*|intymn*, ~strzyż* higieniczn*, ~$cut + łap*|opusz*|pup*,
          ~wygol*|podgol*|wystrzy*|podci*|przyci* + łap*|opusz*|pup*|ogon*|brzusz*|tyłk*, ~włos*|sierś* + opusz*|poduszk*|poduszecz*|palcami]
        en: [~sanitary|hygien*, ~paw*|pads + $cut, ~bum|bottom|butt]
        listed: [higien|hig|łapki|opuszk*]
      - id: face-trim
        role: minor
        else: [hygiene-trim]
        pl: [~grzywk*|pyszcz*|oczu|oczy|oczk*|mordk*, ~$cut + grzywk*|pyszcz*|oczu|oczy|oczk*|mordk*, $cut + grzywk*|pyszcz*|oczu|oczy|mordk* + $pet,
          ~nie widzi, ~broda|brodę|bródk*|wąsy|brwi|kufa|kufę]
        en: [~face|eyes|fringe, ~face|eyes|fringe + $cut, ~cant see, ~beard]
      - id: ears
        role: minor
        beats: [hand-stripping]
        pl: [~uszu|uszy|uszach|uszk*, ~ucho|ucha|uchu|woskowin*, ~wyrywa*|wyrwa*|wyskub*|depil*|usun* + uszu|uszach]
        en: [~ear|ears]
      - id: teeth
        role: minor
        pl: [~zęb*|ząbk*|kamień|kamieni*|emmi*, ~osad*|nalot*, ~śmierd*|cuchn*|zapach* + pysk*|mord*|oddech*]
        en: [~teeth|tartar|dental, ~plaque|breath]
      - {id: anal-glands, role: minor, pl: [~gruczoł*|okołoodbyt*, ~saneczk*], en: [~glands, ~scoot*]}
      - {id: tick-removal, role: minor, pl: [~kleszcz*], en: [~tick|ticks]}
      - id: puppy-intro
        pl: [~adaptac*|oswaja*|oswoi*|zapozna*|socjaliz*|przyzwycza*, ~szczeni* + pierwsz*|pozna*, ~puppy intro*,
          ~szczeni*|maluch*|malusz*|młod* + nigdy|oswo*|bał*|zobaczy*, ~oswoj*|przywyk*,
          ~pozna*|zobaczy*|obwącha* + salon*|suszark*|groomer*|maszynk*]
        en: [~puppy|pup + first|intro*|used, ~puppy|pup + never|familiar*]
        listed: [szczeni*|puppy, pierwsz* wizyt*, zapozn*|adapt*]
      - {id: show, pl: [~wystaw*, ~ring|ringu|konkurs*], en: [~show, ~competition]}
      - {id: spa, role: minor, pl: [~maska|maskę|odżywk*|nawilż*], listed: [spa]}
      - {id: dyeing, pl: [~farbow*|pofarbow*|ufarbow*|koloryzacj*], en: [~dye*]}
      - {id: difficult, role: addOn, listed: [agresyw*|agresj*|trudn*]}
      - {id: tear-stains, role: minor, pl: [~zaciek*|przebarwi*], en: [~tear stain*]}
    facets:
      - id: animal
        values:
          - {id: dog, role: usual, pl: [$vet-dog]}
          - {id: cat, role: special, pl: [$vet-cat]}
          - {id: rabbit, role: special, pl: [$vet-rabbit]}
          - {id: rodent, role: special, pl: [$vet-rodent]}
      - id: weight
        units:
          - {after: [kg|kilo*]}
          - {after: [lb|lbs|pounds], times: 0.45}
        values:
          - {id: tiny, range: [1, 5], pl: [miniatur*|mini|toy|malutk*], en: [tiny]}
          - id: small
            range: [1, 9]
            pl: [mały|mała|małe|małego|małej|małych|małą|niewielk*|nieduż*, drobny|drobnego|malusi*|mikrus*]
            en: [small|little]
          - {id: medium, range: [11, 24], pl: [średni*, do kolan|kolana], en: [medium], listed: [śr]}
          - id: large
            range: [26, 40]
            pl: [duży|duża|duże|dużego|dużej|dużych|dużą|spory|sporego, wielki|wielkiego|wielka|spora|sporą]
            en: [large|big]
            listed: [duż]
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
      - id: breed
        values:
          - {id: york, pl: [york*|jork*], listed: [$pet-groomer-any-breed]}
          - {id: chihuahua, pl: [chihuahu*|cziłał*|ratler*], listed: [$pet-groomer-any-breed]}
          - {id: maltese, pl: [maltań*|maltese], listed: [$pet-groomer-any-breed]}
          - {id: pomeranian, pl: [pomeranian*|szpic*|spitz], listed: [$pet-groomer-any-breed]}
          - {id: maltipoo, pl: [maltipoo*|maltipu*], listed: [$pet-groomer-any-breed]}
          - {id: shih-tzu, pl: [shihtzu|shitzu|shih|lhasa], listed: [$pet-groomer-any-breed]}
          - {id: bichon, pl: [bichon*|hawań*|havanese|bolończyk*|coton*], listed: [$pet-groomer-any-breed]}
          - {id: westie, pl: [west|westa|westie*|westy|whwt|cairn*], listed: [$pet-groomer-any-breed]}
          - {id: dachshund, pl: [jamni*|dachshund*], listed: [$pet-groomer-any-breed]}
          - {id: pug, pl: [mops*|pug|pekińczyk*], listed: [$pet-groomer-any-breed]}
          - {id: cavalier, pl: [cavalier*|cavapoo*], listed: [$pet-groomer-any-breed]}
          - {id: jack-russell, pl: [russel*], listed: [$pet-groomer-any-breed]}
          - {id: poodle, pl: [pudel*|pudl*|poodle*], listed: [$pet-groomer-any-breed]}
          - {id: schnauzer, pl: [sznaucer*|schnauzer*], listed: [$pet-groomer-any-breed]}
          - {id: spaniel, pl: [spaniel*|cocker*|cockapoo*], listed: [$pet-groomer-any-breed]}
          - {id: beagle, pl: [beagl*|corgi*], listed: [$pet-groomer-any-breed]}
          - {id: bulldog, pl: [buldo*|bulldog*|frenchie], listed: [$pet-groomer-any-breed]}
          - {id: collie, pl: [border*|collie|aussie], listed: [$pet-groomer-any-breed]}
          - {id: husky, pl: [husky|haski|samoyed*|samojed*], listed: [$pet-groomer-any-breed]}
          - {id: retriever, pl: [golden*|retriever*|labrador*], listed: [$pet-groomer-any-breed]}
          - {id: doodle, pl: [doodle*|labradoodle*|goldendoodle*], listed: [$pet-groomer-any-breed]}
          - {id: shepherd, pl: [owczar*|shepherd*|wilczur*|akit*|malamut*|chow|bokser*|doberman*|amstaf*], listed: [$pet-groomer-any-breed]}
          - {id: giant-breed, pl: [berneń*|bernese|bernardyn*|nowofund*|newfoundland*|leonberg*|mastif*|rottweiler*|podhalan*], listed: [$pet-groomer-any-breed]}
      - id: coat
        values:
          - {id: short-coat, pl: [krótkowłos*|gładkowłos*, krótk* sierś*|włos*|szat*], en: [shorthair*, short hair*|coat*]}
          - {id: long-coat, pl: [długowłos*|półdługowłos*, dług* sierś*|włos*|szat*], en: [longhair*, long hair*|coat*]}
      - id: venue
