sets:
  plumber-drip:
    pl: [ciekn*|ciekł*|kapie|kapi*|przeciek*|wyciek*|leje|ciecze|ciurka*|sączy*|nieszczeln*|mokr*|kałuż*|podcieka*]
    en: [leak*|drip*|puddle|wet]
  plumber-blocked:
    pl: [zapcha*|zatka*|przepch*|przepych*|przetka*|odetka*|niedrożn*|udraż*|udroż*|zapycha*|zatyka*|przytka*|przypcha*|zator*,
      nie|wolno|słabo|powoli spływa|schodzi|odpływa, stoi woda, woda stoi]
    en: [block*|clog*|unblock*|unclog*, wont|not|doesnt|isnt drain|draining, drains|draining slowly]
  plumber-tap:
    pl: [kran|kranu|kranie|krany|kranem|kranów|bateri*|deszczownic*, bateri* umywalkow*|kuchenn*|prysznicow*|wannow*|zlewozmywakow*|natryskow*]
    en: [tap|taps|faucet*|mixer, shower|sink|basin|bath mixer|tap|head|faucet]
  plumber-toilet:
    pl: [wc|toalet*|sedes*|kibel*|kibl*|ubikacj*|muszl*|klozet*|kompakt*|klop|klopa, misk* wc|ustępow*]
    en: [toilet*|loo]
  plumber-cistern:
    pl: [spłuczk*|spłuczce|dolnopłuk*|rezerwuar*|pływak*]
    en: [cistern|ballcock|flush*]
  plumber-sink:
    pl: [zlew|zlewu|zlewie|zlewem|zlewozmywak|zlewozmywaka|zlewozmywaku|umywalka|umywalki|umywalkę|umywalce|umywalką]
    en: [sink|basin|washbasin]
  plumber-radiator:
    pl: [grzejnik*|kaloryfer*]
    en: [radiator*, towel rail]
  plumber-boiler:
    pl: [kocioł|kotła|kotle|kotłem|kotłów|piec|pieca|piecu|piecem|piecyk*|junkers*, piec*|kotła|kocioł gazow*]
    en: [boiler|furnace|combi]
  plumber-heater:
    pl: [bojler*|terma|termy|termę|termie|podgrzewacz*|zasobnik*|ogrzewacz*]
    en: [water heater, immersion]

