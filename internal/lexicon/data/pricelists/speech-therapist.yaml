trades:
  - id: speech-therapist
    usual: [consultation, diagnosis, therapy]
    fillers: [logopedyczn*|mowy|mowa|mową|mówi*|speech|terapi*|zajęci*|sesj*|therapy|problem*|indywidualn*]
    treatments:
      - {id: consultation, jobs: [consultation], role: vague, else: [diagnosis, therapy], pl: [~porad*]}
      - {id: diagnosis, jobs: [diagnosis], else: [consultation], pl: [~zdiagnoz*|zbada*|badani*|ocen*|sprawdzi*], en: [~assess*|evaluat*|check*]}
      - {id: screening, of: diagnosis, role: minor, else: [diagnosis], pl: [~przesiew*], en: [~screening]}
      - {id: therapy, jobs: [therapy], else: [consultation], pl: [~ćwiczeni*|zajęci*], listed: [terapia]}
      - {id: articulation, of: therapy, else: [therapy, diagnosis, consultation],
        pl: [~wad* wymowy, ~wymawia*|wymow*|artykulac*|dyslali*|głosk*|głosek|niewyraźn*], en: [~pronounc*|pronunciation|articulation|sounds]}
      - {id: lisp, of: articulation, else: [articulation, therapy, diagnosis, consultation], pl: [~seplen*|sygmatyzm*|międzyzębow*|sz|cz], en: [~lisp*]}
      - {id: rhotacism, of: articulation, else: [articulation, therapy, diagnosis, consultation], pl: [~r|reran*|rotacyzm*]}
      - {id: delay, of: therapy, else: [diagnosis, consultation, therapy],
        pl: [~opóźni*|orm|alali*|niemówiąc*, ~nie|mało mówi, ~rozw* mowy, ~kilka|pojedyncze słów|słowa], en: [~delay*, ~not|isnt|doesnt talk*|speak*, ~late talker]}
      - {id: stutter, jobs: [stutter], of: therapy, else: [therapy, diagnosis, consultation], pl: [~zacina*|niepłynn*|giełkot*|płynnoś*], en: [~fluency]}
      - {id: neurological, jobs: [neurological], beats: [therapy], pl: [~neurolog*]}
      - {id: neurological-consultation, of: neurological, else: [neurological], pl: [konsultacj*|diagnoz* neurologoped*]}
      - {id: aphasia, of: neurological, else: [neurological], beats: [therapy], pl: [~afazj*|dyzartri*|udar*|wylew*|parkinson*, ~po udarze|wylewie], en: [~aphasia|stroke, ~after a stroke]}
      - {id: feeding, else: [early, neurological], beats: [therapy],
        pl: [problem*|kłopot* + ssaniem|gryzieniem|żuciem + niemowl*|dziec*|noworod*, terapi* karmienia,
          ~karmieni*|ssani*|ssie|ssać|gryzie*|gryźć|żuci*|wybiórcz*|jedzeni*|krztusi|piersi], en: [~feeding|latch*|chew*|picky]}
      - {id: swallowing, else: [neurological, myofunctional], pl: [dysfagi*, ~połyka*|przełyka*], en: [dysphagia, ~swallow*]}
      - {id: early, implies: [baby], else: [neurological, consultation], pl: [~wczesn* interwencj*|wspomagani*], en: [~early intervention]}
      - {id: tongue-tie, else: [diagnosis, consultation], beats: [diagnosis], pl: [~wędzideł*|frenotomi*], en: [tongue tie*]}
      - {id: myofunctional, of: therapy, else: [therapy],
        pl: [miofunkc*, ~mft|ortodon*|zgryz*, ~oddycha* + usta*|buzi*, ~otwart* buzi*, ~pozycj*|ułożeni*|pionizacj* język*], en: [myofunctional, ~tongue thrust, ~mouth breath*]}
      - {id: voice, beats: [therapy], pl: [emisj* głosu, tracę|zdzieram głos, ćwiczeni* + głos|głosu, ~głos|głosu|głosem|chryp*|dysfoni*|strun*], en: [~voice|hoarse*|vocal]}
      - {id: diction, else: [voice], beats: [therapy], pl: [~dykcj*|wystąpie*|medialn*|autoprezentacj*], en: [~diction|elocution, ~public speaking]}
      - {id: accent, pl: [~akcent*|obcokrajow*|cudzoziem*], en: [~accent]}
      - {id: aac, beats: [therapy], pl: [~aac|pecs|makaton*|piktogram*, komunikacj* alternatywn*|wspomagając*, ~alternatywn*], en: [~nonverbal]}
      - {id: autism, of: therapy, else: [neurological, therapy], pl: [~autyz*|spektrum|asd], en: [~autis*]}
      - {id: hearing, beats: [therapy], pl: [surdologoped*, ~niedosłuch*|ślimakow*|niedosłysz*], en: [~cochlear|deaf]}
      - {id: auditory-training, beats: [therapy], pl: [tomatis*|johansen*|neuroflow|warnke*, trening* słuchow*, ~przetwarzani* słuchow*], en: [auditory training|processing]}
      - {id: sensory, beats: [therapy, diagnosis], pl: [integracj* sensoryczn*, ~si|sensoryczn*], en: [sensory integration]}
      - {id: reading, beats: [therapy], pl: [~czytani*|dysleksj*|sylabow*, ~metod* krakowsk*], en: [~reading|dyslexia]}
      - {id: hand, beats: [therapy], pl: [terapi* ręki, grafomotory*]}
      - {id: massage, pl: [~masaż*, ~castillo], en: [~massage]}
      - {id: electrostimulation, pl: [~elektrostymul*]}
      - {id: taping, role: minor, pl: [logotaping*, ~kinesiotap*|kinezjotap*|taping*|tejp*|plastr*]}
      - {id: report, role: minor, pl: [~opini*|zaświadczeni*], en: [~report|letter]}
    facets:
      - id: age
      - id: adults-only # Most clients are children, so a line for adults is the exception.
        values:
          - {id: grown-up, role: special, pl: [dorosł*|dorośli, mąż|męża|żona|żony|tata|taty|dziad*|babci*, seplenię|jąkam|wymawiam|mówię], en: [adult*, for myself]}
      - id: minutes
      - id: visit
      - id: venue
        values:
          - {id: at-home, pl: [w domu], en: [at home]}
      - id: party
