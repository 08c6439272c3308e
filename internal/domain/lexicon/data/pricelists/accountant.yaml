trades:
  - id: accountant
    usual: [consultation, bookkeeping]
    fillers: [księgow*|rachunkow*|biuro|biura|podat*|rozlicz*|dokument*|dok|mies|miesięczn*|msc|obsług*|prowadz*, accountant|accounting|tax|taxes,
      papier*, złoż*, urzęd*|urząd, mc, m - c, paperwork]
    treatments:
      - id: tax-return
        jobs: [tax-return]
        pl: [~pit 37|11, ~etat*, ~zwrot* podatku, ~zeznani*|pitek|pitka|pitu, ~roczn* podat*|rozlicz*|deklaracj*, ~rozlicz* + rok|emeryt*|rent*,
          ~umow* o pracę, ~pit - 37|11, ~pit37]
        en: [~annual return, ~tax refund, ~annual|yearly tax*]
      - id: return-business
        of: tax-return
        else: [tax-return]
        pl: [~pit 36, ~pit - 36, ~pit 36l, ~pit - 36l, ~pit|pitu|roczn* + działalnoś*|jdg|przedsiębior*]
      - id: return-rental
        of: tax-return
        else: [tax-return]
        pl: [~najem|najmu|wynaj*, ~pit 28, ~pit - 28, ~wynajmuj*|lokator*|najemc*|czynsz*|airbnb|najmem]
        en: [~rent|rental|renting|landlord, ~tenant*, ~let out]
      - id: return-capital
        of: tax-return
        else: [tax-return]
        pl: [~giełd*|akcj*|krypto*|bitcoin*|dywidend*|kapitałow*|etf*|xtb|forex*, ~pit 38, ~pit - 38,
          ~bitcoin*|btc|ethereum|binance|revolut*|obligacj*|inwest*|makler*|belki|etoro|degiro]
        en: [~crypto*|shares|stock*|dividend*, ~capital gains, ~trading|invest*|broker*|etfs]
      - id: return-property
        of: tax-return
        else: [tax-return]
        pl: [~sprzeda* + mieszkani*|nieruchomoś*|dom|domu|działk*, ~pit 39, ~pit - 39, ~pit39, ~ulg* mieszkaniow*, ~cel* mieszkaniow*]
        en: [~sold|sale + flat|apartment|house|property, ~selling + flat|apartment|house]
      - id: return-foreign
        of: tax-return
        else: [tax-return]
        pl: [~zagrani*|granicą|granicy|niemiec|niemczech|holandi*|norwegi*|anglii|belgii|austrii|zg,
          ~niemcz*|niemca|holender*|szwecji|danii|irlandii|francji|szwajcarii|włoszech|hiszpanii|czechach|islandii|usa|stanach|brytanii|szkocji|saksach|marynarz*|abolicyjn*,
          ~za granic*, ~podwójn* opodatkowani*, ~pit + zg]
        en: [~abroad|foreign|overseas|germany|netherlands|norway|uk, ~ireland|sweden|denmark|england|france, ~double taxation, ~another country]
        listed: [zagr]
      - id: correction
        beats: [tax-return]
        else: [tax-return]
        pl: [~korekt*|skorygow*|pomyli*|błąd|błęd*, ~pomyłk*|poprawi*|zapomniał*|źle|pominął*|pominęł*]
        en: [~correct*|amend*|mistake, ~forgot|wrong|error|fix]
        listed: [kor]
      - id: consultation
        jobs: [consultation]
        role: vague
        pl: [~doradz*|doradc*|poradzi*|skonsultow*|pytani*, ~pytań|dopyta*|zapyta*|porozmawia*|pogada*|wyjaśni*|wytłumacz*|podpowi*]
        en: [~advis*|question*, ~ask|explain|talk]
        listed: [konsult|kons]
      - id: tax-form
        else: [consultation]
        beats: [bookkeeping]
        pl: [~form* opodatkowania, ~optymalizac*, ~ryczałt*|liniow*|skal* czy, ~opłaca*,
          ~lepsz*|lepiej|wybrać|wybór|wyboru|korzystniej* + ryczałt*|liniow*|skal*|opodatkow*, ~płacić mniej|mniejsz*|niższ*]
        en: [~tax form|regime, ~pay less, ~which + tax|taxation]
      - id: bookkeeping
        jobs: [bookkeeping]
        pl: [~księgowoś*|księgowani*|faktur*, ~stał* księgow*|obsług*, ~co miesiąc, ~comiesięczn*, ~zmieni*|zmian*|przenie* + księgow*|biur*,
          ~księgow* + jdg|jednoosobow*|freelanc*, ~prowadz* + papier*|księg*]
        en: [~books|invoices, ~monthly accounting, ~monthly + accountant|bookkeeping, ~accountant + freelanc*|sole]
      - id: ledger
        of: bookkeeping
        else: [bookkeeping]
        pl: [~kpir|pkpir|liniow*|uproszczon*, ~ksi* przychodów, ~zasad* ogóln*, ~skali|skala, ~książk* + przychod*|rozchod*]
        en: [~revenue + expense*]
        listed: [kpir]
      - {id: lump-sum, of: bookkeeping, else: [bookkeeping], pl: [~ryczał*, ~ewidencj* przychodów], en: [~lump sum, ~flat rate], listed: [rycz]}
      - id: full-books
        of: bookkeeping
        pl: [~pełn* księgowoś*|ksi*, ~księg*|ksiąg handlow*|rachunkow*, ~księgow* + spółk*,
          ~księgow*|księgi|ksiąg|obsług*|prowadz* + spółk*|spółce|zoo, ~księgow* + sp z]
        en: [~full accounting|books|bookkeeping, ~bookkeeping|accounting + limited|ltd|llc, ~accountant|books|accounts + limited|ltd|llc]
        listed: [pełna|pełne|kh, ks + handl*|rach*]
      - {id: charity, else: [full-books], pl: [~fundacj*|stowarzysz*|ngo], en: [~foundation|charity]}
      - id: company-setup
        jobs: [company-setup]
        pl: [~założ*|zakłada*|ceidg, ~przej*|przechodz* na b2b,
          ~otworzy*|otwiera*|otwarci*|rozkręc*|rozpocz*|ruszam|startuj*|zacząć|zaczynam + firm*|działalnoś*|biznes*|jdg, ~na swoje|swoim,
          ~samozatrudni*]
        en: [~register*|become|becoming|go|going + trader|freelanc*|employed, ~open* + business|company]
        listed: [zał|rej|rejestracja + jdg|dział*|firm*|sp|spółk*]
      - id: closing
        pl: [~zamkn*|zamyka*|zawie*|likwid*|zlikwid*|wyrejestr*|wykreśl*|wznowi*|odwiesi* + działalnoś*|firm*|jdg|spółk*,
          ~kończę|zakończ*|zwija*|zwinąć|przerw*|wstrzyma* + działalnoś*|firm*|biznes*|jdg|interes*]
        en: [~close|closing|suspend* + business|company, ~shut*|wind*|pause|deregister*|dissolv*|liquidat* + business|company]
        beats: [bookkeeping, full-books]
        listed: [zawiesz*|likw*|zamkn|wykreśl*]
      - id: payroll
        pl: [~kadr*|płace|płac|płacow*|pracownik*|zatrudni*|wynagrodze*|zleceni*, ~wypłat*|pensj*|pracownic*|ppk|urlop*|zleceniobiorc*|zatrudn*,
          ~list* płac, ~akt* osobow*, ~świadectw* pracy]
        en: [~payroll|payslip*|employee*|hire|hiring|hired, ~salar*|wages|staff|hr]
        listed: [kadry|płace]
      - id: social-insurance
        else: [consultation]
        pl: [~zus|zusu|zusem|dra|składk*|składek|zasił*, ~chorobow*|macierzyńsk*|zua|zwua|zusie, ~wakacj* składkow*, ~składce]
        en: [~social security|insurance, ~contributions]
      - id: vat-registration
        pl: [~rejestr*|zarejestr*|zgłosz* + vat*, ~vat r|ue, ~vat - r|ue, ~zostać vatowcem, ~vatowcem + zostać|być|chcę,
          ~wejść|przejść|przejści* na vat, ~numer* vat]
        en: [~regist* + vat, ~vat number]
      - {id: vat-return, pl: [~jpk*, ~deklaracj* vat], en: [~vat return*]}
      - id: statements
        pl: [~sprawozdani*|bilans*, ~zamknięci* roku]
        en: [~financial statement*, ~balance sheet, ~annual accounts]
        listed: [spraw + fin*]
      - {id: corporate-tax, else: [statements], pl: [~cit], en: [~corporate tax]}
      - {id: audit, beats: [statements], pl: [~audyt*|rewident*, ~badani* sprawozdani*], en: [~audit*]}
      - id: inspection
        else: [consultation]
        pl: [~kontrol*|reprezent*|wezwani*|wezwał*, ~czynnoś* sprawdzając*,
          ~skarbówk*|skarbow*|fiskus* + wzywa|list|pismo|przyczepi*|sprawdza*|wyjaśnie*, ~skarbówce + kontrol*|wyjaśni*|stawi*]
        en: [~inspection|represent*, ~tax audit, ~tax office + letter|summon*|check*]
      - id: letter
        else: [consultation]
        pl: [~czynn* żal*, ~pismo|pisma, ~spóźni*|przegapi*|zapomniał* + termin*|złożyć|deklaracj*, ~po terminie]
        en: [~missed + deadline]
        listed: [czynny + żal]
      - {id: ruling, pl: [~interpretacj*], en: [~ruling]}
      - id: certificate
        role: minor
        pl: [~zaświadcz*|niezalegani*, ~dochodach + bank*|kredyt*]
        en: [~certificate, ~proof of income]
        listed: [zaśw]
      - id: transaction-tax
        pl: [~pcc*, ~czynności cywilnoprawnych, ~kupił*|kupn*|zakup* + auto|auta|samoch*|motocykl* + podat*|skarbow*|zgłosi*, ~pożyczk*]
        en: [~bought + car + tax]
      - id: gift-tax
        else: [consultation]
        pl: [~darowizn*|spadk*|spadek, ~odziedziczy*|podarow*, ~dostał* + od rodziców|mamy|taty|babci|dziadka|ojca]
        en: [~inheritance, ~gift tax, ~inherited|gift]
        listed: [sd]
      - {id: backlog, pl: [~zaległoś*|wyprowadz*, ~bałagan*|zaniedba*|nieksięgowan*|zaległ*], en: [~backlog, ~mess|behind]}
      - id: e-invoicing
        else: [consultation]
        pl: [~ksef*, ~e faktur*, ~e - faktur*, ~faktur* elektroniczn*|ustrukturyzowan*]
        en: [~e invoic*, ~e - invoic*]
      - {id: grants, pl: [~dotacj*|dofinansow*|biznesplan*, ~biznes plan*], en: [~grant|grants, ~business plan]}
      - {id: virtual-office, pl: [~wirtualn* biur*|adres*], en: [~virtual office]}
      - {id: vat-refund, else: [vat-return, consultation], pl: [~zwrot*|odzyska* + vat*], en: [~vat refund]}
      - {id: excise, pl: [~akcyz*|sprowadzi*], en: [~excise]}
      - {id: cash-register, else: [consultation], pl: [~kas* fiskaln*], en: [~cash register]}
      - {id: unregistered, else: [consultation], pl: [~nierejestrow*|nieewidencjon*], en: [~unregistered]}
      - {id: conversion, else: [consultation], pl: [~przekształc*]}
    facets:
      - id: documents
        units:
          - {after: [dokument*|dok|faktur*|wpis*|pozycj*|zapisów|invoices|documents]}
        values:
          - {id: few, range: [1, 9], pl: [kilka faktur|dokumentów, jedn* faktur*], en: [few invoices, one invoice]}
      - id: entity
        values:
          - id: sole-trader
            role: usual
            pl: [jdg|jednoosobow*|działalnoś*, b2b, samozatrudn*|freelanc*]
            en: [sole trader|proprietor*, freelanc*, self employed]
            listed: [dg|dział]
          - {id: company, pl: [spółk*|spółce|spółek|krs|zoo, s24, sp z, sp . z], en: [limited|ltd|llc]}
      - id: filing
        values:
          - {id: individual, role: usual, pl: [indywidualn*], en: [individual]}
          - id: joint
            pl: [wspóln*|małżon*|małżeńs*|żoną|mężem, małżeństw*|oboje|obojga, we dwoje]
            en: [joint*|wife|husband|spouse, married|couple|together]
            listed: [wsp|małż]
      - id: relief
        values:
          - id: with-relief
            pl: [ulga|ulgi|ulgę|ulgą|ulgami|odlicz*, termomodern*|fotowoltaik*|ikze|prorodzinn*|ulg]
            en: [relief*|deduct*, allowance*]
      - id: vat
        values:
          - {id: exempt, pl: [bez vat*, nievat*, nie vat*, nie jestem vatowcem, zwolni* z vat*], en: [no|without vat, vat exempt]}
          - {id: vat-payer, pl: [z vat|vatem, vatow*], en: [with vat, vat payer|registered]}
      - id: venue
      - id: minutes
