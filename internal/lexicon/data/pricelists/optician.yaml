trades:
  - id: optician
    usual: [eye-test, glasses]
    fillers: [okular*|glasses|specs|spectacles|oczy|oczu|eye|eyes|badani*|korekcyjn*]
    treatments:
      - {id: eye-test, jobs: [eye-test], else: [glasses],
        pl: [~optometryczn*|refrakcj*, ~ostroś* wzroku|widzenia, ~badani*|zbada*|sprawdzi* + oczy|oczu, ~recept*], en: [~prescription]}
      - {id: blur, role: vague, else: [eye-test, glasses], pl: [~widzę|widzi|mruż*|rozmaz*|niewyraźn*|pogorszy*|niedowidz*], en: [~blurr*|squinting|fuzzy, ~cant see|read]}
      - {id: autorefraction, role: minor, else: [eye-test], beats: [eye-test], pl: [autorefrakt*, ~komputerow* badani*|pomiar*]}
      - {id: glasses, jobs: [glasses], else: [eye-test], pl: [~dobór|dobra*|doborem korekcj*]}
      - {id: frames, else: [glasses], pl: [~dobór|dobra*|wybra*|wybór|wyborze|stylizacj* opraw*], en: [~choos*|pick* + frames]}
      - {id: contact-lenses, jobs: [contact-lenses], beats: [eye-test], pl: [~kontakty|kontaktolog*, szkła|szkieł kontaktow*]}
      - {id: lens-training, else: [contact-lenses], beats: [contact-lenses],
        pl: [~nauk*|naucz*|umiem + zakłada*|założ*|zdejmow*|aplikacj*], en: [~learn*|teach|how + put|insert*]}
      - {id: lens-check, else: [contact-lenses], beats: [contact-lenses], pl: [~kontrol* + soczew*], en: [~aftercare, ~lens check*]}
      - {id: ortho-k, beats: [contact-lenses], pl: [ortokorekc*|ortosoczew*, ~soczew* + nocn*|noc], en: [ortho k, orthokeratology]}
      - {id: glazing, beats: [contact-lenses, glasses],
        pl: [~wymian*|wymieni*|montaż*|wstawi*|wprawi*|oprawieni*|nowe|porysow* + szkł*|szkieł*, ~wymian*|montaż* soczewek, ~soczew* okularow*, ~wykonani* okularów],
        en: [reglaz*, ~new|replac*|scratched + lens|lenses + frame*|glasses]}
      - {id: repair, jobs: [repair], pl: [~napraw*], en: [~repair*]}
      - {id: soldering, of: repair, else: [repair], pl: [~lutow*|zlutow*|spawa*|zespawa*], en: [~solder*|weld*]}
      - {id: temple, of: repair, else: [repair], pl: [~zausznik*|zawias*|flex*], en: [~hinge|arm|temple]}
      - {id: nose-pads, of: repair, role: minor, else: [repair], pl: [~nosk*|nosek|nanośnik*|nanosk*], en: [nose pad*]}
      - {id: screw, of: repair, role: minor, else: [repair, adjustment], pl: [~śrub*], en: [~screw*]}
      - {id: cord, of: repair, role: minor, else: [repair], pl: [~żyłk*], en: [~nylon]}
      - {id: adjustment, role: minor, else: [repair],
        pl: [~regulacj*|wyregul*|prostow*|wyprostow*|dogi*|spadaj*|zsuwaj*|zjeżdżaj*|krzyw*|wygię*|pogię*|uciskaj*|luźn*], en: [~adjust*|slipping|sliding|bent|loose|tighten*|crooked]}
      - {id: cleaning, role: minor, pl: [~czyszcz*|wyczy*|myjk*|myjce|ultradźwięk*], en: [~clean*]}
      - {id: tinting, pl: [~barwieni*|zabarwi*|przyciemni*], en: [~tint*]}
      - {id: eye-pressure, pl: [tonometri*, ~ciśnieni*|jaskr*, ciśnieni* wewnątrzgałkow*|śródgałkow*|oka, ciśnieni* w oku|oczach], en: [eye pressure, ~glaucoma]}
      - {id: visual-field, pl: [perymetri*, pola|pole widzenia], en: [visual field*]}
      - {id: fundus, pl: [dna|dno oka, ~siatkówk*|funduskamer*], en: [~retina*|fundus]}
      - {id: oct, pl: [~oct|tomografi*]}
      - {id: topography, pl: [~topografi*|keratometri*|pachymetri*|rogówk*], en: [~cornea*]}
      - {id: dry-eye, pl: [such* oka|oko|oczy, film* łzow*, ~schirmer*|pieką|łzawi*], en: [dry eye*]}
      - {id: colour-vision, pl: [daltoni*|ishihar*, ~barw|kolorów], en: [colour|color blind*|vision]}
      - {id: binocular, else: [eye-test], pl: [obuoczn*|ortoptyczn*, ~zez|zeza|zezuje|pryzm*|podwójn*], en: [~binocular|prism*, ~double vision]}
      - {id: vision-therapy, pl: [terapi*|trening* widzenia|wzroku|wzrokow*, ćwiczeni* ortoptyczn*|wzroku|oczu, leniw* oko|oka], en: [vision therapy, lazy eye]}
      - {id: myopia-control, else: [eye-test], pl: [~kontrol*|hamowa*|spowolni*|progresj* krótkowzroczn*, miyosmart|stellest|misight], en: [myopia control|management]}
      - {id: ophthalmology, pl: [~okulist*|okuliśc*], en: [~ophthalmolog*]}
      - {id: laser, pl: [laserow* korekcj*, korekcj* laserow*, lasik, ~zaćm*], en: [laser eye, ~cataract*]}
      - {id: certificate, role: minor, pl: [~zaświadczeni*], en: [~certificate]}
    facets:
      - id: age
      - id: venue
      - id: lens
        values:
          - {id: single-vision, role: usual, pl: [jednoogniskow*|sferyczn*|zwykł*, do czytania|dali], en: [single vision, reading]}
          - {id: progressive, role: special, pl: [progresyw*|multifokal*|wieloogniskow*|dwuogniskow*], en: [varifocal*|progressive*|multifocal*|bifocal*]}
          - {id: toric, pl: [toryczn*|astygmat*|cylind*], en: [toric|astigmat*]}
          - {id: rigid, role: special, pl: [tward*|rgp|skleraln*], en: [rigid|hard|scleral]}
          - {id: office, role: special, pl: [biurow*, do komputera], en: [office|computer]}
          - {id: drivers, role: special, pl: [kierowc*], en: [driving|driver*]}
