trades:
  - id: tutor
    usual: [maths, english, language, polish, physics, chemistry, biology]
    fillers: [korepety*|korki|korków|korkach|lekcj*|zajęci*|zajęć|nauk*|nauczy*|uczyć|język*|przygotow*|poziom*|szkoł*|szkole|uczeń|uczni*|klas*|kl|lektor*,
      problem*|zagroż*|ocen*|sprawdzian*|kartkówk*|zaległoś*|wytłumacz*|rozumie*|radzi|zdaje|zdać|egzamin*|egz,
      tutor*|lesson*|class|classes|teach*|learn*|school|prep*|exam|exams|level|language|struggl*|improve]
    treatments:
      - id: maths
        jobs: [maths]
        pl: [majc*|majz*, ~ułamk*, ~ułamków|równani*|równań|całki|całek|całkami|pochodn*|logarytm*|trygonometri*|wielomian*|geometri*|algebr*,
          macierz|macierze|macierzy|planimetri*|stereometri*, ~procenty, ~procentów, ~procentami, tabliczk* mnożenia, funkcj* kwadratow*|liniow*]
        en: [fractions|equations|trigonometry|integrals|derivatives|logarithms|geometry|arithmetic|matrices, times tables]
        listed: [mat|matem]
      - {id: statistics, else: [maths], pl: [~statystyk*|statystyce|ekonometri*|spss], en: [~statistics|stats|econometrics]}
      - id: physics
        jobs: [physics]
        pl: [~fiza|fizy|fizę|fizie|kinematyk*|termodynamik*|elektrostatyk*|magnetyzm*, ~zasad* dynamiki]
        en: [~kinematics|thermodynamics]
        listed: [fiz]
      - {id: chemistry, jobs: [chemistry], pl: [~stechiometri*|redoks*|mole|molach|węglowodor*], en: [~chemistry|stoichiometry], listed: [chem]}
      - {id: biology, jobs: [biology], pl: [~biol|biola|bioli|biolę|genetyk*|anatomi*|przyrod*], en: [~genetics|anatomy], listed: [bio]}
      - id: polish
        jobs: [polish]
        pl: [~polskim|polaka|rozprawk*|rozprawek|lektur*|ortografi*|dyktand*|polonist*]
        listed: [pol]
      - id: polish-foreign
        of: polish
        pl: [~polski*|polskiego + obcokrajow*|cudzoziem*|obcy|obcego|ukrain*]
        en: [~polish + foreigner*|expat*|foreign|moved|beginner*|speak|scratch, ~learn|learning polish]
      - {id: history, pl: [~histori*|histy], en: [~history]}
      - {id: civics, pl: [~wos|wosu, ~wiedz* o społeczeństwie], en: [~civics]}
      - {id: geography, pl: [~geografi*|gegr*], en: [~geography]}
      - {id: economics, pl: [~ekonomi*|mikroekonomi*|makroekonomi*|rachunkowoś*], en: [~economics|accounting]}
      - {id: computing, else: [programming], pl: [~informatyk*|informatyce|infy|infa|excel*], en: [~computer science, ~computing]}
      - {id: programming, of: computing, else: [computing], pl: [~programow*|python*|java|javy|javascript*|scratch*|sql], en: [~programming|coding]}
      - {id: english, jobs: [english], pl: [~angielsk*|angol*], en: [~english], listed: [ang]}
      - id: english-certificate
        of: english
        else: [english]
        pl: [fce|cae|cpe|ielts*|toefl*|toeic*, ~cambridge, ~b2 first, ~c1 advanced]
      - {id: german, jobs: [german], pl: [~niemca|goethe*|deutsch], listed: [niem]}
      - {id: spanish, pl: [~hiszpańsk*|dele], en: [~spanish], listed: [hiszp]}
      - {id: french, pl: [~francusk*|delf], en: [~french], listed: [franc]}
      - {id: italian, pl: [~włosk*], en: [~italian]}
      - {id: russian, pl: [~rosyjsk*|ruskiego], en: [~russian]}
      - {id: ukrainian, pl: [~ukraińsk*], en: [~ukrainian]}
      - {id: portuguese, pl: [~portugalsk*], en: [~portuguese]}
      - {id: norwegian, pl: [~norwesk*], en: [~norwegian]}
      - {id: swedish, pl: [~szwedzk*], en: [~swedish]}
      - {id: dutch, pl: [~niderlandzk*|holendersk*], en: [~dutch]}
      - {id: japanese, pl: [~japońsk*], en: [~japanese]}
      - {id: chinese, pl: [~chińsk*], en: [~chinese|mandarin]}
      - {id: korean, pl: [~koreańsk*], en: [~korean]}
      - {id: arabic, pl: [~arabsk*], en: [~arabic]}
      - {id: latin, pl: [~łacin*|łacińsk*], en: [~latin]}
      - {id: language, role: vague, else: [english], pl: [~język* obc*], en: [~foreign language*]}
      - {id: guitar, pl: [~gitar*|ukulele], en: [~guitar]}
      - {id: piano, pl: [~pianin*|fortepian*|keyboard*], en: [~piano]}
      - {id: violin, pl: [~skrzyp*], en: [~violin]}
      - {id: drums, pl: [~perkusj*], en: [~drums]}
      - {id: singing, pl: [~śpiew*|wokal*], en: [~singing]}
      - {id: drawing, pl: [~rysun*|malarstw*], en: [~drawing]}
      - {id: chess, pl: [~szachy|szachów|szachow*], en: [~chess]}
      - id: early-years
        else: [homework]
        pl: [wczesnoszkoln*, ~nauk*|nauczy* + czytani*|czytać|pisać|liter*, ~nauczani* początkow*|zintegrowan*, ~słabo czyta]
        en: [phonics, ~learn|learning to read]
      - {id: homework, role: vague, pl: [~odrabia*|odrobi*, ~prac*|zadani* domow*, ~pomoc* w lekcjach], en: [homework]}
      - id: marking
        role: minor
        pl: [~sprawdzeni*|sprawdzić|ocenić|korekt* + wypracowa*|rozprawk*|pracy|pracę|prac|arkusz*|esej*|tekst*]
        en: [~proofread*, ~check*|mark|review + essay*|paper]
      - {id: mock-exam, role: minor, pl: [~próbn* matur*|egzamin*, ~matur*|egzamin* próbn*], en: [~mock]}
      - id: assessment
        role: minor
        pl: [~diagnoz*|diagnostyczn*|poziomując*|zapoznawcz*, ~lekcj* próbn*, ~próbn* lekcj*, ~sprawdz*|ocen*|test poziom*]
        en: [~trial|placement|assess*]
      - {id: materials, role: addOn, listed: [materiały|podręcznik*|skrypt*]}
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
            en: [fourth|fifth|sixth grade*]
            listed: [iv - vi]
          - {id: seventh, range: [7, 7], pl: [siódmoklasi*, 7|siódm* klas*], en: [seventh grade*]}
          - {id: eighth, range: [8, 8], pl: [ósmoklasi*|ośmioklasi*, e8, 8|ósm* klas*], en: [eighth grade*]}
          - {id: primary, range: [1, 8], pl: [podstawówk*|podstawówce|sp, szk* podst*, szk . podst*], en: [primary|elementary]}
          - id: secondary
            range: [9, 13]
            pl: [lice*|lo|technikum|ponadpodstawow*|matur*|ogólniak*, szk* średni*, szk . średni*,
              1|2|3|4|5|pierwsz*|drug*|trzec*|czwart* klas*|kl liceum|lo|technikum, klas*|kl 1|2|3|4|5 liceum|lo|technikum]
            en: [high|secondary school*, ib]
          - id: university
            range: [14, 20]
            pl: [studen*|studia|studiach|studiów|akademick*|wyższ*|kolokwi*|politechni*|polibud*|uczelni*|uniwer*]
            en: [university|college|undergrad*|uni]
      - id: exam
        values:
          - {id: eighth-exam, pl: [egzamin*|egz ósmoklasi*|ośmioklasi*, egz . ósmoklasi*, e8, egzamin* + ósm*|8], en: [exam* + eighth|8]}
          - {id: matura, pl: [matur*], en: [school leaving, final exam*]}
          - {id: international, role: special, pl: [ib, matur* międzynarodow*], en: [gcse*|igcse*|sat|baccalaureate]}
          - {id: olympiad, role: special, pl: [olimpi*|konkurs*], en: [olympiad*|competition]}
      - id: depth
        values:
          - {id: basic, role: usual, pl: [podstawa|podstawę|podstawy|podstawie|podstawow*], en: [basic|standard], listed: [pp|podst]}
          - {id: extended, pl: [rozszerz*|rozsz|medycyn*], en: [extended|advanced|higher], listed: [pr|roz]}
      - id: focus
        values:
          - id: conversation
            pl: [konwersac*|mówieni*|mówić|rozmawia*|rozgada*|pogada*|rozmów*|barier*|native*]
            en: [conversation*|speaking|fluen*]
          - {id: business, role: special, pl: [biznes*|business|negocjacj*|korpo*|rekrutac*|kwalifikacyjn*, do|w pracy], en: [interview*, for|at work]}
          - {id: general, role: usual, pl: [ogóln*|początkując*, od zera|podstaw], en: [general|beginner*, from scratch]}
      - id: age
      - id: minutes
      - id: venue
      - id: party
        values:
          - {id: group, range: [3, 100], role: special, listed: [kurs]}
