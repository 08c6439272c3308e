sets:
  plumber-drip:
    pl: [ciekn*|ciekł*|kapie|kapi*|przeciek*|wyciek*|leje|ciecze|ciurka*|sączy*|nieszczeln*|mokr*|kałuż*|podcieka*,
      kapa*|kropl*|pocieka*|przepuszcza*|popuszcza*|sika|tryska*|rozszczelni*]
    en: [leak*|drip*|puddle|wet, seep*|trickl*]
  plumber-blocked:
    pl: [zapcha*|zatka*|przepch*|przepych*|przetka*|odetka*|niedrożn*|udraż*|udroż*|zapycha*|zatyka*|przytka*|przypcha*|zator*,
      nie|wolno|słabo|powoli spływa|schodzi|odpływa, stoi woda, woda stoi, udraż|udr|odtyka*|odpycha*|przetyka*|zamulon*,
      nie|wolno|słabo|powoli|ledwo|kiepsko|źle spływa*|schodzi|odpływa*|zlatuje|ucieka, nie chce spływać|schodzić|zejść|spłynąć|odpływać,
      spływa|schodzi wolno|powoli|słabo, woda podchodzi|wraca, podchodzi|podnosi woda, woda się cofa|zbiera|podnosi]
    en: [block*|clog*|unblock*|unclog*, wont|not|doesnt|isnt drain|draining, drains|draining slowly,
      drains|draining|empties really|very|so|too|quite slowly|slow, slow to drain|empty, overflow*, backed|backing|backs up,
      slow drain*, standing water, wont go down, full of water]
  plumber-tap:
    pl: [kran|kranu|kranie|krany|kranem|kranów|bateri*|deszczownic*, bateri* umywalkow*|kuchenn*|prysznicow*|wannow*|zlewozmywakow*|natryskow*,
      kranik*|kurek|kurka|kurki|wylewk*|mieszacz*|bat, panel* prysznicow*]
    en: [tap|taps|faucet*|mixer, shower|sink|basin|bath mixer|tap|head|faucet]
  plumber-toilet:
    pl: [wc|toalet*|sedes*|kibel*|kibl*|ubikacj*|muszl*|klozet*|kompakt*|klop|klopa, misk* wc|ustępow*, sracz*|kibelek|tron]
    en: [toilet*|loo]
  plumber-cistern:
    pl: [spłuczk*|spłuczce|dolnopłuk*|rezerwuar*|pływak*, spłukiwa*|górnopłuk*|spłucz]
    en: [cistern|ballcock|flush*]
  plumber-sink:
    pl: [zlew|zlewu|zlewie|zlewem|zlewozmywak|zlewozmywaka|zlewozmywaku|umywalka|umywalki|umywalkę|umywalce|umywalką,
      zlewy|zlewów|umywalek|umyw|zlewozm]
    en: [sink|basin|washbasin]
  plumber-radiator:
    pl: [grzejnik*|kaloryfer*, żeberk*|drabink*|grzejn]
    en: [radiator*, towel rail]
  plumber-boiler:
    pl: [kocioł|kotła|kotle|kotłem|kotłów|piec|pieca|piecu|piecem|piecyk*|junkers*, piec*|kotła|kocioł gazow*,
      vaillant*|viessmann*|termet*|buderus*|beretta|immergas*|dwufunkcyjn*|kondensacyjn*]
    en: [boiler|furnace|combi]
  plumber-heater:
    pl: [bojler*|terma|termy|termę|termie|podgrzewacz*|zasobnik*|ogrzewacz*, boiler* elektryczn*, bojl|przepływow*]
    en: [water heater, immersion]
  plumber-put:
    pl: [montaż*|zamontow*|zamontuj*|podłącz*|zainstalow*|założ*|wymian*|wymieni*|wymień|podpię*|podpiąć|wstawi*|osadz*|osadzi*|postawi*|zmieni*|mont|wym|podł,
      nowy|nowa|nową|nowe|nowego|nowej]
    en: [install*|fit|fitted|fitting|connect*|replac*|swap*|new|change]
