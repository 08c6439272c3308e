trades:
  - id: phone-repair
    usual: [diagnosis]
    fillers: [telefon*|smartfon*|komórk*, phone*, serwis*, napraw*|wymian*|wymieni*, repair*|replac*|fix]
    treatments:
      - id: diagnosis
        role: vague
        pl: [~diagno*|ekspertyz*|wycen*|sprawdz*, ~zobaczy*|obejrz*|zerkn*|wariuje|świruje|szwankuj*|dziwnie, ~coś się dzieje|stało,
          ~nie wiem co]
        en: [~check*|quote, ~acting up, ~whats|something wrong]
        listed: [diagn|diag]
      - id: dead
        role: vague
        else: [diagnosis, board]
        pl: [~nie włącza|uruchamia|odpala, ~nie chce się włączyć, ~restartuj*|przegrzewa*|nagrzewa*|grzeje|zasięg*|martwy, ~nie wstaje|startuje,
          ~znak* życia, ~zdechł*|umarł|cegł*, ~nie da się włączyć, ~nie mogę włączyć]
        en: [~wont|doesnt|not turn|switch|boot, ~dead|restart*|overheat*|signal]
      - id: screen
        jobs: [screen]
        else: [glass]
        pl: [~lcd|oled|amoled|matryc*|dotyk*|digitizer*|pajączek|pajęczyn*|paski, ~zielon* linia|pasek|kreska,
          ~pajączk*|pająk*|potłucz*|stłuk*|roztrzask*|strzask*|wyśw|prążk*|piksel*, ~czarn*|fioletow* plam*, ~nie reaguje + palec|palc*,
          ~sam klika, ~rozla* + ekran*|tusz*, ~zbit*|zbił*|rozbi*|pękni*|pękł*|popęka* + szyb*|przód|przodu|szkło]
        en: [~display|touch*, ~lines|spiderweb, ~cracked|smashed|shattered]
      - id: glass
        of: screen
        else: [screen]
        pl: [~sama|samą|samej szybk*, ~regeneracj*|laminacj*]
        en: [~glass only, ~front glass]
        listed: [szybk*|szyby, wymian* + szybk*]
      - id: back
        beats: [screen, glass]
        pl: [~klapk*|klapce|plecki|pleck*|tył|tyłu|tyle|tyln*, ~plecy|pleców|klapa|klapę|klapy, ~pokryw*]
        en: [~back|rear glass|cover|panel, ~back + cracked|smashed|shattered|broken, ~backglass]
      - id: housing
        else: [back]
        pl: [~obudow*|korpus*|ramk*|wygię*, ~pogię*|wgniec*|skrzywi*|porysowan* + obudow*|ramk*]
        en: [~housing|frame|bent]
      - id: battery
        jobs: [battery]
        pl: [~akumulator*|rozładow*|spuch*|napuch*|kondycj*, ~krótko|nie trzyma, ~szybko pada, ~trzyma + godzin*|krótko|słabo|dnia|chwil*,
          ~pada|siada|zdycha|wyłącza|gaśnie + szybko|godzin*|południ*|mrozie|zimnie|procent*, ~ładowa*|ładuję|doładow* + razy|ciągle|kółko,
          ~wytrzymuje|procent*|powerbank*|bateryjk*|wybrzusz*|puchnie, ~$handset + pada|siada|trzyma|zdycha]
        en: [~drain*|swollen, ~dies + quickly|fast, ~hold + charge, ~lasts|last + hour|hours|day, ~runs out|flat, ~dies|dying]
        listed: [bat|aku]
      - id: charging-port
        jobs: [charging-port]
        pl: [~gniazd*|złącz*|usb|lightning, ~wejści*|dziurk*|otwór|wtyk* + ładow*|kabel|kabl*,
          ~kabel|kabl*|wtyczk*|ładowark* + wypada*|kątem|rusza*|porusz*|przytrzym*|docis*|luźn*|wchodzi|styka*]
        en: [~port, ~cable|charger + angle|loose|wiggle*|falls]
        listed: [gn, gn . ład]
      - id: no-charge
        role: vague
        else: [charging-port, port-cleaning, diagnosis]
        pl: [~nie ładuje, ~ładowa*|naładow*|ładuje|kabel|kabl*]
        en: [~charge|charging|charger|cable]
      - id: port-cleaning
        else: [cleaning]
        beats: [charging-port, speaker, cleaning]
        pl: [~czyszcz*|wyczy*|zapcha*|kurz* + gniazd*|złącz*|port*|głośnik*]
        en: [~clean*|lint + port|speaker*]
      - {id: cleaning, pl: [~czyszczeni*|wyczyści*|konserwacj*], en: [~cleaning]}
      - id: water-damage
        jobs: [water-damage]
        else: [diagnosis]
        beats: [cleaning]
        pl: [~zalan*|zalał*|utopi*|zamok*|zamocz*|ultradźwię*|wody|basen*|wanny|jezior*|pralce,
          ~wpadł*|wylecia*|upuści* + kibl*|toalet*|sedes*|zlew*|kałuż*|morza|rzeki|wiadr*|muszli,
          ~wyprał*|oblał*|polał*|rozlał*|wylał*|zmókł|zmok*|przemók*|deszcz*|wilgo*|ryżu|kąpiel*|mokry|ciecz*]
        en: [~liquid|spill*|soaked|pool|water, ~rain|rice|sea|toilet|wet|moisture]
      - id: camera
        pl: [~aparat*|kamer*, ~nie ostrzy, ~zdjęci* + rozmaz*|nieostr*|zamaz*, ~zdjęci*|fotk* + mgł*|plam*|niewyraźn*|czarn*|rozmyt*,
          ~ostroś*|autofokus*]
        en: [~camera*|blurry, ~focus*]
      - id: lens
        beats: [camera, screen, glass, back]
        pl: [~szkiełk*, ~szybk*|szkło|szkła + aparat*|obiektyw*|kamer*, ~szkiełko|oczko|osłon*|szybka + aparat*|obiektyw*]
        en: [~lens, ~camera glass]
      - id: speaker
        pl: [~głośnik*|dźwięk*|buzzer*|trzeszcz*|charcz*, ~nie|słabo słyszę, ~nie słychać rozmówcy|muzyki|dzwonka, ~cicho|chrypi|rzęzi|głośn,
          ~słyszę|słychać + rozmówc*, ~ledwo|źle|nic słyszę]
        en: [~speaker*|earpiece|sound, ~cant hear, ~crackl*|muffled|quiet]
      - id: microphone
        pl: [~mikrofon*, ~mnie nie słyszy|słyszą|słychać, ~nie słychać|słyszą|słyszy mnie, ~nikt|rozmówc*|ludzie|inni + słysz*|słychać + mnie,
          ~mnie słabo|źle|ledwo słychać|słyszą|słyszy, ~słabo|źle|ledwo mnie słychać|słyszą, ~głosówk*|dyktafon*]
        en: [~microphone|mic, ~cant hear me, ~hear|hears me]
        listed: [mikr|mik]
      - {id: buttons, pl: [~przycisk*|guzik*|włącznik*|power|głośnoś*, ~klawisz*|podgłośni*|ścisz*], en: [~button*, ~volume]}
      - id: biometrics
        pl: [~face id, ~faceid|truedepth, ~touch id, ~czytnik* linii, ~odcisk*, ~rozpozna* + twarz*, ~twarzą|twarzy]
        en: [~fingerprint, ~face + recogni*|unlock*]
      - {id: jack, beats: [charging-port], pl: [~jack|słuchawkow*], en: [~headphone*]}
      - {id: vibration, pl: [~wibr*], en: [~vibrat*]}
      - {id: sim-reader, pl: [~czytnik*|tack*|kart* sim, ~nie widzi|wykrywa|czyta karty], en: [~sim card|tray|reader]}
      - id: board
        pl: [~płyt* główn*, ~mikrolut*|lutow*|reballing|bga, ~układ* ładowania|zasilania, ~wifi|bluetooth, ~wi fi]
        en: [~motherboard|microsolder*, ~logic board]
      - id: recovery
        beats: [transfer]
        pl: [~odzysk*, ~uratow*|ratow*|wyciągn*|wydoby*|przywróc*|skasow*|usun*|znikn* + zdję*|dane|danych|kontakt*|sms*|plik*]
        en: [~recover*|retriev*, ~deleted|rescue|save + photos|data|pictures, ~get|getting|pull* + photos|data|pictures|contacts + off|back|out]
      - id: transfer
        pl: [~przenie*|przenos*|przegra*|zgra*|przerzuc*|migracj*|backup*|konfigur*, ~kopi* zapasow*|danych,
          ~ze starego + zdję*|kontakt*|dane|numer*|wszystko, ~skopiow*|przełoż*|przesła* + zdję*|kontakt*|dane|numer*]
        en: [~transfer*|move|migrat*, ~old + new + photos|contacts|data|everything]
        listed: [przen]
      - id: software
        else: [diagnosis]
        pl: [~oprogramowani*|soft*|aktualizacj*|system*|reset*|wirus*|bootloop|logo|zawiesza*|muli,
          ~zacina*|laguje|zamula*|reklam|reklamy|format*|sformatow*|jabłk*|jabłusz*, ~wolno działa|chodzi, ~ustawie* fabryczn*]
        en: [~update|virus|firmware|freez*, ~slow|laggy|software, ~boot loop]
      - id: simlock
        pl: [~simlock*, ~sim lock*, ~blokad* sieci|operatora, ~inn* sieci|sieć|operator*, ~zagranic*|anglii|usa + kart*]
        en: [~network|carrier + unlock*|lock*]
      - id: passcode
        else: [software]
        pl: [~frp|icloud|blokad*|hasł*|pin|pinu|kodu|wzór|wzoru|odblokow*, ~zapomnia* + kod*|wzor*|szyfr*, ~kont* google]
        en: [~passcode|password|unlock*]
      - id: protector
        role: minor
        beats: [screen, glass, lens]
        pl: [~hartowan*|folia|folii|folię|hydrożel*|ochronn*, ~3mk, ~szkło|szkiełko|szybk* + naklei*|przyklei*|założ*|ochron*|zabezpiecz*,
          ~naklei*|oklei*|oklejani*]
        en: [~protector|tempered, ~screen protector]
        listed: [szkło hart]
    facets:
      - id: brand
        bare: diagnosis
        values:
          - {id: iphone, pl: [iphon*|ajfon*|ifon*|apple, ajfonie|iphona], listed: [ip|iph, iph]}
          - {id: samsung, pl: [samsung*|galaxy|android*, szajsung*], listed: [sams|sam, sams]}
          - {id: xiaomi, pl: [xiaomi|redmi|poco|siaomi|android*, szajomi|szaomi|xiaomy|ksiaomi]}
          - {id: huawei, pl: [huawei*|honor|android*]}
          - {id: motorola, pl: [motorol*|moto|android*]}
          - {id: oppo, pl: [oppo|realme|oneplus|vivo|android*]}
          - {id: pixel, pl: [pixel*|android*]}
      - id: device
        bare: diagnosis
        values:
          - {id: tablet, role: special, pl: [tablet*|ipad*|tab]}
          - {id: watch, role: special, pl: [zegar*|smartwatch*|watch]}
          - {id: computer, role: special, pl: [laptop*|macbook*|komputer*|konsol*]}
      - id: model
        bare: diagnosis
        units: [{before: [iphon*, ajfon*, ip, s, a, note, redmi, pixel]}]
        values:
          - {id: iphone-x, range: [10, 10], pl: [xr|xs, iphon* x]}
      - id: series
        bare: diagnosis
        values:
          - {id: galaxy-a, pl: [seria|serii a, a 12|13|14|15|25|32|33|34|35|40|50|51|52|53|54|55|56|70|71|72], listed: [sams a, sams . a]}
          - {id: galaxy-s, pl: [seria|serii s, s 9|10|20|21|22|23|24|25], listed: [sams s, sams . s]}
          - {id: foldable, role: special, pl: [fold|flip|składan*]}
      - id: tier
        bare: diagnosis
        values:
          - {id: pro, role: special, pl: [pro|ultra]}
      - id: grade
        bare: screen
        values:
          - {id: genuine, pl: [oryginał*|oryginaln*|oryg|org|oem, service pack], en: [original|genuine]}
          - {id: aftermarket, pl: [zamiennik*|incell|tańsz*|nieoryginaln*], en: [aftermarket|cheaper|copy]}
      - id: side
        bare: camera
        values:
          - {id: front-camera, pl: [przedni* aparat*|kamer*, aparat*|kamer* przedni*, selfie], en: [front camera]}
      - id: urgency
