trades:
  - id: physiotherapist
    usual: [session, consultation, manual-therapy, rehabilitation]
    fillers: [terapi*|therapy|sesj*|session|leczeni*|problem*|okolic*|aplikacj*|metod*|pacjent*|praca|pracy|lew*|praw*|left|right]
    treatments:
      - {id: session, else: [manual-therapy, rehabilitation, consultation],
        listed: [fizjoterapia, wizyt*|sesj*|terapi* fizjoterap*, terapi* indywidualn*, indywidualn* terapi*, physiotherapy]}
      - {id: consultation, jobs: [consultation], role: vague, else: [session, manual-therapy],
        pl: [~diagno*|zdiagnoz*|wywiad*, ~badani*|ocen* funkcjonaln*, ~zbada*|obejrz*|ocenił*|ocenić], en: [~assess*|diagnos*]}
      - {id: manual-therapy, jobs: [manual-therapy], else: [session],
        pl: [~manualn*, ~nastawi*|odblokow*|manipulacj*, ~mobilizacj* staw*|kręgosłup*, kręgarz*|chiroprakty*, mulligan*|maitland*|kaltenborn*],
        en: [~manipulat*|adjustment, ~hands on, chiropract*], listed: [ter manual*]}
      - {id: rehabilitation, jobs: [rehabilitation], else: [session, exercise, manual-therapy], pl: [~usprawni*|rozćwicz*], listed: [rehab|reh]}
      - {id: pain, role: vague, else: [session, consultation, manual-therapy, rehabilitation],
        pl: [~$pain, ~$impaired, ~kulszow*|dyskopati*|lumbago|korzonk*|przepuklin*|drętwie*|zwyrodnieni*|postrzał*, ~łokieć tenisisty|golfisty],
        en: [~sciatica|whiplash|backache|disc|tendinitis|tendonitis]}
      - {id: post-operative, of: rehabilitation, else: [orthopaedic, rehabilitation, session, manual-therapy],
        pl: [~pooperacyjn*|pourazow*|endoprotez*|artroskop*|acl|łąkot*|więzad*, ~po operacji|złamaniu|rekonstrukcji|urazie|skręceniu|gipsie|urazach|operacjach,
          ~zdjęciu|ściągnięciu gipsu|ortezy],
        en: [~post op|operative|surgery, ~surgery|fracture|meniscus, ~knee|hip replacement]}
      - {id: orthopaedic, of: session, else: [session, rehabilitation, manual-therapy], listed: [ortopedyczn*, fizjoterapia|rehabilitacja ortopedyczn*]}
      - {id: sports, else: [session, rehabilitation, manual-therapy], pl: [~fizjoterapi*|rehabilitacj* sportow*, ~sportowc*|biegacz*], en: [~sports physio*|injur*|rehab*]}
      - {id: exercise, else: [rehabilitation, session],
        pl: [kinezyterap*, ~ćwiczeni*|ćwiczeń|gimnastyk*|instruktaż*, trening* medyczn*, ~trening* funkcjonaln*], en: [~exercise*, medical training]}
      - {id: neurological, beats: [rehabilitation, session], else: [rehabilitation],
        pl: [~neurologiczn*|udar*|wylew*|parkinson*|niedowład*|porażeni*|pnf, ~po udarze|wylewie, ~stwardnieni* rozsian*], en: [~neuro*|stroke, ~after a stroke]}
      - {id: pelvic-floor, beats: [rehabilitation, session, consultation, exercise],
        pl: [uroginekolog*|urogin*, dna|dno|dnem miednicy, nietrzyman* moczu, ~nietrzyman*|popuszcza*|kegla|poporodow*|połog*, ~po porodzie|ciąży, ~obniżeni* narząd*, ~gubię mocz],
        en: [pelvic floor, ~incontinence|postpartum|postnatal|leaking|urogyn*, ~womens health, ~giving birth]}
      - {id: diastasis, else: [pelvic-floor, session], beats: [pelvic-floor, rehabilitation, session],
        pl: [~rozejści*|rozstęp*|kresy|kresa], en: [diastasis, ~abdominal separation]}
      - {id: pregnancy, else: [pelvic-floor, session], beats: [session], pl: [~w ciąży, ~ciężarn*|okołoporodow*, ~przygotowani* do porodu], en: [~pregnan*|prenatal]}
      - {id: jaw, beats: [rehabilitation, session, manual-therapy],
        pl: [fizjoterap*|fizjo stomatologiczn*, ~stomatologiczn*|żuchw*|szczęk*|bruksizm*|zgrzyta*|zaciska*|ssż|skroniow*, staw* skroniowo żuchwow*], en: [~tmj|tmd|jaw|clench*|grind*]}
      - {id: scar, beats: [rehabilitation, session, manual-therapy, post-operative, massage], else: [manual-therapy],
        pl: [~blizn*|bliźnie|zrost*|cesarce|cesarsk*, ~po cesarce|cc], en: [~scar|scars|caesarean|adhesions, ~c section]}
      - {id: posture, beats: [exercise, rehabilitation, session], else: [session, consultation, exercise],
        pl: [~wad* postawy, ~postaw*|skolioz*|garbi*|korekcyjn*|korektyw*|płaskostop*|koślaw*|lordoz*|kifoz*|fits, ~krzyw* kręgosłup*|plecy, schroth*],
        en: [~postur*|scoliosis|slouch*|hunch*, ~flat feet]}
      - {id: infant, implies: [baby], beats: [rehabilitation, session], else: [session],
        pl: [~bobath*|ndt|vojt*|asymetri*|kręcz*|raczk*|wcześniak*|niemowl*|noworod*|główk*, ~wzmożon*|obniżon* napięci*], en: [~torticollis|crawling|baby|infant*]}
      - {id: osteopathy, pl: [osteopat*, ~czaszkow*|kraniosakraln*], en: [osteopath*|craniosacral]}
      - {id: visceral, else: [osteopathy], pl: [wisceraln*, ~trzewn*], en: [~visceral]}
      - {id: fascial, else: [manual-therapy, deep-tissue], pl: [~powięz*|fdm, ~punkt* spustow*, ~tkanek miękkich], en: [~myofascial|fascia*, ~trigger point*]}
      - {id: mckenzie, else: [manual-therapy], pl: [~mckenz*|mdt]}
      - {id: dry-needling, pl: [such* igłowani*, igłoterap*, ~igłowani*|igły|igłami|igieł], en: [dry needling, ~needling|needles]}
      - {id: acupuncture, pl: [~akupunktur*], en: [~acupuncture]}
      - {id: pinotherapy, pl: [~pinoterap*|pinopresur*|klawiterap*]}
      - {id: cupping, pl: [~bańk*|baniek], en: [~cupping]}
      - {id: flossing, role: minor, pl: [~flossing*]}
      - {id: taping, jobs: [taping], role: minor,
        pl: [oklej*|oklei*|plastrowani* + $joint, ~taping*|plastrowani*|plastry|plastrami|oklej*|oklei*|otejp*|zatejp*|taśm*|kinesio*|tape], en: [~taped|strapping|strapped]}
      - {id: massage, pl: [~masaż*|rozmasow*|wymasow*|pomasow*], en: [~massage*]}
      - {id: therapeutic-massage, of: massage, else: [massage], pl: [~masaż* lecznicz*|klasyczn*|medyczn*], en: [~therapeutic massage]}
      - {id: deep-tissue, of: massage, else: [massage], pl: [~tkanek głębokich, ~głębok*], en: [~deep tissue]}
      - {id: sports-massage, of: massage, else: [deep-tissue, massage], pl: [~masaż* sportow*], en: [~sports massage]}
      - {id: lymphatic, beats: [massage], pl: [~drenaż*|limfatyczn*|przeciwobrzęk*|presoterap*|mastektomi*|limfodrenaż*], en: [~lymph*]}
      - {id: modalities, role: minor, pl: [fizykoterap*, ~fizykaln*]}
      - {id: shockwave, pl: [~fal* uderzeniow*, eswt, ~uderzeniow*|uderzeniówk*], en: [~shockwave, ~shock wave]}
      - {id: heel-spur, role: vague, else: [shockwave, session, consultation], pl: [~ostrog*|rozcięgn*], en: [~heel spur, ~plantar]}
      - {id: laser, of: modalities, role: minor, else: [modalities], pl: [~laser*|hilt]}
      - {id: ultrasound, of: modalities, role: minor, else: [modalities], pl: [~ultradźwięk*|sonoterap*|fonoforez*], en: [~ultrasound]}
      - {id: electrotherapy, of: modalities, role: minor, else: [modalities],
        pl: [~elektroterap*|prądy|prądami|prądów|tens|jonoforez*|elektrostymul*|interferenc*|diadynam*|galwaniz*], en: [~electrotherapy|electrical]}
      - {id: magnetotherapy, of: modalities, role: minor, else: [modalities], pl: [~magnetoterap*|magnetroni*|magnetyczn*], en: [~magnet*]}
      - {id: cryotherapy, of: modalities, role: minor, else: [modalities], pl: [~krioterap*|krio|zimnem|azot*], en: [~cryotherapy]}
      - {id: cryochamber, pl: [kriokomor*, ~krioterapi* ogólnoustrojow*], en: [cryochamber, ~cryo* chamber]}
      - {id: heat-lamp, of: modalities, role: minor, else: [modalities], pl: [sollux*|bioptron*, ~naświetla*]}
      - {id: tecar, pl: [tecar*|indiba|winback, ~diatermi*]}
      - {id: hydrotherapy, beats: [rehabilitation, exercise], pl: [hydroterap*, ~basen*|wirów*, ~w wodzie], en: [hydrotherapy, ~pool|aquatic]}
      - {id: scan, pl: [~usg|sonofeedback]}
      - {id: insoles, pl: [~wkładk*|wkładek|podoskop*, ~badani* stóp], en: [~insoles|orthotics]}
      - {id: gait, pl: [~analiz* biegu|chodu, ~fms], en: [~gait]}
      - {id: vestibular, beats: [rehabilitation], pl: [~przedsionkow*|zawrot*|błędnik*], en: [~vestibular|vertigo]}
      - {id: respiratory, beats: [rehabilitation], pl: [~oddechow*|pulmonolog*|pocovid*], en: [~respiratory]}
    facets:
      - id: age
      - id: minutes
      - id: venue
        values:
          - {id: at-home, pl: [w domu, leżąc*, nie wychodzi|wstaje], en: [at home, bedridden|housebound]}
      - id: visit
        values:
          - {id: later, pl: [już chodzę, już do was chodzę, w trakcie terapii|rehabilitacji]}
      - id: party
      - id: area
        values:
          - {id: spine, pl: [kręgosłup*|plecy|pleców|plecach|lędźw*|krzyż*|kark*|szyj*|szyi|kulszow*|dyskopati*], en: [back|spine|neck|sciatica]}
          - {id: knee, pl: [kolan*|acl|łąkot*], en: [knee*]}
          - {id: shoulder, pl: [bark|barku|barkiem|barki], en: [shoulder*]}
          - {id: hip, pl: [biodr*|biodrze], en: [hip]}
          - {id: foot, pl: [stop*|stóp|kostk*|kostce|skokow*|pięta|pięty|piętow*], en: [foot|ankle|heel]}
          - {id: whole-body, pl: [całego ciała, całe ciało, całościow*], en: [full|whole body]}
