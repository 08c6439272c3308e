sets:
  tailor-short:
    pl: [skróc*|skraca*|podwin*|podłoż*|przykróc*|ucią*, za długie|długi|długa]
    en: [shorten*|hem|hemmed|hemming, too long, take|taken up]

trades:
  - id: tailor
    usual: [alterations, consultation, hemming]
    fillers: [krawiec*|krawc*, tailor*|seamstress*, kupi*, bought, ulubion*]
    treatments:
      - id: consultation
        role: vague
        else: [alterations]
        pl: [~konsultacj*|przymiark*|wycen*|upięci*, ~zdjęcie miary]
        en: [~fitting|consultation]
      - {id: alterations, jobs: [alterations], else: [narrowing], pl: [~poprawk*|przerobi*|dopasow*], en: [~alter|altered]}
      - {id: hemming, jobs: [hemming], pl: [~$tailor-short, ~obszy*|obręb*|podszyci*, ~ciągn* + ziemi]}
      - {id: sleeves, beats: [hemming], pl: [~$tailor-short + rękaw*|sleeve*]}
      - {id: straps, else: [alterations], beats: [hemming], pl: [~ramiącz*], en: [~straps]}
      - id: narrowing
        of: alterations
        else: [alterations]
        pl: [~zwęż*|zwęzi*|taliow*|wytaliow*|zebrać|zmniejsz*|zaszewk*|schud*, ~zwęż*|zwęzi*|taliow* + $garment, ~za duż*|luźn*|szerok*|obszern*,
          ~spadają|odstaj*|wisi]
        en: [~taper*|slimmed|narrowed, ~too big|loose|wide|baggy, ~take|taken|taking in + $garment, ~lost weight]
      - id: widening
        of: alterations
        else: [alterations]
        pl: [~poszerz*|wypuści*|powiększ*|klin*|przyty*, ~poszerz* + $garment, ~za ciasn*|mał*|wąsk*, ~nie dopina*]
        en: [~too tight|small, ~let|letting out + $garment]
      - {id: lengthening, else: [alterations], pl: [~podłuż*|wydłuż*|przedłuż*, ~za krótk*], en: [~lengthen*, ~too short, ~let down]}
      - {id: zip, jobs: [zip], beats: [mending], pl: [~rozporek|rozpork*|ekspres + wymian*]}
      - {id: slider, of: zip, else: [zip], pl: [~maszynk*|wózek|wózka|rozchodzi|rozjeżdża], en: [~slider|puller]}
      - {id: lining, beats: [mending], pl: [~podszewk*|podszewce], en: [~lining|reline*]}
      - id: mending
        else: [seam, patch]
        pl: [~cerow*|zacerow*|dziur*|przetar*|przetarł*|rozdar*|podar*|rozerwa*|zaszy*|mole]
        en: [~darn*|mend*|hole|holes|torn|ripped|tear|rip|tore]
        listed: [napraw*]
      - id: seam
        of: mending
        else: [mending]
        pl: [~szew|szwu|szwie|szwy|szwów|zszy*|rozpru*|pruje|popru*|przeszyci*|rozpruci*]
        en: [~seam|seams|split]
      - {id: patch, of: mending, else: [mending], pl: [~łata|łaty|łatę|łatk*|łatani*|załata*], en: [~patch*]}
      - {id: badge, pl: [~naszywk*|naszywek|aplikacj*|emblemat*], en: [~badge*]}
      - {id: button, role: minor, beats: [mending], pl: [~guzik*|guzicz*], en: [~button|buttons]}
      - {id: buttonhole, role: minor, beats: [button, mending], pl: [~dziurk* + guzik*, ~obszyci* dziur*], en: [~buttonhole*]}
      - {id: snap, role: minor, pl: [~napa|napy|nap|napę|zatrzask*|haftk*|nit|nity], en: [~snap|snaps|stud*]}
      - {id: elastic, pl: [~gumk*|gumy|gumę|guma|ściągacz*], en: [~elastic]}
      - {id: pocket, else: [mending], beats: [mending], pl: [~kieszeń|kieszeni*|kieszonk*], en: [~pocket*]}
      - {id: collar, pl: [~kołnierz*], en: [~collar]}
      - {id: embroidery, pl: [~haft|haftu|haftow*|wyhaft*|monogram*], en: [~embroider*]}
      - {id: pressing, pl: [~prasow*|wyprasow*|uprasow*], en: [~iron*|press*|steam*]}
      - {id: made-to-measure, jobs: [made-to-measure], pl: [~uszy*|szycie, ~na miarę|wymiar], en: [~bespoke]}
    facets:
      - id: garment
        bare: alterations
        values:
          - id: trousers
            pl: [spodni*|spodenk*|nogaw*|jeans*|dżins*, spodni* od|z garnituru, spodni* garniturow*]
            en: [trouser*|pants|chinos, suit trousers|pants]
          - {id: skirt, pl: [spódnic*], en: [skirt*]}
          - {id: dress, pl: [sukien*|sukni*|kieck*], en: [dress|dresses|gown]}
          - {id: blazer, pl: [marynar*|żakiet*|garnitur|garnituru|smoking*], en: [blazer|suit|tuxedo, suit jacket]}
          - {id: outerwear, pl: [kurtk*|kurtce|kurtek|płaszcz*|parka|parki|kożuch*|futr*], en: [jacket*|coat*]}
          - {id: shirt, pl: [koszul*|bluzk*|bluzce], en: [shirt*|blouse]}
          - {id: sweater, pl: [swet*|bluza|bluzy|bluzie|bluzę], en: [sweater|jumper|hoodie]}
          - {id: waistcoat, pl: [kamizel*], en: [waistcoat|vest]}
          - {id: curtains, role: special, pl: [zasłon*|firan*], en: [curtain*|drapes]}
          - {id: linen, role: special, pl: [obrus*|pościel*|poszewk*|poduszk*], en: [tablecloth|bedding|cushion*]}
          - {id: bag, role: special, pl: [torb*|toreb*|plecak*|namiot*|butach|butów|kozak*], en: [bag|backpack|tent|boots]}
      - id: occasion
        bare: alterations
        values:
          - {id: bridal, role: special, pl: [ślubn*], en: [wedding dress|gown, bridal]}
          - {id: evening, role: special, pl: [wieczorow*|balow*|studniówk*], en: [evening|prom|ball]}
      - id: material
        values:
          - {id: denim, pl: [jeans*|dżins*], en: [denim]}
          - {id: formal-cloth, pl: [garniturow*|materiałow*|wizytow*|eleganck*|taśmą, od garnituru], en: [suit trousers|pants]}
          - {id: leather, role: special, pl: [skór*|ramonesk*|zamsz*], en: [leather|suede]}
      - id: part
        bare: narrowing
        values:
          - {id: waist, pl: [pasie|pas|pasa|talii], en: [waist*]}
          - {id: legs, pl: [nogaw*], en: [legs]}
      - id: finish
        values:
          - {id: original-hem, role: special, pl: [oryginaln*|fabryczn*], en: [original]}
      - id: urgency
