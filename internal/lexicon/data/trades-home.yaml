trades:
  - id: plumber
    name: {pl: Hydraulik, en: Plumber}
    called:
      pl: [hydrauli*, pogotowi* kanalizacyjn*|wodn*, wod kan]
      en: [plumbers|plumbing]
    needs:
      pl: [$broken + $pipework, spłuczk*|spłuczce|syfon*, kanalizacj*, ciekn*|kapie|kapiąc*|przeciek*, leje się woda,
        woda + leje|schodzi|spływa|stoi|cofa|wybija|ciśnieni*, ciepłej wody, zalewa|zalało|zalał*, odpowietrz*,
        grzejnik*|kaloryfer* + zimn*|grzej*, piec|ogrzewani* + grzeje|działa|gaśnie, pralk*|zmywar* + wod*|wylewa, ~$pipework]
      en: [leak|leaks|leaking|leaky|dripping, no hot water, water pressure|everywhere, flooded|flooding,
        toilet + flush*|running|overflow*, radiator* + cold|bleed*, sewer*|sewage, water + ceiling|floor|pouring, no heating]
    jobs:
      - id: leak
        name: {pl: Usunięcie przecieku, en: Leak repair}
        pl: [ciekn*|ciekło|cieknąc*|kapie|kapią*|przeciek*|wyciek*|leje + $pipework, pękł*|pękni* + rura|rury|rurę|rurka]
        en: [leak*|drip* + $pipework, burst + pipe*]
      - id: unblocking
        name: {pl: Udrażnianie odpływu, en: Drain unblocking}
        pl: [zapcha*|zatka*|przepch*|przetka*|odetka*|niedrożn* + $pipework, udrażnia*|udrożni*|przepychani*]
        en: [block*|clog*|unblock*|unclog* + $pipework, wont|not drain|draining]
      - id: installation
        name: {pl: Montaż armatury, en: Tap and toilet fitting}
        pl: [$install + kran*|umywal*|zlew*|sedes*|toalet*|wanny|wannę|prysznic*|kabin*|tap|taps|faucet*|sink|toilet|shower,
          bateri* umywalkow*|kuchenn*|prysznicow*|wannow*|łazienkow*, biały montaż, armatur*]
      - id: appliance
        name: {pl: Podłączenie pralki lub zmywarki, en: Washing machine connection}
        pl: [$install + pralk*|zmywar*|dishwasher]
        en: [$install + washing machine]
      - id: boiler
        name: {pl: Serwis kotła, en: Boiler service}
        pl: [bojler*|junkers*|kocioł|kotła|terma|termy, piec*|piecyk* gazow*]
        en: [boiler, water heater]

  - id: electrician
    name: {pl: Elektryk, en: Electrician}
    called:
      pl: [elektryk*|elektrycy, elektromonter*, pogotowi* elektryczn*]
      en: [electricians, sparky]
    needs:
      pl: [prąd|prądu|prądem, gniazdk*|gniazdek, bezpiecznik*|różnicówk*, wybija*|wywala*|wysadz*|wybił*|wywalił* + korki,
        zwarci*|iskrz*, instalacj* elektryczn*, $broken + $fitting, mruga*|miga* + $fitting, nie ma światła, ~$fitting]
      en: [socket*, fuse|fuses|breaker*, wiring|rewir*, electrics|electrical|electricity, no power, power + out|cut|trip*|off,
        short circuit, flicker*|sparking|sparks]
    jobs:
      - id: sockets
        name: {pl: Montaż gniazdek i włączników, en: Socket and switch fitting}
        pl: [$install + gniazdk*|gniazdek|włącznik*|socket*|outlet*|switch|switches]
      - id: lighting
        name: {pl: Montaż oświetlenia, en: Light fitting}
        pl: [$install + lamp*|żyrandol*|kinkiet*|oświetleni*|light|lights|lighting|chandelier,
          powiesi*|zawiesi* + lamp*|żyrandol*]
      - id: fault-finding
        name: {pl: Usuwanie awarii, en: Fault finding}
        pl: [~awari*|usterk*]
        en: [~fault]
      - id: fuse-board
        name: {pl: Wymiana rozdzielnicy, en: Fuse board replacement}
        pl: [rozdzielni*]
        en: [$change + fuse box|board, consumer unit]
      - id: hob
        name: {pl: Podłączenie płyty indukcyjnej, en: Hob connection}
        pl: [$install + indukcj*|indukcyjn*|piekarnik*|hob|oven|cooker|induction]
      - id: inspection
        name: {pl: Pomiary elektryczne, en: Electrical inspection}
        pl: [pomiar* elektryczn*, ~pomiar*|przegląd*]
        en: [~inspection]

  - id: locksmith
    name: {pl: Ślusarz, en: Locksmith}
    called:
      pl: [ślusar*|ślusaż*, pogotowi* zamkow*]
      en: [locksmiths, lock smith]
    needs:
      pl: [zamek|zamka|zamku|zamki|zamków + drzwi*|klucz*|zaci*, zgubi*|złama*|utkn*|został* + klucz*, kłódk*|sejf*,
        nie mogę + drzwi|dostać + mieszkani*|domu|otworzyć, ~klucz*, ~zamek|zamka|zamku, ~drzwi*]
      en: [lock|locks, lost|snapped|stuck|broke* + key|keys, deadbolt|padlock, door + jammed|open, ~key|keys, ~door]
    jobs:
      - id: opening
        name: {pl: Awaryjne otwieranie drzwi, en: Emergency door opening}
        pl: [zatrzas*|zatrzaś*, awaryjn* otw*, otwarci*|otwierani* drzwi|mieszkania|zamka|auta|samochodu]
        en: [locked out|myself|ourselves, lockout, locked + key|keys]
      - id: lock-change
        name: {pl: Wymiana zamka, en: Lock change}
        pl: [$install + zamek|zamka|zamki|zamków|wkładk*|wkładek]
        en: [$change + lock|locks|cylinder, rekey*]
      - id: keys
        name: {pl: Dorabianie kluczy, en: Key cutting}
        pl: [dorob*|dorabia* + klucz*]
        en: [copy|copied|copies|cut|spare|duplicate* + key|keys]

  - id: cleaner
    name: {pl: Sprzątanie, en: Cleaner}
    givesWay: [car-wash]
    called:
      pl: [sprzątacz*, firm*|ekip*|serwis*|pani|panią|osob* sprzątając*, pani|panią|kogoś do sprzątania, pomoc* domow*, gospos*]
      en: [cleaners, cleaning lady|service*|company|crew, housekeep*|maid]
    needs:
      pl: [sprząt*|posprząt*|wysprząt*|uprzątn*, porządki|porządków, odkurz*, prasowani*,
        $wash + piekarnik*|lodówk*|podłog*|oven|fridge|floors, ogarn* + $home, ~bałagan*|brud*]
      en: [cleaning|cleaned, clean|tidy* + $home, ironing, ~mess|messy|dusty]
    jobs:
      - id: cleaning
        name: {pl: Sprzątanie mieszkania, en: Home cleaning}
        pl: [~sprzątani*|posprząt* + mieszkani*|dom|domu|apartament*|kawalerk*]
        en: [~clean|cleaning|cleaned + flat|apartment|house|home]
      - id: cleaning-deep
        name: {pl: Sprzątanie generalne, en: Deep cleaning}
        pl: [~generaln*|gruntown*]
        en: [deep|spring clean*, end of tenancy, move out clean*]
      - id: cleaning-renovation
        name: {pl: Sprzątanie po remoncie, en: After-renovation cleaning}
        pl: [~po remoncie|budowie, ~poremontow*]
        en: [~renovation*|builders]
      - id: windows
        name: {pl: Mycie okien, en: Window cleaning}
        pl: [$wash + okna|okien|okno|window*]
      - id: upholstery
        name: {pl: Pranie tapicerki i dywanów, en: Carpet and upholstery cleaning}
        pl: [prani*|wypra*|czyszcz*|wyczy* + dywan*|kanap*|sofy|sofę|narożnik*|wykładzin*|materac*|tapicerk*]
        en: [$wash + carpet*|sofa|couch|rug|rugs|mattress|upholstery]

  - id: handyman
    name: {pl: Złota rączka, en: Handyman}
    called:
      pl: [złot* rączk*|rączce, mąż|męża na godzinę, majster|majstra, pan* od wszystkiego]
      en: [handymen|handyperson, handy man, odd job*]
    needs:
      pl: [wywierc*|wierceni*|nawierc*, przykręc*, silikon*|fugi|fugow*, zawias*|klamk*, $broken + $furniture,
        regulacj*|wyregulow* + okien|okna|drzwi*, listwy|listew, skrzypi*|opad*|domyka* + drzwi*,
        odpad*|oderwa*|rozpad*|chwieje + $furniture, uszczelni*, panele|paneli,  ~fachow*, ~wiertar*]
      en: [drill*, hinge*, door handle, reseal*|caulk*|grout*, squeaky|creaky door, loose|wobbly + $furniture, skirting, diy]
    jobs:
      - id: assembly
        name: {pl: Montaż mebli, en: Furniture assembly}
        pl: [złoż*|skręc*|montaż*|zmontow*|składani*|poskłada* + $furniture]
        en: [assembl*|build|together + $furniture, flat pack, flatpack]
      - id: mounting
        name: {pl: Wieszanie półek i obrazów, en: Wall mounting}
        pl: [powie*|zawiesi*|zawieszeni*|wiesza*|montaż*|zamontow*|przykręc* + półk*|półek|obraz*|lustr*|telewizor*|tv|karnisz*|rolet*|żaluzj*|szafk*,
          karnisz*]
        en: [hang|hung|hanging|mount*|put|install* + shelf|shelves|mirror*|tv|television|blinds|rail|rod|paintings,
          hang|hung|hanging + picture*]
      - id: repairs
        name: {pl: Drobne naprawy, en: Small repairs}
        pl: [drobn* napraw*|prac*|usterk*]
        en: [small|minor repairs|jobs|fixes]
      - id: painting
        name: {pl: Malowanie ścian, en: Wall painting}
        pl: [malowani*|pomalow*|odmalow*|przemalow* + ścian*|pokoj*|pokój|sufit*|mieszkani*|płot*]
        en: [paint|painted|painting|repaint* + wall|walls|room|bedroom|ceiling|fence]
