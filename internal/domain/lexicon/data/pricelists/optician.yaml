trades:
  - id: optician
    usual: [eye-test, glasses]
    fillers: [okular*|glasses|specs|spectacles|oczy|oczu|eye|eyes|badani*|korekcyjn*, okul]
    treatments:
      - {id: eye-test, jobs: [eye-test], else: [glasses], pl: [~optometryczn*|refrakcj*, ~ostroś* wzroku|widzenia,
          ~badani*|zbada*|sprawdzi* + oczy|oczu, ~recept*, ~wada|wadę|wady + pogłębi*|sprawdzi*|zmieni*|zmierzy*|jaką, ~za słabe],
        en: [~prescription], listed: [bad + wzroku|dzieci|dziecka, optom*, bad|badanie + zak|zakup*]}
      - {id: blur, role: vague, else: [eye-test, glasses], pl: [~widzę|widzi|mruż*|rozmaz*|niewyraźn*|pogorszy*|niedowidz*,
          ~tablicy|literk*|zamazan*|zlewa*|rozmyw*|mgłą|mgłę, ~odsuwa* + gazet*|telefon*|książk*], en: [~blurr*|squinting|fuzzy, ~cant see|read]}
      - {id: autorefraction, role: minor, else: [eye-test], beats: [eye-test], pl: [autorefrakt*, ~komputerow* badani*|pomiar*]}
      - {id: glasses, jobs: [glasses], else: [eye-test], pl: [~dobór|dobra*|doborem korekcj*]}
      - {id: frames, else: [glasses], pl: [~dobór|dobra*|wybra*|wybór|wyborze|stylizacj* opraw*,
          ~pasuj*|pasowa*|doradz*|przymierz*|pomoc* + opraw*], en: [~choos*|pick* + frames, ~suit*|try|advice + frames],
        listed: [dob*|wyb* + opraw*]}
      - {id: contact-lenses, jobs: [contact-lenses], beats: [eye-test], pl: [~kontakty|kontaktolog*, szkła|szkieł kontaktow*, ~zamiast okularów,
          ~jednodniówk*|kontaktów|kontaktach], listed: [sk]}
      - {id: lens-training, else: [contact-lenses], beats: [contact-lenses], pl: [~nauk*|naucz*|umiem + zakłada*|założ*|zdejmow*|aplikacj*,
          ~włoży*|wkłada*|wyjmow*|wyjąć|zdjąć|zakłada*|założy* + soczew*|kontakt* + jak|potrafię|boję|pokaż*|pokaza*],
        en: [~learn*|teach|how + put|insert*], listed: [nauk* zakł*]}
      - {id: lens-check, else: [contact-lenses], beats: [contact-lenses], pl: [~kontrol* + soczew*, ~soczew* + uwiera*|drażni*|leżą],
        en: [~aftercare, ~lens check*], listed: [kontr|kontrola + sk|socz*]}
      - {id: ortho-k, beats: [contact-lenses], pl: [ortokorekc*|ortosoczew*, ~soczew* + nocn*|noc, ~soczew* + spani*|śpi*|spać], en: [ortho k,
          orthokeratology, ~overnight + lens*, ~lens* + while|when|during + sleep*|asleep]}
      - {id: glazing, beats: [contact-lenses, glasses], pl: [~wymian*|wymieni*|montaż*|wstawi*|wprawi*|oprawieni*|nowe|porysow* + szkł*|szkieł*,
          ~wymian*|montaż* soczewek, ~soczew* okularow*, ~wykonani* okularów, ~szkł*|szkieł* + swoj*|moich|star*|własn* + opraw*,
          ~szkł*|szkieł* + stłuk*|zbił*|pękł*|rysy|zarysow*|przełoż*], en: [reglaz*, ~new|replac*|scratched + lens|lenses + frame*|glasses,
          ~lenses + own|old|existing + frame*], listed: [wym|wstaw*|mont* + szk*]}
      - {id: repair, jobs: [repair], pl: [~napraw*, ~sklei*|rozpadł*|połama*|rozlecia*|nadepn*], en: [~repair*], listed: [napr]}
      - {id: soldering, of: repair, else: [repair], pl: [~lutow*|zlutow*|spawa*|zespawa*, ~metalow* + pękł*|złama*|odłama*|puści*],
        en: [~solder*|weld*, ~metal + snapped|broke*]}
      - {id: temple, of: repair, else: [repair], pl: [~zausznik*|zawias*|flex*, ~nóżk*|uszko|pałąk*|rączk*|ramię], en: [~hinge|arm|temple]}
      - {id: nose-pads, of: repair, role: minor, else: [repair], pl: [~nosk*|nosek|nanośnik*|nanosk*,
          ~gumk*|silikon*|podkładk*|poduszeczk* + nos*|okular*], en: [nose pad*]}
      - {id: screw, of: repair, role: minor, else: [repair, adjustment], pl: [~śrub*, ~wkręt*|odkręci*|dokręci*|wykręci*], en: [~screw*]}
      - {id: cord, of: repair, role: minor, else: [repair], pl: [~żyłk*], en: [~nylon]}
      - {id: adjustment, role: minor, else: [repair],
        pl: [~regulacj*|wyregul*|prostow*|wyprostow*|dogi*|spadaj*|zsuwaj*|zjeżdżaj*|krzyw*|wygię*|pogię*|uciskaj*|luźn*,
          ~usiadł*|wygiął*|rozgię*|powygina*|skrzywi*|cisną|uwieraj*|ciasn*|lecą|podgi*|dopasowa* + okular*|opraw*],
        en: [~adjust*|slipping|sliding|bent|loose|tighten*|crooked, ~sat on, ~wonky|pinch*|tight|slide|slip], listed: [regul*|prost]}
      - {id: cleaning, role: minor, pl: [~czyszcz*|wyczy*|myjk*|myjce|ultradźwięk*, ~umyć|brudn*|doczy*], en: [~clean*, ~dirty]}
      - {id: tinting, pl: [~barwieni*|zabarwi*|przyciemni*, ~zafarbow*|ufarbow*|pofarbow*], en: [~tint*]}
      - {id: eye-pressure, pl: [tonometri*, ~ciśnieni*|jaskr*, ciśnieni* wewnątrzgałkow*|śródgałkow*|oka, ciśnieni* w oku|oczach],
        en: [eye pressure, ~glaucoma], listed: [ciśn*, ciśn* + oku|oka]}
      - {id: visual-field, pl: [perymetri*, pola|pole widzenia, ~widz* + bokach|boczne|obwodow*], en: [visual field*, ~peripheral]}
      - {id: fundus, pl: [dna|dno oka, ~siatkówk*|funduskamer*], en: [~retina*|fundus]}
      - {id: oct, pl: [~oct|tomografi*]}
      - {id: topography, pl: [~topografi*|keratometri*|pachymetri*|rogówk*], en: [~cornea*]}
      - {id: dry-eye, pl: [such* oka|oko|oczy, film* łzow*, ~schirmer*|pieką|łzawi*, ~piasek|piasku|szczypi*|wysusz*|suche|suchoś*], en: [dry eye*,
          ~gritty]}
      - {id: colour-vision, pl: [daltoni*|ishihar*, ~barw|kolorów, ~myl*|rozróżnia* + kolor*], en: [colour|color blind*|vision]}
      - {id: binocular, else: [eye-test], pl: [obuoczn*|ortoptyczn*, ~zez|zeza|zezuje|pryzm*|podwójn*, ~zezow*, ~ucieka* + oko|oczko],
        en: [~binocular|prism*, ~double vision, ~crossed|cross eye*]}
      - {id: vision-therapy, pl: [terapi*|trening* widzenia|wzroku|wzrokow*, ćwiczeni* ortoptyczn*|wzroku|oczu, leniw* oko|oka],
        en: [vision therapy, lazy eye]}
      - {id: myopia-control, else: [eye-test], pl: [~kontrol*|hamowa*|spowolni*|progresj* krótkowzroczn*, miyosmart|stellest|misight,
          ~wad*|minus* + rośnie|rosną|zahamow*|zatrzyma*], en: [myopia control|management]}
      - {id: ophthalmology, pl: [~okulista|okulisty|okulistę|okuliście|okulistą|okulistk*|okulistyczn*], en: [~ophthalmolog*]}
      - {id: laser, pl: [laserow* korekcj*, korekcj* laserow*, lasik, ~zaćm*], en: [laser eye, ~cataract*]}
      - {id: certificate, role: minor, pl: [~zaświadczeni*], en: [~certificate]}
    facets:
      - id: age
        values:
          - {id: child, pl: [tablicy]}
      - id: venue
      - id: lens
        values:
          - {id: single-vision, role: usual, pl: [jednoogniskow*|sferyczn*|zwykł*, do czytania|dali], en: [single vision, reading]}
          - {id: progressive, role: special, pl: [progresyw*|multifokal*|wieloogniskow*|dwuogniskow*,
              czytani*|blisk*|bliż* + dali|daleka|daleko + jedne|jednych|jednym|naraz|jednocześnie|zarówno, progres*,
              do dali|daleka + czytani*|blisk*|bliż* + jedne|jednych|jednym|naraz|jednocześnie|zarówno],
            en: [varifocal*|progressive*|multifocal*|bifocal*, near|reading|close + far|distance + both|one]}
          - {id: toric, pl: [toryczn*|astygmat*|cylind*], en: [toric|astigmat*]}
          - {id: rigid, role: special, pl: [tward*|rgp|skleraln*], en: [rigid|hard|scleral]}
          - {id: office, role: special, pl: [biurow*, do komputera], en: [office|computer]}
          - {id: drivers, role: special, pl: [kierowc*, do jazdy, za kierownicą], en: [driving|driver*]}
