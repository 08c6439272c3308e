sets:
  handyman-put:
    pl: [powie*|zawiesi*|zawieszeni*|wiesza*|montaż*|zamontow*|przykręc*|zamocow*|przymocow*,
      powiesz*|wisia*|zawisł*|przywierc*|przytwierdz*|założ*|umocow*|przyczepi*|mocowani*|mont]
    en: [hang|hung|hanging|mount*|put|install*, fit|fix|attach*]
  handyman-build:
    pl: [złoż*|skręc*|montaż*|zmontow*|składa*|poskłada*|zamontow*|poskręc*,
      złóż*|zmontuj*|zbudow*|postawi*|paczk*|kartonach|częściach|skręc|mont]
    en: [assembl*|build|built|together, flatpack, flat pack]
trades:
  - id: handyman
    usual: [hourly, repairs, call-out]
    fillers: [złot* rączk*, handyman, now*, star*, kupi*, dom|domu|mieszkani*, new|bought|flat|house]
    treatments:
      - id: hourly
        role: vague
        else: [repairs, call-out]
        pl: [~roboczogodzin*|rbh, ~godzin* pracy, ~mąż|męża na godzinę, ~kilka|kilku|parę|paru rzeczy|spraw|drobiazgów|drobnostek,
          ~list* rzeczy|zadań|usterek]
        en: [~hourly, ~odd jobs, ~few things|jobs|bits]
        listed: [złot* rączk*, stawk* godzinow*, pierwsz* godzin*, 1 h|godz*, rob . godz, robocizn*]
      - {id: call-out, role: vague, else: [hourly], pl: [~wycen*|oględzin*, ~obejrz*|oceni*|kosztorys*], en: [~quote|estimate], listed: [dojazd*]}
      - id: repairs
        jobs: [repairs]
        else: [hourly]
        pl: [~drobiazg*|pierdoł*|usterk*|usterek, ~drobnost*|duperel*|pierdół|drobnic*]
        listed: [drobn* napr]
      - {id: assembly, jobs: [assembly], listed: [ikea, skręc*], pl: [~jysk*|agaty|bodzio|brw, ~black red white]}
      - id: wardrobe
        of: assembly
        else: [assembly]
        pl: [~$handyman-build + szafa|szafy|szafę|szaf|pax*|garderob*|wardrobe*|closet, ~szafa|szafy|szafę|pax*, ~duż* mebl*, ~mebl* duż*]
        en: [~wardrobe*]
        listed: [szaf]
      - {id: bed, of: assembly, else: [assembly], pl: [~$handyman-build + łóżk*|łóżeczk*|bed|cot|crib, ~łóżk*, ~piętrow*|kontynentaln*], en: [~bunk]}
      - id: small-furniture
        of: assembly
        else: [assembly]
        pl: [~$handyman-build + komod*|regał*|biurk*|stół|stołu|stolik*|krzes*|kallax*|desk|table|dresser|drawers|bookcase|chair*,
          ~komod*|regał*|biurk*, ~mał* mebl*, ~mebl* mał*|drobn*,
          ~$handyman-build + szafk*|toaletk*|fotel*|billy|malm|nightstand|bookshelf|sideboard, ~$handyman-build + szafk* nocn*|rtv]
        en: [~chest of drawers, ikea|flatpack + drawers|dresser|desk|table|bookcase|bookshelf|nightstand|chair*]
      - id: kitchen
        of: assembly
        pl: [~montaż*|złoż*|skręc*|zamontow* kuchni*, ~mebl*|zabudow* kuchenn*]
        en: [~kitchen units|fitting, ~assembl*|fit + kitchen]
      - id: garden-assembly
        of: assembly
        pl: [~trampolin*|huśtawk*|altan*|grill*, ~domek|domku + ogrod*|narzędzi*, ~plac* zabaw]
        en: [~shed|swing]
      - id: dismantling
        beats: [assembly, wardrobe, bed, small-furniture]
        pl: [~demontaż*|rozkręc*|rozebra*|zdemontow*, ~rozłoż*|rozmontow*]
        en: [~dismantl*|disassembl*, ~apart]
      - id: furniture-repair
        else: [repairs, hourly]
        beats: [wardrobe, bed, small-furniture, door, cabinet, assembly]
        pl: [~$broken + $furniture, ~zawias*|prowadnic*|front*|drzwiczk*|szuflad*,
          ~szafk*|szafce|szafie|szafy|krzesł*|stół|łóżko + opad*|wisz*|krzyw*|domyka*|kiwa|chwieje|rozkle*|odpad*|skrzypi*|rozpad*]
        en: [~hinge*|drawer|wobbly, ~cupboard|cabinet|wardrobe door|doors]
      - {id: mounting, jobs: [mounting], else: [drilling]}
      - id: tv
        of: mounting
        else: [mounting]
        pl: [~telewizor*|tv|telly|television, ~$handyman-put + telewizor*|tv|telly|television, ~telewizor*|tv + na ścianę|ścianie,
          ~plazm*|telewizork*|projektor*|soundbar*|monitor*]
        en: [~tv|telly + on the wall]
      - id: shelf
        of: mounting
        else: [mounting, drilling, picture]
        pl: [~półk*|półek|shelf|shelves, ~$handyman-put + półk*|półek|shelf|shelves, ~półeczk*|półce]
      - id: picture
        of: mounting
        else: [mounting, shelf, drilling]
        pl: [~obraz*|ramk*|ramek|zegar*|plakat*|picture*|paintings|frames|artwork,
          ~$handyman-put + obraz*|ramk*|ramek|zegar*|plakat*|picture*|paintings|frames|artwork,
          ~zdjęci*|portret*|antyram*|tablic*|grafik*|dyplom*]
        en: [~photos|canvas|clock]
      - id: mirror
        of: mounting
        else: [mounting, picture, shelf]
        pl: [~lustr*|luster|mirror*, ~$handyman-put + lustr*|luster|mirror*, ~lusterk*|lusterek]
      - id: curtain-rail
        of: mounting
        else: [mounting]
        pl: [~karnisz*, ~$handyman-put + karnisz*, ~szyn* sufitow*, ~zasłon*|firan*, ~drążek|drążk*|szyn*|pręt*|rurk* + zasłon*|firan*]
        en: [~curtain pole*|rail*|rod*, ~curtains]
        beats: [accessory]
      - id: blind
        of: mounting
        else: [mounting]
        pl: [~rolet*|żaluzj*|plis*|blind|blinds, ~$handyman-put + rolet*|żaluzj*|plis*|blind|blinds, ~rolek|wertikal*|verticale, ~dzień noc]
        en: [~shades]
      - id: cabinet
        of: mounting
        else: [mounting]
        pl: [~powie*|zawiesi*|zawieszeni*|wiesza* + szafk*|szafek, ~szafk*|szafek wisząc*, ~montaż* + szafk*|szafek + wisząc*]
        en: [~hang|wall + cabinet*|cupboard*]
      - id: accessory
        of: mounting
        else: [mounting, drilling, shelf]
        pl: [~wieszak*|haczyk*|drążek|drążk*|akcesori*|suszark*, ~uchwyt* + papier*|ręcznik*|rower*, ~poręcz*]
        en: [~hooks, ~towel rail, ~grab bar|rail]
      - {id: net, pl: [~moskitier*|siatk*, ~komar*|owad*|muchy], en: [~mosquito|net, ~fly|insect screen*]}
      - id: drilling
        else: [mounting, hourly]
        pl: [~wierc*|wywierc*|nawierc*|otwor*|otwór, ~dziur* + beton*|zrobi*|wiertar*|kołk*, ~wiertark*|kołki]
        en: [~drill*]
        beats: [patching]
      - {id: lamp, pl: [~lamp*|żyrandol*|kinkiet*|plafon*|oświetleni*, ~abażur*|klosz*], en: [~light|lights|chandelier]}
      - {id: bulb, role: minor, else: [lamp, hourly], pl: [~żarówk*|żarówek], en: [~bulb*]}
      - {id: socket, pl: [~gniazd*|włącznik*|kontakt|kontaktu], en: [~socket*|switch]}
      - {id: tap, pl: [~bateri*|kran*], en: [~tap|faucet]}
      - {id: trap, pl: [~syfon*], en: [~trap]}
      - {id: cistern, pl: [~spłuczk*|spłuczce], en: [~cistern]}
      - {id: seat, pl: [~desk* sedesow*|wc], en: [~toilet seat]}
      - {id: unblocking, pl: [~udraż*|udroż*|zapcha*|zatka*|przepch*], en: [~unblock*|clog*|blocked]}
      - {id: appliance, pl: [~pralk*|zmywar*|agd], en: [~dishwasher, ~washing machine]}
      - {id: hood, pl: [~okap*], en: [~hood]}
      - id: silicone
        else: [repairs, hourly]
        pl: [~silikon*|zasilikon*, ~uszczelni* + wann*|kabin*|brodzik*|prysznic*,
          ~gum*|uszczel*|fug*|spoin*|masa|pasek|czarn*|sczernia*|pleś*|grzyb* + wann*|kabin*|brodzik*|prysznic*]
        en: [~reseal*|caulk*|sealant, ~seal|mould*|mold*|black + bath|bathtub|tub|shower]
        beats: [grout]
      - {id: grout, pl: [~fug|fugi|fugow*|zafugow*], en: [~grout*|regrout*]}
      - id: door
        else: [repairs, hourly]
        beats: [flooring]
        pl: [~regul*|wyregul*|skrzypi*|opad*|domyka*|ociera*|obciera*|napraw* + drzwi*, ~zacina*|haczą|zahacza*|piszcz*|zamykają|krzywo + drzwi]
        en: [~door|doors + squeak*|creak*|stick*|rub*|sag*|adjust*|close]
      - id: door-trimming
        else: [door]
        pl: [~podci*|skróc*|skraca*|przyci* + drzwi*, ~szoruj*|trą|ociera*|obciera*|zahacza*|haczą|rysuj* + drzwi + podłog*|panel*|dywan*|płytk*]
        en: [~trim*|plane|shorten + door|doors, ~door|doors + scrap*|drag*|rub*|catch* + floor|carpet]
        beats: [door, flooring]
      - {id: door-fitting, pl: [~montaż*|wstawi*|zamontow*|osadz* drzwi*, ~ościeżnic*|futryn*], en: [~install|fit|hang + door|doors]}
      - id: window
        else: [repairs, hourly]
        pl: [~regul*|wyregul*|domyka*|wieje|nieszczeln*|uszczel*|ciągnie + okn*|okien*,
          ~dmucha*|zimno|gwiżdże|zamyka*|zacina*|opad*|ociera*|ciężko|uchyla*|przeciąg* + okn*|okien*, ~tryb* zimow*|letni*, ~drzwi balkonow*]
        en: [~window* + adjust*|draught*|draft*|close|shut, ~cold air + window*]
        beats: [door]
      - {id: handle, else: [repairs, lock, hourly], pl: [~klamk*|klamce|klamek, ~gałk*|uchwyt* + drzwi*], en: [~handle*|doorknob]}
      - {id: lock, pl: [~zamek|zamka|zamków|wkładk*], en: [~lock]}
      - id: painting
        jobs: [painting]
        pl: [~malowani*|pomalow*|odmalow*, ~przemalow*|odśwież* + ścian*|pokoj*|pokój|sufit*, ~kolor* + ścian*, ~wybiel*|pobiel*]
        en: [~paint|repaint*, ~painted|painting]
        listed: [malow|mal]
      - id: patching
        else: [repairs, hourly]
        pl: [~szpachl*|zaszpachl*|ubytk*|ubytek|dziur*|zaprawk*, ~zalepi*|załata*|zaklei*|zagipsow*|gipsow*|rysy|rysa,
          ~dziur* + po kołkach|półce|obrazach|gwoździach]
        en: [~hole|holes|patch*|crack|cracks, ~filler]
      - {id: plastering, pl: [~gładź|gładzi*|tynkow*], en: [~plastering|skim*]}
      - {id: wallpaper, pl: [~tapet*|wytapet*|fototapet*], en: [~wallpaper*]}
      - {id: flooring, pl: [~panel*, ~położ*|ułoż*|układa* + podłog*|wykładzin*], en: [~laminate|flooring]}
      - {id: skirting, pl: [~listw*|listew|cokoł*|próg|progu|progów, ~przypodł*|ćwierćwał*], en: [~skirting|baseboard*]}
      - {id: tiling, pl: [~płytk*|płytek|kafel*|kafl*|glazur*], en: [~tile|tiles|tiling]}
      - {id: worktop, pl: [~blat*], en: [~worktop|countertop]}
      - {id: drywall, pl: [~regips*|karton gips, ~ściank* działow*], en: [~plasterboard|drywall]}
      - {id: gutters, pl: [~rynn*|rynien], en: [~gutter*]}
      - {id: garden, pl: [~koszeni*|skosi*|trawnik*|żywopłot*], en: [~mow*|lawn|hedge]}
      - id: carrying
        pl: [~wnies*|wnosz*|wynies*|wywóz|wywie*|przeprowadzk*, ~przestawi*|przesun*|przenie* + $furniture]
        en: [~carry*|disposal, ~move|moving + $furniture]
      - {id: day-rate, pl: [~dniówk*, ~cały dzień], en: [~whole|full|all day, ~day rate], role: vague, else: [hourly]}
      - {id: sanding, pl: [~cyklin*|parkiet*], en: [~sanding|parquet]}
      - {id: childproofing, pl: [~bramk*|barierk*], en: [~baby|stair gate*], else: [mounting, hourly]}
    facets:
      - id: screen
        bare: tv
        units: [{after: [cali, cale, cal, calow*, inch*, '"', '”']}]
        values:
          - {id: big-screen, range: [65, 100], pl: [duż* telewizor*], en: [big|large tv]}
      - id: wardrobe-doors
        bare: wardrobe
        values:
          - {id: sliding, pl: [przesuwn*], en: [sliding]}
          - {id: hinged, role: usual, pl: [uchyln*|dwudrzwiow*|trzydrzwiow*, 2|3 drzwiow*]}
