sets:
  nails-feet:
    pl: [stopy|stóp|stopach|stópk*|nóg|nogach|nogi|pedicure|pedikiur*|pedikur*|pedi]
    en: [toes|toe|feet|toenail*]
  nails-hands:
    pl: [dłonie|dłoni*|rąk|ręce|rękach|manicure|manikiur*|mani]
    en: [hands|fingers|fingernail*]
  nails-remove:
    pl: [zdjęci*|zdjąć|ściąg*|usun*|usuw*|zdejm*|spiłow*|pozbyć]
    en: [remov*, soak|take|taken|soaked off]

trades:
  - id: nails
    usual: [manicure, extensions]
    neighbours: [{trade: beautician}, {trade: podiatrist}]
    fillers: [paznok*|pazn|pazur*|nail|nails|stylizacj*|płytk*|kolor*|colour|color|dł|długoś*|metod*]
    treatments:
      - id: manicure
        jobs: [manicure, manicure-hybrid]
        pl: [~dłonie|dłoni*|rąk|ręce|rękach, ~skórki|skórek|skórkami|opiłow*, ~$nails-remove + hybryd* + nowa|nową|nowe,
          ~$nails-remove + hybryd* + założ*|nałoż*|położ*|śwież*|kolejn*|inny]
        en: [~hands|cuticle*]
      - {id: reinforced, of: manicure, else: [overlay], pl: [~nadbudow*|utwardz*|wzmocnieni*, ~baz* budując*|kauczuk*|protein*], en: [~rubber base]}
      - {id: japanese, of: manicure, pl: [~japońsk*, ~p shine, ~pshine, ~poler*|wypoler*|pszczel*], en: [~japanese, ~buff*]}
      - {id: titanium, of: manicure, pl: [~tytanow*], en: [dip powder, ~titanium]}
      - id: hand-spa
        pl: [~parafin*, ~spa|peeling*|maska|masaż* + dłoni*, ~such*|spierzch*|szorstk*|nawilż* + dłoni*|rąk|ręce]
        en: [~paraffin, ~dry hands]
      - {id: strengthening, pl: [ibx]}
      - id: weak-nails
        role: vague
        else: [japanese, strengthening, reinforced, overlay]
        pl: [~słab*|łamliw*|kruch*|rozdwaj*|zniszczon*|cienk*|łamią, ~miękk*|kruszą|osłabion*|papier*|zregener*|regenerac*]
        en: [~weak|brittle|damaged, ~peeling|splitting|thin]
      - {id: painting, role: minor, else: [manicure], listed: [samo malowanie, malowanie paznokci]}
      - id: pedicure
        jobs: [pedicure]
        beats: [manicure]
        pl: [~stopy|stóp|stopach|stópk*|nóg|nogach, ~sandał*|klapk*|nodze|nóżk*]
        en: [~toes|feet|toenail*, ~sandal*]
        listed: [nogi]
      - {id: spa-pedicure, of: pedicure, pl: [~spa + $nails-feet]}
      - {id: medical-pedicure, pl: [~lecznicz*|medyczn*|podologiczn* + $nails-feet], en: [~medical + $nails-feet]}
      - {id: heels, role: vague, else: [pedicure], pl: [~pięt|pięty|piętach|zrogowac*], en: [~heels, ~hard skin]}
      - {id: mani-pedi, parts: [manicure, pedicure], pl: [~$nails-hands + $nails-feet, ~20|dwadzieścia paznok*|palc*, ~gór* i dół]}
      - {id: bitten, role: vague, else: [extensions, overlay], pl: [~obgryz*], en: [~bitten|bite|biting]}
      - id: extensions
        jobs: [extensions]
        pl: [~żelow*|żelem|żelu|akryl*|szablon*|formie|wydłuż*, ~dłuższe|sztuczne paznok*, ~migdał*|balerin*|sztylet* + długie,
          ~dłuższ*|dokle*|doczep*|szpon*, ~chcę|chciałabym|mieć długie, ~chcę|chciałabym|mieć mega|bardzo|super długie]
        en: [~extension*, ~full|new set, ~fake nails, gel extension*, ~longer|false|stiletto|coffin, ~want long]
        listed: [przedł]
      - id: overlay
        beats: [extensions]
        else: [reinforced]
        pl: [~żel*|akryl* + naturaln*|własn*|swoj*, ~utwardz*|wzmocni* + żel*, ~żel* + bez przedłuż*, ~żel* + natur* płyt*]
        en: [~overlay|biab, builder gel]
        listed: [żel* + natur*|nat]
      - id: infill
        beats: [extensions, overlay]
        pl: [~uzupełni*|dopełni*|korekt*|odnow*, uzupełni* żelu|żeli|akrylu, ~odrost*|odrosł*|odrósł + żel*|akryl*|tips*,
          ~odros*|odroś*|temu|tygodni*|miesiąc + żele|żeli|żelow*|akryl*|przedłuż*]
        en: [~infill*|refill*|fill|rebalance, ~grown out + acrylic*|extension*, ~grown|gap|ago + acrylic*|extension*]
        listed: [uzup]
      - {id: removal, role: minor, pl: [~$nails-remove]}
      - id: hybrid-removal
        of: removal
        role: minor
        else: [removal]
        pl: [$nails-remove + hybryd*]
        en: [~$nails-remove + gel|gels|shellac, ~$nails-remove + gel polish|nails|manicure, ~take|taken|soak*|get + gel|gels|shellac + off,
          ~take|taken|soak*|get + gel polish|nails|manicure + off]
        listed: [$nails-remove + hybr|hyb]
      - id: gel-removal
        of: removal
        role: minor
        else: [removal]
        beats: [extensions]
        pl: [~$nails-remove + żel*|akryl*|tips*|masy]
        en: [~$nails-remove + acrylic*|extension*, ~take|taken|soak* + acrylic*|extension* + off]
      - id: repair
        role: minor
        beats: [manicure, extensions]
        pl: [~napraw*|złama*|ułama*|pękł*|pęknię*|odpadł*|odprys*|rekonstruk*|dorobi*,
          ~ukrusz*|nadłam*|naderw*|urwał*|odklei*|sklei*|ułam*|połama*|zahacz*]
        en: [~repair*|broke|broken|snapped|fix|fixed|fixing|chipped, ~cracked|split|torn, ~came|fell off]
      - id: art
        role: addOn
        pl: [~zdobie*|ozdob*|wzork*|wzorek|cyrkoni*|pyłek|pyłk*|naklejk*|syrenk*,
          ~kwiatk*|kwiatusz*|serdusz*|brokat*|diamencik*|kryształk*|rysun*|namalow*]
        en: [nail art, ~design*|rhinestone*|chrome, ~glitter|gems|flowers]
        listed: [zdob]
      - {id: french, role: addOn, pl: [~french*|frencz*|francusk*|ombre|babyboomer*, ~baby boomer, ~biał* końc*], en: [~white tips]}
      - id: redo
        of: manicure
        else: [manicure]
        beats: [removal, hybrid-removal]
        implies: [hybrid]
        pl: [~star*|poprzedni*|odrośnięt*|mam + hybryd* + now*|zmieni*|inny|śwież*,
          ~zmian*|zmieni*|wymian*|wymieni*|odnow*|odrosł*|odrost* + hybryd*, ~hybryd* + ze|z ściąg*|zdjęci*|usunięci*]
        en: [~redo|redone + gel|gels|shellac, ~old + gel|gels|shellac + new|fresh]
        listed: [ze|z ściąg*|ściągn|zdjęci*|usunięci*, ze|z ściąg*|ściągn|zdjęci*|usunięci* + hybr]
    facets:
      - id: finish
        values:
          - id: hybrid
            role: usual
            pl: [hybryd*|semilac, lamp*|uv, długo wytrzym*|trzyma*, trwał* kolor*|lakier*, nie odprysk*|odprys*, trzyma* + tygodni*|długo]
            en: [hybrid|shellac|gel|gels, long lasting, lasts]
            listed: [hybr|hyb]
          - id: plain
            pl: [klasyczn*|tradycyjn*|biologiczn*|higieniczn*|odżywk*, zwykł* lakier*|manicure|pedicure, bez malowania|hybrydy|koloru|lakieru,
              ~skórki|skórek|opiłow*, zwykły|zwykłe|bezbarwn*, bez mal]
            en: [classic|plain|basic, regular|normal polish, no|without polish|gel|colour, clear polish]
            listed: [~manicure|pedicure, klas]
      - id: material
        bare: extensions
        values:
          - {id: gel, role: usual, pl: [żel|żele|żelem|żelu|żeli|żelow*|żelach], en: [gel extension*]}
          - {id: acrylic, pl: [akryl|akrylem|akrylu|akryle|akrylow*], en: [acrylic*]}
          - {id: acrygel, pl: [akrylożel*|akrożel*|polygel|polyżel*], en: [acrygel]}
      - id: length
        units:
          - {before: [dł, dł ., długość|długości, length, rozmiar]}
        values:
          - {id: short, range: [1, 1], pl: [krótk*|jedynk*], en: [short], listed: [s]}
          - {id: medium, range: [2, 2], pl: [średni*|dwójk*], en: [medium], listed: [m]}
          - {id: long, range: [3, 4], pl: [długie|długich|trójk*|czwórk*, długie + mam krótki*], en: [long], listed: [l]}
          - id: very-long
            range: [4, 9]
            pl: [bardzo|mega|ekstra długie, mega|super|bardzo dług*, szpon*, mega|bardzo|super długie + mam krótki*]
            en: [very|extra long]
            listed: [xl|xxl]
      - id: sex
      - id: age
