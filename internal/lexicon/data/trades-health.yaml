trades:
  - id: physiotherapist
    name: {pl: Fizjoterapeuta, en: Physiotherapist}
    called:
      pl: [fizjoterap*, fizjo, rehabilitant*, osteopat*, kręgarz*|chiroprakty*]
      en: [physio|physios, physiotherap*, physical therap*, osteopath*|chiropract*]
    needs:
      pl: [$pain + $joint, rwa|rwę|rwy|rwą kulszow*, dyskopati*|skolioz*|lumbago, wypadł* dysk, wad* postawy, łokieć tenisisty,
        zamrożony bark, więzad*|łąkot*, korzonk*, nastawi* + $joint, po operacji|złamaniu|zabiegu|gipsie|endoprotezie + $joint,
        drętwie*, nie mogę się schylić|wyprostować, ~$joint]
      en: [sciatica|scoliosis|whiplash, back pain|ache|hurts, backache, bad|stiff|sore back, slipped|herniated disc,
        frozen shoulder, tennis elbow, acl|meniscus|ligament*, posture, surgery|operation|fracture + $joint,
        threw|put my back out]
    jobs:
      - id: consultation
        name: {pl: Konsultacja fizjoterapeutyczna, en: Physiotherapy assessment}
        pl: [~konsultacj*]
        en: [~assessment|consultation]
      - id: manual-therapy
        name: {pl: Terapia manualna, en: Manual therapy}
        pl: [terapi* manualn*, such* igłowani*]
        en: [manual therap*, dry needling]
      - id: rehabilitation
        name: {pl: Rehabilitacja, en: Rehabilitation}
        pl: [rehabilitacj*|rehabilitacyjn*]
        en: [rehab|rehabilitation]
      - id: taping
        name: {pl: Kinesiotaping, en: Kinesio taping}
        pl: [kinesiotap*|kinezjotap*|tejp*]
        en: [~taping]

  - id: dentist
    name: {pl: Dentysta, en: Dentist}
    called:
      pl: [dentyst*|dentyści*|dentyśc*, stomatolo*, ortodon*, endodon*|protetyk*|periodontolog*]
      en: [dentists|dentistry, dental, hygienist]
    needs:
      pl: [$tooth, lekarz*|doktor*|chirurg* + $tooth, ósemka|ósemkę|ósemką|ósemki, próchnic*, ósemk* + $pain, aparat* na zęby,
        założ*|zdjęci*|zdjąć aparat|aparatu, licówk*|licówek, implant*, proteza|protezy|protezę, bruksizm*,
        ~korona|koronę|koronk*|mostek]
      en: [doctor + $tooth, toothache, braces|invisalign|veneers|dentures, crown + fell|came|loose|broke*]
    jobs:
      - id: check-up
        name: {pl: Przegląd stomatologiczny, en: Dental check-up}
        pl: [przegląd* + $tooth, ~przegląd*|kontrol*|konsultacj*]
        en: [~check up, ~checkup|examination]
      - id: filling
        name: {pl: Wypełnienie ubytku, en: Filling}
        pl: [plomb*|zaplombow*, ubytek|ubytku|ubytki, borowani*, ~wypełnieni*]
        en: [filling|fillings, cavity|cavities]
      - id: hygiene
        name: {pl: Higienizacja, en: Scale and polish}
        pl: [higienizacj*, skaling*|scaling, kamie* nazębn*, kamień|kamienia|piaskowani*|czyszczeni* + $tooth,
          ~piaskowani*|kamień|kamienia]
        en: [scale and polish, clean* + $tooth, dental clean*, tartar|plaque, ~cleaning]
      - id: root-canal
        name: {pl: Leczenie kanałowe, en: Root canal treatment}
        pl: [kanałow*|kanałówk*]
        en: [root canal]
      - id: extraction
        name: {pl: Usunięcie zęba, en: Tooth extraction}
        pl: [wyrwa*|wyrywani*|usun*|usuwani*|rwani* + ząb|zęba|ósemk*|ósemek, ekstrakcj*]
        en: [pull*|remov*|extract* + tooth|teeth|molar*, tooth|teeth out|taken, ~extraction]
      - id: whitening
        name: {pl: Wybielanie zębów, en: Teeth whitening}
        pl: [wybiel*]
        en: [whiten*]

  - id: doctor
    name: {pl: Lekarz, en: Doctor}
    givesWay: [dentist, vet, physiotherapist, dietitian, therapist, optician]
    called:
      pl: [lekarz*|lekaż*|lekark*|lekarce, doktor|doktora|doktorem, przychodni*,
        neurolog*|laryngolog*|urolog*|endokrynolog*|alergolog*|gastrolog*|gastroenterolog*|reumatolog*|pulmonolog*|diabetolog*|onkolog*|proktolog*|okulist*|okuliśc*|chirurg*|psychiatr*]
      en: [doctors|doc, physician*,
        neurologist|urologist|endocrinologist|allergist|ophthalmologist|otolaryngologist|gastroenterologist|psychiatrist|ent|surgeon]
    needs:
      pl: [gorączk*, kaszel|kaszl*, przezięb*, gryp*|angin*|zapaleni*, gardł*, recept*, zwolnieni* lekarsk*, l4, usg|ekg,
        wysypk*, pieprzyk*|znamię|znamion*, nadciśnieni*, migren*, zawroty głowy, boli|ból|bóle + głow*|brzuch*|ucho|ucha|żołąd*,
        wizyt*|porad*|konsultacj*|badani* lekarsk*, medycyn* pracy, teleporad*, ~chory|chora|choruje, ~katar*, ~wymiot*|biegunk*]
      en: [fever, cough*, flu, sore throat, prescription, sick note|leave, rash, mole|moles, blood pressure|test*,
        migraine*|headache*|earache, stomach ache|pain*|hurts, ear|chest|sinus infection, ultrasound,
        medical check*|appointment|exam*|certificate, feel|feeling sick|ill|unwell|dizzy, ~clinic, ~sick|ill|unwell]
    jobs:
      - id: gp
        name: {pl: Konsultacja internistyczna, en: GP consultation}
        pl: [internist*|interniśc*, lekarz* rodzinn*|ogóln*, lekarz* pierwszego kontaktu]
        en: [gp, general practi*, family doctor]
      - id: paediatrics
        name: {pl: Konsultacja pediatryczna, en: Paediatric consultation}
        pl: [pediatr*]
        en: [paediatric*]
      - id: dermatology
        name: {pl: Konsultacja dermatologiczna, en: Dermatology consultation}
        pl: [dermatolo*]
        en: [skin doctor|specialist]
      - id: cardiology
        name: {pl: Konsultacja kardiologiczna, en: Cardiology consultation}
        pl: [kardiolo*]
        en: [cardiolog*]
      - id: gynaecology
        name: {pl: Konsultacja ginekologiczna, en: Gynaecology consultation}
        pl: [ginekolo*, cytologi*]
        en: [gynaecolog*|gynecolog*|obgyn]
      - id: orthopaedics
        name: {pl: Konsultacja ortopedyczna, en: Orthopaedic consultation}
        pl: [ortoped*]
        en: [orthopaed*|orthoped*]

  - id: therapist
    name: {pl: Psychoterapeuta, en: Therapist}
    givesWay: [physiotherapist, massage]
    called:
      pl: [psycholo*, psychoterapeu*, terapeut*|terapeuc*, seksuolog*]
      en: [therapists, psychotherapist*, counsellor*|counselor*, shrink]
    needs:
      pl: [terapi*, depresj*, lęk|lęki|lękiem|lękami|lękow*, atak*|napad* paniki, nerwic*, wypaleni*, uzależnie*, żałob*, traum*,
        kryzys* + związk*|małżeń*|psychiczn*, zdrowi* psychiczn*, nie radzę sobie, po rozstaniu, samooce*, załamani*,
        kłócimy się, smut* + ciągl*|stale|tygodni, ~stres*, ~bezsenno*, ~porozmawiać|pogadać]
      en: [therapy, counselling|counseling, anxiety|anxious, depress*, panic attack*, burnout, burnt|burned out, mental health,
        grief|trauma|ptsd|addiction, someone to talk to, breakup, cant cope, feel|feeling low|down|overwhelmed|hopeless,
        self esteem, ~stress*, ~insomnia]
    jobs:
      - id: consultation
        name: {pl: Konsultacja psychologiczna, en: Psychological consultation}
        pl: [~konsultacj*]
        en: [~consultation]
      - id: therapy
        name: {pl: Psychoterapia, en: Psychotherapy}
        pl: [psychoterapi*, ~indywidualn*]
        en: [psychotherapy, cbt]
      - id: couples
        name: {pl: Terapia par, en: Couples therapy}
        pl: [terapi*|psychoterapi* par|małżeńsk*, terapi*|psychoterapi* dla par, ~dla par|pary]
        en: [couple*|marriage|relationship therap*|counsel*]
      - id: child
        name: {pl: Konsultacja dla dzieci i młodzieży, en: Child and teen counselling}
        pl: [~$child, ~nastolat*|młodzież*]
        en: [~teen*]

  - id: dietitian
    name: {pl: Dietetyk, en: Dietitian}
    called:
      pl: [dietety*, psychodietety*, poradni* żywieniow*]
      en: [dietitians|dietician*, nutritionist*]
    needs:
      pl: [dieta|diety|dietę|diecie|dietą, schudn*|odchudz*|przytyć, zrzucić + kg|kilo*|wag*, nadwag*|otyłoś*, odżywia*|żywieni*,
        insulinooporno*, nietolerancj*, co jeść, zdrowo|zdrowiej jeść, celiaki*, kalori*, ~hashimoto|cukrzyc*|cholesterol*]
      en: [diet, nutrition*, lose|losing|gain weight, weight loss, lose + kg|kilos|pounds,
        eat|eating healthy|healthier|better|habits, intolerance*, what to eat, calorie*, ~cholesterol|diabetes]
    jobs:
      - id: consultation
        name: {pl: Konsultacja dietetyczna, en: Nutrition consultation}
        pl: [~konsultacj*, ~pierwsz* wizyt*]
        en: [~consultation]
      - id: meal-plan
        name: {pl: Jadłospis indywidualny, en: Meal plan}
        pl: [jadłospis*, plan* żywieniow*|diety, ułoż*|rozpis* + diet*]
        en: [meal|diet|eating plan*]
      - id: body-analysis
        name: {pl: Analiza składu ciała, en: Body composition analysis}
        pl: [skład* ciała]
        en: [body composition]
      - id: follow-up
        name: {pl: Wizyta kontrolna, en: Follow-up visit}
        pl: [~kontroln*]
        en: [~follow up]

  - id: optician
    name: {pl: Optyk, en: Optician}
    called:
      pl: [optyk*|optycy, optometry*, salon*|zakład* optyczn*]
      en: [opticians, optometrist*]
    needs:
      pl: [okular*, oprawk*|oprawek, wzrok*, słabo|gorzej|źle|niewyraźnie widzę, rozmazuje|mruż* + oczy|obraz, dioptri*,
        astygmatyzm*|krótkowzroczn*, szkła progresywn*|korekcyjn*, recept* + okular*]
      en: [glasses|spectacles|specs|eyeglasses, eyesight, varifocal*|bifocal*, blurry|blurred vision,
        cant|trouble see|seeing|read|reading + print|far|distance|board|signs, prescription + glasses|lenses, ~frames]
    jobs:
      - id: eye-test
        name: {pl: Badanie wzroku, en: Eye test}
        pl: [badani*|zbada*|sprawdz*|kontrol*|przebada* + wzrok*]
        en: [eye|sight|vision test*|exam*|check*, eyes|eyesight tested|checked]
      - id: glasses
        name: {pl: Dobór okularów, en: Glasses fitting}
        pl: [dobór|dobra*|doboru|nowe|nowych|zrobić|wyrobić + okular*]
        en: [new glasses|spectacles|specs]
      - id: contact-lenses
        name: {pl: Dobór soczewek kontaktowych, en: Contact lens fitting}
        pl: [soczew*]
        en: [contact lens*, lenses, ~contacts]
      - id: repair
        name: {pl: Naprawa okularów, en: Glasses repair}
        pl: [$broken + okular*|oprawk*|zausznik*|glasses|spectacles]

  - id: personal-trainer
    name: {pl: Trener personalny, en: Personal trainer}
    called:
      pl: [trener*, instruktor* fitness|siłowni]
      en: [trainer|trainers, fitness|gym|strength|running coach|instructor]
    needs:
      pl: [trening*, siłowni*|siłce|siłka|siłkę, trenować|potrenow*, zbudow*|budow*|nabra* + mas*|mięśni*, wrócić do formy,
        zrobić formę|rzeźbę, poprawi* kondycj*, crossfit*|kalisteni*, ~ćwicz*|poćwicz*]
      en: [workout*, work|working out with, gym, get|getting fit|ripped, in|into shape, build muscle*, strength|weight training,
        fitness, weightlifting|deadlift*, ~training, ~exercis*]
    jobs:
      - id: training
        name: {pl: Trening personalny, en: Personal training}
        pl: [trening* personaln*|indywidualn*|osobist*]
        en: [personal training, pt session*]
      - id: training-pair
        name: {pl: Trening w parze, en: Training for two}
        pl: [~w parze, ~dla dwojga|pary|par, ~we dwoje|dwójkę]
        en: [~for two|couples]
      - id: plan
        name: {pl: Plan treningowy, en: Training plan}
        pl: [plan* treningow*|ćwiczeń]
        en: [training|workout plan*|program*]

  - id: vet
    name: {pl: Weterynarz, en: Vet}
    called:
      pl: [weteryna*, wet|weta + $pet, do weta, lecznica|lecznicy|lecznicę,
        lekarz*|doktor*|klinik*|przychodni*|dentyst*|dermatolog*|kardiolog*|ortoped*|chirurg* + $pet]
      en: [vets, veterinar*, animal hospital, doctor|clinic|dentist + $pet]
    needs:
      pl: [$pet + wymiot*|rzyga*|biegunk*|kuleje|kulej*|utyka|kicha|kaszl*|chory|chora|chorego|chorą|choruje|zachorow*|drapie|łysiej*|krwaw*|gorączk*|apatyczn*|osowiał*|zjadł*|połkn*|kleszcz*|pchły|guz*|ropie*|zaropiał*|sika*|rana|ranę|spuchn*|łapa|łapę|łapy|łapk*|łapie|zbada*|badani*|usg|uśpi*|zapaleni*|oko|ucho|uchem,
        $pet + nie je|pije|jadł*|wstaje, $pet + jeść, $pet + $pain, $pet + $tooth, odrobacz*, ~$pet]
      en: [$pet + vomit*|throwing|threw|sick|ill|unwell|limp*|diarrh*|cough*|sneez*|bleed*|ate|swallowed|eating|tick|ticks|fleas|lump|scratching|itch*|lethargic|paw|infection|wound|fever|rash|swollen,
        deworm*|worming]
    jobs:
      - id: consultation
        name: {pl: Konsultacja weterynaryjna, en: Vet consultation}
        pl: [~konsultacj*|kontrol*]
        en: [~consultation|checkup, ~check up, $pet + checkup, $pet + check up]
      - id: vaccination
        name: {pl: Szczepienie, en: Vaccination}
        pl: [szczepi*|zaszczepi* + $pet, wściekliz*, ~szczepi*|zaszczepi*]
        en: [vaccin*|jab|jabs|shots|booster* + $pet, rabies, ~vaccin*|jabs|shots]
      - id: neutering
        name: {pl: Kastracja lub sterylizacja, en: Neutering}
        pl: [kastracj*|wykastrow*, sterylizacj*|wysterylizow*]
        en: [neuter*|spay*|castrat*]
      - id: microchip
        name: {pl: Czipowanie, en: Microchipping}
        pl: [czipow*|zaczipow*|chipowani*|zachipow*, czip*|chip*|paszport* + $pet]
        en: [microchip*]

  - id: pet-groomer
    name: {pl: Groomer, en: Pet groomer}
    called:
      pl: [groomer*|grumer*, fryzjer*|salon*|spa|barber* + $pet]
      en: [groomers, hairdress* + $pet]
    needs:
      pl: [kołtun*|sfilcow*|sierść|sierści|podszerst*|wyczes*|rozczes*,
        pielęgnacj*|zarosł*|zarośnię*|kudłat*|futr*|linieje|owca + $pet]
      en: [matted, deshed*, fur|coat|shedding|brush*|shaggy|scruffy|overgrown + $pet]
    jobs:
      - id: grooming
        name: {pl: Strzyżenie psa, en: Dog grooming}
        pl: [$cut + $pet, ogoli*|goleni* + $pet, ~strzyż*]
        en: [grooming|groomed, groom + $pet, a trim + $pet]
      - id: bath
        name: {pl: Kąpiel i czesanie, en: Bath and brush}
        pl: [kąpiel*|wykąp*|kąpani*|umyć|myci* + $pet, ~kąpiel*]
        en: [bath|bathe*|wash|washed + $pet, ~bath]
      - id: hand-stripping
        name: {pl: Trymowanie, en: Hand stripping}
        pl: [trymowani*|wytrymow*]
        en: [hand strip*]
      - id: claws
        name: {pl: Obcinanie pazurów, en: Claw trim}
        pl: [pazur*|paznok* + $pet, pazur*|paznok* + $pet + $cut]
        en: [nail|nails|claw* + $pet, nail|nails|claw* + $pet + $cut]
