trades:
  - id: speech-therapist
    usual: [consultation, diagnosis, therapy]
    fillers: [logopedyczn*|mowy|mowa|mową|mówi*|speech|terapi*|zajęci*|sesj*|therapy|problem*|indywidualn*]
    treatments:
      - {id: consultation, jobs: [consultation], role: vague, else: [diagnosis, therapy], pl: [~porada|porady|poradę|poradzić]}
      - {id: diagnosis, jobs: [diagnosis], else: [consultation], pl: [~zdiagnoz*|zbada*|badani*|ocen*|sprawdzi*,
          ~badał*|przebada*|obejrz*|posłucha*, ~w normie, ~czy + prawidłow*|normaln*], en: [~assess*|evaluat*|check*], listed: [diag|diagn]}
      - {id: screening, of: diagnosis, role: minor, else: [diagnosis], pl: [~przesiew*], en: [~screening]}
      - {id: therapy, jobs: [therapy], else: [consultation], pl: [~ćwiczeni*|zajęci*], listed: [terapia, ter|zaj]}
      - {id: articulation, of: therapy, else: [therapy, diagnosis, consultation], pl: [~wad* wymowy,
          ~wymawia*|wymow*|artykulac*|dyslali*|głosk*|głosek|niewyraźn*, ~przekręca*|zniekształca*|bełko*|litery|literk*|literek,
          ~zamienia + k|t|l|głosk*, ~nikt + rozumie], en: [~pronounc*|pronunciation|articulation|sounds, ~unclear|mumbl*]}
      - {id: lisp, of: articulation, else: [articulation, therapy, diagnosis, consultation], pl: [~seplen*|sygmatyzm*|międzyzębow*|sz|cz,
          ~język* + między zęb*, ~szumiąc*|syczą*|sycząc*], en: [~lisp*]}
      - {id: rhotacism, of: articulation, else: [articulation, therapy, diagnosis, consultation], pl: [~r|reran*|rotacyzm*, ~warcz*|grasej*|lowel],
        en: [~rs]}
      - {id: delay, of: therapy, else: [diagnosis, consultation, therapy], pl: [~opóźni*|orm|alali*|niemówiąc*, ~nie|mało mówi, ~rozw* mowy,
          ~kilka|pojedyncze słów|słowa, ~gaworz*, ~zaczął|zaczęła + mówić + nie, ~po swojemu, ~tylko mama], en: [~delay*,
          ~not|isnt|doesnt talk*|speak*, ~late talker, ~few words, ~no words]}
      - {id: stutter, jobs: [stutter], of: therapy, else: [therapy, diagnosis, consultation], pl: [~zacina*|niepłynn*|giełkot*|płynnoś*,
          ~powtarza* + sylab*|słow*|głosk*, ~blokuj*|zająk*], en: [~fluency, ~repeat* + syllable*]}
      - {id: neurological, jobs: [neurological], beats: [therapy], pl: [~neurolog*]}
      - {id: neurological-consultation, of: neurological, else: [neurological], pl: [konsultacj*|diagnoz* neurologoped*]}
      - {id: aphasia, of: neurological, else: [neurological], beats: [therapy], pl: [~afazj*|dyzartri*|udar*|wylew*|parkinson*, ~po udarze|wylewie,
          ~znaleźć|brakuje|zapomina|gubi + słów|słowa, ~straci* mowę, ~uraz*|operacj* + mózgu|głowy], en: [~aphasia|stroke, ~after a stroke,
          ~brain injury], listed: [neurolog* + afazj*]}
      - {id: feeding, else: [early, neurological], beats: [therapy], pl: [problem*|kłopot* + ssaniem|gryzieniem|żuciem + niemowl*|dziec*|noworod*,
          terapi* karmienia, ~karmieni*|ssani*|ssie|ssać|gryzie*|gryźć|żuci*|wybiórcz*|jedzeni*|krztusi|piersi,
          ~butelk*|smocz*|grudk*|papk*|przystawi*|pierś], en: [~feeding|latch*|chew*|picky, ~breastfeed*|suck*|bottle], listed: [karm]}
      - {id: swallowing, else: [neurological, myofunctional], pl: [dysfagi*, ~połyka*|przełyka*, ~zachłyst*|dławi*|przełkn*|połkn*], en: [dysphagia,
          ~swallow*, ~chok*]}
      - {id: early, implies: [baby], else: [neurological, consultation], pl: [~wczesn* interwencj*|wspomagani*], en: [~early intervention]}
      - {id: tongue-tie, else: [diagnosis, consultation], beats: [diagnosis], pl: [~wędzideł*|frenotomi*, ~przyrośnięt*|krótk*|podci* + język*],
        en: [tongue tie*, ~frenul*, ~tongue tied], listed: [wędz*]}
      - {id: myofunctional, of: therapy, else: [therapy], pl: [miofunkc*, ~mft|ortodon*|zgryz*, ~oddycha* + usta*|buzi*, ~otwart* buzi*,
          ~pozycj*|ułożeni*|pionizacj* język*, ~język* + wypycha*|wpycha*|pcha*|ćwicz*|wysuwa*, ~ślini*], en: [myofunctional, ~tongue thrust,
          ~mouth breath*, ~drool*], listed: [miofunk*|mio]}
      - {id: voice, beats: [therapy], pl: [emisj* głosu, tracę|zdzieram głos, ćwiczeni* + głos|głosu, ~głos|głosu|głosem|chryp*|dysfoni*|strun*,
          ~gardł*|guzk*|zachryp*|głosie], en: [~voice|hoarse*|vocal], listed: [emisj*]}
      - {id: diction, else: [voice], beats: [therapy], pl: [~dykcj*|wystąpie*|medialn*|autoprezentacj*,
          ~publiczn*|prezentacj*|podcast*|przemawia*|lektor*|mamrocz*], en: [~diction|elocution, ~public speaking, ~presentation*, ~speak clearly]}
      - {id: accent, pl: [~akcent*|obcokrajow*|cudzoziem*], en: [~accent, ~foreigner*, ~polish pronunciation]}
      - {id: aac, beats: [therapy], pl: [~aac|pecs|makaton*|piktogram*, komunikacj* alternatywn*|wspomagając*, ~alternatywn*,
          ~obrazk*|symbol*|gesty|gestami + komunik*|porozum*], en: [~nonverbal]}
      - {id: autism, of: therapy, else: [neurological, therapy], pl: [~autyz*|spektrum|asd], en: [~autis*]}
      - {id: hearing, beats: [therapy], pl: [surdologoped*, ~niedosłuch*|ślimakow*|niedosłysz*, ~aparat* słuchow*, ~słabo słyszy],
        en: [~cochlear|deaf, ~hearing aid*|loss]}
      - {id: auditory-training, beats: [therapy], pl: [tomatis*|johansen*|neuroflow|warnke*, trening* słuchow*, ~przetwarzani* słuchow*],
        en: [auditory training|processing]}
      - {id: sensory, beats: [therapy, diagnosis], pl: [integracj* sensoryczn*, ~si|sensoryczn*], en: [sensory integration]}
      - {id: reading, beats: [therapy], pl: [~czytani*|dysleksj*|sylabow*, ~metod* krakowsk*, ~czytać|literuj*|dysgraf*], en: [~reading|dyslexia]}
      - {id: hand, beats: [therapy], pl: [terapi* ręki, grafomotory*]}
      - {id: massage, pl: [~masaż*, ~castillo], en: [~massage]}
      - {id: electrostimulation, pl: [~elektrostymul*, ~prąd*], listed: [elektrostym*]}
      - {id: taping, role: minor, pl: [logotaping*, ~kinesiotap*|kinezjotap*|taping*|tejp*|plastr*]}
      - {id: report, role: minor, pl: [~opini*|zaświadczeni*, ~papier*|pismo|dokument*, ~na piśmie], en: [~report|letter, ~certificate],
        listed: [opini* do|dla przedszk*|szkoły]}
      - {id: laryngectomy, beats: [therapy, swallowing], pl: [~laryngektom*|przełykow*, ~usunięci* krtani], en: [~laryngectomy]}
    facets:
      - id: age
        values:
          - {id: adult, pl: [mąż|męża|żona|żony|dziadek|dziadka|seplenię|jąkam|wymawiam|zacinam], en: [for myself, husband|wife], role: special}
      - id: minutes
      - id: visit
      - id: venue
        values:
          - {id: at-home, pl: [w domu], en: [at home]}
      - id: party
