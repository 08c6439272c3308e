trades:
  - id: lawyer
    usual: [advice]
    fillers: [prawn*|prawo|prawa|adwoka*|radc*|mecenas*|kancelari*|spraw*|zakres*|dot, lawyer|solicitor|attorney|legal|law|case|matter,
      sąd|sądu|sądzie|sądow*, papier*, walczyć, należy, court]
    treatments:
      - {id: advice, jobs: [advice], role: vague, pl: [~poradzi*|skonsultow*|doradz*, ~dopyta*|pytanie|pytań|pytania], listed: [konsult|kons|por]}
      - {id: family, jobs: [advice-family], else: [advice], pl: [~rodzinn*], en: [~family]}
      - id: divorce
        of: family
        else: [family, advice]
        pl: [rozwód|rozwod*|rozwie*|separacj*, ~rozejść|rozstajemy|rozwodz*, ~odejść|odchodzę od męża|żony, ~zakończ*|koniec|rozwiąza* + małżeństw*]
        en: [divorc*, ~separation, ~leave|leaving my husband|wife, ~end* + marriage, ~separating]
        listed: [rozw]
      - id: maintenance
        of: family
        else: [family, advice]
        pl: [aliment*, ~nie płaci na dziec*|syna|córkę,
          ~płaci*|daje|dawać|łoży*|dokłada|pieniędzy|pieniądze|kasy|grosza + na dzieck*|dzieci|syna|córkę|utrzymanie,
          ~był*|ojciec|eks|ex + płaci*|daje|łoży + dzieck*|dzieci|syna|córk*]
        en: [alimony, child support|maintenance, ~pay*|money + ex|father + child|kids|son|daughter]
        listed: [alim]
      - id: custody
        of: family
        else: [family, advice]
        pl: [~rodzicielsk*|ojcostw*|widzeni*|widywa*, ~kontakt* z dzie*|synem|córką, ~opiek* nad|naprzemienn*, ~kontaktów,
          ~widywać|widzieć|zobaczyć|spotyka*|zabra*|odebra*|wywi*|utrudnia* + dzieck*|dziećmi|dzieci|synem|syna|córk*|wnuk*,
          ~ograniczy*|pozbawi*|odebra* + praw*|władz* + ojc*|matc*|matk*]
        en: [custody|visitation|paternity, ~see|seeing my kids|children|son|daughter|child, ~parental]
        listed: [kontakty|władza]
      - id: marital-property
        of: family
        else: [family, advice]
        pl: [podzi* + mająt*, intercyz*|rozdzielnoś*, ~podzieli*|dzielimy|podział* + mieszkani*|dom|domu|dorob*|kredyt* + był*|mąż|męż*|żon*|rozwod*,
          ~majątkow* + umow*|małżeń*]
        en: [prenup*, ~divi*|split* + assets, ~divi*|split* + house|flat|property]
        beats: [divorce]
        listed: [podz|podział + maj]
      - id: inheritance
        jobs: [advice-inheritance]
        else: [advice]
        pl: [~spadk*|zmarł*|śmierci, ~umarł*|spuści*|schedy|schedę|schedzie|spadek, ~po ojcu|mamie|matce|tacie|babci|dziadku|rodzicach|cioci|wujku]
        en: [~died|estate, ~passed away, ~inherit*|heir*]
        listed: [spad, "spadki|spadkowe , zachow*|testament*", spadki|spadkowe i zachow*|testament*]
      - id: will
        of: inheritance
        else: [inheritance, advice]
        pl: [testament*|wydziedzicz*, ~ostatni* wol*, ~po mojej śmierci]
        en: [write|make|draft|making a|my will, ~last will, ~my will]
      - id: reserved-share
        of: inheritance
        else: [inheritance, advice]
        pl: [zachowek|zachowku, ~pomin*|wydziedziczy*|wykluczy* + testamen*|spadk*|mnie,
          ~zapisa*|przepisa*|zostawi* + wszystko|cały|mieszkanie|dom + bratu|siostrze|wnuk*|innej|obcej|sąsiad*|konkubin*]
        beats: [will]
        en: [~left|cut out + will, ~left everything, ~disinherited, ~forced|reserved share]
        listed: [zach]
      - id: succession
        of: inheritance
        else: [inheritance, advice]
        pl: [nabyci* spadku, ~stwierdzeni* nabycia, ~poświadczeni* dziedziczenia, ~przeprowadzi*|uregulow* + spad*]
        en: [probate]
        listed: [nabyci*|stw]
      - id: renunciation
        of: inheritance
        else: [inheritance, advice]
        pl: [odrzuc*|zrzec* + spad*, ~długi|długów|długami|zadłuż*|kredyty|chwilówk* + zmarł*|umarł*|spad*|dziedzicz*|odziedzicz*|śmierci|zostawił*]
        beats: [succession, bankruptcy, debt]
        en: [~debt* + died|inherit*|late|passed, ~renounc*|disclaim*]
        listed: [odrzuc*]
      - id: employment
        else: [advice]
        pl: [~pracodawc*|pracownicz*|szef*|zwolni*|mobbing*|dyscyplinar*|nadgodzin*|pensj*|wynagrodzeni*, ~praw*|sąd*|z pracy,
          ~wywali*|wyrzuci* + pracy|roboty|dyscyplinarn*, ~wypłat*|odpraw*|urlop*|etat*|pip|kierownik*|przełożon*, ~świadectw* pracy,
          ~wypowiedzeni* + pracy|dostał*|pracodawc*, ~zakaz* konkurencji, ~w pracy, ~dyscyplinarce]
        en: [~employ*|boss|fired|sacked|dismiss*|wages|salary|redundan*, ~overtime|workplace|severance, ~laid off, ~let go]
        listed: [pracy]
        beats: [appeal]
      - id: criminal
        else: [advice]
        pl: [~karn*|obron*|obroń*|zarzut*|oskarż*|prokurat*|przesłucha*|areszt*|policj*|pobici*|kradzież*|narkotyk*|przestępstw*,
          ~zatrzyma*|podejrzan*|ukradł*|pobił*|bójk*|bójce|marihuan*|zioł*|trawk*|więzieni*|zawias*|dozór|dozoru|komend*|komisariat*|oszustw*|skazan*|pokrzywdzon*|zatarci*]
        en: [~criminal|arrested|police|charged|defence|defense, ~accused|assault*|theft|drugs|prison|jail|prosecut*|shoplift*]
        listed: [karne]
      - id: traffic
        of: criminal
        else: [criminal]
        pl: [~wykrocze*|mandat*|nietrzeźw*|promil*|alkohol*|pijanemu, ~po alkoholu|pijanemu, ~praw* jazdy,
          ~pijany|pijaku|alkomat*|prawko|prawka|fotoradar*|prędkoś*|kolizj*, ~punkt* karn*, ~po piwie|piwach|pijaku|kielichu, ~pod wpływem,
          ~zakaz* prowadzenia]
        en: [~dui|speeding, drink|drunk driving, ~drink|drunk - driving, ~driving licence|license|ban, ~breathaly*]
      - id: damages
        else: [advice]
        pl: [~odszkodow*|zadośćuczyn*|ubezpieczyciel*|ubezpieczalni*|wypadk*|wypadek, ~błąd|błęd* medyczn*|lekarsk*,
          ~potrąci*|zalał*|poślizgn*|uszczerb*|stłuczk*|zaniż*|polis*|szkod*|szkód|pogryz*, ~stłuczce]
        en: [~compensation|insurer|insurance|accident|malpractice, ~injur*|damages|negligence]
        listed: [odszk*]
      - id: property
        else: [advice]
        pl: [~nieruchomoś*|zasiedzeni*|służebnoś*|współwłasnoś*|wieczyst*,
          ~miedz*|płot*|ogrodzeni*|działk*|działce|sąsiad*|wspólnot*|spółdzielni*|grunt*, ~drog* konieczn*|dojazdow*]
        en: [~conveyanc*|boundary, ~real estate, ~neighbo*|fence|plot|easement]
        listed: [nieruch*]
      - id: eviction
        else: [property, advice]
        pl: [~eksmi*|lokator*, ~wyprowadzi*|wyrzuci*|pozby*|płaci + lokator*|najemc*]
        en: [~evict*, ~tenant* + leave|pay*|out]
      - id: debt
        else: [demand, advice]
        pl: [~windykac*|dłużnik*|należnoś*, ~o zapłatę, ~ściągn*|wyegzekwow*]
        en: [~debt collect*|recovery]
        listed: [wind|windyk]
      - id: unpaid
        role: vague
        else: [demand, debt, advice]
        pl: [~nie oddaje|oddał*|odda|zwraca|zapłacił*|płaci, ~niezapłacon*|odzyska*|winien|kaucj*,
          ~wisi|zalega*|pożyczył*|dłużny|dłużna|nieopłacon*|przeterminowan*, ~nie zapłac*|uregulow*]
        en: [~owes|unpaid|deposit, ~hasnt|not|wont paid|pay, ~owe|owed|lent|overdue]
      - id: bankruptcy
        pl: [~upadłoś*|oddłuż*|bankruc*|zadłuż*|restrukturyzac*, ~spłac* + długów|kredytów|chwilów*, ~chwilówk*|niewypłacaln*,
          ~tonę|tonie|wyjść|pętl*|spiral*|mam + długach|długów|długi|zadłużeni*, ~nie + spłaca*|spłaci* + rat*|kredyt*|dług*]
        en: [~bankrupt*|insolven*, ~cant|cannot|drowning + debts|loans|debt]
        listed: [upadł]
      - {id: enforcement, else: [advice], pl: [~komorni*|egzekuc*, ~zaj* konto|pensję|wypłatę|konta, ~zajęci* + kont*|wynagrodzeni*], en: [~bailiff*]}
      - id: bank-loan
        pl: [~frank*|chf|wibor*, ~umow* kredyt*, ~kredyt* darmow*, ~frankach|szwajcarsk*|odfrank*|skd, ~kredyt* + unieważni*|walutow*]
        en: [~swiss franc*, ~francs, ~mortgage + bank|swiss]
      - id: consumer
        else: [advice]
        pl: [~reklamacj*|rękojmi*|konsumenck*, ~sprzedawc*|wadliw*|gwarancj*|reklamow*, ~wad* ukryt*, ~ukryt* wad*, ~biur* podróży,
          ~cofnięt* licznik*, ~odwołan*|opóźnion* lot*]
        en: [~consumer|refund|warranty, ~faulty|defective|seller]
      - id: social-insurance
        else: [advice]
        pl: [~zus|zusu|emerytur*|renta|renty|rentę, ~krus*|orzecznik*|zasił*|rentą|zusem|niepełnosprawnoś*,
          ~świadczeni* rehabilitacyjn*|pielęgnacyjn*]
        en: [~pension, ~disability|benefits]
        beats: [appeal]
      - id: immigration
        pl: [~pobyt*|cudzoziem*|obywatelstw*, ~zezwoleni*|pozwoleni* na pracę, ~legalizac*|zalegalizow*|deportac*|wiza|wizy|wizę|wojewod*,
          ~kart* polaka]
        en: [~residence|residency|immigration|citizenship|visa|deport*, ~work permit, ~trc|foreigner*, ~blue card, ~stay + poland|legally]
      - id: company
        pl: [~spółk*|spółek|krs, ~sp z, ~umow* spółki, ~wspólnik*|udziałów|udziały|zoo, ~spółce]
        en: [~llc|incorporat*, ~set|setting|register*|start* + company, ~shareholder*|ltd, ~limited company]
        listed: [sp . z, s24, rejestracj* sp]
      - {id: retainer, pl: [~obsług* + firm*|przedsiębior*|stał*, ~ryczałt*|abonament*], en: [~retainer, ~ongoing + company|business]}
      - id: trademark
        pl: [~znak* towarow*, ~patent*|logo, ~zastrze* nazw*|mark*, ~wynalaz*|euipo, ~chroni*|ochron*|zarejestrow* + nazw*|mark*]
        en: [~trademark*, ~invention, ~brand name]
      - {id: copyright, else: [advice], pl: [~autorsk*|plagiat*, ~skopiow*|ukradł* + zdjęci*|tekst*|projekt*|utwór|grafik*], en: [~copyright]}
      - {id: privacy, pl: [~rodo|regulamin*, ~polityk* prywatności], en: [~gdpr, ~privacy policy, ~terms and conditions]}
      - id: defamation
        else: [advice]
        pl: [~zniesławi*|pomówieni*|oczernia*, ~dóbr osobistych, ~hejt*|szkaluj*|obraża*|oczerni*|znieważ*|kłamstw*|pomawia*]
        en: [~defamation|libel|slander]
      - {id: notarial, pl: [~notari*|poświadcz*], en: [~notary|apostille]}
      - {id: proxy, else: [letter], pl: [~pełnomocnictw*], en: [~power of attorney]}
      - {id: mediation, pl: [~mediac*|mediator*|negocjac*|ugod*], en: [~mediat*|settlement]}
      - {id: contract, jobs: [contract], pl: [~umowa|umowy|umowę|umowie|umów|kontrakt*|nda], en: [~contract*|agreement|lease], listed: [um]}
      - {id: documents, role: vague, else: [advice], pl: [~analiz* dokument*|akt]}
      - {id: opinion, pl: [~opini*], en: [~opinion]}
      - {id: letter, role: vague, else: [advice], pl: [~pismo|pisma|pism|wniosek|wniosku, ~podani*|skarg*], en: [~letter], listed: [pisma]}
      - id: demand
        else: [letter]
        pl: [~wezwani* do zapłaty, ~przedsądow*|ponagleni*,
          ~pismo|pisma|list|wezwać|wezwani*|postraszy* + zapła*|płaci|dług*|oddał*|oddaje|faktur*|dłużnik*]
        en: [~demand, ~letter + pay*|paid|owes|unpaid|demand]
        beats: [letter, unpaid]
        listed: [wezw|wezwanie]
      - id: objection
        else: [letter, advice]
        pl: [~sprzeciw*, ~nakaz* zapłaty, ~epu|nakaz|nakazu|nakazem, ~e sąd*, ~e - sąd*, ~sąd* + lublin*]
        en: [~payment order, ~order for payment]
        beats: [appeal, letter, unpaid, demand]
      - id: appeal
        else: [letter, advice]
        pl: [~apelac*|zażaleni*|odwoła*|kasacj*, ~przegrał*|zaskarż*, ~wyrok* + zgadzam|niesprawiedliw*|podważ*]
        en: [~appeal*, ~lost + case]
        listed: [odwoł|apel]
      - {id: lawsuit, role: vague, else: [letter, advice], pl: [~pozew|pozwu|pozwać], en: [~sue|lawsuit|petition]}
      - id: representation
        role: vague
        else: [advice]
        pl: [~reprezent*|zastępstw*|rozpraw*, ~pełnomocnik*, ~pójdzie|poszedł|iść|stawi* + sądu|sądzie]
        en: [~represent*|hearing]
        listed: [repr|zast]
      - {id: adoption, of: family, else: [family, advice], pl: [~adopc*|adoptow*|przysposobi*], en: [~adopt*]}
      - {id: incapacity, else: [family, advice], pl: [~ubezwłasnowol*|demencj*|alzheimer*], en: [~guardianship|dementia]}
      - id: violence
        else: [criminal, family, advice]
        pl: [~przemoc*|znęca*|bije|nęka*|stalk*|grozi|groźb*, ~niebiesk* kart*, ~zakaz* zbliżania]
        en: [~abus*|harass*, ~restraining order]
      - {id: estate-division, of: inheritance, else: [inheritance, advice], pl: [~dział|działu spadku, ~podzi* + spad*]}
      - id: gift
        else: [property, contract, advice]
        pl: [~darowizn*|dożywoci*, ~przepisać + mieszkani*|dom|działk*|gospodarstw*]
        en: [~deed of gift]
      - id: developer-contract
        of: contract
        else: [contract, property, advice]
        pl: [~dewelop*|develop*|przedwstępn*|rezerwacyjn*, ~kupuj*|kupno|kupna|zakup* + mieszkani*|dom|domu|nieruchomoś*]
        en: [~buying + flat|apartment|house]
        listed: [dewel]
      - id: administrative
        else: [advice]
        pl: [~administracyjn*|wsa|sko|samowol*, ~pozwoleni* na budowę, ~warunk* zabudowy]
        en: [~planning|building permi*]
      - {id: tax, else: [advice], pl: [~podatk*|skarbow*|skarbówk*], en: [~tax]}
    facets:
      - id: work
        values:
          - id: review
            pl: [analiz*|przeanaliz*|sprawdz*|przejrz*|weryfik*|zweryfik*|opiniow*|zerkn*|podpis*, haczyk*|kruczk*|oceni*|obejrz*|spojrz*,
              przeczyta*|przejrzy, rzuci* okiem]
            en: [review*|check*|signing, look over|at|through, read|reading|sign|vet]
            listed: [spr|weryf|anal]
          - id: drafting
            pl: [sporządz*|napis*|przygotow*|spisa*|projekt*, napisz*|stworzy*|ułoży*|zredagow*|wzór|wzoru]
            en: [draft*|write|prepare, draw up, writing|drawn|written]
            listed: [sporz|przyg]
      - id: fault
        values:
          - id: no-fault
            role: usual
            pl: [bez orzek*|orzecz* o winie, bez orzek*, porozumieni*|zgodn*|polubown*]
            en: [no fault, amicabl*|uncontested|mutual]
          - {id: at-fault, pl: [winie|winy|zdrad*], en: [fault|cheat*|contested]}
      - id: venue
        values:
          - {id: online, role: special, listed: [tel]}
      - id: minutes
      - id: urgency
