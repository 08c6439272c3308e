trades:
  - id: fitness-class
    usual: [entry, fitness, yoga, pilates]
    neighbours: [{trade: personal-trainer}]
    fillers: [zajęci*|zajęć|ćwicz*|poćwicz*|lekcj*|trening*|klub*|instruktor*|grup*|sesj*|chodzić, class|classes|session|group|join|try|workout]
    treatments:
      - {id: entry, role: vague, else: [fitness, yoga, pilates], listed: [wejści*|open]}
      - {id: yoga, jobs: [yoga], else: [hatha, entry], pl: [~asan*], listed: [yoga]}
      - {id: spine-yoga, of: yoga, else: [spine, hatha, yoga], pl: [jog* + kręgosłup*|plecy|pleców], en: [yoga + back|spine]}
      - {id: hatha, of: yoga, pl: [hatha|hathy|hathę|hatę|sivanand*]}
      - {id: vinyasa, of: yoga, else: [ashtanga], pl: [vinyas*|winjas*, ~dynamiczn*|flow|power + jog*|yoga], en: [~dynamic + yoga]}
      - {id: ashtanga, of: yoga, else: [vinyasa], pl: [ashtang*|asztang*|astang*|mysore]}
      - {id: iyengar, of: yoga, pl: [iyengar*]}
      - {id: kundalini, of: yoga, pl: [kundalini]}
      - id: yin
        of: yoga
        else: [nidra]
        pl: [~yin, ~regenerac*|relaksacyjn*|spokojn*|łagodn* + jog*]
        en: [~restorative, ~gentle|relaxing|slow + yoga]
      - {id: nidra, of: yoga, else: [meditation], pl: [nidra|nidry|nidrę]}
      - {id: aerial, of: yoga, pl: [aerial*, ~hamak*|chust*|powietrzn*], en: [~hammock*]}
      - {id: hot-yoga, of: yoga, pl: [bikram*, hot|gorąc* jog*|yoga]}
      - {id: face-yoga, pl: [jog* twarzy], en: [face yoga]}
      - {id: acro, of: yoga, pl: [acroyog*|akrojog*|acrojog*, ~acro]}
      - {id: meditation, else: [nidra], pl: [medytac*|medytow*, ~mindfulness, ~pranajam*, ~oddechow*], en: [meditat*|breathwork]}
      - {id: sound-bath, pl: [~gong*|misy|mis|misach, ~kąpiel* dźwięk*, ~kąpiel* w dźwięk*], en: [sound bath]}
      - id: calm
        role: vague
        else: [yin, nidra, meditation, hatha, yoga, stretching]
        pl: [~wycisz*|relaks*|zrelaks*|stres*|odstres*|odpręż*|spokojn*]
        en: [~relax*|stress*|calm*|unwind]
      - {id: pilates, jobs: [pilates], else: [mat-pilates, entry]}
      - {id: reformer, of: pilates, pl: [reformer*, ~cadillac*, ~maszyn* + pilates*], en: [~machine* + pilates]}
      - {id: mat-pilates, of: pilates, else: [pilates], pl: [~macie|matach|mata|mat + pilates*]}
      - {id: barre, pl: [barre, ~balet*], en: [~ballet]}
      - {id: stretching, jobs: [stretching], pl: [~rozciąg*|porozciąg*|mobility|mobilnoś*|gibkoś*|szpagat*|elastyczn*], en: [~stretch*|flexib*|splits]}
      - id: spine
        pl: [zdrow* kręgosłup*|plecy, ~kręgosłup*|plecy|pleców|plecach|lędźwi*]
        en: [~healthy|bad|my|lower back, ~back pain|care, ~spine|posture]
        else: [pilates, yoga]
      - {id: pelvic-floor, pl: [~dna|dno miednicy], en: [~pelvic floor]}
      - {id: dance, pl: [~taniec|tańc*|tanecz*|tańcz*|potańcz*|latino|dance], en: [~dancing]}
      - {id: zumba, of: dance, jobs: [zumba]}
      - {id: salsa, of: dance, pl: [~salsa|salsy|salsę|bachat*]}
      - {id: pole-dance, pl: [pole dance, poledance, ~na rurze]}
      - {id: fitness, jobs: [fitness], else: [entry], pl: [~fitness*|ogólnorozwojow*]}
      - id: toning
        of: fitness
        pl: [~abt|tbc|bpu|abs|brzuch*|poślad*|uda|ujędrni*|wzmacniając*|modelując*|shape|core]
        en: [~toning|glutes|bums, ~total|full body]
      - {id: barbell, of: fitness, pl: [bodypump, ~pump|sztang*]}
      - {id: intervals, of: fitness, pl: [~tabat*|hiit|interwał*|cardio, ~fat burning|burn], en: [~interval*]}
      - {id: burn, role: vague, else: [intervals, zumba, toning, fitness], pl: [~spali*|schudn*|kalori*|spoci*|kondycj*], en: [~calories|sweat]}
      - {id: circuit, of: fitness, pl: [~crossfit*|cross|funkcjonaln*|obwodow*|trx|kettl*], en: [~circuit|functional|bootcamp]}
      - {id: step, of: fitness, pl: [~step|stepie|stepy]}
      - {id: cycling, pl: [~spinning*|rower*, indoor cycling], en: [~spin|cycling]}
      - {id: trampolines, pl: [~trampolin*|jumping]}
      - {id: aqua, pl: [~aqua|aquaaerobik*|wodzie|basen*], en: [~water|pool]}
      - {id: boxing, pl: [~boks*|kickbox*|fitbox*], en: [~boxing]}
      - {id: tai-chi, pl: [tai chi, taichi|qigong]}
      - {id: rental, role: addOn, pl: [~wypożycz*|wynaj*], en: [~rent*|hire], listed: [ręcznik*|skarpet*]}
    facets:
      - id: motherhood
        values:
          - {id: pregnant, role: special, pl: [ciąż*|ciężarn*|prenataln*|trymestr*, przyszł* mam*], en: [pregnan*|prenatal|expecting]}
          - id: new-mother
            role: special
            pl: [po porodzie|ciąży|cesarce, poporodow*|postnataln*, mama i|z dzieck*|maluch*|maluszk*|bobas*, dla mam, z niemowl*|maluszkiem]
            en: [postnatal|postpartum, mum|mom and baby, with my baby]
      - id: level
        values:
          - id: beginner
            role: usual
            pl: [początkując*|podstaw*|zera|intro*|zacząć, pierwszy raz, nigdy nie]
            en: [beginner*|basics|never, first time]
            listed: [pocz]
          - {id: advanced, pl: [zaawansowan*|średniozaawansowan*], en: [advanced|intermediate|experienced], listed: [zaaw]}
      - id: tuition
        values:
          - {id: private, role: special, pl: [indywidualn*|indyw|prywatn*|personaln*|solo, 1 na 1, "1:1", sam na sam], en: [private|individual, one on|to one]}
          - {id: duet, role: special, pl: [duet*|duo, w parze, dla dwojga|par|pary|dwóch, we dwoje|dwie, 2 os|osob*|osób], en: [couple*, for two]}
          - {id: corporate, role: special, pl: [firmow*|pracownik*, dla firm*], en: [corporate|employees]}
      - id: age
      - id: venue
      - id: minutes