trades:
  - id: plumber
    usual: [call-out, hourly, leak]
    fillers: [hydraul*, plumb*, dom|domu|mieszkani*, now*, star*, kupi*, usunięci*|usuwani*, problem*, new|bought|flat|house]
    treatments:
      - id: call-out
        role: vague
        else: [hourly]
        pl: [~diagnoz*|diagnost*|oględzin*|wycen*|konsultacj*|zerkn*|obejrz*, ~zobaczy*|oceni*|rzuci*|doradzi*|kosztorys*|oględz, ~wizj* lokaln*]
        en: [~call out, ~callout|quote|estimate, ~take|have a look, ~assess*|advice]
        listed: [wizyt* hydraulika|serwisow*, dojazd*|przyjazd*]
      - id: hourly
        role: vague
        else: [call-out]
        pl: [~roboczogodzin*|rbh, ~drobn* napraw*|prac*|usterk*, ~godzin* pracy]
        en: [~small|minor jobs|repairs, ~hourly]
        listed: [stawk* godzinow*, prac*|usług* hydrauliczn*, rob|roboczo godz*, rob . godz, rob - godz, rob . - godz, robocizn*]
      - id: emergency
        role: vague
        else: [leak, call-out, hourly]
        pl: [~awari*|pogotowi*|interwencj*|zalewa*|potop*, ~powódź, ~pełno wody, ~woda wszędzie]
        en: [~emergency|flood*, ~water everywhere]
      - {id: leak, jobs: [leak], else: [emergency, hourly, call-out], pl: [~$plumber-drip, ~uszczelni*, ~usuwani*|usunięci* awarii]}
      - id: burst
        of: leak
        else: [leak, emergency]
        pl: [~pękł*|pękni*|strzeli*|rozsadzi*|napraw*|dziuraw* + rura|rury|rurę|rur|rurka,
          ~przewierci*|przebi*|trzasn*|puści*|pękła|przerdzewi*|skorodow* + rura|rury|rurę|rurka|rurkę|rurze]
        en: [~burst + pipe*, ~drilled|split|cracked|broken + pipe*]
        beats: [emergency]
      - id: leak-detection
        else: [leak]
        beats: [leak, camera]
        pl: [~lokaliz*|wykry*|namierz*|znaleźć|szukani*|zlokaliz*|skąd|ukryt* + wyciek*|przeciek*|cieknie|nieszczelno*, ~termowiz*|geofon*,
          ~plam*|zaciek*|mokr*|wilgo* + ścian*|sufi*, ~licznik*|wodomierz* + kręci, ~ubywa + wody, ~rachun* + wod*, ~gaz* znacznikow*,
          ~sąsiad* + plam*|zaciek*]
        en: [~detect*|locate|trace|hidden|source + leak*, ~damp|wet|stain + wall|ceiling, ~thermal, ~where + leak*|water + coming, ~water bill]
      - id: tap-repair
        of: leak
        else: [leak, tap]
        beats: [tap]
        pl: [~$plumber-drip + $plumber-tap, ~$broken + $plumber-tap, ~uszczelk*|uszczelek|perlator*, ~głowic* + $plumber-tap,
          ~zakręci*|dokręci*|zakręca*|luźn*|rusza|chwieje|piszczy + $plumber-tap]
      - id: cistern-repair
        else: [leak, hourly, call-out]
        beats: [leak, toilet, frame, valve, installation]
        pl: [~$plumber-cistern, ~$install + $plumber-cistern,
          ~serwis*|napraw*|zawór|zawor* + geberit*|stelaż*, ~$plumber-drip + $plumber-cistern, ~$plumber-drip + $plumber-toilet,
          ~leci + $plumber-toilet, ~$broken + geberit*, ~$plumber-drip + geberit*, ~nie spłukuje|spuszcza|napełnia,
          ~zawór|zawor* napełniając*|spustow*|spłukując*, ~przycisk*|guzik* + $plumber-toilet, ~spłuk*|spuści*|spuszcza* + wod*,
          ~nabiera*|napełnia*|szumi|syczy|zbiornik*|zbiorniczk* + $plumber-toilet, ~$plumber-put + $plumber-cistern]
        en: [~running|filling|refill* + $plumber-toilet, ~runs|button|handle|tank + $plumber-toilet, ~wont|doesnt|not flush]
        listed: [geberit* napr, napr geberit*]
      - id: unblocking
        jobs: [unblocking]
        pl: [~$plumber-blocked, ~bulgo*|spiral*|sprężyn*|żmijk*, ~wrzuci*|wpadł*|utkn* + $plumber-toilet,
          ~włosy|włosów|włosami|tłuszcz* + odpływ*|rur*, ~woda + stoi, ~czyszcz*|przeczy* + odpływ*|rur|rury,
          ~kret|kreta|przepychacz*|przepychaczk*]
        en: [drains|draining + slow|slowly, ~gurgl*, ~plunger]
      - id: sewer
        of: unblocking
        else: [jetting, unblocking]
        pl: [~$plumber-blocked + kanaliz*|pion*|poziom*|przykanalik*|studzien*, ~wybija*|cofa*|wybił* + kanaliz*|ściek*|studzien*|kratk*|piwnic*,
          ~czyszczeni* kanaliz*, ~wszystki* + odpływ*, ~korzeni*|korzenie + rur*|kanaliz*, ~fekali*]
        en: [~$plumber-blocked + sewer*|main|stack, ~sewage, ~all + drains]
      - {id: jetting, of: unblocking, else: [sewer], pl: [wuko, ~hydrodynamiczn*, ~ciśnieniow* + czyszcz*|udraż*|kanaliz*], en: [~jetting|hydrojet*]}
      - {id: camera, pl: [~kamer*|inspekcj*|monitoring*, ~zajrz*|środka|wnętrz* + rur|rury|kanaliz*], en: [~camera|cctv]}
      - {id: installation, jobs: [installation]}
      - {id: tap, of: installation, else: [installation], pl: [~$plumber-tap, ~$install + $plumber-tap, ~$plumber-put + $plumber-tap]}
      - {id: toilet, of: installation, pl: [~$plumber-toilet, ~$install + $plumber-toilet, ~$plumber-put + $plumber-toilet]}
      - id: frame
        of: toilet
        beats: [cistern-repair]
        pl: [~stelaż*, ~$install + stelaż*, ~geberit*, ~$install + geberit*, ~podwieszan*|wisząc*|podtynkow* + $plumber-toilet]
        en: [~wall hung|mounted + $plumber-toilet, ~concealed + frame|cistern]
      - id: seat
        role: minor
        beats: [toilet]
        pl: [~desk* sedesow*|wc|wolnoopadając*, ~deska|deskę|deski|klapa|klapę + $plumber-toilet]
        en: [~toilet seat]
      - {id: bidet, of: installation, pl: [~bidet*, ~$install + bidet*, ~pisuar*], en: [~urinal]}
      - {id: sink, of: installation, pl: [~$install + $plumber-sink, ~$plumber-put + $plumber-sink]}
      - {id: bath, of: installation, pl: [~$install + wanna|wanny|wannę|bath|bathtub|tub, ~$plumber-put + wanna|wanny|wannę|bathtub]}
      - id: shower
        of: installation
        pl: [~kabin*|brodzik*, ~$install + kabin*|brodzik*, ~$install + prysznic|prysznica|shower, ~walk in, ~$plumber-put + kabin*|brodzik*,
          ~parawan*, ~drzwi|ściank* prysznicow*]
        en: [~shower cabin|enclosure|tray|cubicle]
      - {id: linear-drain, of: installation, pl: [~odpływ* liniow*], en: [~linear drain]}
      - id: trap
        else: [leak, hourly]
        beats: [leak]
        pl: [~syfon*, ~$install + syfon*, ~$plumber-drip + syfon*, ~kolank* + $plumber-sink, ~rura|rurka|rurę|rurkę pod zlewem|umywalką,
          ~$plumber-put + syfon*]
        en: [~trap|siphon, ~u bend]
      - {id: smell, role: vague, else: [trap, unblocking, call-out], pl: [~śmierdzi|smród|cuchn*|zapach*], en: [~smell*|stink*]}
      - {id: under-sink, role: vague, else: [leak, trap], beats: [leak], pl: [~$plumber-drip + pod|spod zlewem|umywalką|zlewu|umywalki]}
      - id: valve
        else: [hourly]
        pl: [~zawór|zawor*|zaworek, ~$install + zawór|zawor*|zaworek, ~zakręci*|odci* + wody|wodę + nie, ~kulow*]
        en: [~valve*|stopcock, ~shut off]
      - {id: hose, else: [valve, leak], pl: [~wężyk*, ~$install + wężyk*], en: [~hose|hoses]}
      - id: appliance
        jobs: [appliance]
        pl: [~pralk*|pralce|zmywar*, ~agd, ~$plumber-put + pralk*|zmywar*, ~lodówk*|kostkark*]
        en: [~dishwasher|washer, ~washing machine]
      - {id: radiator, pl: [~$plumber-radiator, ~$install + $plumber-radiator]}
      - id: bleeding
        else: [heating-fault, hourly, call-out]
        beats: [radiator]
        pl: [~odpowietrz*|zapowietrz*, ~$plumber-radiator + zimn*|grzej*|bulgo*|szumi*|letni*,
          ~powietrz*|stuka*|chlupi*|przelewa*|chłodn*|połow* + $plumber-radiator]
        en: [~bleed*|bled, ~$plumber-radiator + cold|heating|warm|gurgl*]
      - id: thermostat
        beats: [radiator, valve]
        pl: [~termostat*, ~głowic*|zawór|zawor* termostat*|grzejnikow*, ~pokrętł*|głowic* + $plumber-radiator]
        en: [~thermostat*|trv]
      - {id: flushing, beats: [radiator], pl: [~płukani*|przepłuk*], en: [~powerflush*, ~power flush*]}
      - {id: underfloor, pl: [~podłogówk*|podłogówce, ~ogrzewani* podłogow*, ~podłog* + grzeje|grzan*|podgrzewan*], en: [~underfloor]}
      - id: heating-fault
        role: vague
        else: [boiler-repair, boiler, call-out]
        pl: [~ogrzewani*, ~nie grzeje, ~ciepłej wody, ~zimn* woda|wodę + leci|tylko, ~zimno w domu|mieszkaniu]
        en: [~heating, ~hot water, ~cold water only, ~only cold water]
      - {id: boiler, jobs: [boiler], pl: [~$plumber-boiler]}
      - id: boiler-service
        of: boiler
        else: [boiler]
        beats: [gas-test]
        pl: [~przegląd*|serwis*|konserwacj*|czyszcz* + $plumber-boiler, ~coroczn*|roczn*|sezon*|sprawdz*|wyczy*|przejrz* + $plumber-boiler]
        en: [~service*|servicing|annual|check* + $plumber-boiler]
      - id: boiler-repair
        of: boiler
        else: [boiler, boiler-service, call-out]
        pl: [~$broken + $plumber-boiler, ~błąd|gaśnie|odpala|zapala|wyłącza|error + $plumber-boiler,
          ~kod|miga*|mruga*|zgasł*|stuka*|hałas*|grzeje|ciśnieni* + $plumber-boiler]
      - {id: boiler-fitting, beats: [boiler, boiler-service], pl: [~$install + $plumber-boiler]}
      - {id: heater, beats: [boiler], pl: [~$plumber-heater, ~$install + $plumber-heater, ~zbiornik* + ciepł* wod*, ~$plumber-put + $plumber-heater]}
      - id: heater-service
        else: [heater, boiler]
        beats: [heater, boiler]
        pl: [~grzałk*|grzałce|anod*|odkamieni*, ~$broken + $plumber-heater, ~$plumber-heater + grzeje]
        en: [~descal*]
      - {id: heat-pump, pl: [~pomp* ciepła], en: [~heat pump]}
      - {id: pump, pl: [~hydrofor*|pompa|pompy|pompę], en: [~pump]}
      - {id: meter, pl: [~wodomierz*, ~licznik* wody, ~licznik*|podlicznik*], en: [~water meter*]}
      - {id: filter, pl: [~filtr*|osmoz*, ~woda|wody + smak*|picia|żółt*|rdzaw*], en: [~filter*|osmosis]}
      - id: softener
        else: [filter]
        pl: [zmiękczacz*, ~uzdatnia*, ~tward* wod*, ~kamień|kamienia|osad* + wod*|czajnik*]
        en: [~softener, ~hard water, ~limescale]
      - {id: grinder, pl: [~młyn*|rozdrabniacz*], en: [~macerator|disposal]}
      - {id: gas-hob, pl: [~kuchenk*|kuchence, ~płyt*|kuchni* gazow*], en: [~hob|cooker|stove]}
      - id: gas-test
        pl: [~szczelnoś*, ~przegląd* + gazu|gazow*, ~czuć gaz, ~ulatnia*, ~pachnie|śmierdzi|zapach*|czuj* + gaz|gazem|gazu]
        en: [~gas safety|leak|check|certificate, ~smell* + gas]
        beats: [smell]
      - id: pipes
        pl: [~punkt*|podejści*|przeróbk*|przerobi*|przenie*|przesun*, ~wymian*|wymieni* + rur|rury, ~instalacj* wod*,
          ~doprowadzi*|pociągn*|podciągn* + wod*, ~pkt, ~pex, ~zgrzewani*, ~zaślepi*]
        en: [~repip*|pipework|reroute|relocate|move]
      - {id: riser, of: pipes, pl: [~wymian*|wymieni* + pion*], en: [~riser]}
      - {id: thawing, pl: [~rozmraż*|rozmroz*|zamarz*], en: [~frozen|thaw*, ~froze]}
      - {id: silicone, pl: [~silikon*], en: [~silicone|reseal*]}
      - {id: septic, pl: [~szamb*|oczyszczalni*], en: [~septic]}
      - {id: pressure, role: vague, else: [call-out, hourly], pl: [~ciśnieni*], en: [~pressure]}
      - {id: garden-tap, pl: [~kran* ogrodow*|zewnętrzn*, ~nawadnia*], en: [~garden|outside|outdoor tap], beats: [tap], else: [pipes, tap]}
      - {id: reducer, pl: [~reduktor*], en: [~pressure reduc*], else: [valve]}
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
          - {id: concealed, pl: [podtynkow*|podwieszan*|geberit*|stelaż*|wisząc*, spłuczk*|spłuczce|zbiornik* + w ścianie|zabudowie, zabudowan* spłuczk*],
            en: [concealed, wall hung, cistern|tank + in|behind the wall]}
      - id: urgency
