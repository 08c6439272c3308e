# Groups of words that cues share as $name. docs/language.md gives the syntax.
sets:
  pet:
    pl: [pies|psa|psu|psem|psy|psów|psie|psi|psia|psiego, piesek|pieska|pieskiem|pieski|psiak*, suczk*|sunia|suni|sunię|suka,
      szczenia*|szczenię*, kot|kota|kotu|kotem|koty|kotów|kocie|koci, kotk*|kotek|kocur*|kocia*|kicia|kici,
      królik*|chomik*|papug*|fretk*|żółw*|szynszyl*|kanarek|kanarka, śwink* morsk*, zwierz*|pupil*|czworonog*|kundel*|kundl*,
      york|yorka|yorki|yorkiem|yorkie|yorkshire,
      maltańczyk*|sznaucer*|pudel|pudelek|pudelka|pudla|pudlem|pudle|owczar*|labrador*|spaniel*|jamnik*|buldog*|mops*|szpic*|terier*|cavalier*|pomeranian*,
      shih tzu, shihtzu|husky|goldena|retriever*|beagle*|chihuahua|collie|samoyed*|maltipoo|westie*|bichon*, maine coon*]
    en: [dog|dogs|doggy|doggie|puppy|puppies|pup|cat|cats|kitten*|kitty|pet|pets|rabbit*|bunny|hamster*|parrot*|ferret*|tortoise|budgie|animal*,
      guinea pig*,
      poodle*|labradoodle*|goldendoodle*|cockapoo*|cavapoo*|terrier*|schnauzer*|maltese|dachshund*|bulldog*|pug|shepherd]
  car:
    pl: [auto|auta|aucie|autem|autko|autka, samoch*,
      opel|opla|oplu|skoda|skody|skodzie|toyot*|ford|forda|fordzie|audi|bmw|vw|volkswagen*|passat*|golfa|golfie|fiat*|renault|peugeot*|honda|hondy|hondzie|mazda|mazdy|mazdzie|volvo|kia|hyundai*|nissan*|mercedes*|citroen*|octavi*|corsa|corsie,
      fura|fury|furę|furze|furą|furka|furkę|bryka|brykę|bryki|gablotę|autku|osobówk*|dostawczak*|busa|busie|suva|suvie|kamper*,
      skodę|hondę|mazdę|astra|astry|astrę|astrze|fabia|fabii|fabię|yaris*|corolla|corolli|corollę|avensis*|mondeo|focusa|focusie|fiesta|fiesty|fieście|clio|megane|punto|insigni*|qashqai*|duster*,
      dacia|dacii|dacię|suzuki|subaru|mitsubishi|lexus*|tesla|tesli|teslę|jeep*|porsche|beemk*|bmk*|merca|mercu|paseratti|audic*|renówk*|tdi|tsi|hdi|diesel|diesla|dieslu]
    en: [car|cars|vehicle*|van|suv, truck|pickup|minivan|hatchback|campervan|vauxhall|skodas]
  phone:
    pl: [telefon|telefonu|telefonie|telefonem|telefonów,
      smartfon*|komórk*|komórce|iphon*|ajfon*|samsung*|xiaomi|huawei*|motorol*|redmi|oneplus|realme|pixel*|galaxy|tablet|tabletu|tablecie|ipad*]
    en: [phone|phones|smartphone*|mobile|cellphone|android*]
  tooth:
    pl: [ząb|zęba|zęby|zębów|zębem|zębie|zębami|zębach|zębom|ząbek|ząbka|ząbków, dziąsł*|dziąseł]
    en: [tooth|teeth|molar*|gum|gums]
  hair:
    pl: [włosy|włosów|włosami|włosach|włoski, grzywk*|końcówek|końcówki, włosom|włosa|kosmyk*|czupryn*|kłaki|kudły]
    en: [hair|fringe|bangs]
  garment:
    pl: [spodni*|sukien*|sukni*|spódnic*|garnitur*|marynar*|kurtk*|kurtce|płaszcz*|koszul*|jeans*|dżins*|nogaw*|rękaw*|bluz*|żakiet*|zasłon*|firan*|ubrani*|ubrań|odzież*]
    en: [trouser*|pants|dress|dresses|skirt*|suit|jacket*|coat|shirt*|sleeves|blazer|curtains|gown|clothes|clothing]
  joint:
    pl: [kręgosłup*|plecy|pleców|plecach|kolan*|bark|barku|barki|barkiem|biodr*|kark|karku|łokieć|łokci*|kostk*|kostce|nadgarst*|lędźwi*|krzyż|krzyżu|szyja|szyi|mięśni*|mięsień|ścięgn*]
    en: [my|lower|upper|bad|sore|stiff back, back pain|ache|hurts,
      knee*|shoulder*|hip|neck|elbow|ankle|wrist|spine|hamstring*|muscle*|tendon*|achilles]
  pipework:
    pl: [kran|kranu|kranie|krany|kranem, rura|rury|rurę|rurze|rur|rurka|rurki,
      zlew*|umywal*|wanna|wanny|wannie|wannę|prysznic*|brodzik*|toalet*|sedes*|kibel|kibl*|ubikacj*|muszla|muszli|wc|odpływ*|syfon*|spłuczk*|spłuczce|zawór|zawor*|grzejnik*|kaloryfer*|bojler*|wężyk*,
      kranów|kranach|kranik*|rurą|rurach|rurami|rurce|rurkę|wanną|muszlę|klozet*|klop|klopa|bidet*|pisuar*|geberit*|dolnopłuk*|rezerwuar*|deszczownic*|wodomierz*|hydrofor*|kanaliz*|studzienk*]
    en: [tap|taps|faucet*|pipe|pipes|sink|toilet*|loo|shower|bath|bathtub|drain|drains|cistern|radiator*|boiler|basin,
      plughole|pipework|bidet|stopcock|showerhead|tub|washbasin|wastepipe, u bend]
  fitting:
    pl: [gniazdk*|gniazdek|włącznik*|wyłącznik*|kontakt|kontaktu|kontakty|kontakcie|lamp*|żyrandol*|kinkiet*|oświetleni*|światło|światła|przewod*|kabel|kabl*|domofon*,
      kontaktów|kontaktach|światłem|świateł|żarówk*|żarówek|plafon*|halogen*|ledy|ledów|ściemniacz*|wideodomofon*]
    en: [socket*|outlet*|switch|switches|light|lights|lighting|chandelier|doorbell,
      dimmer*|downlight*|spotlight*|bulb|bulbs|intercom]
  home:
    pl: [mieszkani*|mieszkań|dom|domu|domek|domku|apartament*|kawalerk*|biuro|biura|łazienk*|kuchni*,
      chata|chaty|chatę|chacie|chałup*|kuchnia|piwnic*|strych*|garaż|garażu|lokal|lokalu]
    en: [flat|apartment|house|home|office|studio|kitchen|bathroom|airbnb|place, bedroom*|condo|garage|attic|basement]
  furniture:
    pl: [mebl*|mebel|szaf*|komod*|łóżk*|regał*|biurk*|stół|stołu|krzes*|ikea|ikei|pax,
      stolik*|szuflad*|kredens*|witryn*|łóżeczk*|meblościank*|garderob*|pawlacz*|kallax*|malm|hemnes]
    en: [furniture|wardrobe*|bed|desk|bookcase*|bookshelf|cabinet*|dresser|drawers|table|cupboard*,
      drawer|cot|crib|chair|chairs|sideboard|closet|shelving]
  subject:
    pl: [matematyk*|matm*|matmy|fizyk*|chemi*|biologi*|geografi*|histori*|informatyk*|angielsk*|niemieck*|hiszpańsk*|francusk*|włosk*|rosyjsk*|polskiego|polski|gitar*|pianin*]
    en: [math|maths|mathematics|algebra|calculus|physics|chemistry|biology|history|english|german|spanish|french|italian|polish|guitar|piano]
  lesson:
    pl: [korki|korków|korkach|korepetycj*|korepetytor*|lekcj*|zajęci*|zajęć|nauk*|nauczy*|uczyć|poduczyć|douczyć|konwersacj*|kurs|kursu|matur*|egzamin*|sprawdzian*|poprawk*|podciągn*]
    en: [lesson*|class|classes|tutor*|tuition|teach*|learn*|exam|exams|homework|conversation*|grades]
  men:
    pl: [męsk*|mężczyzn*|faceta|męża|pana]
    en: [men|mens|man|mans|male|gents|gentlem*|husband]
  women:
    pl: [damsk*|kobie*]
    en: [women*|woman*|ladies|lady|female]
  child:
    pl: [dziec*|chłop*|dziewczynk*|synk*|córeczk*]
    en: [kid|kids|child*|boy|boys|toddler*]
  pain:
    pl: [boli|bolą|boląc*|ból|bólu|bóle|bólem|bolał*|boleć|obolał*|rwie|strzyka|kłuje|pobolewa*|naciągn*|nadwyręż*|skręci*|skręcon*|sztywn*|zablokow*|uraz*|kontuzj*]
    en: [pain|pains|painful|hurt*|ache|aches|aching|sore|stiff|sprain*|twisted|pulled|strain*|injur*|killing]
  broken:
    pl: [zepsu*|popsu*|uszkodz*|awari*|napraw*|padł*|pękł*|pękni*|urwa*|złama*|usterk*|szwankuj*, nie działa*|działają]
    en: [broke|broken|repair*|fix|fixed|fixing|dead|died|faulty|damaged|snapped|cracked, not|stopped|isnt working,
      doesnt|dont|wont work]
  change:
    pl: [wymian*|wymieni*|wymień|zmian*|zmieni*, podmieni*|podmian*]
    en: [change|changed|changing|replac*|swap*|new]
  install:
    pl: [montaż*|zamontow*|podłącz*|instalacj*|zainstalow*|założ*|wymian*|wymieni*|podpię*|podpiąć,
      zamontuj*|zainstaluj*|podepn*|wymień|wstawi*]
    en: [install*|fit|fitted|fitting|connect*|replac*|add]
  wash:
    pl: [myci*|umyć|umyci*|umyje|umył*|wymyć|czyszcz*|wyczy*|sprząt*|posprząt*|odkurz*,
      umyj|umyją|pomyć|domyć|myć|wymyci*|doczy*|czyścić|wypucow*|pucow*|wyszorow*|szorowani*|poodkurz*|wysprząt*]
    en: [wash|washed|washing|clean*|vacuum*|hoover*, scrub*|shampooed]
  cut:
    pl: [strzyż*|ostrzy*|strzyc|podstrzy*|przystrzy*|obci*|podci*|ściąć|ścięci*|przyci*|cięci*]
    en: [haircut*|cut|trim|trimmed|trimming|clip|clipped|clipping]
  photo:
    pl: [zdjęci*|zdjęć|fotk*|fotek|foto|fotograf*|sesj*]
    en: [photo*|picture*|pics|shoot]
  carpart:
    pl: [silnik*|sprzęgł*|sprzęgle|dwumas*|rozrząd*|amortyzator*|amorki|wahacz*|tłumik*|katalizator*|alternator*|rozrusznik*|chłodnic*|wtrysk*,
      półoś|półosi*|sworzeń|sworzni*|maglownic*|łożysko|łożyska|łożysk|zderzak*|błotnik*|nadkol*|wycieraczk*|kierunkowskaz*|immobili*|podwozi*|egr|adblue|lpg|lambda|lambdy]
    en: [radiator hose,
      cambelt|driveshaft|bumper|windscreen|windshield|wiper*|headlight*|headlamp*|taillight*|turbocharger|injector*|catalytic|coolant|antifreeze|flywheel|bonnet|dashboard|carburet*,
      spark|glow plug*, head gasket, shock absorber*, power steering, starter motor, fuel pump|filter, fan|drive|serpentine belt,
      wheel bearing*, ball|cv joint*, timing chain]
  bodyhair:
    pl: [nóg|nogi|bikini|pach|pachy|wąsik*|łydki|łydek|brazylijsk*|klatki|klaty|pleców|plecy]
    en: [leg|legs|bikini|brazilian|hollywood|underarm*|armpit*|chest|lip]
