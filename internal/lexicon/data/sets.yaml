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
      opel|opla|oplu|skoda|skody|skodzie|toyot*|ford|forda|fordzie|audi|bmw|vw|volkswagen*|passat*|golfa|golfie|fiat*|renault|peugeot*|honda|hondy|hondzie|mazda|mazdy|mazdzie|volvo|kia|hyundai*|nissan*|mercedes*|citroen*|octavi*|corsa|corsie]
    en: [car|cars|vehicle*|van|suv]
  phone:
    pl: [telefon|telefonu|telefonie|telefonem|telefonów,
      smartfon*|komórk*|komórce|iphon*|ajfon*|samsung*|xiaomi|huawei*|motorol*|redmi|oneplus|realme|pixel*|galaxy|tablet|tabletu|tablecie|ipad*]
    en: [phone|phones|smartphone*|mobile|cellphone|android*]
  tooth:
    pl: [ząb|zęba|zęby|zębów|zębem|zębie|zębami|zębach|zębom|ząbek|ząbka|ząbków, dziąsł*|dziąseł]
    en: [tooth|teeth|molar*|gum|gums]
  hair:
    pl: [włosy|włosów|włosami|włosach|włoski, grzywk*|końcówek|końcówki]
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
      zlew*|umywal*|wanna|wanny|wannie|wannę|prysznic*|brodzik*|toalet*|sedes*|kibel|kibl*|ubikacj*|muszla|muszli|wc|odpływ*|syfon*|spłuczk*|spłuczce|zawór|zawor*|grzejnik*|kaloryfer*|bojler*|wężyk*]
    en: [tap|taps|faucet*|pipe|pipes|sink|toilet*|loo|shower|bath|bathtub|drain|drains|cistern|radiator*|boiler|basin]
  fitting:
    pl: [gniazdk*|gniazdek|włącznik*|wyłącznik*|kontakt|kontaktu|kontakty|kontakcie|lamp*|żyrandol*|kinkiet*|oświetleni*|światło|światła|przewod*|kabel|kabl*|domofon*]
    en: [socket*|outlet*|switch|switches|light|lights|lighting|chandelier|doorbell]
  home:
    pl: [mieszkani*|mieszkań|dom|domu|domek|domku|apartament*|kawalerk*|biuro|biura|łazienk*|kuchni*]
    en: [flat|apartment|house|home|office|studio|kitchen|bathroom|airbnb|place]
  furniture:
    pl: [mebl*|mebel|szaf*|komod*|łóżk*|regał*|biurk*|stół|stołu|krzes*|ikea|ikei|pax]
    en: [furniture|wardrobe*|bed|desk|bookcase*|bookshelf|cabinet*|dresser|drawers|table|cupboard*]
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
    pl: [wymian*|wymieni*|wymień|zmian*|zmieni*]
    en: [change|changed|changing|replac*|swap*|new]
  install:
    pl: [montaż*|zamontow*|podłącz*|instalacj*|zainstalow*|założ*|wymian*|wymieni*|podpię*|podpiąć]
    en: [install*|fit|fitted|fitting|connect*|replac*|add]
  wash:
    pl: [myci*|umyć|umyci*|umyje|umył*|wymyć|czyszcz*|wyczy*|sprząt*|posprząt*|odkurz*]
    en: [wash|washed|washing|clean*|vacuum*|hoover*]
  cut:
    pl: [strzyż*|ostrzy*|strzyc|podstrzy*|przystrzy*|obci*|podci*|ściąć|ścięci*|przyci*|cięci*]
    en: [haircut*|cut|trim|trimmed|trimming|clip|clipped|clipping]
  photo:
    pl: [zdjęci*|zdjęć|fotk*|fotek|foto|fotograf*|sesj*]
    en: [photo*|picture*|pics|shoot]
