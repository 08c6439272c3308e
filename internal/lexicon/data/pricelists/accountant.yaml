trades:
  - id: accountant
    usual: [consultation, bookkeeping]
    fillers: [księgow*|rachunkow*|biuro|biura|podat*|rozlicz*|dokument*|dok|mies|miesięczn*|msc|obsług*|prowadz*, accountant|accounting|tax|taxes]
    treatments:
      - id: tax-return
        jobs: [tax-return]
        pl: [~pit 37|11, ~etat*, ~zwrot* podatku]
        en: [~annual return]
      - {id: return-business, of: tax-return, else: [tax-return], pl: [~pit 36, ~pit - 36, ~pit 36l, ~pit - 36l, ~pit|pitu|roczn* + działalnoś*|jdg|przedsiębior*]}
      - id: return-rental
        of: tax-return
        else: [tax-return]
        pl: [~najem|najmu|wynaj*, ~pit 28, ~pit - 28]
        en: [~rent|rental|renting|landlord]
      - id: return-capital
        of: tax-return
        else: [tax-return]
        pl: [~giełd*|akcj*|krypto*|bitcoin*|dywidend*|kapitałow*|etf*|xtb|forex*, ~pit 38, ~pit - 38]
        en: [~crypto*|shares|stock*|dividend*, ~capital gains]
      - id: return-property
        of: tax-return
        else: [tax-return]
        pl: [~sprzeda* + mieszkani*|nieruchomoś*|dom|domu|działk*, ~pit 39, ~pit - 39]
        en: [~sold|sale + flat|apartment|house|property]
      - id: return-foreign
        of: tax-return
        else: [tax-return]
        pl: [~zagrani*|granicą|granicy|niemiec|niemczech|holandi*|norwegi*|anglii|belgii|austrii|zg]
        en: [~abroad|foreign|overseas|germany|netherlands|norway|uk]
      - {id: correction, beats: [tax-return], else: [tax-return], pl: [~korekt*|skorygow*|pomyli*|błąd|błęd*], en: [~correct*|amend*|mistake]}
      - id: consultation
        jobs: [consultation]
        role: vague
        pl: [~doradz*|doradc*|poradzi*|skonsultow*|pytani*]
        en: [~advis*|question*]
      - id: tax-form
        else: [consultation]
        beats: [bookkeeping]
        pl: [~form* opodatkowania, ~optymalizac*, ~ryczałt*|liniow*|skal* czy, ~opłaca*]
        en: [~tax form|regime]
      - {id: bookkeeping, jobs: [bookkeeping], pl: [~księgowoś*|księgowani*|faktur*], en: [~books|invoices, ~monthly accounting]}
      - {id: ledger, of: bookkeeping, else: [bookkeeping], pl: [~kpir|pkpir|liniow*|uproszczon*, ~ksi* przychodów, ~zasad* ogóln*]}
      - {id: lump-sum, of: bookkeeping, else: [bookkeeping], pl: [~ryczał*], en: [~lump sum, ~flat rate]}
      - id: full-books
        of: bookkeeping
        pl: [~pełn* księgowoś*|ksi*, ~księg*|ksiąg handlow*|rachunkow*, ~księgow* + spółk*]
        en: [~full accounting|books|bookkeeping, ~bookkeeping|accounting + limited|ltd|llc]
      - {id: charity, else: [full-books], pl: [~fundacj*|stowarzysz*|ngo], en: [~foundation|charity]}
      - {id: company-setup, jobs: [company-setup], pl: [~założ*|zakłada*|ceidg, ~przej*|przechodz* na b2b]}
      - id: closing
        pl: [~zamkn*|zamyka*|zawie*|likwid*|zlikwid*|wyrejestr*|wykreśl*|wznowi*|odwiesi* + działalnoś*|firm*|jdg|spółk*]
        en: [~close|closing|suspend* + business|company]
      - id: payroll
        pl: [~kadr*|płace|płac|płacow*|pracownik*|zatrudni*|wynagrodze*|zleceni*]
        en: [~payroll|payslip*|employee*|hire|hiring|hired]
      - {id: social-insurance, else: [consultation], pl: [~zus|zusu|zusem|dra|składk*|składek|zasił*], en: [~social security|insurance]}
      - {id: vat-registration, pl: [~rejestr*|zarejestr*|zgłosz* + vat*, ~vat r|ue, ~vat - r|ue, ~zostać vatowcem], en: [~regist* + vat]}
      - {id: vat-return, pl: [~jpk*, ~deklaracj* vat], en: [~vat return*]}
      - {id: statements, pl: [~sprawozdani*|bilans*, ~zamknięci* roku], en: [~financial statement*, ~balance sheet, ~annual accounts]}
      - {id: corporate-tax, else: [statements], pl: [~cit], en: [~corporate tax]}
      - {id: audit, beats: [statements], pl: [~audyt*|rewident*, ~badani* sprawozdani*], en: [~audit*]}
      - id: inspection
        else: [consultation]
        pl: [~kontrol*|reprezent*|wezwani*|wezwał*, ~czynnoś* sprawdzając*]
        en: [~inspection|represent*, ~tax audit]
      - {id: letter, else: [consultation], pl: [~czynn* żal*, ~pismo|pisma]}
      - {id: ruling, pl: [~interpretacj*], en: [~ruling]}
      - {id: certificate, role: minor, pl: [~zaświadcz*|niezalegani*], en: [~certificate]}
      - {id: transaction-tax, pl: [~pcc*, ~czynności cywilnoprawnych]}
      - {id: gift-tax, else: [consultation], pl: [~darowizn*|spadk*|spadek], en: [~inheritance, ~gift tax]}
      - {id: backlog, pl: [~zaległoś*|wyprowadz*], en: [~backlog]}
      - {id: e-invoicing, else: [consultation], pl: [~ksef*]}
      - {id: grants, pl: [~dotacj*|dofinansow*|biznesplan*, ~biznes plan*], en: [~grant|grants, ~business plan]}
      - {id: virtual-office, pl: [~wirtualn* biur*|adres*], en: [~virtual office]}
    facets:
      - id: documents
        units:
          - {after: [dokument*|dok|faktur*|wpis*|pozycj*|zapisów|invoices|documents]}
        values:
          - {id: few, range: [1, 9], pl: [kilka faktur|dokumentów, jedn* faktur*], en: [few invoices, one invoice]}
      - id: entity
        values:
          - {id: sole-trader, role: usual, pl: [jdg|jednoosobow*|działalnoś*, b2b], en: [sole trader|proprietor*, freelanc*, self employed]}
          - {id: company, pl: [spółk*|spółce|spółek|krs|zoo, s24, sp z, sp . z], en: [limited|ltd|llc]}
      - id: filing
        values:
          - {id: individual, role: usual, pl: [indywidualn*], en: [individual]}
          - {id: joint, pl: [wspóln*|małżon*|małżeńs*|żoną|mężem], en: [joint*|wife|husband|spouse]}
      - id: relief
        values:
          - {id: with-relief, pl: [ulga|ulgi|ulgę|ulgą|ulgami|odlicz*], en: [relief*|deduct*]}
      - id: vat
        values:
          - {id: exempt, pl: [bez vat*, nievat*, nie vat*, nie jestem vatowcem, zwolni* z vat*], en: [no|without vat, vat exempt]}
          - {id: vat-payer, pl: [z vat|vatem, vatow*], en: [with vat, vat payer|registered]}
      - id: venue
      - id: minutes
