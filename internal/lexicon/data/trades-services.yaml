trades:
  - id: tutor
    name: {pl: Korepetytor, en: Tutor}
    givesWay: [driving-instructor]
    called:
      pl: [korepety*, korki z, korków z, lektor*]
      en: [tutors|tutoring|tuition, private teacher]
    needs:
      pl: [$lesson + $subject,
        zagrożeni*|jedynk*|ocen*|kartkówk*|klasówk*|kolokwi*|zaległoś*|wytłumacz*|pomoc|pomocy|radzi|rozumie|ogarnia + $subject,
        matur*, ósmoklasist*, nauczyciel*, pomoc* w nauce|lekcjach, odrabiani* lekcji, native speaker*, ~korki|korków, ~lekcj*,
        ~$subject]
      en: [struggl*|failing|improve|brush + $subject, homework, exam prep*, gcse*|ielts|toefl, a levels, private lesson*,
        ~teacher, ~lesson*]
    jobs:
      - id: maths
        name: {pl: Korepetycje z matematyki, en: Maths lesson}
        pl: [matematyk*|matematyce|matma|matmy|matmę|matmie]
        en: [math|maths|mathematics|algebra|calculus]
      - id: english
        name: {pl: Korepetycje z angielskiego, en: English lesson}
        pl: [~angielski|angielskiego|angola|anglik*]
        en: [~english lesson*|tutor*|teacher|class*|conversation*, ~learn|in|with|my english + improve|help|learn]
      - id: polish
        name: {pl: Korepetycje z polskiego, en: Polish lesson}
        pl: [~polski|polskiego]
        en: [~polish]
      - id: german
        name: {pl: Korepetycje z niemieckiego, en: German lesson}
        pl: [~niemieck*]
        en: [~german]
      - id: physics
        name: {pl: Korepetycje z fizyki, en: Physics lesson}
        pl: [~fizyk*|fizyce]
        en: [~physics]
      - id: chemistry
        name: {pl: Korepetycje z chemii, en: Chemistry lesson}
        pl: [~chemi*]
      - id: biology
        name: {pl: Korepetycje z biologii, en: Biology lesson}
        pl: [~biologi*]
        en: [~biology]

  - id: photographer
    name: {pl: Fotograf, en: Photographer}
    called:
      pl: [fotograf*, studi* foto]
      en: [photograph*, photo studio]
    needs:
      pl: [sesj* zdjęciow*|foto*|plenerow*, zdjęcia|zdjęć|fotki|fotek, sfotografow*|obfotografow*, ~sesj*]
      en: [photoshoot*, photo shoot*|session, photos, pictures taken]
    jobs:
      - id: id-photos
        name: {pl: Zdjęcia do dokumentów, en: Passport photos}
        pl: [$photo + paszport*|dowodu|dowód|dokument*|legitymacj*|wizy|wizow*|dyplom*|biometryczn*, zdjęci* do prawa jazdy]
        en: [$photo + passport*|visa|id|biometric]
      - id: portrait
        name: {pl: Sesja portretowa, en: Portrait session}
        pl: [sesj* portretow*|biznesow*|wizerunkow*, $photo + cv|linkedin*, ~portret*]
        en: [headshot*, portrait*]
      - id: family
        name: {pl: Sesja rodzinna, en: Family session}
        pl: [sesj* rodzinn*|ciążow*|noworodkow*|dziecięc*|brzuszkow*]
        en: [family|maternity|newborn + $photo]
      - id: wedding
        name: {pl: Fotografia ślubna, en: Wedding photography}
        pl: [sesj* ślubn*|narzeczeńsk*, ~ślub*|wesel*]
        en: [~wedding|engagement]
      - id: event
        name: {pl: Reportaż z uroczystości, en: Event photography}
        pl: [~chrzci*|chrzest|chrztu|komuni*|urodzin*|reportaż*|imprez*]
        en: [~event|party|christening|baptism|communion]

  - id: tailor
    name: {pl: Krawiec, en: Tailor}
    called:
      pl: [krawiec*|krawc*]
      en: [tailors|tailoring, seamstress*|dressmaker*]
    needs:
      pl: [zaszy*|przyszyć|przyszyci*|zszy*|obszy*|podszy*|wszyć|wszyci*, podszewk*, cerowani*|zacerow*, guzik*,
        dziur*|rozdar*|podar*|rozpru*|przetar*|załata*|napraw* + $garment, ~$garment]
      en: [sew|sewn|sewing|stitch*|mend*|torn|ripped|tear|hole|patch*|lining|button* + $garment]
    jobs:
      - id: hemming
        name: {pl: Skracanie spodni i sukienek, en: Hemming}
        pl: [skróc*|skraca*|podwin*|podłoż* + $garment, za długie|długa + $garment, ~skróc*|skraca*]
        en: [hem|hemmed|hemming|hems, shorten* + $garment, taken|take|too up|long + $garment]
      - id: alterations
        name: {pl: Poprawki krawieckie, en: Alterations}
        pl: [zwęż*|zwęzi*|poszerz*|dopasow*|przerob*|przeróbk*|poprawk*|taliow* + $garment, przeróbk*|poprawk* krawieck*,
          ~przeróbk*|zwęż*]
        en: [alteration*, alter|altered|resize*|taper* + $garment, taken|take|let in|out + $garment]
      - id: zip
        name: {pl: Wymiana zamka, en: Zip replacement}
        pl: [zamek|zamka|zamki + $garment, zamek|zamka|zamki + $garment + $install, suwak*|ekspres + $garment,
          zamek|zamka błyskawiczn*, ~zamek|zamka|suwak*]
        en: [zip|zipper*|zips]
      - id: made-to-measure
        name: {pl: Szycie na miarę, en: Made to measure}
        pl: [uszy*|szyci* + $garment, szyci*|uszyć|garnitur* na miarę]
        en: [made to measure, bespoke|custom|tailored + $garment]

  - id: lawyer
    name: {pl: Prawnik, en: Lawyer}
    called:
      pl: [prawnik*|prawnicz*|prawnicy, adwoka*, radc* prawn*, mecenas*, kancelari* prawn*|adwokack*|radcowsk*, notariusz*]
      en: [lawyers, solicitor*|attorney*|barrister*, law firm|office, notary]
    needs:
      pl: [pozew|pozwu|pozwać|pozwał*, sąd|sądu|sądzie|sądow*, rozpraw*, odszkodowani*, komorni*, eksmisj*, apelacj*,
        pomoc* prawn*, praw* pracy|karn*|cywiln*, zwolni* + dyscyplinarn*|bezprawnie, mobbing*, upadłoś*, kancelari*,
        kart* pobytu, pracodawc*|szef* + wypłac*|zwolni*|pensj*, kaucj* + odda*|zwrot*|zwróci*, oszuka*, windykacj*,
        wezwanie do zapłaty, zarzut*|prokurat*, ~umowa|umowy|umowę|umowie]
      en: [legal, sue|sued|suing|lawsuit, court, evict*, compensation, unfair dismissal, residence permit|card,
        landlord + deposit|dispute, employer|boss + fired|wages|unpaid|salary, scammed, ~contract]
    jobs:
      - id: advice
        name: {pl: Porada prawna, en: Legal advice}
        pl: [porad*|konsultacj* prawn*, ~porad*|konsultacj*]
        en: [legal advice|consultation, ~advice|consultation]
      - id: advice-family
        name: {pl: Porada w sprawie rodzinnej lub rozwodowej, en: Divorce and family advice}
        pl: [rozwód|rozwod*|rozwieść, aliment*, separacj*, podział* majątku, opiek* nad dzieckiem|dziećmi + sąd*|spraw*]
        en: [divorc*, custody|alimony, child support]
      - id: advice-inheritance
        name: {pl: Porada w sprawie spadkowej, en: Inheritance advice}
        pl: [spadek|spadku|spadkow*|spadkiem, testament*|zachowek|zachowku]
        en: [inheritance|probate, write|make|draft|making a|my will]
      - id: contract
        name: {pl: Analiza umowy, en: Contract review}
        pl: [sprawdz*|analiz*|przeanaliz*|sporządz*|napisa*|przejrz* + umowa|umowy|umowę|umowie]
        en: [review*|draft*|check|checked|look + contract|lease|agreement]

  - id: accountant
    name: {pl: Księgowy, en: Accountant}
    called:
      pl: [księgow*, biur* rachunkow*, doradc* podatkow*]
      en: [accountants|accountancy, bookkeeper*, tax advis*|consultant]
    needs:
      pl: [podat*, vat|zus|zusu|zusem|cit|jpk|ksef|kpir|ryczałt*, skarbow*|skarbówk*, kadry i płace, rozlicz* + najm*|najem|dochod*|przychod*|działalnoś*|firm*|kryptowalut*|zagranic*, ~faktur*, ~rozlicz*]
      en: [tax|taxes, accounting, payroll, ~invoice*, ~accounts]
    jobs:
      - id: tax-return
        name: {pl: Rozliczenie PIT, en: Tax return}
        pl: [pit|pitu|pity|pitów|pitem|pita, zeznani*|rozliczeni* roczn*|podatkow*, rozlicz* + podat*]
        en: [tax return*|filing|declaration, file|do my taxes]
      - id: consultation
        name: {pl: Konsultacja podatkowa, en: Tax consultation}
        pl: [~konsultacj*|porad*]
        en: [~consultation|advice]
      - id: bookkeeping
        name: {pl: Prowadzenie księgowości, en: Bookkeeping}
        pl: [prowadz* księgowoś*|ksiąg, obsług* księgow*]
        en: [bookkeeping]
      - id: company-setup
        name: {pl: Założenie firmy, en: Company registration}
        pl: [założ*|zakłada*|rejestracj*|zarejestrow*|otworzyć|otwieram + firm*|działalnoś*|spółk*|jdg]
        en: [register*|start*|set|setting + company|business|proprietorship]

  - id: phone-repair
    name: {pl: Serwis telefonów, en: Phone repair}
    called:
      pl: [serwis* gsm|telefon*|komórek|smartfon*|apple|iphon*, napraw* telefon*|smartfon*|komórk*|iphon*, gsm]
      en: [phone|iphone|mobile|smartphone repair*|shop|service|technician]
    needs:
      pl: [$broken + $phone, serwis* + $phone, $phone + nie włącza|reaguje|uruchamia|ładuje,
        $phone + upad*|spadł*|zawiesza*|restartuj*|wyłącza*|głośnik*|mikrofon*|rozładow*|rozbi*|zbit*|zbił*|stłu*, simlock*,
        ~$phone]
      en: [$phone + dropped|smashed|shattered|frozen|freez*|restart*|speaker|microphone,
        $phone + wont|doesnt|not turn|switch|charge|charging|boot]
    jobs:
      - id: screen
        name: {pl: Wymiana wyświetlacza, en: Screen replacement}
        pl: [wyświetlacz*, ekran*|szybka|szybki|szybkę + $phone,
          zbit*|zbił*|pękni*|pękł*|rozbi*|stłu*|potłu*|wymian* + ekran*|szybka|szybki|szybkę, ~ekran*]
        en: [screen|display + $phone, cracked|smashed|shattered|broken screen, screen repair|replacement, ~screen]
      - id: battery
        name: {pl: Wymiana baterii, en: Battery replacement}
        pl: [bateri*|akumulator* + $phone, ~bateri*]
        en: [battery + $phone, ~battery]
      - id: charging-port
        name: {pl: Naprawa gniazda ładowania, en: Charging port repair}
        pl: [gniazd*|złącz*|port* ładowania|usb]
        en: [charging|usb|lightning port|socket]
      - id: water-damage
        name: {pl: Naprawa po zalaniu, en: Water damage repair}
        pl: [zalał|zalała*|zalałem|zalan*|utopi*|zamok*|wody|wodzie + $phone, wpadł* + $phone + $pipework, ~po zalaniu]
        en: [water|wet + $phone, dropped|fell + $phone + $pipework]
