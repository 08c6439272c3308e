sets:
  tyres-swap:
    pl: [wymian*|wymieni*|zmian*|zmieni*|przekład*|przełoż*|przerzuc*|założ*|podmi*|przykręc*|montaż*]
    en: [chang*|swap*|switch*|fit|fitted|put]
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
        pl: [przezbro*, ~montaż*|demontaż*|zamontow* + opon*, ~wymian* sezonow*, ~sezonow* wymian*]
        en: [~fit|fitted|fitting|mount* + tyre*|tire*]
      - id: wheel-swap
        implies: [car]
        of: tyre-change
        else: [tyre-change]
        beats: [balancing]
        pl: [~wymian*|wymieni*|zmian*|zmieni*|przekładk*|przełoż*|przerzuc*|podmi*|przykręc* kół|koła, ~cał*|gotow*|kompletn* koła|kół|kołach,
          ~drug* komplet* + felg*|kół, ~już|mam|są na felgach, ~osobn*|swoich|własnych|drugich felg*, ~przekładk*|przełoż* + koła|kół]
        en: [~swap*|chang*|switch* wheels, ~wheel swap, ~already + rims|wheels|alloys, ~own|separate rims, ~complete|full|whole wheels]
      - id: puncture
        jobs: [puncture]
        pl: [~przebi*|gwóźdź|gwoźdz*|wkręt*|kołek|kołk*|łatk*|łata|załata*|grzyb*|sznur*, ~powietrz* + schodzi|ucieka|uchodzi|traci|spada|ubywa, ~spada ciśnienie]
        en: [~flat|nail|screw|patch*|plug, ~losing|loses|leaking air|pressure]
      - {id: sidewall, of: puncture, pl: [~na gorąco, ~bok|boku|boczn* + opon*, ~rozci*|przeci*|bąbel|wybrzusz*], en: [sidewall]}
      - id: balancing
        jobs: [balancing]
        pl: [~wyważ*|doważ*, ~bije|bicie|drga*|drży|wibr*|trzęsie|telepie + kierownic*|prędkoś*|autostrad*|km|trasie]
        en: [~balanc*|vibrat*|shak*|wobbl*]
      - {id: alignment, jobs: [alignment], pl: [~ściąga|znosi, ~krzyw* + kierownic*, ~nierówn* + ściera*|zużyw*|zdziera*], en: [~pulls|pulling|align*]}
      - id: storage
        pl: [~przechow*|magazynow*|depozyt*|przetrzym*|składow*, hotel* + opon*|kół, ~zostawi*|trzymać + opon*|koła|komplet*|zimówk*|letni*]
        en: [~stor*, tyre|tire hotel]
      - id: rim-straightening
        pl: [~prostow*|wyprostow*|naprostow*, krzyw*|skrzywi*|wygi*|zgię*|pogi*|wgni*|scentrow*|napraw* + felg*|alufelg*]
        en: [~straighten*, bent|buckled|dented + rim|rims|wheel|alloy]
      - {id: rim-welding, beats: [rim-straightening], pl: [~spaw*|zaspaw*|pospaw*, pęk* + felg*|alufelg*], en: [~weld*, cracked + rim|alloy|wheel]}
      - {id: rim-painting, pl: [malow*|pomalow*|lakierow*|renowacj*|piaskow*|odnowi*|regenerac* + felg*|alufelg*, ~proszkow*], en: [~refurb*, ~powder coat*]}
      - id: tpms
        pl: [tpms, ~czujnik*, czujnik* ciśnienia, ~kontrolk* ciśnienia, ~$change + czujnik*]
        en: [~sensor*, pressure sensor*|light|warning]
      - {id: valve, role: minor, pl: [~zawór|zawor*|wentyl|wentyl*], en: [~valve*]}
      - {id: nitrogen, role: minor, pl: [~azot*], en: [~nitrogen]}
      - {id: pressure, role: minor, pl: [~pompow*|napompow*|dopompow*, ~sprawdz*|kontrol* + ciśnieni*], en: [~inflat*]}
      - {id: disposal, role: minor, pl: [~utyliz*|zutyliz*, ~pozbyć|oddać|wyrzuci* + star*|zużyt*], en: [~dispos*|recycl*]}
      - {id: bags, role: addOn, pl: [~worki|worek|pokrow*]}
      - {id: wheel-wash, role: minor, pl: [~myci*|umyć]}
      - {id: sealing, role: minor, else: [puncture], pl: [~uszczelni*|doszczelni*]}
      - {id: rotation, else: [wheel-swap], pl: [~rotacj*, ~przód na tył], en: [~rotat*]}
      - {id: locked-nut, role: minor, pl: [~urwan*|zapieczon*|zabezpieczając* + śrub*|nakrętk*], en: [locking + nut*]}
      - {id: retreading, pl: [bieżnikow*], en: [retread*]}
      - {id: air-conditioning, pl: [~klima|klimy|klimę|klimatyzacj*], en: [~aircon]}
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
          - {id: steel, pl: [stal|stalow*|stalówk*|stalówek|blaszan*], en: [steel*]}
          - {id: alloy, pl: [alu|alum*|alufel*|alus*], en: [alloy*]}
      - id: vehicle
        values:
          - {id: passenger, role: usual, pl: [osobow*|osobówk*]}
          - {id: suv, role: special, pl: [suv*|terenow*|terenówk*|crossover*|tucson*|sportage|tiguan*|qashqai*|kodiaq*|jeep*, 4x4, rav4, x5, x3, q5, q7, xc60, xc90]}
          - {id: van, role: special, pl: [bus|busa|busie|busy|dostawcz*|kamper*|transit*|sprinter*|ducato|vivaro|trafic*|crafter*|transporter*], en: [van|camper*]}
      - id: kind
        values:
          - {id: car, role: usual, pl: [osobow*|osobówk*]}
          - {id: motorcycle, role: special, pl: [motocykl*|motor|motoru|motorze|skuter*], en: [motorbike*|motorcycle*|scooter*]}
          - {id: lorry, role: special, pl: [ciężarow*|ciężarówk*|ciężarówce|tir|tira|tirze|naczep*], en: [lorry|truck|hgv]}
          - {id: tractor, role: special, pl: [traktor*|ciągnik*|rolnicz*|quad*], en: [tractor*]}
      - id: construction
        values:
          - {id: run-flat, role: special, pl: [runflat*|rft|niskoprofil*, run flat*, nisk* profil*]}
      - id: venue
