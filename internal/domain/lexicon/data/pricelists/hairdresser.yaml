sets:
  hairdresser-occasion:
    pl: [wesel*|studniówk*|imprez*|sylwest*|komuni*|chrzcin*|chrzest|bal|galę|bankiet*|przyjęci*|osiemnastk*|półmet*|uroczysto*|druhn*|świadkow*]
    en: [party|prom|gala|bridesmaid*|occasion, wedding guest]
  hairdresser-extensions:
    pl: [doczep*|przedłuż*|przedłużan*|kanapk*|kanapek|ringi|ringów|ringach|taśm*|łącze*]
    en: [extensions|tapes]
  hairdresser-lasting:
    pl: [na stałe|dłużej|długo, trwale, kilka|parę|wiele miesięcy|tygodni, miesiącami, pół roku, nie musieć, codziennie]
    en: [permanent*|lasting, for months|weeks|good, every day|morning]
  hairdresser-dye:
    pl: [farb*|pofarb*|ufarb*|przefarb*|zafarb*|koloryz*|pomalow*]
    en: [dye*|colour*|color*]

trades:
  - id: hairdresser
    usual: [haircut, styling]
    neighbours: [{trade: barber, for: men}]
    fillers: [włos*|wł|hair|fryzjer*|fryzur*|głow*|cm|długoś*|dł|myci*|umyć|wash|kolor|koloru|zwykł*|klasyczn*|standard*]
    treatments:
      - id: haircut
        jobs: [haircut, haircut-men, haircut-women, haircut-child]
        else: [scissor-cut]
        pl: [~cięci*|skróci*|skróceni*|ciachn*|przyciąć|zetnę|obetnę, ~bob|boba|pixie|pazia|mullet*|shag|irokez*, ~warstw*|wycieniow*|degaż*,
          ~wolf|butterfly|long cut|bob, ~now* fryzur*, ~zmian*|zmieni* fryzur*, ~zarosł*|zarośnięt*, ~na krótko, ~odśwież* fryzur*|cięci*,
          ~fade|fejd*|undercut, ~krócej|krótsz*|podetn*|obciach*|podciach*|skrócen*, ~przerzedzić|odciąż*|wystopniow*|stopniowani*,
          ~na chłopaka|chłopczycę, ~metamorfoz*, ~straci*|nada* kształt*|form*, ~zarósł|obrósł|zarosn*]
        en: [~trim|cut|chop|layers|bob|restyle|shorter|shorten*, ~new hairstyle|look, ~tidy|neaten*|overgrown, ~thinned|thin out]
        listed: [strz|strzyż|metamorfoz*]
      - id: ends
        of: haircut
        else: [haircut]
        pl: [~końcówk*|końcówek|końce|końców, $cut + końcówk*|końcówek|końce|końców, ~wyrówna*|skróc* + końcówk*|końcówek|końce, ~na prosto,
          ~rozdwoj*|rozdwaj*, ~centymetr*|cm + $cut]
        en: [~ends, split|dead ends, ~$cut + ends, ~an inch]
      - {id: hot-scissors, of: haircut, pl: [gorąc* nożyczk*, termocut|thermocut, polerowani* włosów, split ender], en: [hot scissors]}
      - id: clipper-cut
        of: haircut
        else: [haircut]
        implies: [men, clippers]
        pl: [~maszynk*|maszynce, ~na jeża|łyso|zero|zapałkę|jedynkę|dwójkę|trójkę, ~jedn* długoś*]
        en: [~clipper*|buzz*, buzz cut]
        listed: [1 dł]
      - {id: scissor-cut, of: haircut, else: [haircut], beats: [clipper-cut], pl: [~nożyczk*], en: [~scissor*]}
      - {id: curly-cut, of: haircut, else: [haircut], pl: [~$cut + kręcon*|loków|falowan*, ~curly|cg|cgm], en: [~$cut + curly|curls|wavy]}
      - id: fringe
        of: haircut
        role: minor
        else: [haircut]
        pl: [grzywk*|grzywce|grzywa|grzywę, $cut + grzywk*, skróc*|wyrówna*|podetn*|obetn*|ciachn* + grzywk*,
          ~wchodz*|wpada*|włazi|lecą|spada* + oczy, ~curtain bangs, ~wchodz*|wpada*|włazi|włażą|lecą|spada*|zasłania* + oczu|oczy]
        en: [fringe|bangs, $cut + fringe|bangs, a trim + fringe|bangs, ~in my eyes]
      - {id: beard, implies: [men], pl: [~broda|brody|brodę|brodą|zarost*, ~$cut + broda|brody|brodę|zarost*], en: [~beard*, ~$cut + beard*]}
      - {id: pattern, role: minor, pl: [~wzorek|wzorki|wzork*, ~hair tattoo|design]}
      - {id: colouring, jobs: [colouring], else: [all-over], listed: [kolor|koloryz|farb], pl: [~zmian*|zmieni* kolor*, ~farbuj*], en: [~tint]}
      - id: all-over
        of: colouring
        else: [colouring]
        pl: [~jeden|jednolit*|jednym kolor*, ~jednolit*|globaln*, ~całoś*|cał* + farb*|pofarb*|ufarb*|przefarb*|koloryz*|kolor*, ~przyciemni*,
          ~na brąz|rudo|czarno|ciemno|czerwono|kasztan*|czekolad*|miedź|miedzian*|rudy|czarny|ciemny, ~1 kolor,
          ~$hairdresser-dye + brąz*|rud*|czarn*|kasztan*|czekolad*, ~ciemniejsz*, ~wrócić|powrót + naturaln*, ~od nasady po|do końc*,
          ~$hairdresser-dye + cał* głow*, ~być|zostać rud*|brunet*|szatyn*, ~brunetk*|szatynk*]
        en: [~all over, ~dye*|colour|color + whole|entire, ~single|one|full|solid colour|color|process, ~brunette|darker, ~dye* + brown|black|red|ginger|copper,
          ~go|going red|brown|dark|ginger|black|copper]
        listed: [całość|całe]
      - id: roots
        of: colouring
        else: [all-over, colouring]
        pl: [~odrost*|odroś*, ~u nasady + siw*|farb*|kolor*, ~odrósł|odrosł* + kolor*|farb*, ~siw*|ciemn* + przedział*|nasad*|cm|centymetr*,
          ~siw*|ciemn* + przy głowie|skórze, ~$hairdresser-dye + nasad*|przedział*, ~wychodz*|wyszedł|widać + naturaln*|swój|mój kolor]
        en: [~roots|regrowth, root touch*, my roots, roots done|touch*|need*|showing, roots + retouch*|grey|gray|growing|grown,
          ~grey*|gray*|dark + parting|scalp]
      - id: greys
        role: vague
        else: [roots, all-over, colouring, grey-blending]
        pl: [~siwe|siwych|siwizn*|siwiej*|siwki|osiwia*|posiwia*, pokry*|zakry*|przykry* siw*, ~siw*|srebrn*|szpakowat*, ~biał* włos*]
        en: [~grey|gray|greys|grays|greying, ~white hair*]
      - {id: grey-blending, of: colouring, implies: [men], pl: [~odsiwi*|repigmentacj*|cover, ~tuszowani*|kamuflaż*|maskowani* siw*], en: [grey|gray blending]}
      - id: lightened-strands
        of: colouring
        pl: [~rozświetl*, ~muśnię* słońcem, ~kreatywn*|wielotonow*|multikolor*|multicolor*, ~technik* koloryzacj*|rozjaśni*, ~od|po słońca|słońcu,
          ~słońcem]
        en: [~sun kissed, ~sunkissed]
      - id: balayage
        of: lightened-strands
        else: [ombre, lightened-strands]
        pl: [baleyage|balayage|baleja*|baleya*|balaya*|balejage|balaja*|flamboyage]
        beats: [bleaching]
      - id: ombre
        of: lightened-strands
        else: [balayage, lightened-strands]
        pl: [~ombre|sombre, ~jaśniejsz*|jasn*|rozjaśni* końc*, ~płynn* przejści*, ~ciemn*|ciemniejsz* + jasn*|jaśniejsz* + dół|dole|dołu|końc*]
        en: [~lighter|blonde ends|tips, ~dark* + light* + ends|bottom]
      - {id: airtouch, of: lightened-strands, pl: [airtouch|airtuch, air touch, air|er tacz|tuch, airtacz|ertacz], beats: [bleaching]}
      - id: highlights
        of: lightened-strands
        else: [balayage, lightened-strands]
        pl: [pasemk*|pasemek|refleksy|refleksów|refleksami|babylights, baby lights, ~jaśniejsz*|jasn* pasm*|kosmyk*, ~folie|foliach,
          ~jaśniejsz*|jasn*|blond|cienk* + pasm*|kosmyk*|pasecz*|nitk*|smug*, ~pasma|folia|folii|czepek|czepk*|sreberk*]
        en: [highlights|lowlights|foils, ~streaks, ~lighter|blonde strands|pieces|bits]
        beats: [bleaching]
      - {id: face-framing, of: lightened-strands, else: [highlights], pl: [~konturing|konturowani*|contouring, ~przy|wokół twarzy], en: [money piece, face fram*]}
      - id: bleaching
        of: colouring
        else: [colour-removal]
        pl: [~rozjaśnić|rozjaśnieni*|rozjaśniani*|platyn*|blondynk*, rozjaśnić|rozjaśnieni*|rozjaśniani* + $hair, ~na|total blond,
          ~rozjaśni* + globaln*|całoś*, ~utleni*|tlenion*|odbarwi*|wybiel*, ~być|zostać blond*, ~na biało]
        en: [~bleach*|platinum|lighten*, bleach* + $hair, go|going blonde]
        listed: [rozj|rozjaśn]
      - id: colour-removal
        of: colouring
        else: [bleaching]
        pl: [dekolor*|dekapaż*, ~ściąg*|zdjąć|zdjęci*|usun*|zmyć|pozbyć + kolor*|farb*|czerni|czarn*, ~zejś*|wyjś* z|ze czerni|czarn*|ciemn*|kolor*|rud*, ~kąpiel* rozjaśniając*]
        en: [~colour|color removal|correction|stripping, ~strip*|remov* + colour|color|dye]
      - id: toning
        of: colouring
        pl: [~tonowani*|toner*|tonuj*|stonowa*|tonować|ochłodz*|ochłodzi*|gloss*, ~żółt*|zżółk*|żółkn*|rudzie*, ~odśwież* kolor*|blond*, ~ton w ton,
          ~jajecznic*|kurczak*|zrudzia*|wypłuka*|sprał*|wyblak*|płukank*, ~chłodn*|zimn*|popielat* odcie*]
        en: [~toning|brassy|yellow*, ~orange|faded|ashy]
      - {id: vivid-colour, of: colouring, else: [colouring], pl: [~farb*|pofarb*|przefarb* + różow*|niebiesk*|fiolet*, ~na różowo|niebiesko|zielono|fioletowo, ~pastel*|neon*, ~crazy color*], en: [~vivid|pink|blue|purple]}
      - {id: henna, pl: [~henn*|khadi, ~ziołow*|roślinn*|ziołami + koloryzacj*|farb*], beats: [colouring]}
      - {id: styling, jobs: [styling], else: [blow-dry], listed: [stylizacj*]}
      - id: blow-dry
        of: styling
        else: [styling]
        pl: [~modelowani*|wymodel*|ułoż*|układani*|wysusz*|suszeni*|brushing, ~na szczot*, ~wyciągn*, ~wałki|wałkach|wałków|fen|suszark*|wyczes*]
        en: [blow dry|out|dried, blowdry|blowout, ~rollers, ~wash and set|style|dry]
        listed: [model|mod]
      - id: occasion-hair
        of: styling
        else: [updo, curls, styling]
        pl: [~okolicznościow*|wieczorow*|okazjonaln*, fryzur* weseln*|wieczorow*|okolicznościow*, ~fryzur*|uczes*|czesani* + $hairdresser-occasion]
        en: [~hair|hairdo|hairstyle|styled + $hairdresser-occasion, ~for a wedding]
      - id: updo
        of: occasion-hair
        else: [occasion-hair]
        pl: [upięci*|upiąć|półupięci*, ~kok|koka|koczek|upnie|spiąć|podpię*, kok|koka + wesel*|ślub*|studniówk*|imprez*|sylwest*,
          ~spią*|spiął|spięt*|spięci*|zepn*|upią*|upięt*|upin*|kucyk*|koki|kokiem, ~zebra* + gór*]
        en: [updo|chignon, up do, ~bun, ~hair up, ~pinned|ponytail, ~put|pin + up]
        listed: [upięc]
      - id: curls
        of: occasion-hair
        else: [occasion-hair, styling]
        pl: [~loki|loczki|fale|lokówk*|podkręc*|zakręc*|pokręc*|nakręc*, fale|loki + wesel*|ślub*|studniówk*|imprez*|sylwest*,
          ~loków|lokami|pofalow*, ~hollywood*]
        en: [~curls|curled|waves, ~wavy|ringlets]
      - id: bridal
        of: styling
        beats: [updo, curls, occasion-hair]
        else: [updo, occasion-hair]
        pl: [~ślubn*, fryzur* ślubn*, ~pann* młod*, ~mój|swój|własny ślub, ~biorę ślub, ~za mąż, ~do ślubu, ~welon*, ~wychodzę + mąż]
        en: [~bridal|bride, bridal|wedding hair, ~my wedding, ~getting married, ~veil]
      - {id: trial, beats: [bridal, updo, occasion-hair], pl: [~próbn*|próba|próbę], en: [~trial]}
      - id: braids
        pl: [warkocz*|dobierańc*|dobieran*|cornrow*, ~zapleś*|zaplat*|zaplec*, ~kłos|kłosa|plecion*|syntetyk*|kanekalon*, ~box braids]
        en: [braid*|plait*]
      - {id: dreadlocks, pl: [dredy|dredów|dredlok*|afrolok*], en: [dreadlocks|dreads|locs]}
      - id: perm
        beats: [curls, styling]
        pl: [~trwała|trwałą|trwałej|ondulacj*, ~trwał* lok*|skręt*, ~loki|skręt na stałe,
          ~lok*|loczk*|skręt*|kręcon*|fale|zakręc* + $hairdresser-lasting, ~baranek|baranka]
        en: [perm|perms|permed, ~curl*|waves + $hairdresser-lasting]
      - id: root-lift
        beats: [perm]
        pl: [~push up, ~odbici*|uniesieni*|unieść + nasady, ~oklap*|przyklap*|przyliz*, ~objętoś* + nasad*]
        en: [~root lift|volume]
      - id: straightening
        pl: [~prostowani*|wyprostow*|wygładz*, prostowani* + $hair, ~mieć|chcę proste włosy, ~proste + stałe|trwale|dłużej,
          ~proste|prostych|gładki*|prostow* + $hairdresser-lasting, ~dość|koniec|bez prostownic*|prostowani*, ~tafl*]
        en: [~straighten*|smoothing, hair straightening, ~straight|smooth|sleek + $hairdresser-lasting]
        listed: [prost]
      - {id: keratin, of: straightening, else: [straightening], beats: [care], pl: [keratyn*|kreatynow*|encanto|cocochoco], en: [keratin, brazilian blowout|blowdry]}
      - {id: nanoplasty, of: straightening, beats: [care], pl: [nanoplast*]}
      - {id: frizz, role: vague, else: [straightening, hair-botox, care], pl: [~puszą|puszy|pusząc*|puszeni*|napuszon*], en: [frizz*]}
      - id: care
        jobs: [hair-treatment]
        pl: [~regener*|zregener*|odbudow*|rekonstruk*|nawilż*|odżyw*|pielęgn*|rytuał*|maska|maskę|ampułk*|kuracj*, ~kerastase|joico|kevin|fusio|davines]
        en: [~conditioning|repair*|mask|nourish*|moistur*|hydrat*]
      - {id: bond-repair, of: care, else: [care], pl: [olaplex*|fibreplex|wellaplex|smartbond, k18, ~plex]}
      - {id: hair-botox, of: care, pl: [~botoks*|botox*, botoks*|botox* + $hair]}
      - {id: lamination, of: care, pl: [~laminacj*|laminowani*], en: [~lamination]}
      - {id: hair-sauna, of: care, pl: [~saun*|ultradźwięk*|infrared]}
      - id: damage
        role: vague
        else: [care]
        pl: [~zniszczon*|spalon*|przesuszon*|suche|łamliw*|łamią|kruszą|matow*|siano|popalon*,
          ~zniszcz*|spali*|szorstk*|sianow*|słom*|osłabion*|plączą|gumow*|ratun*|ratow*|uratow*|blask*]
        en: [~damaged|brittle|fried|dull, ~dry|straw|breakage|lifeless|shine]
      - id: scalp
        pl: [~skór* głowy, ~łupież*|przetłuszcz*|łojotok*, ~peeling*|piling*, ~swędz*|łuszcz*|tłust*, ~biał* płatk*]
        en: [~scalp|dandruff, ~itchy|greasy|flaky|oily]
      - id: trichology
        else: [scalp]
        pl: [trycholog*|trichoskop*|trychoskop*, ~wypada*|łysie*|przerzedz*, ~garściami|zakol*|prześwit*|łysin*]
        en: [tricholog*, hair loss, ~thinning, ~falling out, ~losing|shedding|balding|receding]
      - id: extensions
        beats: [keratin]
        pl: [przedłuż*|zagęszcz*|zagęści*|doczep* + włos*, ~przedłuż*|doczep*, tape on|in, ~dopin*|doczepi*|zagęś*,
          ~chcę|chciałabym|mieć dłuższe|gęstsze, ~wydłuż*]
        en: [hair extensions, ~extensions|weave, ~want|like longer|thicker]
      - {id: extensions-refit, beats: [extensions], pl: [~podciąg*|korekt*|przełoż*|przekład* + $hairdresser-extensions], en: [~refit*|moved|maintenance + extensions]}
      - {id: extensions-removal, beats: [extensions], pl: [~zdjąć|zdjęci*|ściąg*|zdejm* + $hairdresser-extensions], en: [~remov* + extensions]}
      - id: consultation
        role: vague
        pl: [~konsultacj*|doradz*|porad*, ~co mi pasuje, ~dobra*|dobór + fryzur*|kolor*]
        en: [~consult*|advice, ~suits me]
      - id: own-dye
        beats: [colouring, all-over, roots]
        pl: [~własn*|swoj*|moją|moja|kupion*|przyniesion*|powierzon* farb*, ~farb* klient*|własn*|powierzon*,
          ~kupił*|przynios*|drogeri*|rossman* + farb*, ~nałoż*|nakład*|położ* + farb*]
        en: [~own|box dye|colour|color, ~bought|bring* + dye]
      - {id: wash, role: minor, else: [blow-dry, styling], pl: [~samo|tylko myci*|umyć|umyci*]}
    facets:
      - id: sex
        values:
          - {id: women, pl: [za mąż, pann* młod*], en: [bride]}
      - id: age
      - id: length
        values:
          - id: short
            range: [1, 1]
            pl: [krótki*|krótkie, do ucha|uszu|brody|żuchwy, króciutk*, krótką fryzur*, za ucho]
            en: [short, chin length]
            listed: [kr|krót|s]
          - id: medium
            range: [2, 2]
            pl: [średni*|półdług*, do ramion|obojczyk*|szyi, do karku, przed ramiona]
            en: [medium, mid|shoulder length, to my|the shoulders, collarbone*]
            listed: [śr|średn|m]
          - id: long
            range: [3, 4]
            pl: [długie|długich|długimi|długi, za ramiona, do łopatek, poniżej ramion, do połowy pleców, do biustu|piersi|stanika, długich|długą]
            en: [long, past|below my|the shoulders, mid back, shoulder blades, to my chest]
            listed: [l, dł]
          - {id: very-long, range: [4, 4], pl: [bardzo|b|mega|extra dług*, b . dług*, do pasa|bioder|pośladków|tyłka|talii, za łopatki], en: [very|really long, waist], listed: [xl|xxl]}
      - id: tool
        values:
          - {id: clippers}
          - {id: scissors, pl: [nożyczk*], en: [scissor*]}
      - id: venue
