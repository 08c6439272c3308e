sets:
  tyres-swap:
    pl: [wymian*|wymieni*|zmian*|zmieni*|przekład*|przełoż*|przerzuc*|założ*|podmi*|przykręc*|montaż*]
    en: [chang*|swap*|switch*|fit|fitted|put]
  tyres-rim:
    pl: [felg*|feldze|alufel*|obręcz*|alus*|felun*|stalówk*|rant*]
    en: [rim|rims|alloy|alloys]
trades:
  - id: tyres
    usual: [tyre-change, wheel-swap]
    neighbours: [{trade: mechanic}]
    fillers: [opon*|koło|koła|kół|kole|kołach|felg*|kpl|komplet*|rozmiar*|cal|cali|cale|sezon*|zimow*|letni*|wulkaniz*|auto|auta|aucie|samoch*,
      tyre*|tire*|wheel*|rim|rims|car|winter|summer|inch|set]
    treatments:
      - id: tyre-change
        jobs: [tyre-change]
        implies: [car]
        beats: [balancing]
        pl: [przezbro*, ~montaż*|demontaż*|zamontow* + opon*, ~wymian* sezonow*, ~sezonow* wymian*, ~przeobu*|przebu*,
          ~założ*|zakłada*|wrzuci*|zmieni*|przełoż* + letnie|zimowe|letniaki|zimówki|całoroczne,
          ~założ*|wrzuci*|naciągn*|ubra* + na felgi, ~luzem, ~te|tych same|samych felg*, ~jeden komplet felg]
        en: [~fit|fitted|fitting|mount* + tyre*|tire*, ~same rims, ~onto + rims]
        listed: [przekł|przek|wym, wym opon*, wym . opon*]
      - id: wheel-swap
        of: tyre-change
        implies: [car]
        else: [tyre-change]
        beats: [balancing]
        pl: [~wymian*|wymieni*|zmian*|zmieni*|przekładk*|przełoż*|przerzuc*|podmi*|przykręc* kół|koła, ~cał*|gotow*|kompletn* koła|kół|kołach,
          ~drug* komplet* + felg*|kół, ~już|mam|są na felgach, ~osobn*|swoich|własnych|drugich felg*, ~przekładk*|przełoż* + koła|kół,
          ~przykręc*|przekręci*|odkręci* + koła|kół|felgach|komplet*, ~gotow*|złożon*|założon*|zamontowan*|siedzą + felgach,
          ~zimówki|zimowe|letnie|letniówki|opony na felgach, ~dwa|2 komplety kół|felg, ~bez zdejmowania|ściągania opon,
          ~tylko przykręci*|podmieni*|przerzuci*]
        en: [~swap*|chang*|switch* wheels, ~wheel swap, ~already + rims|wheels|alloys, ~own|separate rims, ~complete|full|whole wheels,
          ~bolt* + wheels|on, ~second|other|spare set + wheels|rims, ~mounted on + rims]
        listed: [przekł|przek|wym kół|koła, wym|przekł . kół|koła]
      - id: puncture
        jobs: [puncture]
        pl: [~powietrz* + schodzi|ucieka|uchodzi|traci|spada|ubywa, ~spada ciśnienie,
          ~dziuraw*|dziurk*|flak*|kapeć|kapcia|sflacza*|syczy|szkło|szkł*|drut*|wbił*|wbit*|zakle*|łatan*|łatać|kołkow*,
          ~dopompow*|pompow* + ciągle|codziennie|muszę|stale, ~siada|mięknie|miękk*|siadł* + koło|opona,
          ~powietrz* + zeszło|uszło|uciekło|zlatuje|puszcza|gubi|bez, ~śrub* w oponie|kole,
          ~przebi*|gwóźdź|gwoźdz*|wkręt*|kołek|kołk*|łatk*|załata*|grzyb*|sznur*]
        en: [~flat|nail|screw|patch*|plug, ~losing|loses|leaking air|pressure, ~deflat*|hiss*|leak*|hole|glass, ~keeps + soft|down|air]
        listed: [napr|naprawa op|opon*, naprawa, wulkanizacja opony|dętki, łata]
      - id: sidewall
        of: puncture
        pl: [~na gorąco, ~bok|boku|boczn* + opon*, ~rozci*|przeci*|bąbel|wybrzusz*, ~guz|gula|gulę|bulw*|balon*|purchel]
        en: [sidewall, ~bulge|gash|slash*]
      - id: balancing
        jobs: [balancing]
        pl: [~wyważ*|doważ*, ~bije|bicie|drga*|drży|wibr*|trzęsie|telepie + kierownic*|prędkoś*|autostrad*|km|trasie,
          ~ciężar|ciężarek|ciężarki|ciężarka|ciężarków|wibruj*|wibracj*|drgani*,
          ~trzęs*|drży|bije|telep*|lata|dygo*|trzepie + kierownic*|szybk*|szybciej|setce|setki|100|110|120|130|140]
        en: [~balanc*|vibrat*|shak*|wobbl*, ~weights|judder*]
        listed: [wyw]
      - id: alignment
        jobs: [alignment]
        pl: [~ściąga|znosi, ~krzyw* + kierownic*, ~nierówn* + ściera*|zużyw*|zdziera*, ~ucieka|ciągnie|skręca|zjeżdża|zbacza + prawo|lewo|bok|stronę,
          ~kierownic* + prosto|przekrzywi*, ~ściera*|zjada|zdziera* + wewnętrzn*|zewnętrzn*|strony|środka]
        en: [~pulls|pulling|align*, ~drift*|veer*, ~uneven* + wear*|worn]
        listed: [zbież|geom]
      - id: storage
        pl: [~przechow*|magazynow*|depozyt*|przetrzym*|składow*, hotel* + opon*|kół, ~zostawi*|trzymać + opon*|koła|komplet*|zimówk*|letni*,
          ~hotel*|przezimow*, ~nie|brak + miejsca, ~gdzie trzymać|schować|położyć|upchnąć|dać,
          ~zostawi*|zostać|poleż*|leżał*|leżeć + was|wiosny|jesieni|zimy|sezon*, ~zagraca*|zawala*|zajmuj* + piwnic*|balkon*|garaż*]
        en: [~stor*, tyre|tire hotel, ~nowhere|space|room + keep|put|for, ~keep|leave + until|till|season,
          ~keep|store|storing + winter|summer tyres|tires|wheels + nowhere|space|room|somewhere|place]
        listed: [przech]
      - id: rim-straightening
        beats: [puncture]
        pl: [~prostow*|wyprostow*|naprostow*, krzyw*|skrzywi*|wygi*|zgię*|pogi*|wgni*|scentrow*|napraw* + felg*|alufelg*,
          ~krzyw*|skrzyw*|wykrzyw*|wygi*|zgi*|pogi*|wgni*|centrow*|odkształ*|uszkodz*|jajo*|ósemk*|bije + $tyres-rim, ~rolowani*|centrowani*]
        en: [~straighten*, bent|buckled|dented + rim|rims|wheel|alloy, ~bent|buckled|dent*|damaged|warped + $tyres-rim]
        listed: [prost]
      - id: rim-welding
        beats: [rim-straightening, puncture]
        pl: [~spaw*|zaspaw*|pospaw*, pęk* + felg*|alufelg*, ~pęk*|ułama*|wyszczerb* + $tyres-rim]
        en: [~weld*, cracked + rim|alloy|wheel, ~crack* + $tyres-rim]
      - id: rim-painting
        pl: [malow*|pomalow*|lakierow*|renowacj*|piaskow*|odnowi*|regenerac* + felg*|alufelg*, ~proszkow*,
          ~porysow*|obdrap*|odrap*|obtar*|przytar*|zardzew*|łuszcz*|kolor*|czarno + $tyres-rim, ~cnc]
        en: [~refurb*, ~powder coat*, ~scuff*|scratch*|kerbed|curbed|paint* + $tyres-rim]
      - id: tpms
        beats: [pressure]
        pl: [tpms, ~czujnik*, czujnik* ciśnienia, ~kontrolk* ciśnienia, ~$change + czujnik*,
          ~kontrolk*|lampk*|ikonk*|wykrzyknik*|komunikat*|kodow*|zakodow*|programow*|zaprogram*|klonow*, ~komputer*|pokazuje|błąd + ciśnieni*,
          ~kontrolk*|lampk*|ikonk*|komunikat* + ciśnieni*, ~świeci*|zapalił* + kontrolk* + ciśnieni*]
        en: [~sensor*, pressure sensor*|light|warning, ~warning light, $change + tyre|tire pressure sensor*]
        listed: [czuj|czujn]
      - {id: valve, role: minor, beats: [puncture], pl: [~zawór|zawor*|wentyl|wentyl*, ~zaworek|wętyl*], en: [~valve*]}
      - {id: nitrogen, role: minor, beats: [pressure], pl: [~azot*, ~gazem], en: [~nitrogen]}
      - id: pressure
        role: minor
        pl: [~pompow*|napompow*|dopompow*, ~sprawdz*|kontrol* + ciśnieni*, ~podpompow*|dobi* + koła|opon*|powietrz*]
        en: [~inflat*, ~pump*, ~check + pressure*]
      - id: disposal
        role: minor
        pl: [~utyliz*|zutyliz*, ~pozbyć|oddać|wyrzuci* + star*|zużyt*, ~pozby*|wyrzuc*|złom*|odbiór + opon*]
        en: [~dispos*|recycl*, ~rid of, ~throw + away|out]
        listed: [utyl]
      - {id: bags, role: addOn, pl: [~worki|worek|pokrow*]}
      - {id: wheel-wash, role: minor, pl: [~myci*|umyć]}
      - {id: sealing, role: minor, else: [puncture], pl: [~uszczelni*|doszczelni*, ~puszcza|ucieka|schodzi + rancie|rantu|rant]}
      - {id: rotation, else: [wheel-swap], pl: [~rotacj*, ~przód na tył], en: [~rotat*]}
      - id: locked-nut
        role: minor
        pl: [~urwan*|zapieczon*|zabezpieczając* + śrub*|nakrętk*, ~zgubi*|nie + klucz* + śrub*|nakrętek|nakrętk*,
          ~obrobion*|ukręcon*|zerwan* + śrub*|szpilk*]
        en: [locking + nut*]
      - {id: retreading, pl: [bieżnikow*], en: [retread*]}
      - {id: air-conditioning, pl: [~klima|klimy|klimę|klimatyzacj*], en: [~aircon]}
      - {id: tyre-check, role: minor, pl: [~sprawdz*|ocen*|zmierz*|obejrz*|kontrol* + bieżnik*|stan|stanu], en: [~tread]}
    facets:
      - id: diameter
        units:
          - {before: [r, felgi, felga, felgach, alu, alufelgi, alufelgach, alusy, alusach, stalówki, stalówkach, stalowe, aluminiowe, rozmiar, koła]}
          - {after: [cal|cali|cale|cala|calow*|inch|inches, '"', "''", "”", "″"]}
        values:
          - {id: r13, range: [13, 13], pl: [trzynastk*]}
          - {id: r14, range: [14, 14], pl: [czternastk*]}
          - {id: r15, range: [15, 15], pl: [piętnastk*]}
          - {id: r16, range: [16, 16], pl: [szesnastk*]}
          - {id: r17, range: [17, 17], pl: [siedemnastk*]}
          - {id: r18, range: [18, 18], pl: [osiemnastk*]}
          - {id: r19, range: [19, 19], pl: [dziewiętnastk*]}
          - {id: r20, range: [20, 20], pl: [dwudziestk*]}
      - id: rim
        values:
          - {id: steel, pl: [stal|stalow*|stalówk*|stalówek|blaszan*, blach*|kołpak*, zwykł* felg*], en: [steel*, hubcap*], listed: [st]}
          - {id: alloy, pl: [alu|alum*|alufel*|alus*, alumin*, lekki* stop*], en: [alloy*], listed: [al]}
      - id: vehicle
        values:
          - {id: passenger, role: usual, pl: [osobow*|osobówk*]}
          - id: suv
            role: special
            pl: [suv*|terenow*|terenówk*|crossover*|tucson*|sportage|tiguan*|qashqai*|kodiaq*|jeep*, 4x4, rav4, x5, x3, q5, q7, xc60, xc90,
              duster*|kuga|kudze|kugi|touareg*|outlander*|forester*|cayenne|karoq*|ateca|pickup*|terenówce, land|range rover*, x1, q3]
          - id: van
            role: special
            pl: [bus|busa|busie|busy|dostawcz*|kamper*|transit*|sprinter*|ducato|vivaro|trafic*|crafter*|transporter*,
              dostawczak*|blaszak*|master|mastera|boxer*|jumper*|iveco|vito|movano, t5, t6]
            en: [van|camper*, minibus]
            listed: [dost]
      - id: kind
        values:
          - {id: car, role: usual, pl: [osobow*|osobówk*]}
          - id: motorcycle
            role: special
            pl: [motocykl*|motor|motoru|motorze|skuter*, motocykl*|jednoślad*|ścigacz*|chopper*|enduro]
            en: [motorbike*|motorcycle*|scooter*]
            listed: [moto]
          - {id: lorry, role: special, pl: [ciężarow*|ciężarówk*|ciężarówce|tir|tira|tirze|naczep*], en: [lorry|truck|hgv]}
          - {id: tractor, role: special, pl: [traktor*|ciągnik*|rolnicz*|quad*], en: [tractor*]}
      - id: construction
        values:
          - {id: run-flat, role: special, pl: [runflat*|rft|niskoprofil*, run flat*, nisk* profil*]}
      - id: venue
