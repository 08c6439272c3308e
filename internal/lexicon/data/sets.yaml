# Groups of words that cues share as $name. docs/language.md gives the syntax.
sets:
  pet: [pies|psa|psu|psem|psy|psów|psie|psi|psia|psiego, piesek|pieska|pieskiem|pieski|psiak*, suczk*|sunia|suni|sunię|suka, szczenia*|szczenię*,
    kot|kota|kotu|kotem|koty|kotów|kocie|koci, kotk*|kotek|kocur*|kocia*|kicia|kici, królik*|chomik*|papug*|fretk*|żółw*|szynszyl*|kanarek|kanarka, śwink* morsk*,
    zwierz*|pupil*|czworonog*|kundel*|kundl*, york|yorka|yorki|yorkiem|yorkie|yorkshire, maltańczyk*|sznaucer*|pudel*|pudl*|owczar*|labrador*|spaniel*|jamnik*|buldog*|mops*|szpic*|terier*|cavalier*|pomeranian*,
    shih tzu, shihtzu|husky|goldena|retriever*|beagle*|chihuahua|collie|samoyed*|maltipoo|westie*|bichon*, maine coon*,
    dog|dogs|doggy|doggie|puppy|puppies|pup|cat|cats|kitten*|kitty|pet|pets|rabbit*|bunny|hamster*|parrot*|ferret*|tortoise|budgie|animal*, guinea pig*,
    poodle*|labradoodle*|goldendoodle*|cockapoo*|cavapoo*|terrier*|schnauzer*|maltese|dachshund*|bulldog*|pug|shepherd]
  car: [auto|auta|aucie|autem|autko|autka, samoch*, car|cars|vehicle*|van|suv,
    opel|opla|oplu|skoda|skody|skodzie|toyot*|ford|forda|fordzie|audi|bmw|vw|volkswagen*|passat*|golfa|golfie|fiat*|renault|peugeot*|honda|hondy|hondzie|mazda|mazdy|mazdzie|volvo|kia|hyundai*|nissan*|mercedes*|citroen*|octavi*|corsa|corsie]
  phone: [telefon|telefonu|telefonie|telefonem|telefonów, smartfon*|komórk*|komórce|iphon*|ajfon*|samsung*|xiaomi|huawei*|motorol*|redmi|oneplus|realme|pixel*|galaxy|tablet|tabletu|tablecie|ipad*,
    phone|phones|smartphone*|mobile|cellphone|android*]
  tooth: [ząb|zęba|zęby|zębów|zębem|zębie|zębami|zębach|zębom|ząbek|ząbka|ząbków, dziąsł*|dziąseł, tooth|teeth|molar*|gum|gums]
  hair: [włosy|włosów|włosami|włosach|włoski, grzywk*|końcówek|końcówki, hair|fringe|bangs]
  garment: [spodni*|sukien*|sukni*|spódnic*|garnitur*|marynar*|kurtk*|kurtce|płaszcz*|koszul*|jeans*|dżins*|nogaw*|rękaw*|bluz*|żakiet*|zasłon*|firan*|ubrani*|ubrań|odzież*,
    trouser*|pants|dress|dresses|skirt*|suit|jacket*|coat|shirt*|sleeves|blazer|curtains|gown|clothes|clothing]
  joint: [kręgosłup*|plecy|pleców|plecach|kolan*|bark|barku|barki|barkiem|biodr*|kark|karku|łokieć|łokci*|kostk*|kostce|nadgarst*|lędźwi*|krzyż|krzyżu|szyja|szyi|mięśni*|mięsień|ścięgn*,
    my|lower|upper|bad|sore|stiff back, back pain|ache|hurts, knee*|shoulder*|hip|neck|elbow|ankle|wrist|spine|hamstring*|muscle*|tendon*|achilles]
  pipework: [kran|kranu|kranie|krany|kranem, rura|rury|rurę|rurze|rur|rurka|rurki, zlew*|umywal*|wanna|wanny|wannie|wannę|prysznic*|brodzik*|toalet*|sedes*|kibel|kibl*|ubikacj*|muszla|muszli|wc|odpływ*|syfon*|spłuczk*|spłuczce|zawór|zawor*|grzejnik*|kaloryfer*|bojler*|wężyk*,
    tap|taps|faucet*|pipe|pipes|sink|toilet*|loo|shower|bath|bathtub|drain|drains|cistern|radiator*|boiler|basin]
  fitting: [gniazdk*|gniazdek|włącznik*|wyłącznik*|kontakt|kontaktu|kontakty|kontakcie|lamp*|żyrandol*|kinkiet*|oświetleni*|światło|światła|przewod*|kabel|kabl*|domofon*,
    socket*|outlet*|switch|switches|light|lights|lighting|chandelier|doorbell]
  home: [mieszkani*|mieszkań|dom|domu|domek|domku|apartament*|kawalerk*|biuro|biura|łazienk*|kuchni*, flat|apartment|house|home|office|studio|kitchen|bathroom|airbnb|place]
  furniture: [mebl*|mebel|szaf*|komod*|łóżk*|regał*|biurk*|stół|stołu|krzes*|ikea|ikei|pax, furniture|wardrobe*|bed|desk|bookcase*|bookshelf|cabinet*|dresser|drawers|table|cupboard*]
  subject: [matematyk*|matm*|matmy|fizyk*|chemi*|biologi*|geografi*|histori*|informatyk*|angielsk*|niemieck*|hiszpańsk*|francusk*|włosk*|rosyjsk*|polskiego|polski|gitar*|pianin*,
    math|maths|mathematics|algebra|calculus|physics|chemistry|biology|history|english|german|spanish|french|italian|polish|guitar|piano]
  lesson: [korki|korków|korkach|korepetycj*|korepetytor*|lekcj*|zajęci*|zajęć|nauk*|nauczy*|uczyć|poduczyć|douczyć|konwersacj*|kurs|kursu|matur*|egzamin*|sprawdzian*|poprawk*|podciągn*,
    lesson*|class|classes|tutor*|tuition|teach*|learn*|exam|exams|homework|conversation*|grades]
  men: [męsk*|mężczyzn*|faceta|męża|pana, men|mens|man|mans|male|gents|gentlem*|husband]
  women: [damsk*|kobie*, women*|woman*|ladies|lady|female]
  child: [dziec*|chłop*|dziewczynk*|synk*|córeczk*, kid|kids|child*|boy|boys|toddler*]
  pain: [boli|bolą|ból|bólu|bóle|bólem|bolał*|boleć|obolał*|rwie|strzyka|kłuje|pobolewa*|naciągn*|nadwyręż*|skręci*|skręcon*|sztywn*|zablokow*|uraz*|kontuzj*,
    pain*|hurt*|ache|aches|aching|sore|stiff|sprain*|twisted|pulled|strain*|injur*|killing]
  broken: [zepsu*|popsu*|uszkodz*|awari*|napraw*|padł*|pękł*|pękni*|urwa*|złama*|usterk*|szwankuj*, nie działa*|działają,
    broke|broken|repair*|fix|fixed|fixing|dead|died|faulty|damaged|snapped|cracked, not|stopped|isnt working, doesnt|dont|wont work]
  change: [wymian*|wymieni*|wymień|zmian*|zmieni*, change|changed|changing|replac*|swap*|new]
  install: [montaż*|zamontow*|podłącz*|instalacj*|zainstalow*|założ*|wymian*|wymieni*|podpię*|podpiąć, install*|fit|fitted|fitting|connect*|replac*|add]
  wash: [myci*|umyć|umyci*|umyje|umył*|wymyć|czyszcz*|wyczy*|sprząt*|posprząt*|odkurz*, wash|washed|washing|clean*|vacuum*|hoover*]
  cut: [strzyż*|ostrzy*|strzyc|podstrzy*|przystrzy*|obci*|podci*|ściąć|ścięci*|przyci*|cięci*, haircut*|cut|trim|trimmed|trimming|clip|clipped|clipping]
  photo: [zdjęci*|zdjęć|fotk*|fotek|foto|fotograf*|sesj*, photo*|picture*|pics|shoot]
