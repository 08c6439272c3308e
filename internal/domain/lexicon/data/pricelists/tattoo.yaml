sets:
  tattoo-jewellery:
    pl: [kolczyk*|biżuteri*]
    en: [jewel*|earring*|stud|bar|ring]

trades:
  - id: tattoo
    usual: [tattoo, session, consultation]
    neighbours: [{trade: beautician, for: ear}]
    fillers: [wzór|wzor*|motyw*|ciał*|artyst*|ręk*|ręce]
    treatments:
      - id: tattoo
        jobs: [tattoo-small]
        else: [session]
        pl: [~tatuaż*|tatuarz*|dziar*|wydziar*|wytatu*|tatuow*|tattoo|tatoo]
        en: [~tattoos|tattooed|tat|ink|inked]
        listed: [tat]
      - {id: session, jobs: [tattoo-session], of: tattoo, else: [tattoo], implies: [large], pl: [~całodni*|całodzien*|półdni*|posiedzeni*]}
      - id: lettering
        of: tattoo
        else: [tattoo]
        pl: [~napis*|cytat*|imię|imion*|datę|data|inicjał*|liter*|sentencj*,
          ~imieni*|słow*|słówk*|zdani*|tekst*|motto|werset*|cyfr*|współrzędn*|podpis*|datą]
        en: [~lettering|script|quote|name|initials|word|words, ~date|phrase|text|sentence|numerals|letters|handwriting]
      - id: fine-line
        of: tattoo
        else: [tattoo]
        pl: [fineline, fine line, ~cienk* lini*|kresk*, ~cieniutk*|cieniusień*]
        en: [~thin line*, ~dainty]
      - {id: realism, of: tattoo, else: [session], pl: [~realis*|realizm*|portret*, ~ze zdjęcia, ~podobizn*], en: [~portrait, ~lifelike]}
      - id: flash
        of: tattoo
        else: [tattoo]
        pl: [~flash*, ~gotow*|woln* wzór|wzor*, ~z katalogu, ~gotowc*|gotowiec|wzornik*]
        en: [~ready made, ~premade]
      - {id: handpoke, of: tattoo, pl: [handpoke, hand poke*], en: [stick and poke]}
      - {id: matching, of: tattoo, else: [tattoo], pl: [~dla par|pary|dwojga|przyjaciółek], en: [~matching|couple*]}
      - id: cover-up
        jobs: [cover-up]
        beats: [tattoo, lettering, session]
        pl: [~przerob*|przerób*|zamaskow*|zasłoni*|ukry*, ~zakam*|zatusz*|schowa*|zamalow*|zasłon*|zakryj*, ~na|miejscu starym|starego,
          ~zmieni*|zamieni* + inne*|inny]
        en: [~hide|rework*, ~over + old, ~hidden|disguis*]
      - {id: scar-cover, of: cover-up, else: [cover-up], pl: [~blizn*|bliźnie], en: [~scar|scars]}
      - id: touch-up
        beats: [tattoo, lettering]
        pl: [~popraw*|korekt*|odśwież*|odnow*|wyblak*|renowacj*|dobici*|dobić|zblad*,
          ~wypłowia*|blakn*|bledn*|wyblad*|rozlał*|rozmy*|rozmaz*|ubytk*|prześwit*|ożywi*|podrasow*|wyraźn*, ~wypad*|wyszedł|stracił + tusz*|kolor*]
        en: [~touch|touched|touching up, ~touchup|faded|refresh*|retouch*, ~fading|blurry|blurred|patchy|redone]
        listed: [odśw|odświeżeni*]
      - id: removal
        beats: [tattoo, lettering]
        pl: [~usun*|usuw*|laser*|pozbyć|wywabi*|rozjaśni*, ~zlikwid*|wymaza*|znikn*|zetrzeć|skasow*]
        en: [~remov*, ~get rid, ~erase*|gone]
      - {id: temporary, beats: [tattoo], pl: [~henn*|tymczasow*|zmywaln*|jagua], en: [~temporary]}
      - {id: permanent-make-up, beats: [tattoo], pl: [~permanentn*|microblading]}
      - {id: design, beats: [tattoo], else: [consultation], pl: [~zaprojekt*|narysow*|szkic*], en: [~sketch|drawn|designed, ~custom design], listed: [projekt*]}
      - id: consultation
        beats: [tattoo]
        pl: [~konsultac*|skonsult*|omówi*|obgada*|porozmawia*|pogada*|wycen*|doradz*, ~przegada*|pomysł* + najpierw|nie, ~dopyta*|porad*|zastanawia*]
        en: [~consult*|discuss*|talk|advice, ~chat|estimate]
        listed: [konsult]
      - id: piercing
        jobs: [piercing]
        pl: [~kolczyk*|przebi*|dziurk*, ~przekuć|przekuci*|kółk*|kółecz*]
        en: [~stud|hoop|earring*]
        listed: [pierc]
      - {id: microdermal, beats: [piercing], pl: [microdermal*|mikrodermal*, ~dermal*|surface|implant*]}
      - {id: stretching, beats: [piercing], pl: [~tunel*|rozpych*|rozciąg*], en: [~stretch*|gauge*]}
      - id: jewellery-change
        role: minor
        beats: [piercing]
        pl: [~wymian*|wymieni*|zmian*|zmieni*|skróc*|wyjąć|wyjęci* + $tattoo-jewellery, ~downsiz*,
          ~odkręc*|przełoż*|krótsz*|podmieni*|wyciąg* + $tattoo-jewellery]
        en: [~chang*|swap* + $tattoo-jewellery, ~replac*|shorter|stuck + $tattoo-jewellery]
        listed: [wym + $tattoo-jewellery]
      - id: piercing-check
        role: minor
        beats: [piercing]
        pl: [~kontrol*|ropie*|ziarnin*|zapaln*, ~spuch*|goi|goić|gulk*|bąbel*|sączy*]
        en: [~infected|checkup, ~bump|swollen|healing]
      - {id: tooth-gem, pl: [~nazębn*], en: [tooth gem*]}
      - {id: numbing, role: addOn, pl: [~znieczul*], en: [~numbing]}
      - {id: aftercare, role: addOn, listed: [krem*|folia|opatrun*|zadatek|zaliczka, second skin]}
    facets:
      - id: size
        units:
          - {after: [cm|centymetr*|centimet*]}
          - {after: [inch|inches], times: 2.5}
        values:
          - id: tiny
            range: [1, 5]
            pl: [mini|malutk*|maleńk*|mikro|minimalist*|drobn*, wielkości monety, tyci*|malusi*|kropk*, jak monet*|paznokieć, pięciozłot*|dwuzłot*]
            en: [tiny|micro, coin]
          - {id: small, range: [1, 10], pl: [mały|mała|małe|małą|małego|niewielk*], en: [small|little]}
          - id: medium
            range: [11, 19]
            pl: [średni*, wielkości dłoni, jak dłoń, wielkości telefonu|pięści|pocztówk*]
            en: [medium, palm size*, hand size*]
          - id: large
            range: [20, 200]
            pl: [duży|duża|duże|dużą|dużego|wielki|rękaw*, całe plecy|udo|przedramię, całą rękę|nogę|łydkę, ogromn*|spory|sporego,
              cał* plec*|ramię|bok|klat*]
            en: [large|big|sleeve, full|whole back, huge]
      - id: sitting
        bare: session
        units:
          - {after: [h|godz*|hour|hours]}
        values:
          - id: half-day
            range: [3, 4]
            pl: [pół dnia|sesji|dniówki, półdni*, 1 / 2 dnia|sesji, kilka godzin]
            en: [half day, half a day, few hours]
          - id: full-day
            range: [5, 10]
            pl: [cały dzień, całodni*|całodzien*, sesj* cał*, cał* sesj*, od rana do wieczora]
            en: [full|whole|all day]
      - id: ink
        values:
          - {id: black, pl: [czarn*|czerń|czerni], en: [black*]}
          - {id: colour, pl: [kolor*], en: [colour*|color*]}
      - id: count
        values:
          - {id: one-piercing, role: usual, pl: [jedno ucho|przekłucie, jednego ucha|płatka], en: [one ear|lobe], listed: [x 1, 1 x|szt]}
          - {id: two-piercings, pl: [obu|oba|obydw*|dwa|dwóch uszu|uszy|płatk*], en: [both ears|lobes|earlobes], listed: [x 2, 2 x|szt, para]}
      - id: site
        bare: piercing
        values:
          - {id: ear, range: [1, 5], pl: [ucho|ucha|uchu|uszy|uszu|uszach], en: [ear|ears]}
          - {id: lobe, range: [1, 1], role: usual, pl: [płatek|płatk*|lobe, płatek|płatk* ucha|uszu], en: [earlobe*|lobes, ear lobe*]}
          - {id: cartilage, range: [2, 4], pl: [chrząst*, chrząst* ucha], en: [cartilage]}
          - {id: helix, range: [2, 2], pl: [helix*|heliks*, górze|góry|górn* + ucha|uchu], en: [top|upper + ear]}
          - {id: tragus, range: [3, 3], pl: [tragus*]}
          - {id: inner-ear, range: [4, 4], pl: [conch|daith|rook|snug]}
          - {id: industrial, range: [5, 5], pl: [industrial*]}
          - {id: nose, range: [6, 6], pl: [nos|nosa|nosie|nostril*|skrzydeł*], en: [nose]}
          - {id: septum, range: [7, 7], pl: [septum, przegrod*|przegród*, przegrod* nos*, między dziurkami, jak byk|byczek|krowa|krowy], en: [bull]}
          - {id: eyebrow, range: [8, 8], pl: [brew|brwi|brwiow*], en: [eyebrow|brow]}
          - {id: lip, range: [9, 9], pl: [warg*|wardze|labret*|medus*|monroe|ust|usta], en: [lip]}
          - {id: tongue, range: [10, 10], pl: [język*], en: [tongue]}
          - {id: navel, range: [11, 11], pl: [pępek|pępk*, brzuch*], en: [navel|belly, bellybutton]}
          - {id: nipple, range: [12, 12], pl: [sutek|sutk*], en: [nipple*]}
          - {id: intimate, range: [13, 13], pl: [intymn*], en: [genital|intimate]}
          - {id: smiley, range: [14, 14], pl: [smiley|wędzideł*]}
      - id: age
