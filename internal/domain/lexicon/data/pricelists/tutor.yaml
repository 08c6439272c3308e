trades:
  - id: tutor
    usual: [maths, english, language, polish, physics, chemistry, biology]
    fillers: [korepety*|korki|korków|korkach|lekcj*|zajęci*|zajęć|nauk*|nauczy*|uczyć|język*|przygotow*|poziom*|szkoł*|szkole|uczeń|uczni*|klas*|kl|lektor*,
      problem*|zagroż*|ocen*|sprawdzian*|kartkówk*|zaległoś*|wytłumacz*|rozumie*|radzi|zdaje|zdać|egzamin*|egz,
      tutor*|lesson*|class|classes|teach*|learn*|school|prep*|exam|exams|level|language|struggl*|improve, korepetytor*, jedynk*|dwój*|pała|pały|pałę,
      ogarnia*, nadrobi*, podciągn*, podszkoli*, słab*, kuleje, pisze, materiał|materiału, grades|failing|behind]
    treatments:
      - id: maths
        jobs: [maths]
        pl: [majc*|majz*, ~ułamk*, ~ułamków|równani*|równań|całki|całek|całkami|pochodn*|logarytm*|trygonometri*|wielomian*|geometri*|algebr*,
          macierz|macierze|macierzy|planimetri*|stereometri*, ~procenty, ~procentów, ~procentami, tabliczk* mnożenia, funkcj* kwadratow*|liniow*,
          ~matma|matmy|matmę|matmie|matematyczn*|matmą,
          ~calek|różniczk*|potęg*|pierwiastki|pierwiastków|nierównoś*|pitagoras*|sinus*|cosinus*|graniastosłup*|ostrosłup*|kombinatoryk*,
          ~mnożeni*|dzieleni*|dodawani*|odejmowani*|rachunki|rachunkach|rachunków|rachunkami|liczeni*|dyskalkul*,
          ~ułamkach|procentach|całkach|funkcji|funkcje|funkcjami|ciągi|ciągów|prawdopodobieństw*, ~zadani*|zadań tekstow*|geometryczn*,
          ~analiz* matematyczn*, ~granic* funkcji|ciągów]
        en: [fractions|equations|trigonometry|integrals|derivatives|logarithms|geometry|arithmetic|matrices, times tables,
          ~percentages|multiplication|quadratic*|probability|sums|numeracy|precalculus, ~long division]
        listed: [mat|matem, analiza]
      - {id: statistics, else: [maths], pl: [~statystyk*|statystyce|ekonometri*|spss], en: [~statistics|stats|econometrics]}
      - id: physics
        jobs: [physics]
        pl: [~fiza|fizy|fizę|fizie|kinematyk*|termodynamik*|elektrostatyk*|magnetyzm*, ~zasad* dynamiki,
          ~newton*|optyk*|optyce|grawitacj*|dynamik*|hydrostatyk*|elektromagnet*|kwantow*, ~prąd* + obwod*|zadani*, ~praw* ohma]
        en: [~kinematics|thermodynamics, ~electromagnetism|quantum|optics]
        listed: [fiz]
      - id: chemistry
        jobs: [chemistry]
        pl: [~stechiometri*|redoks*|mole|molach|węglowodor*,
          ~organiczn*|nieorganiczn*|stężeni*|stężeń|molow*|alkany|alkanów|mendelejew*|wodorotlen*|biochemi*, ~reakcj* chemiczn*,
          ~równani*|równań reakcji, ~kwasy|kwasów + zasad*|sole|soli]
        en: [~chemistry|stoichiometry, ~organic, ~periodic table]
        listed: [chem]
      - id: biology
        jobs: [biology]
        pl: [~biol|biola|bioli|biolę|genetyk*|anatomi*|przyrod*, ~fotosyntez*|mitoz*|mejoz*|botanik*|zoologi*|fizjologi*|biolka|biolki|biolkę,
          ~genetyce]
        en: [~genetics|anatomy, ~photosynthesis]
        listed: [bio]
      - id: polish
        jobs: [polish]
        pl: [~polskim|polaka|rozprawk*|rozprawek|lektur*|ortografi*|dyktand*|polonist*,
          ~wypracowa*|lektury|wierszy|wiersza|epok*|romantyzm*|pozytywizm*|interpunkcj*|dysortograf*|tadeusz*, ~części mowy|zdania, ~rozprawce]
        listed: [pol]
      - id: polish-foreign
        of: polish
        pl: [~polski*|polskiego + obcokrajow*|cudzoziem*|obcy|obcego|ukrain*, polski*|polskiego + obcokrajow*|cudzoziem*,
          ~polsku + mówić|nauczy*|mówi|rozmawia*, ~polski*|polskiego + obywatelstw*|certyfikat*|białorus*]
        en: [~polish + foreigner*|expat*|foreign|moved|beginner*|speak|scratch, ~learn|learning polish,
          ~polish + learn*|foreign*|survival|citizenship|conversation*|living|everyday]
        listed: [jpjo, polish + foreigner*, pol + obcokr*|cudz*]
      - {id: history, pl: [~histori*|histy, ~średniowiecz*|starożytnoś*], en: [~history], listed: [hist]}
      - {id: civics, pl: [~wos|wosu, ~wiedz* o społeczeństwie], en: [~civics]}
      - {id: geography, pl: [~geografi*|gegr*], en: [~geography], listed: [geo|geogr]}
      - {id: economics, pl: [~ekonomi*|mikroekonomi*|makroekonomi*|rachunkowoś*], en: [~economics|accounting]}
      - id: computing
        else: [programming]
        pl: [~informatyk*|informatyce|infy|infa|excel*]
        en: [~computer science, ~computing]
        listed: [inf|inform]
      - id: programming
        of: computing
        else: [computing]
        pl: [~programow*|python*|java|javy|javascript*|scratch*|sql, ~kodowani*|kodować|algorytm*|html|arduino|robotyk*]
        en: [~programming|coding]
      - id: english
        jobs: [english]
        pl: [~angielsk*|angol*, ~anglik*|anglist*|angielszczyzn*|inglisz*, ~present perfect|simple|continuous, ~czasownik* nieregularn*, ~phrasal*]
        en: [~english]
        listed: [ang, angiel|eng]
      - id: english-certificate
        of: english
        else: [english]
        pl: [fce|cae|cpe|ielts*|toefl*|toeic*, ~cambridge, ~b2 first, ~c1 advanced, ~angielsk* + certyfikat*, ~cambridge + c1, ~cambridge + b2]
        en: [~cambridge + advanced|first|proficiency, ~english + certificate]
      - {id: german, jobs: [german], pl: [~niemca|goethe*|deutsch, ~niemieck*|niemiec|germanist*|szprecha*, ~der die das], listed: [niem]}
      - {id: spanish, pl: [~hiszpańsk*|dele, ~hiszpanii|espanol], en: [~spanish], listed: [hiszp, hiszpan]}
      - {id: french, pl: [~francusk*|delf, ~francji], en: [~french], listed: [franc, fr|fran]}
      - {id: italian, pl: [~włosk*, ~włoch|włoszech], en: [~italian]}
      - {id: russian, pl: [~rosyjsk*|ruskiego, ~cyrylic*], en: [~russian], listed: [ros]}
      - {id: ukrainian, pl: [~ukraińsk*], en: [~ukrainian]}
      - {id: portuguese, pl: [~portugalsk*], en: [~portuguese]}
      - {id: norwegian, pl: [~norwesk*, ~norwegii], en: [~norwegian]}
      - {id: swedish, pl: [~szwedzk*], en: [~swedish]}
      - {id: dutch, pl: [~niderlandzk*|holendersk*], en: [~dutch]}
      - {id: japanese, pl: [~japońsk*], en: [~japanese]}
      - {id: chinese, pl: [~chińsk*], en: [~chinese|mandarin]}
      - {id: korean, pl: [~koreańsk*], en: [~korean]}
      - {id: arabic, pl: [~arabsk*], en: [~arabic]}
      - {id: latin, pl: [~łacin*|łacińsk*], en: [~latin]}
      - {id: language, role: vague, else: [english], pl: [~język* obc*], en: [~foreign language*]}
      - {id: guitar, pl: [~gitar*|ukulele, ~akord*|chwyty|chwytów], en: [~guitar]}
      - {id: piano, pl: [~pianin*|fortepian*|keyboard*], en: [~piano]}
      - {id: violin, pl: [~skrzyp*], en: [~violin]}
      - {id: drums, pl: [~perkusj*], en: [~drums]}
      - {id: singing, pl: [~śpiew*|wokal*, ~fałszuj*, ~emisj* głosu], en: [~singing, ~vocal|sing]}
      - {id: drawing, pl: [~rysun*|malarstw*, ~rysowa*|szkicow*], en: [~drawing, ~sketching|painting]}
      - {id: chess, pl: [~szachy|szachów|szachow*], en: [~chess]}
      - id: early-years
        else: [homework]
        pl: [wczesnoszkoln*, ~nauk*|nauczy* + czytani*|czytać|pisać|liter*, ~nauczani* początkow*|zintegrowan*, ~słabo czyta,
          ~sylab*|literki|literek|literkami|zerówk*|duka, ~czytani*|czytać + pisani*|pisać|liczeni*|liczyć, ~gotowoś* szkoln*, ~nie umie czytać]
        en: [phonics, ~learn|learning to read, ~reading + writing]
        listed: [wczesnoszk*]
      - id: homework
        role: vague
        pl: [~odrabia*|odrobi*, ~prac*|zadani* domow*, ~pomoc* w lekcjach, ~lekcj* + odrab*|przypilnow*|posiedzi*|pilnow*,
          ~wszystkich|różnych|kilku przedmiot*]
        en: [homework]
      - id: marking
        role: minor
        pl: [~sprawdzeni*|sprawdzić|ocenić|korekt* + wypracowa*|rozprawk*|pracy|pracę|prac|arkusz*|esej*|tekst*,
          ~sprawdzi*|sprawdzeni*|oceni|ocenił*|przejrz* + arkusz*|wypracowa*|rozprawk*|esej*]
        en: [~proofread*, ~check*|mark|review + essay*|paper]
        listed: [spr|sprawdz + arkusz*|prac*|wyprac*|rozpr*]
        beats: [polish, english, maths]
      - {id: mock-exam, role: minor, pl: [~próbn* matur*|egzamin*, ~matur*|egzamin* próbn*], en: [~mock]}
      - id: assessment
        role: minor
        pl: [~diagnoz*|diagnostyczn*|poziomując*|zapoznawcz*, ~lekcj* próbn*, ~próbn* lekcj*, ~sprawdz*|ocen*|test poziom*,
          ~jaki*|określ*|ustali*|zbada* + poziom|poziomie + mam|jestem|jest, ~plasując*]
        en: [~trial|placement|assess*, ~what level, ~test|check my level]
        listed: [test + poziom*|poz]
        beats: [english, german, spanish, french, italian, maths]
      - {id: materials, role: addOn, listed: [materiały|podręcznik*|skrypt*]}
      - {id: mechanics, else: [physics], pl: [~wytrzymałoś* materiałów, ~mechanik* techniczn*|płynów|budowli, ~elektrotechnik*]}
      - {id: czech, pl: [~czesk*], en: [~czech]}
      - {id: turkish, pl: [~tureck*], en: [~turkish]}
      - {id: greek, pl: [~greck*|greki], en: [~greek]}
      - {id: sign-language, pl: [~migow*|pjm], en: [~sign language]}
      - {id: study-skills, pl: [~technik* uczenia|nauki|zapamiętywania, ~szybki* czytani*, ~mnemotechni*], en: [~study skills, ~speed reading]}
      - {id: learning-therapy, pl: [~dysleksj*|dyslekty*|dysgrafi*|reedukacj*, ~terapi* pedagogiczn*], en: [~dyslexi*]}
      - {id: thesis, pl: [~magistersk*|licencjack*|magisterk*|inżynierk*], en: [~thesis|dissertation]}
    facets:
      - id: stage # school years, with university from 14
        units:
          - {before: [kl, kl ., klasa|klasy|klasie|klas, grade]}
          - {after: [th grade]}
        values:
          - id: early
            range: [1, 3]
            pl: [pierwszoklasi*|drugoklasi*|trzecioklasi*|pierwszak*, 1|2|3|pierwsz*|drug*|trzec* klas*]
            listed: [i - iii]
          - id: middle
            range: [4, 6]
            pl: [czwartoklasi*|piątoklasi*|szóstoklasi*, 4|5|6|czwart*|piąt*|szóst* klas*]
            en: [fourth|fifth|sixth grade*, 4th grade*, 5th grade*, 6th grade*]
            listed: [iv - vi]
          - {id: seventh, range: [7, 7], pl: [siódmoklasi*, 7|siódm* klas*], en: [seventh grade*, 7th grade*]}
          - {id: eighth, range: [8, 8], pl: [ósmoklasi*|ośmioklasi*, e8, 8|ósm* klas*], en: [eighth grade*, 8th grade*]}
          - {id: primary, range: [1, 8], pl: [podstawówk*|podstawówce|sp, szk* podst*, szk . podst*], en: [primary|elementary]}
          - id: secondary
            range: [9, 13]
            pl: [lice*|lo|technikum|ponadpodstawow*|matur*|ogólniak*, szk* średni*, szk . średni*,
              1|2|3|4|5|pierwsz*|drug*|trzec*|czwart* klas*|kl liceum|lo|technikum, klas*|kl 1|2|3|4|5 liceum|lo|technikum,
              licealist*|ponadpodst*|zawodówk*|branżow*]
            en: [high|secondary school*, ib]
            listed: [tech|śr|średnia]
          - id: university
            range: [14, 20]
            pl: [studen*|studia|studiach|studiów|akademick*|wyższ*|kolokwi*|politechni*|polibud*|uczelni*|uniwer*, pierwsz*|drug* rok|roku,
              kolos|kolosa|kolosy|kolosie|kolosem|agh|sgh, przed sesją, do sesji]
            en: [university|college|undergrad*|uni, engineering|degree|freshman]
            listed: [stud]
      - id: exam
        values:
          - id: eighth-exam
            pl: [egzamin*|egz ósmoklasi*|ośmioklasi*, egz . ósmoklasi*, e8, egzamin* + ósm*|8, ósmoklasi* + egzamin*|test*,
              egzamin* + koniec|zakończenie + podstawówki]
            en: [exam* + eighth|8]
            listed: [ósmokl*]
          - {id: matura, pl: [matur*, maturz*, egzamin* dojrzałości], en: [school leaving, final exam*]}
          - {id: international, role: special, pl: [ib, matur* międzynarodow*], en: [gcse*|igcse*|sat|baccalaureate]}
          - {id: olympiad, role: special, pl: [olimpi*|konkurs*], en: [olympiad*|competition]}
          - id: resit
            role: special
            pl: [poprawk*|poprawkow*|komis|komisa|komisyjn*|sierpniow*, nie zdał*, poprawce]
            en: [resit*|retake*]
            listed: [popr]
      - id: depth
        values:
          - {id: basic, role: usual, pl: [podstawa|podstawę|podstawy|podstawie|podstawow*], en: [basic|standard], listed: [pp|podst]}
          - id: extended
            pl: [rozszerz*|rozsz|medycyn*, rozszerzenie|rozszerzenia|rozszerzeniu, na lekarski]
            en: [extended|advanced|higher]
            listed: [pr|roz]
      - id: focus
        values:
          - id: conversation
            pl: [konwersac*|mówieni*|mówić|rozmawia*|rozgada*|pogada*|rozmów*|barier*|native*,
              odezwa*|dogada*|gadać|blokad*|wymow*|akcent*|płynnie|płynnoś*|mówię]
            en: [conversation*|speaking|fluen*, speak|talk*|chat*|pronunciation]
            listed: [konw|konwers]
          - id: business
            role: special
            pl: [biznes*|business|negocjacj*|korpo*|rekrutac*|kwalifikacyjn*, do|w pracy, klientami|służbow*|maile|maili|prezentacj*|zawodow*,
              rozmow* o pracę]
            en: [interview*, for|at work, meetings|workplace|corporate]
            listed: [biz|bizn]
          - {id: general, role: usual, pl: [ogóln*|początkując*, od zera|podstaw], en: [general|beginner*, from scratch]}
      - id: age
      - id: minutes
      - id: venue
      - id: party
        values:
          - {id: group, range: [3, 100], role: special, listed: [kurs, gr], pl: [z innymi, rówieśnik*|grupk*|grupce], en: [with other|others]}
          - id: pair
            range: [2, 2]
            role: special
            pl: [rodzeństw*|bliźnia*|dwójk*, z koleżanką|kolegą|siostrą|bratem|żoną|mężem|przyjaciółką]
            en: [twins|siblings]
