trades:
  - id: lawyer
    usual: [advice]
    fillers: [prawn*|prawo|prawa|adwoka*|radc*|mecenas*|kancelari*|spraw*|zakres*|dot, lawyer|solicitor|attorney|legal|law|case|matter]
    treatments:
      - {id: advice, jobs: [advice], role: vague, pl: [~poradzi*|skonsultow*|doradz*]}
      - {id: family, jobs: [advice-family], else: [advice], pl: [~rodzinn*], en: [~family]}
      - {id: divorce, of: family, else: [family, advice], pl: [rozwód|rozwod*|rozwie*|separacj*], en: [divorc*, ~separation]}
      - {id: maintenance, of: family, else: [family, advice], pl: [aliment*, ~nie płaci na dziec*|syna|córkę], en: [alimony, child support|maintenance]}
      - id: custody
        of: family
        else: [family, advice]
        pl: [~rodzicielsk*|ojcostw*|widzeni*|widywa*, ~kontakt* z dzie*|synem|córką, ~opiek* nad|naprzemienn*, ~kontaktów]
        en: [custody|visitation|paternity]
      - {id: marital-property, of: family, else: [family, advice], pl: [podzi* + mająt*, intercyz*|rozdzielnoś*], en: [prenup*, ~divi*|split* + assets]}
      - {id: inheritance, jobs: [advice-inheritance], else: [advice], pl: [~spadk*|zmarł*|śmierci], en: [~died|estate]}
      - {id: will, of: inheritance, else: [inheritance, advice], pl: [testament*|wydziedzicz*], en: [write|make|draft|making a|my will]}
      - {id: reserved-share, of: inheritance, else: [inheritance, advice], pl: [zachowek|zachowku]}
      - {id: succession, of: inheritance, else: [inheritance, advice], pl: [nabyci* spadku], en: [probate]}
      - {id: renunciation, of: inheritance, else: [inheritance, advice], pl: [odrzuc*|zrzec* + spad*]}
      - id: employment
        else: [advice]
        pl: [~pracodawc*|pracownicz*|szef*|zwolni*|mobbing*|dyscyplinar*|nadgodzin*|pensj*|wynagrodzeni*, ~praw*|sąd*|z pracy]
        en: [~employ*|boss|fired|sacked|dismiss*|wages|salary|redundan*]
      - id: criminal
        else: [advice]
        pl: [~karn*|obron*|obroń*|zarzut*|oskarż*|prokurat*|przesłucha*|areszt*|policj*|pobici*|kradzież*|narkotyk*|przestępstw*]
        en: [~criminal|arrested|police|charged|defence|defense]
      - id: traffic
        of: criminal
        else: [criminal]
        pl: [~wykrocze*|mandat*|nietrzeźw*|promil*|alkohol*|pijanemu, ~po alkoholu|pijanemu, ~praw* jazdy]
        en: [~dui|speeding, drink|drunk driving]
      - id: damages
        else: [advice]
        pl: [~odszkodow*|zadośćuczyn*|ubezpieczyciel*|ubezpieczalni*|wypadk*|wypadek, ~błąd|błęd* medyczn*|lekarsk*]
        en: [~compensation|insurer|insurance|accident|malpractice]
      - {id: property, else: [advice], pl: [~nieruchomoś*|zasiedzeni*|służebnoś*|współwłasnoś*|wieczyst*], en: [~conveyanc*|boundary, ~real estate]}
      - {id: eviction, else: [property, advice], pl: [~eksmi*|lokator*], en: [~evict*]}
      - {id: debt, else: [demand, advice], pl: [~windykac*|dłużnik*|należnoś*, ~o zapłatę], en: [~debt collect*|recovery]}
      - id: unpaid
        role: vague
        else: [demand, debt, advice]
        pl: [~nie oddaje|oddał*|odda|zwraca|zapłacił*|płaci, ~niezapłacon*|odzyska*|winien|kaucj*]
        en: [~owes|unpaid|deposit, ~hasnt|not|wont paid|pay]
      - {id: bankruptcy, pl: [~upadłoś*|oddłuż*|bankruc*|zadłuż*|restrukturyzac*, ~spłac* + długów|kredytów|chwilów*], en: [~bankrupt*|insolven*]}
      - {id: enforcement, else: [advice], pl: [~komorni*|egzekuc*], en: [~bailiff*]}
      - {id: bank-loan, pl: [~frank*|chf|wibor*, ~umow* kredyt*, ~kredyt* darmow*], en: [~swiss franc*]}
      - {id: consumer, else: [advice], pl: [~reklamacj*|rękojmi*|konsumenck*], en: [~consumer|refund|warranty]}
      - {id: social-insurance, else: [advice], pl: [~zus|zusu|emerytur*|renta|renty|rentę], en: [~pension]}
      - id: immigration
        pl: [~pobyt*|cudzoziem*|obywatelstw*, ~zezwoleni*|pozwoleni* na pracę]
        en: [~residence|residency|immigration|citizenship|visa|deport*, ~work permit]
      - id: company
        pl: [~spółk*|spółek|krs, ~sp z, ~umow* spółki]
        en: [~llc|incorporat*, ~set|setting|register*|start* + company]
      - {id: retainer, pl: [~obsług* + firm*|przedsiębior*|stał*], en: [~retainer]}
      - {id: trademark, pl: [~znak* towarow*, ~patent*|logo, ~zastrze* nazw*|mark*], en: [~trademark*]}
      - {id: copyright, else: [advice], pl: [~autorsk*|plagiat*], en: [~copyright]}
      - {id: privacy, pl: [~rodo|regulamin*, ~polityk* prywatności], en: [~gdpr, ~privacy policy, ~terms and conditions]}
      - {id: defamation, else: [advice], pl: [~zniesławi*|pomówieni*|oczernia*, ~dóbr osobistych], en: [~defamation|libel|slander]}
      - {id: notarial, pl: [~notari*|poświadcz*], en: [~notary|apostille]}
      - {id: proxy, else: [letter], pl: [~pełnomocnictw*], en: [~power of attorney]}
      - {id: mediation, pl: [~mediac*|mediator*|negocjac*|ugod*], en: [~mediat*|settlement]}
      - {id: contract, jobs: [contract], pl: [~umowa|umowy|umowę|umowie|umów|kontrakt*|nda], en: [~contract*|agreement|lease]}
      - {id: documents, role: vague, else: [advice], pl: [~analiz* dokument*|akt]}
      - {id: opinion, pl: [~opini*], en: [~opinion]}
      - {id: letter, role: vague, else: [advice], pl: [~pismo|pisma|pism|wniosek|wniosku], en: [~letter]}
      - {id: demand, else: [letter], pl: [~wezwani* do zapłaty, ~przedsądow*|ponagleni*], en: [~demand]}
      - {id: objection, else: [letter, advice], pl: [~sprzeciw*, ~nakaz* zapłaty], en: [~payment order]}
      - {id: appeal, else: [letter, advice], pl: [~apelac*|zażaleni*|odwoła*|kasacj*], en: [~appeal*]}
      - {id: lawsuit, role: vague, else: [letter, advice], pl: [~pozew|pozwu|pozwać], en: [~sue|lawsuit|petition]}
      - {id: representation, role: vague, else: [advice], pl: [~reprezent*|zastępstw*|rozpraw*], en: [~represent*|hearing]}
    facets:
      - id: work
        values:
          - id: review
            pl: [analiz*|przeanaliz*|sprawdz*|przejrz*|weryfik*|zweryfik*|opiniow*|zerkn*|podpis*]
            en: [review*|check*|signing, look over|at|through]
          - {id: drafting, pl: [sporządz*|napis*|przygotow*|spisa*|projekt*], en: [draft*|write|prepare, draw up]}
      - id: fault
        values:
          - {id: no-fault, role: usual, pl: [bez orzek*|orzecz* o winie, bez orzek*, porozumieni*|zgodn*|polubown*], en: [no fault, amicabl*|uncontested|mutual]}
          - {id: at-fault, pl: [winie|winy|zdrad*], en: [fault|cheat*|contested]}
      - id: venue
      - id: minutes
      - id: urgency
