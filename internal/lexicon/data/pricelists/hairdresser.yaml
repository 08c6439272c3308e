sets:
  hairdresser-occasion:
    pl: [wesel*|studniówk*|imprez*|sylwest*|komuni*|chrzcin*|chrzest|bal|galę|bankiet*|przyjęci*|osiemnastk*|półmet*|uroczysto*|druhn*|świadkow*]
    en: [party|prom|gala|bridesmaid*|occasion, wedding guest]
  hairdresser-extensions:
    pl: [doczep*|przedłuż*|przedłużan*|kanapk*|kanapek|ringi|ringów|ringach|taśm*|łącze*]
    en: [extensions|tapes]

trades:
  - id: hairdresser
    usual: [haircut, styling]
    neighbours: [{trade: barber, for: men}]
    fillers: [włos*|wł|hair|fryzjer*|fryzur*|głow*|cm|długoś*|dł|myci*|umyć|wash|kolor|koloru|zwykł*|klasyczn*|standard*]
    treatments:
      - id: haircut
        jobs: [haircut, haircut-men, haircut-women, haircut-child]
        else: [scissor-cut]
        pl: [~cięci*|skróci*|skróceni*|ciachn*|przyciąć|zetnę|obetnę, ~bob|boba|pixie|pazia|mullet*|shag|irokez*, ~warstw*|wycieniow*|degaż*, ~wolf|butterfly|long cut|bob,
          ~now* fryzur*, ~zmian*|zmieni* fryzur*, ~zarosł*|zarośnięt*, ~na krótko, ~odśwież* fryzur*|cięci*, ~fade|fejd*|undercut]
        en: [~trim|cut|chop|layers|bob|restyle|shorter|shorten*, ~new hairstyle|look]
        listed: [strz|strzyż|metamorfoz*]
      - id: ends
        of: haircut
        else: [haircut]
        pl: [~końcówk*|końcówek|końce|końców, $cut + końcówk*|końcówek|końce|końców, ~wyrówna*|skróc* + końcówk*|końcówek|końce, ~na prosto]
        en: [~ends, split|dead ends, ~$cut + ends]
      - {id: hot-scissors, of: haircut, pl: [gorąc* nożyczk*, termocut|thermocut, polerowani* włosów, split ender], en: [hot scissors]}
      - id: clipper-cut
        of: haircut
        else: [haircut]
        implies: [men, clippers]
        pl: [~maszynk*|maszynce, ~na jeża|łyso|zero|zapałkę|jedynkę|dwójkę|trójkę, ~jedn* długoś*]
        en: [~clipper*|buzz*, buzz cut]
      - {id: scissor-cut, of: haircut, else: [haircut], beats: [clipper-cut], pl: [~nożyczk*], en: [~scissor*]}
      - {id: curly-cut, of: haircut, else: [haircut], pl: [~$cut + kręcon*|loków|falowan*, ~curly|cg|cgm], en: [~$cut + curly|curls|wavy]}
      - id: fringe
        of: haircut
        role: minor
        else: [haircut]
        pl: [grzywk*|grzywce|grzywa|grzywę, $cut + grzywk*, skróc*|wyrówna*|podetn*|obetn*|ciachn* + grzywk*]
        en: [fringe|bangs, $cut + fringe|bangs, a trim + fringe|bangs]
      - {id: beard, implies: [men], pl: [~broda|brody|brodę|brodą|zarost*, ~$cut + broda|brody|brodę|zarost*], en: [~beard*, ~$cut + beard*]}
      - {id: pattern, role: minor, pl: [~wzorek|wzorki|wzork*, ~hair tattoo|design]}
      - {id: colouring, jobs: [colouring], else: [all-over], listed: [kolor|koloryz|farb], pl: [~zmian*|zmieni* kolor*, ~farbuj*], en: [~tint]}
      - id: all-over
        of: colouring
        else: [colouring]
        pl: [~jeden|jednolit*|jednym kolor*, ~jednolit*|globaln*, ~całoś*|cał* + farb*|pofarb*|ufarb*|przefarb*|koloryz*|kolor*, ~przyciemni*,
          ~na brąz|rudo|czarno|ciemno|czerwono|kasztan*|czekolad*|miedź|miedzian*|rudy|czarny|ciemny, ~1 kolor]
        en: [~all over, ~single|one|full|solid colour|color|process, ~brunette|darker, ~dye* + brown|black|red|ginger|copper]
      - id: roots
        of: colouring
        else: [all-over, colouring]
        pl: [~odrost*|odroś*, ~u nasady + siw*|farb*|kolor*, ~odrósł|odrosł* + kolor*|farb*]
        en: [~roots|regrowth, root touch*, my roots, roots done|touch*|need*|showing, roots + retouch*|grey|gray|growing|grown]
      - id: greys
        role: vague
        else: [roots, all-over, colouring, grey-blending]
        pl: [~siwe|siwych|siwizn*|siwiej*|siwki|osiwia*|posiwia*, pokry*|zakry*|przykry* siw*]
        en: [~grey|gray|greys|grays|greying]
      - {id: grey-blending, of: colouring, implies: [men], pl: [~odsiwi*|repigmentacj*|cover, ~tuszowani*|kamuflaż*|maskowani* siw*], en: [grey|gray blending]}
      - id: lightened-strands
        of: colouring
        pl: [~rozświetl*, ~muśnię* słońcem, ~kreatywn*|wielotonow*|multikolor*|multicolor*, ~technik* koloryzacj*|rozjaśni*]
        en: [~sun kissed, ~sunkissed]
      - {id: balayage, of: lightened-strands, else: [ombre, lightened-strands], pl: [baleyage|balayage|baleja*|baleya*|balaya*|balejage|balaja*|flamboyage]}
      - {id: ombre, of: lightened-strands, else: [balayage, lightened-strands], pl: [~ombre|sombre, ~jaśniejsz*|jasn*|rozjaśni* końc*, ~płynn* przejści*]}
      - {id: airtouch, of: lightened-strands, pl: [airtouch|airtuch, air touch]}
      - id: highlights
        of: lightened-strands
        else: [balayage, lightened-strands]
        pl: [pasemk*|pasemek|refleksy|refleksów|refleksami|babylights, baby lights, ~jaśniejsz*|jasn* pasm*|kosmyk*, ~folie|foliach]
        en: [highlights|lowlights|foils, ~streaks]
      - {id: face-framing, of: lightened-strands, else: [highlights], pl: [~konturing|konturowani*|contouring, ~przy|wokół twarzy], en: [money piece, face fram*]}
      - id: bleaching
        of: colouring
        else: [colour-removal]
        pl: [~rozjaśnić|rozjaśnieni*|rozjaśniani*|platyn*|blondynk*, rozjaśnić|rozjaśnieni*|rozjaśniani* + $hair,
          ~na|total blond, ~rozjaśni* + globaln*|całoś*]
        en: [~bleach*|platinum|lighten*, bleach* + $hair, go|going blonde]
      - id: colour-removal
        of: colouring
        else: [bleaching]
        pl: [dekolor*|dekapaż*, ~ściąg*|zdjąć|zdjęci*|usun*|zmyć|pozbyć + kolor*|farb*|czerni|czarn*, ~zejś*|wyjś* z|ze czerni|czarn*|ciemn*|kolor*|rud*, ~kąpiel* rozjaśniając*]
        en: [~colour|color removal|correction|stripping, ~strip*|remov* + colour|color|dye]
      - id: toning
        of: colouring
        pl: [~tonowani*|toner*|tonuj*|stonowa*|tonować|ochłodz*|ochłodzi*|gloss*, ~żółt*|zżółk*|żółkn*|rudzie*, ~odśwież* kolor*|blond*, ~ton w ton]
        en: [~toning|brassy|yellow*]
      - {id: vivid-colour, of: colouring, else: [colouring], pl: [~farb*|pofarb*|przefarb* + różow*|niebiesk*|fiolet*, ~na różowo|niebiesko|zielono|fioletowo, ~pastel*|neon*, ~crazy color*], en: [~vivid|pink|blue|purple]}
      - {id: henna, pl: [~henn*|khadi, ~ziołow*|roślinn*|ziołami + koloryzacj*|farb*], beats: [colouring]}
      - {id: styling, jobs: [styling], else: [blow-dry], listed: [stylizacj*]}
      - id: blow-dry
        of: styling
        else: [styling]
        pl: [~modelowani*|wymodel*|ułoż*|układani*|wysusz*|suszeni*|brushing, ~na szczot*, ~wyciągn*]
        en: [blow dry|out|dried, blowdry|blowout]
        listed: [model|mod]
      - id: occasion-hair
        of: styling
        else: [updo, curls, styling]
        pl: [~okolicznościow*|wieczorow*|okazjonaln*, fryzur* weseln*|wieczorow*|okolicznościow*, ~fryzur*|uczes*|czesani* + $hairdresser-occasion]
        en: [~hair|hairdo|hairstyle|styled + $hairdresser-occasion, ~for a wedding]
      - id: updo
        of: occasion-hair
        else: [occasion-hair]
        pl: [upięci*|upiąć|półupięci*, ~kok|koka|koczek|upnie|spiąć|podpię*, kok|koka + wesel*|ślub*|studniówk*|imprez*|sylwest*]
        en: [updo|chignon, up do, ~bun, ~hair up]
      - id: curls
        of: occasion-hair
        else: [occasion-hair, styling]
        pl: [~loki|loczki|fale|lokówk*|podkręc*|zakręc*|pokręc*|nakręc*, fale|loki + wesel*|ślub*|studniówk*|imprez*|sylwest*]
        en: [~curls|curled|waves]
      - id: bridal
        of: styling
        beats: [updo, curls, occasion-hair]
        else: [updo, occasion-hair]
        pl: [~ślubn*, fryzur* ślubn*, ~pann* młod*, ~mój|swój|własny ślub, ~biorę ślub, ~za mąż, ~do ślubu]
        en: [~bridal|bride, bridal|wedding hair, ~my wedding, ~getting married]
      - {id: trial, beats: [bridal, updo, occasion-hair], pl: [~próbn*|próba|próbę], en: [~trial]}
      - {id: braids, pl: [warkocz*|dobierańc*|dobieran*|cornrow*, ~zapleś*|zaplat*|zaplec*], en: [braid*|plait*]}
      - {id: dreadlocks, pl: [dredy|dredów|dredlok*|afrolok*], en: [dreadlocks|dreads|locs]}
      - {id: perm, beats: [curls, styling], pl: [~trwała|trwałą|trwałej|ondulacj*, ~trwał* lok*|skręt*, ~loki|skręt na stałe], en: [perm|perms|permed]}
      - {id: root-lift, beats: [perm], pl: [~push up, ~odbici*|uniesieni*|unieść + nasady]}
      - id: straightening
        pl: [~prostowani*|wyprostow*|wygładz*, prostowani* + $hair, ~mieć|chcę proste włosy, ~proste + stałe|trwale|dłużej]
        en: [~straighten*|smoothing, hair straightening]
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
        pl: [~zniszczon*|spalon*|przesuszon*|suche|łamliw*|łamią|kruszą|matow*|siano|popalon*]
        en: [~damaged|brittle|fried|dull]
      - id: scalp
        pl: [~skór* głowy, ~łupież*|przetłuszcz*|łojotok*, ~peeling*|piling*]
        en: [~scalp|dandruff]
      - {id: trichology, else: [scalp], pl: [trycholog*|trichoskop*|trychoskop*, ~wypada*|łysie*|przerzedz*], en: [tricholog*, hair loss, ~thinning, ~falling out]}
      - {id: extensions, beats: [keratin], pl: [przedłuż*|zagęszcz*|zagęści*|doczep* + włos*, ~przedłuż*|doczep*, tape on|in], en: [hair extensions, ~extensions|weave]}
      - {id: extensions-refit, beats: [extensions], pl: [~podciąg*|korekt*|przełoż*|przekład* + $hairdresser-extensions], en: [~refit*|moved|maintenance + extensions]}
      - {id: extensions-removal, beats: [extensions], pl: [~zdjąć|zdjęci*|ściąg*|zdejm* + $hairdresser-extensions], en: [~remov* + extensions]}
      - {id: consultation, role: vague, pl: [~konsultacj*|doradz*|porad*], en: [~consult*|advice]}
    facets:
      - id: sex
      - id: age
      - id: length
        values:
          - {id: short, range: [1, 1], pl: [krótki*|krótkie, do ucha|uszu|brody|żuchwy], en: [short, chin length], listed: [kr|krót|s]}
          - {id: medium, range: [2, 2], pl: [średni*|półdług*, do ramion|obojczyk*|szyi], en: [medium, mid|shoulder length, to my|the shoulders], listed: [śr|średn|m]}
          - id: long
            range: [3, 4]
            pl: [długie|długich|długimi|długi, za ramiona, do łopatek, poniżej ramion, do połowy pleców]
            en: [long, past|below my|the shoulders, mid back]
            listed: [l]
          - {id: very-long, range: [4, 4], pl: [bardzo|b|mega|extra dług*, b . dług*, do pasa|bioder|pośladków|tyłka|talii, za łopatki], en: [very|really long, waist], listed: [xl|xxl]}
      - id: tool
        values:
          - {id: clippers}
          - {id: scissors, pl: [nożyczk*], en: [scissor*]}
      - id: venue