trades:
  - id: plumber
    usual: [call-out, hourly, leak]
    fillers: [hydraul*, plumb*, dom|domu|mieszkani*, now*, star*, kupi*, usunięci*|usuwani*, problem*, new|bought|flat|house]
    treatments:
      - id: call-out
        role: vague
        else: [hourly]
        pl: [~diagnoz*|diagnost*|oględzin*|wycen*|konsultacj*|zerkn*|obejrz*]
        en: [~call out, ~callout|quote|estimate]
        listed: [wizyt* hydraulika|serwisow*, dojazd*|przyjazd*]
      - id: hourly
        role: vague
        else: [call-out]
        pl: [~roboczogodzin*|rbh, ~drobn* napraw*|prac*|usterk*, ~godzin* pracy]
        en: [~small|minor jobs|repairs, ~hourly]
        listed: [stawk* godzinow*, prac*|usług* hydrauliczn*]
      - {id: emergency, role: vague, else: [leak, call-out, hourly], pl: [~awari*|pogotowi*|interwencj*|zalewa*|potop*], en: [~emergency|flood*]}
      - {id: leak, jobs: [leak], else: [emergency, hourly, call-out], pl: [~$plumber-drip, ~uszczelni*, ~usuwani*|usunięci* awarii]}
      - id: burst
        of: leak
        else: [leak, pipes, emergency]
        pl: [~pękł*|pękni*|strzeli*|rozsadzi*|napraw*|dziuraw* + rura|rury|rurę|rur|rurka]
        en: [~burst + pipe*]
      - id: leak-detection
        else: [leak]
        beats: [leak, camera]
        pl: [~lokaliz*|wykry*|namierz*|znaleźć|szukani*|zlokaliz*|skąd|ukryt* + wyciek*|przeciek*|cieknie|nieszczelno*, ~termowiz*|geofon*,
          ~plam*|zaciek*|mokr*|wilgo* + ścian*|sufi*, ~licznik*|wodomierz* + kręci]
        en: [~detect*|locate|trace|hidden|source + leak*, ~damp|wet|stain + wall|ceiling, ~thermal]
      - id: tap-repair
        of: leak
        else: [leak, tap, hourly]
        beats: [tap]
        pl: [~$plumber-drip + $plumber-tap, ~$broken + $plumber-tap, ~uszczelk*|uszczelek|perlator*, ~głowic* + $plumber-tap]
      - id: cistern-repair
        else: [leak, hourly, call-out]
        beats: [leak, toilet, frame, valve, installation]
        pl: [~$plumber-cistern, ~$install + $plumber-cistern, ~$plumber-drip + $plumber-cistern, ~$plumber-drip + $plumber-toilet,
          ~leci + $plumber-toilet, ~$broken + geberit*, ~$plumber-drip + geberit*, ~nie spłukuje|spuszcza|napełnia,
          ~zawór|zawor* napełniając*|spustow*|spłukując*]
        en: [~running|filling|refill* + $plumber-toilet]
      - {id: unblocking, jobs: [unblocking], pl: [~$plumber-blocked, ~bulgo*|spiral*|sprężyn*|żmijk*], en: [~gurgl*]}
      - id: sewer
        of: unblocking
        else: [jetting, unblocking]
        pl: [~$plumber-blocked + kanaliz*|pion*|poziom*|przykanalik*|studzien*, ~wybija*|cofa*|wybił* + kanaliz*|ściek*|studzien*|kratk*|piwnic*,
          ~czyszczeni* kanaliz*]
        en: [~$plumber-blocked + sewer*|main|stack, ~sewage]
      - id: jetting
        of: unblocking
        else: [sewer]
        pl: [wuko, ~hydrodynamiczn*, ~ciśnieniow* + czyszcz*|udraż*|kanaliz*]
        en: [~jetting|hydrojet*]
      - {id: camera, pl: [~kamer*|inspekcj*|monitoring*], en: [~camera|cctv]}
      - {id: installation, jobs: [installation]}
      - {id: tap, of: installation, else: [installation], pl: [~$plumber-tap, ~$install + $plumber-tap]}
      - {id: toilet, of: installation, pl: [~$plumber-toilet, ~$install + $plumber-toilet]}
      - id: frame
        of: toilet
        beats: [cistern-repair]
        pl: [~stelaż*, ~$install + stelaż*, ~geberit*, ~$install + geberit*, ~podwieszan*|wisząc*|podtynkow* + $plumber-toilet]
        en: [~wall hung|mounted + $plumber-toilet, ~concealed + frame|cistern]
      - {id: seat, role: minor, beats: [toilet], pl: [~desk* sedesow*|wc|wolnoopadając*], en: [~toilet seat]}
      - {id: bidet, of: installation, pl: [~bidet*, ~$install + bidet*, ~pisuar*], en: [~urinal]}
      - {id: sink, of: installation, pl: [~$install + $plumber-sink]}
      - {id: bath, of: installation, pl: [~$install + wanna|wanny|wannę|bath|bathtub|tub]}
      - id: shower
        of: installation
        pl: [~kabin*|brodzik*, ~$install + kabin*|brodzik*, ~$install + prysznic|prysznica|shower, ~walk in]
        en: [~shower cabin|enclosure|tray|cubicle]
      - {id: linear-drain, of: installation, pl: [~odpływ* liniow*], en: [~linear drain]}
      - {id: trap, else: [leak, hourly], beats: [leak], pl: [~syfon*, ~$install + syfon*, ~$plumber-drip + syfon*], en: [~trap|siphon, ~u bend]}
      - {id: smell, role: vague, else: [trap, unblocking, call-out], pl: [~śmierdzi|smród|cuchn*|zapach*], en: [~smell*|stink*]}
      - {id: under-sink, role: vague, else: [leak, trap], beats: [leak], pl: [~$plumber-drip + pod|spod zlewem|umywalką|zlewu|umywalki]}
      - {id: valve, else: [hourly], pl: [~zawór|zawor*|zaworek, ~$install + zawór|zawor*|zaworek], en: [~valve*|stopcock]}
      - {id: hose, else: [valve, leak], pl: [~wężyk*, ~$install + wężyk*], en: [~hose|hoses]}
      - {id: appliance, jobs: [appliance], pl: [~pralk*|pralce|zmywar*], en: [~dishwasher|washer, ~washing machine]}
      - {id: radiator, pl: [~$plumber-radiator, ~$install + $plumber-radiator]}
      - id: bleeding
        else: [heating-fault, hourly, call-out]
        beats: [radiator]
        pl: [~odpowietrz*|zapowietrz*, ~$plumber-radiator + zimn*|grzej*|bulgo*|szumi*|letni*]
        en: [~bleed*|bled, ~$plumber-radiator + cold|heating|warm|gurgl*]
      - {id: thermostat, beats: [radiator, valve], pl: [~termostat*, ~głowic*|zawór|zawor* termostat*|grzejnikow*], en: [~thermostat*|trv]}
      - {id: flushing, beats: [radiator], pl: [~płukani*|przepłuk*], en: [~powerflush*, ~power flush*]}
      - {id: underfloor, pl: [~podłogówk*|podłogówce, ~ogrzewani* podłogow*], en: [~underfloor]}
      - id: heating-fault
        role: vague
        else: [boiler-repair, boiler, call-out]
        pl: [~ogrzewani*, ~nie grzeje, ~ciepłej wody]
        en: [~heating, ~hot water]
      - {id: boiler, jobs: [boiler], pl: [~$plumber-boiler]}
      - id: boiler-service
        of: boiler
        else: [boiler]
        beats: [gas-test]
        pl: [~przegląd*|serwis*|konserwacj*|czyszcz* + $plumber-boiler]
        en: [~service*|servicing|annual|check* + $plumber-boiler]
      - id: boiler-repair
        of: boiler
        else: [boiler, boiler-service, call-out]
        pl: [~$broken + $plumber-boiler, ~błąd|gaśnie|odpala|zapala|wyłącza|error + $plumber-boiler]
      - {id: boiler-fitting, beats: [boiler, boiler-service], pl: [~$install + $plumber-boiler]}
      - {id: heater, beats: [boiler], pl: [~$plumber-heater, ~$install + $plumber-heater]}
      - id: heater-service
        else: [heater, boiler]
        beats: [heater, boiler]
        pl: [~grzałk*|grzałce|anod*|odkamieni*, ~$broken + $plumber-heater, ~$plumber-heater + grzeje]
        en: [~descal*]
      - {id: heat-pump, pl: [~pomp* ciepła], en: [~heat pump]}
      - {id: pump, pl: [~hydrofor*|pompa|pompy|pompę], en: [~pump]}
      - {id: meter, pl: [~wodomierz*, ~licznik* wody], en: [~water meter*]}
      - {id: filter, pl: [~filtr*|osmoz*], en: [~filter*|osmosis]}
      - {id: softener, else: [filter], pl: [zmiękczacz*, ~uzdatnia*, ~tward* wod*], en: [~softener, ~hard water]}
      - {id: grinder, pl: [~młyn*|rozdrabniacz*], en: [~macerator|disposal]}
      - {id: gas-hob, pl: [~kuchenk*|kuchence, ~płyt*|kuchni* gazow*], en: [~hob|cooker|stove]}
      - {id: gas-test, pl: [~szczelnoś*, ~przegląd* + gazu|gazow*, ~czuć gaz, ~ulatnia*], en: [~gas safety|leak|check|certificate]}
      - id: pipes
        pl: [~punkt*|podejści*|przeróbk*|przerobi*|przenie*|przesun*, ~wymian*|wymieni* + rur|rury, ~instalacj* wod*]
        en: [~repip*|pipework|reroute|relocate|move]
      - {id: riser, of: pipes, pl: [~wymian*|wymieni* + pion*], en: [~riser]}
      - {id: thawing, pl: [~rozmraż*|rozmroz*|zamarz*], en: [~frozen|thaw*]}
      - {id: silicone, pl: [~silikon*], en: [~silicone|reseal*]}
      - {id: septic, pl: [~szamb*|oczyszczalni*], en: [~septic]}
      - {id: pressure, role: vague, else: [call-out, hourly], pl: [~ciśnieni*], en: [~pressure]}
    facets:
      - id: fixture
        bare: call-out
        values:
          - {id: at-toilet, pl: [$plumber-toilet]}
          - {id: at-sink, pl: [$plumber-sink, umywalkow*|zlewozmywakow*|kuchenn*|kuchni], en: [kitchen]}
          - {id: at-bath, pl: [wann*|prysznic*|brodzik*|natrysk*], en: [bath|bathtub|tub|shower]}
      - id: machine
        bare: appliance
        values:
          - {id: washer, pl: [pralk*|pralce], en: [washer, washing machine]}
          - {id: dishwasher, pl: [zmywar*], en: [dishwasher]}
      - id: mount
        values:
          - {id: surface, role: usual, pl: [natynkow*|stojąc*|kompakt*|ścienn*|zwykł*], en: [standard|freestanding]}
          - {id: concealed, pl: [podtynkow*|podwieszan*|geberit*|stelaż*|wisząc*], en: [concealed, wall hung]}
      - id: urgency
