sets:
  tailor-short:
    pl: [skróc*|skraca*|podwin*|podłoż*|przykróc*|ucią*, za długie|długi|długa, skróć*|podci*|obci*|przyci*|podszy*|krótsz*|przydług*|skr,
      zbyt długie|długi|długa, depcz*|przydept*|nadept*, ciągn*|wlecze|wloką się]
    en: [shorten*|hem|hemmed|hemming, too long, take|taken up, shorter, turn|turned up, drag*]
trades:
  - id: tailor
    usual: [alterations, consultation, hemming]
    fillers: [krawiec*|krawc*, tailor*|seamstress*, kupi*, bought, ulubion*]
    treatments:
      - id: consultation
        role: vague
        else: [alterations]
        pl: [~konsultacj*|przymiark*|wycen*|upięci*, ~zdjęcie miary, ~doradzi*|zmierzy*]
        en: [~fitting|consultation]
      - {id: alterations, jobs: [alterations], else: [narrowing], pl: [~poprawk*|przerobi*|dopasow*], en: [~alter|altered]}
      - {id: hemming, jobs: [hemming], pl: [~$tailor-short, ~obszy*|obręb*|podszyci*, ~$tailor-short + oryg|org|oryginaln*|fabryczn* + przeszyci*|szew|szwem|szwu,
          ~ciągn* + ziemi]}
      - {id: sleeves, beats: [hemming], pl: [~$tailor-short + rękaw*|sleeve*, ~rękaw* + zakrywa*|dłonie|palc*, ~mankiet* + $tailor-short]}
      - {id: straps, else: [alterations], beats: [hemming], pl: [~ramiącz*], en: [~straps]}
      - id: narrowing
        of: alterations
        else: [alterations]
        pl: [~zwęż*|zwęzi*|taliow*|wytaliow*|zebrać|zmniejsz*|zaszewk*|schud*, ~zwęż*|zwęzi*|taliow* + $garment, ~za duż*|luźn*|szerok*|obszern*,
          ~spadają|odstaj*|wisi, ~dopasowan* do figury|sylwetki,
          ~wcięci*|węższ*|wyszczupl*|slim|rurki|zwęź*|spada|zsuwa*|wiszą|workowat*|luzu|zbierani*|zebrani*|ująć|ujęci*|wcią*,
          ~zbyt duż*|luźn*|szerok*, ~jak worek, ~zrzuci* + kg|kilo*]
        en: [~taper*|slimmed|narrowed, ~too big|loose|wide|baggy, ~take|taken|taking in + $garment, ~lost weight,
          ~slimmer|narrower|tighter|gapes, ~fall|falling down|off, ~take|taken|taking in]
      - id: widening
        of: alterations
        else: [alterations]
        pl: [~poszerz*|wypuści*|powiększ*|klin*|przyty*, ~poszerz* + $garment, ~za ciasn*|mał*|wąsk*, ~nie dopina*,
          ~ciśnie|cisną|uwiera*|opina*|pije|piją|utył*|popuści*|rozszerz*|szersz*|luźniejsz*|przyciasn*,
          ~nie mieszczę|wchodzę|dopinam|zapnę|dopnę, ~nie mogę się dopiąć|zapiąć|zmieścić, ~nie mogę dopiąć, ~zbyt ciasn*|mał*|wąsk*]
        en: [~too tight|small, ~let|letting out + $garment, ~wider|looser, ~gained weight, ~put on weight, ~let out]
      - id: lengthening
        else: [alterations]
        pl: [~podłuż*|wydłuż*|przedłuż*, ~za krótk*, ~dłuższ*|przykrótk*|wyrósł|wyrosł*, ~zbyt krótk*]
        en: [~lengthen*, ~too short, ~let down, ~longer]
      - id: zip
        jobs: [zip]
        beats: [mending]
        pl: [~rozporek|rozpork*|ekspres + wymian*, ~zamk*|zameczek|ekler*|błyskawiczn*|zasuwak*|ząbki|zapięci*, ~nie zasuwa|zasunę,
          rozporek|rozpork*]
        en: [~fly]
        listed: [zam]
      - {id: slider, of: zip, else: [zip], pl: [~maszynk*|wózek|wózka|rozchodzi|rozjeżdża], en: [~slider|puller]}
      - id: lining
        beats: [mending]
        pl: [~podszewk*|podszewce, ~podpink*|ocieplin*, ~materiał* + środku|wewnątrz|spodem]
        en: [~lining|reline*, ~inner|inside fabric|layer]
        listed: [podsz]
      - id: mending
        else: [seam, patch]
        pl: [~cerow*|zacerow*|dziur*|przetar*|przetarł*|rozdar*|podar*|rozerwa*|zaszy*|mole,
          ~rozdarł*|naderwa*|wygryz*|pogryz*|przegryz*|wypal*|przypal*|zahaczy*|przetarci*|wytar*|naddar*|sztukow*]
        en: [~darn*|mend*|hole|holes|torn|ripped|tear|rip|tore, ~moth*|worn]
        listed: [napraw*, cer]
      - id: seam
        of: mending
        else: [mending]
        pl: [~szew|szwu|szwie|szwy|szwów|zszy*|rozpru*|pruje|popru*|przeszyci*|rozpruci*,
          ~pękł*|puści*|rozeszł*|rozszed*|odpru*|sprut* + $garment]
        en: [~seam|seams|split, ~unstitched, ~came|coming apart|undone]
      - {id: patch, of: mending, else: [mending], pl: [~łata|łaty|łatę|łatk*|łatani*|załata*, ~łat|łatek|podklei*], en: [~patch*]}
      - {id: badge, pl: [~naszywk*|naszywek|aplikacj*|emblemat*, ~logo|tarcz*|sprawnoś*|pagon*], en: [~badge*]}
      - {id: button, role: minor, beats: [mending], pl: [~guzik*|guzicz*], en: [~button|buttons, ~buttons], listed: [guz]}
      - {id: buttonhole, role: minor, beats: [button, mending], pl: [~dziurk* + guzik*, ~obszyci* dziur*], en: [~buttonhole*]}
      - id: snap
        role: minor
        pl: [~napa|napy|nap|napę|zatrzask*|haftk*|nit|nity, ~rzep|rzepy|rzepa|rzepów]
        en: [~snap|snaps|stud*, ~velcro|popper*]
      - {id: elastic, pl: [~gumk*|gumy|gumę|guma|ściągacz*, ~sznurek|sznurk*|troczek], en: [~elastic]}
      - {id: pocket, else: [mending], beats: [mending], pl: [~kieszeń|kieszeni*|kieszonk*], en: [~pocket*]}
      - {id: collar, pl: [~kołnierz*, ~mankiet*], en: [~collar, ~cuff|cuffs]}
      - {id: embroidery, pl: [~haft|haftu|haftow*|wyhaft*|monogram*, ~wyszy*|inicjał*], en: [~embroider*, ~initials|monogram*]}
      - {id: pressing, pl: [~prasow*|wyprasow*|uprasow*], en: [~iron*|press*|steam*]}
      - id: made-to-measure
        jobs: [made-to-measure]
        pl: [~uszy*|szycie, ~na miarę|wymiar, ~szyty|szyta|szyte|szytą|miarow*, ~od zera|podstaw, ~własn*|mojego|swojego materiału]
        en: [~bespoke, ~from scratch, ~custom made]
      - {id: belt-loop, pl: [~szlufk*|szlufek], en: [~belt loop*], role: minor, else: [mending, seam]}
      - {id: shoulders, pl: [~ramion*|barkach + zwęż*|zwęzi*|szerok*], en: [~shoulders], of: narrowing, else: [narrowing, alterations]}
    facets:
      - id: garment
        bare: alterations
        values:
          - id: trousers
            pl: [spodni*|spodenk*|nogaw*|jeans*|dżins*, spodni* od|z garnituru, spodni* garniturow*,
              portk*|gacie|gaci|sztruks*|chinos*|dresy|bojówk*|szort*|legins*|spod]
            en: [trouser*|pants|chinos, suit trousers|pants, shorts|slacks]
          - {id: skirt, pl: [spódnic*], en: [skirt*], listed: [spódn|spód]}
          - {id: dress, pl: [sukien*|sukni*|kieck*, kiecce|kreacj*], en: [dress|dresses|gown], listed: [suk]}
          - id: blazer
            pl: [marynar*|żakiet*|garnitur|garnituru|smoking*, garniak*|gajer*|frak*]
            en: [blazer|suit|tuxedo, suit jacket]
            listed: [maryn|mar]
          - id: outerwear
            pl: [kurtk*|kurtce|kurtek|płaszcz*|parka|parki|kożuch*|futr*,
              puchówk*|puchówce|kurteczk*|ramonesk*|prochow*|trencz*|wiatrówk*|softshell*|palto|palta|parce]
            en: [jacket*|coat*, parka|puffer|anorak]
          - {id: shirt, pl: [koszul*|bluzk*|bluzce], en: [shirt*|blouse]}
          - {id: sweater, pl: [swet*|bluza|bluzy|bluzie|bluzę, kardigan*|golf|golfie|polar*], en: [sweater|jumper|hoodie, cardigan]}
          - {id: waistcoat, pl: [kamizel*], en: [waistcoat|vest]}
          - {id: curtains, role: special, pl: [zasłon*|firan*, kotar*], en: [curtain*|drapes], listed: [zasł]}
          - {id: linen, role: special, pl: [obrus*|pościel*|poszewk*|poduszk*], en: [tablecloth|bedding|cushion*]}
          - {id: bag, role: special, pl: [torb*|toreb*|plecak*|namiot*|butach|butów|kozak*], en: [bag|backpack|tent|boots]}
      - id: occasion
        bare: alterations
        values:
          - id: bridal
            role: special
            pl: [ślubn*, sukni*|sukien* do ślubu, sukni*|sukien* + mój|swój|własny|nasz ślub, pann* młod*]
            en: [wedding dress|gown, bridal, bride]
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
          - {id: original-hem, role: special, pl: [oryginaln*|fabryczn*, oryg|org], en: [original]}
      - id: urgency
