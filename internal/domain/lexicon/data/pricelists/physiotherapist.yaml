trades:
  - id: physiotherapist
    usual: [session, consultation, manual-therapy, rehabilitation]
    fillers: [terapi*|therapy|sesj*|session|leczeni*|problem*|okolic*|aplikacj*|metod*|pacjent*|praca|pracy|lew*|praw*|left|right]
    treatments:
      - {id: session, else: [manual-therapy, rehabilitation, consultation], listed: [fizjoterapia, wizyt*|sesj*|terapi* fizjoterap*,
          terapi* indywidualn*, indywidualn* terapi*, physiotherapy, ter|fizjo indyw*|ind, fizjo|fizjoter]}
      - {id: consultation, jobs: [consultation], role: vague, else: [session, manual-therapy], pl: [~diagno*|zdiagnoz*|wywiad*,
          ~badani*|ocen* funkcjonaln*, ~zbada*|obejrz*|ocenił*|ocenić, ~zerkn*|obejrzy, ~co mi jest|dolega, ~skąd + ból*|boli],
        en: [~assess*|diagnos*, ~whats wrong], listed: [kons|konsult]}
      - {id: manual-therapy, jobs: [manual-therapy], else: [session], pl: [~manualn*, ~nastawi*|odblokow*|manipulacj*,
          ~mobilizacj* staw*|kręgosłup*, kręgarz*|chiroprakty*, mulligan*|maitland*|kaltenborn*, ~nastaw*|poustawia*|rozblokow*|trakcj*,
          ~ustawi* + kręg*|miednic*|atlas*], en: [~manipulat*|adjustment, ~hands on, chiropract*, ~crack* + back|neck|spine, ~mobilis*|mobiliz*],
        listed: [ter manual*, manual*]}
      - {id: rehabilitation, jobs: [rehabilitation], else: [session, exercise, manual-therapy], pl: [~usprawni*|rozćwicz*, ~rozrusza*,
          ~wrócić|powrót do sprawności], listed: [rehab|reh], en: [~recover*]}
      - {id: pain, role: vague, else: [consultation, session, manual-therapy, rehabilitation], pl: [~$pain, ~$impaired,
          ~kulszow*|dyskopati*|lumbago|korzonk*|przepuklin*|drętwie*|zwyrodnieni*|postrzał*, ~łokieć tenisisty|golfisty,
          ~strzeliło|łupie|łupnęło|połamało|pokręciło|przewiało|zawiało|dokucza*|rwa|promieniuj*|mrowi*|cieśn*],
        en: [~sciatica|whiplash|backache|disc|tendinitis|tendonitis, ~pinched|trapped|numb|tingling|seized]}
      - {id: post-operative, of: rehabilitation, else: [orthopaedic, rehabilitation, session, manual-therapy],
        pl: [~pooperacyjn*|pourazow*|endoprotez*|artroskop*|acl|łąkot*|więzad*,
          ~po operacji|złamaniu|rekonstrukcji|urazie|skręceniu|gipsie|urazach|operacjach, ~zdjęciu|ściągnięciu gipsu|ortezy,
          ~operowa*|zoperowa*|zespoleni*|alloplastyk*|szyciu, ~wymian*|sztuczn*|wstawi*|wymieni* + biodr*|kolan*|staw*,
          ~po zerwaniu|zwichnięciu|wypadku, ~zdjęli + gips*|ortez*, ~po wymianie|wszczepieniu|wstawieniu|zabiegu|szyciu],
        en: [~post op|operative|surgery, ~surgery|fracture|meniscus, ~knee|hip replacement, ~operation|operated|reconstruction,
          ~cast + off|removed], listed: [pooper*|pouraz*, po oper*]}
      - {id: orthopaedic, of: session, else: [session, rehabilitation, manual-therapy], listed: [ortopedyczn*,
          fizjoterapia|rehabilitacja ortopedyczn*]}
      - {id: sports, else: [session, rehabilitation, manual-therapy], pl: [~fizjoterapi*|rehabilitacj* sportow*, ~sportowc*|biegacz*,
          ~wrócić|powrót + biegani*|sportu|trening*|boisko|gry], en: [~sports physio*|injur*|rehab*]}
      - {id: exercise, else: [rehabilitation, session], pl: [kinezyterap*, ~ćwiczeni*|ćwiczeń|gimnastyk*|instruktaż*, trening* medyczn*,
          ~trening* funkcjonaln*, ~ćwiczyć|poćwiczy*|wzmocni*|rozciąga*|stabilizacj*], en: [~exercise*, medical training, ~strengthen*|stretch*],
        listed: [ćw|ćwicz|kinezy*]}
      - {id: neurological, beats: [rehabilitation, session], else: [rehabilitation, session],
        pl: [~neurologiczn*|udar*|wylew*|parkinson*|niedowład*|porażeni*|pnf, ~po udarze|wylewie, ~stwardnieni* rozsian*,
          ~sparaliżow*|paraliż*|połowicz*|neuropati*|polineuropati*|mpd|sm, ~uraz*|uszkodzeni* rdzenia], en: [~neuro*|stroke, ~after a stroke,
          ~paraly*|palsy, ~multiple sclerosis], listed: [neuro*]}
      - {id: pelvic-floor, beats: [rehabilitation, session, consultation, exercise], pl: [uroginekolog*|urogin*, dna|dno|dnem miednicy,
          nietrzyman* moczu, ~nietrzyman*|popuszcza*|kegla|poporodow*|połog*, ~po porodzie|ciąży, ~obniżeni* narząd*, ~gubię mocz,
          ~posikuj*|sikam|krocz*|macic*|endometrioz*|współżyci*|pęcherz*|urologiczn*,
          ~mocz|moczu|siku + kicha*|kaszl*|śmiech*|trzyma*|ucieka|utrzyma*, ~urodziłam], en: [pelvic floor,
          ~incontinence|postpartum|postnatal|leaking|urogyn*, ~womens health, ~giving birth, ~prolapse|kegel*|bladder,
          ~leak|pee|wee + sneez*|cough*|laugh*], listed: [uro|urogin*]}
      - {id: diastasis, else: [pelvic-floor, session], beats: [pelvic-floor, rehabilitation, session], pl: [~rozejści*|rozstęp*|kresy|kresa,
          ~rozesz*|rozszed*|rozjecha* + brzuch*|mięśni*, ~rmpb|dra], en: [diastasis, ~abdominal separation, ~abs + gap|separat*|split]}
      - {id: pregnancy, else: [pelvic-floor, session], beats: [session], pl: [~w ciąży, ~ciężarn*|okołoporodow*, ~przygotowani* do porodu,
          ~trymestr*|ciążow*, ~przed porodem, ~spodziewam się], en: [~pregnan*|prenatal]}
      - {id: jaw, beats: [rehabilitation, session, manual-therapy], pl: [fizjoterap*|fizjo stomatologiczn*,
          ~stomatologiczn*|żuchw*|szczęk*|bruksizm*|zgrzyta*|zaciska*|ssż|skroniow*, staw* skroniowo żuchwow*,
          ~szczęce|trzask* + ust*|buzi*|jedzeni*|ziewa*, ~otworzyć|otwierani* + ust|usta|buzi*], en: [~tmj|tmd|jaw|clench*|grind*],
        listed: [stomat*]}
      - {id: scar, beats: [rehabilitation, session, manual-therapy, post-operative, massage], else: [manual-therapy],
        pl: [~blizn*|bliźnie|zrost*|cesarce|cesarsk*, ~po cesarce|cc, ~cesark*, ~ciągnie + szew|szwie|szwu|rana|cięci*],
        en: [~scar|scars|caesarean|adhesions, ~c section]}
      - {id: posture, beats: [exercise, rehabilitation, session], else: [session, consultation, exercise], pl: [~wad* postawy,
          ~postaw*|skolioz*|garbi*|korekcyjn*|korektyw*|płaskostop*|koślaw*|lordoz*|kifoz*|fits, ~krzyw* kręgosłup*|plecy, schroth*,
          ~garb*|zgarbi*|przygarbi*|skrzywieni*|platfus*|szpotaw*, ~odstaj* + łopatk*, ~krzywo + siedzi|stoi|chodzi|stawia, ~okrągłe plecy,
          ~stop*|kolan* + do środka], en: [~postur*|scoliosis|slouch*|hunch*, ~flat feet, ~curved spine, ~rounded shoulders], listed: [wad* post*,
          gimn* korek*]}
      - {id: infant, implies: [baby], beats: [rehabilitation, session], else: [session],
        pl: [~bobath*|ndt|vojt*|asymetri*|kręcz*|raczk*|wcześniak*|niemowl*|noworod*|główk*, ~wzmożon*|obniżon* napięci*,
          ~pełza*|pręży|odgina*|kolk*|bobas*, ~nie siada|przewraca|obraca, ~nauk* noszenia], en: [~torticollis|crawling|baby|infant*, ~newborn*,
          ~tummy time], listed: [niem|niemowl]}
      - {id: osteopathy, pl: [osteopat*, ~czaszkow*|kraniosakraln*], en: [osteopath*|craniosacral], listed: [osteo]}
      - {id: visceral, else: [osteopathy], pl: [wisceraln*, ~trzewn*], en: [~visceral]}
      - {id: fascial, else: [manual-therapy, deep-tissue], pl: [~powięz*|fdm, ~punkt* spustow*, ~tkanek miękkich], en: [~myofascial|fascia*,
          ~trigger point*], listed: [tk|tkanki + miękk*]}
      - {id: mckenzie, else: [manual-therapy], pl: [~mckenz*|mdt]}
      - {id: dry-needling, pl: [such* igłowani*, igłoterap*, ~igłowani*|igły|igłami|igieł, ~nakłuwa*|nakłu*|igieł*|igła|igłą,
          nakłuwa*|nakłu* + mięśni*], en: [dry needling, ~needling|needles], listed: [igł|igłow*, such* igł*]}
      - {id: acupuncture, pl: [~akupunktur*], en: [~acupuncture]}
      - {id: pinotherapy, pl: [~pinoterap*|pinopresur*|klawiterap*]}
      - {id: cupping, pl: [~bańk*|baniek, ~bańki|bańkami], en: [~cupping]}
      - {id: flossing, role: minor, pl: [~flossing*]}
      - {id: taping, jobs: [taping], role: minor, pl: [oklej*|oklei*|plastrowani* + $joint,
          ~taping*|plastrowani*|plastry|plastrami|oklej*|oklei*|otejp*|zatejp*|taśm*|kinesio*|tape, ~plaster*|naklei*|przyklei*|tejpy|tapy|kinezjo],
        en: [~taped|strapping|strapped, ~taping|tapes], listed: [kt|tejp*]}
      - {id: massage, pl: [~masaż*|rozmasow*|wymasow*|pomasow*, ~masow*|rozmasuj*|ugniata*], en: [~massage*, ~knots]}
      - {id: therapeutic-massage, of: massage, else: [massage], pl: [~masaż* lecznicz*|klasyczn*|medyczn*], en: [~therapeutic massage]}
      - {id: deep-tissue, of: massage, else: [massage], pl: [~tkanek głębokich, ~głębok*], en: [~deep tissue]}
      - {id: sports-massage, of: massage, else: [deep-tissue, massage], pl: [~masaż* sportow*], en: [~sports massage]}
      - {id: lymphatic, beats: [massage], pl: [~drenaż*|limfatyczn*|przeciwobrzęk*|presoterap*|mastektomi*|limfodrenaż*, ~limf*|obrzęk*|puchną],
        en: [~lymph*, ~oedema|edema]}
      - {id: modalities, role: minor, pl: [fizykoterap*, ~fizykaln*], listed: [fizyko|fizykot*]}
      - {id: shockwave, pl: [~fal* uderzeniow*, eswt, ~uderzeniow*|uderzeniówk*, ~falę|falą|fale|fali, ~rozbi* + ostrog*|zwapnie*], en: [~shockwave,
          ~shock wave], listed: [fala, fal* uderz*]}
      - {id: heel-spur, role: vague, else: [shockwave, session, consultation], pl: [~ostrog*|rozcięgn*], en: [~heel spur, ~plantar]}
      - {id: laser, of: modalities, role: minor, else: [modalities], pl: [~laser*|hilt]}
      - {id: ultrasound, of: modalities, role: minor, else: [modalities], pl: [~ultradźwięk*|sonoterap*|fonoforez*], en: [~ultrasound],
        listed: [ud|ultradź*]}
      - {id: electrotherapy, of: modalities, role: minor, else: [modalities],
        pl: [~elektroterap*|prądy|prądami|prądów|tens|jonoforez*|elektrostymul*|interferenc*|diadynam*|galwaniz*, ~prąd|prądem|elektrod*|kotz*],
        en: [~electrotherapy|electrical, ~currents], listed: [interf*|elektro|dd|jono*]}
      - {id: magnetotherapy, of: modalities, role: minor, else: [modalities], pl: [~magnetoterap*|magnetroni*|magnetyczn*, ~magnes*],
        en: [~magnet*], listed: [pole magn*, magnet*]}
      - {id: cryotherapy, of: modalities, role: minor, else: [modalities], pl: [~krioterap*|krio|zimnem|azot*, ~mrożeni*|wymraża*|schładza*],
        en: [~cryotherapy]}
      - {id: cryochamber, pl: [kriokomor*, ~krioterapi* ogólnoustrojow*], en: [cryochamber, ~cryo* chamber]}
      - {id: heat-lamp, of: modalities, role: minor, else: [modalities], pl: [sollux*|bioptron*, ~naświetla*, ~lamp*|nagrzewa*], en: [~infrared]}
      - {id: tecar, pl: [tecar*|indiba|winback, ~diatermi*]}
      - {id: hydrotherapy, beats: [rehabilitation, exercise], pl: [hydroterap*, ~basen*|wirów*, ~w wodzie], en: [hydrotherapy, ~pool|aquatic]}
      - {id: scan, pl: [~usg|sonofeedback]}
      - {id: insoles, pl: [~wkładk*|wkładek|podoskop*, ~badani* stóp, ~wkładka|wkładki|wkładek], en: [~insoles|orthotics]}
      - {id: gait, pl: [~analiz* biegu|chodu, ~fms], en: [~gait]}
      - {id: vestibular, beats: [rehabilitation], pl: [~przedsionkow*|zawrot*|błędnik*, ~kręci + głowie, ~otolit*|epley*], en: [~vestibular|vertigo,
          ~dizz*]}
      - {id: respiratory, beats: [rehabilitation], pl: [~oddechow*|pulmonolog*|pocovid*, ~duszno*|oddycha*|pochp|odkrztusz*], en: [~respiratory,
          ~breathing|copd]}
      - {id: geriatric, else: [rehabilitation, session], implies: [senior], pl: [~geriatr*], en: [~geriatric]}
    facets:
      - id: age
      - id: minutes
      - id: venue
        values:
          - {id: at-home, pl: [w domu, leżąc*, nie wychodzi|wstaje, do niego|niej|nich, do mieszkania, przykut*|obłożnie,
              nie rady|może dojechać|dojść|wyjść|przyjść], en: [at home, bedridden|housebound, cant leave|travel], listed: [wiz dom, wiz . dom,
              dojazd*]}
      - id: visit
        values:
          - {id: later, pl: [już chodzę, już do was chodzę, w trakcie terapii|rehabilitacji]}
          - {id: first, listed: [i|1 wiz]}
      - id: party
      - id: area
        values:
          - {id: spine, pl: [kręgosłup*|plecy|pleców|plecach|lędźw*|krzyż*|kark*|szyj*|szyi|kulszow*|dyskopati*], en: [back|spine|neck|sciatica]}
          - {id: knee, pl: [kolan*], en: [knee*]}
          - {id: shoulder, pl: [bark|barku|barkiem|barki], en: [shoulder*]}
          - {id: hip, pl: [biodr*|biodrze], en: [hip]}
          - {id: foot, pl: [stop*|stóp|kostk*|kostce|skokow*|pięta|pięty|piętow*], en: [foot|ankle|heel]}
          - {id: whole-body, pl: [całego ciała, całe ciało, całościow*], en: [full|whole body]}
