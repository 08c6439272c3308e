trades:
  - id: fitness-class
    usual: [entry, fitness, yoga, pilates]
    neighbours: [{trade: personal-trainer}]
    fillers: [zajęci*|zajęć|ćwicz*|poćwicz*|lekcj*|trening*|klub*|instruktor*|grup*|sesj*|chodzić, class|classes|session|group|join|try|workout,
      gimnastyk*, grupie|grupow*, muzy*, exercis*, zaj]
    treatments:
      - {id: entry, role: vague, else: [fitness, yoga, pilates], listed: [wejści*|open]}
      - {id: yoga, jobs: [yoga], else: [hatha, entry], pl: [~asan*, ~jogin*|yoga, ~powitani* słońca], listed: [yoga]}
      - {id: spine-yoga, of: yoga, else: [spine, hatha, yoga], pl: [jog* + kręgosłup*|plecy|pleców], en: [yoga + back|spine]}
      - {id: hatha, of: yoga, pl: [hatha|hathy|hathę|hatę|sivanand*, ~jog* + klasyczn*|tradycyjn*], en: [~yoga + classic*|traditional]}
      - id: vinyasa
        of: yoga
        else: [ashtanga]
        pl: [vinyas*|winjas*, ~dynamiczn*|flow|power + jog*|yoga, ~jog* + intensywn*|energiczn*|mocn*|szybsz*|szybk*|płynn*|spoci*|wymagając*]
        en: [~dynamic + yoga, ~yoga + flow*|power|fast|energetic|vigorous|intense|sweat*]
      - {id: ashtanga, of: yoga, else: [vinyasa], pl: [ashtang*|asztang*|astang*|mysore]}
      - {id: iyengar, of: yoga, pl: [iyengar*]}
      - {id: kundalini, of: yoga, pl: [kundalini]}
      - id: yin
        of: yoga
        else: [nidra]
        pl: [~yin, ~regenerac*|relaksacyjn*|spokojn*|łagodn* + jog*, ~jog* + wycisz*|relaks*|woln*|delikatn*|sen|snem|zasn*|odpręż*]
        en: [~restorative, ~gentle|relaxing|slow + yoga, ~yoga + calm*|relax*|sleep|unwind]
      - {id: nidra, of: yoga, else: [meditation], pl: [nidra|nidry|nidrę]}
      - id: aerial
        of: yoga
        pl: [aerial*, ~hamak*|chust*|powietrzn*, ~szarf*|podwiesz*|wisieć|wisząc*, ~w powietrzu]
        en: [~hammock*, ~silks|flying|antigravity]
      - {id: hot-yoga, of: yoga, pl: [bikram*, hot|gorąc* jog*|yoga, ~jog* + saun*|ciepl*|upale|gorąc*|nagrzan*|temperatur*], en: [~yoga + heated]}
      - {id: face-yoga, pl: [jog* twarzy], en: [face yoga]}
      - {id: acro, of: yoga, pl: [acroyog*|akrojog*|acrojog*, ~acro]}
      - id: meditation
        else: [nidra]
        pl: [medytac*|medytow*, ~mindfulness, ~pranajam*, ~oddechow*, ~uważnoś*|oddycha*|oddech*]
        en: [meditat*|breathwork, ~breathing]
        listed: [medyt]
      - {id: sound-bath, pl: [~gong*|misy|mis|misach, ~kąpiel* dźwięk*, ~kąpiel* w dźwięk*, ~tybetańsk*|kamerton*], en: [sound bath, ~singing bowls]}
      - id: calm
        role: vague
        else: [yin, nidra, meditation, hatha, yoga, stretching]
        pl: [~wycisz*|relaks*|zrelaks*|stres*|odstres*|odpręż*|spokojn*, ~zasnąć|bezsennoś*|uspokoi*|odpocz*|napięci*]
        en: [~relax*|stress*|calm*|unwind, ~anxiety|sleep]
      - {id: pilates, jobs: [pilates], else: [mat-pilates, entry], listed: [pil]}
      - id: reformer
        of: pilates
        pl: [reformer*, ~cadillac*, ~maszyn* + pilates*, ~pilates* + łóżk*|sprężyn*|sprzęci*|sprzęt*|urządzeni*|przyrząd*|aparat*]
        en: [~machine* + pilates, ~pilates + equipment|apparatus|bed|springs]
        listed: [ref]
      - {id: mat-pilates, of: pilates, else: [pilates], pl: [~macie|matach|mata|mat + pilates*]}
      - {id: barre, pl: [barre, ~balet*, ~drążku|drążek], en: [~ballet]}
      - id: stretching
        jobs: [stretching]
        pl: [~rozciąg*|porozciąg*|mobility|mobilnoś*|gibkoś*|szpagat*|elastyczn*,
          ~rozciągn*|sztywn*|zesztywn*|pospinan*|przykurcz*|gibk*|skłon*|rolowani*|roller*|wałk*|rozluźni*]
        en: [~stretch*|flexib*|splits, ~stiff*|supple|tight, ~touch my toes]
        listed: [stretch|rozc]
      - id: spine
        pl: [zdrow* kręgosłup*|plecy, ~kręgosłup*|plecy|pleców|plecach|lędźwi*,
          ~plecami|krzyż*|kark*|garbi*|garb|postaw*|dyskopati*|biurk*|siedząc*|korekcyjn*, ~dużo|ciągle|dzień siedz*]
        en: [~healthy|bad|my|lower back, ~back pain|care, ~spine|posture, ~backache|desk|slouch*, ~for back, ~back hurts|ache*]
        else: [pilates, yoga]
        listed: [kręg|zdr]
      - {id: pelvic-floor, pl: [~dna|dno miednicy, ~kegl*|nietrzymani*|popuszcza*], en: [~pelvic floor, ~kegel*], listed: [miednic*]}
      - {id: dance, pl: [~taniec|tańc*|tanecz*|tańcz*|potańcz*|latino|dance, ~tańcem|tańce|zatańcz*|choreografi*], en: [~dancing]}
      - id: zumba
        of: dance
        jobs: [zumba]
        else: [dance]
        pl: [~latynos*|latino|latynoameryk*, ~fitness*|ćwicz*|aerobik* + tanecz*|tańc*|taniec]
        en: [~latin, ~dance fitness|workout]
      - {id: salsa, of: dance, pl: [~salsa|salsy|salsę|bachat*]}
      - {id: pole-dance, pl: [pole dance, poledance, ~na rurze, ~rura|rurę|rurce|rury], en: [~pole]}
      - {id: fitness, jobs: [fitness], else: [entry], pl: [~fitness*|ogólnorozwojow*], role: vague}
      - id: toning
        of: fitness
        pl: [~abt|tbc|bpu|abs|brzuch*|poślad*|uda|ujędrni*|wzmacniając*|modelując*|shape|core,
          ~pup*|tyłek|tyłk*|udach|nogi|boczk*|oponk*|wyrzeźb*|rzeźb*|wymodel*|wzmocni*|jędrn*|sylwetk*|talia|talię]
        en: [~toning|glutes|bums, ~total|full body, ~tums|bum|butt|booty|thighs|legs|tummy|tone|sculpt*]
        listed: [wzmacn*|sculpt]
      - {id: barbell, of: fitness, pl: [bodypump, ~pump|sztang*, ~ciężar|ciężarami|ciężarkami|hantl*|obciążeni*|siłow*], en: [~barbell*|weights]}
      - id: intervals
        of: fitness
        pl: [~tabat*|hiit|interwał*|cardio, ~fat burning|burn, ~wycisk*|intensywn*|wytrzymałoś*]
        en: [~interval*, ~high intensity]
        listed: [interw]
      - id: burn
        role: vague
        else: [intervals, zumba, toning, fitness]
        pl: [~spali*|schudn*|kalori*|spoci*|kondycj*, ~zrzuci*|odchudz*|tłuszcz*|wypoci*|zmęczy*|wyżyć]
        en: [~calories|sweat, ~lose weight, ~burn]
      - {id: circuit, of: fitness, pl: [~crossfit*|cross|funkcjonaln*|obwodow*|trx|kettl*], en: [~circuit|functional|bootcamp]}
      - {id: step, of: fitness, pl: [~step|stepie|stepy]}
      - {id: cycling, pl: [~spinning*|rower*, indoor cycling, ~pedałow*|kręceni*], en: [~spin|cycling, ~bike|bikes]}
      - {id: trampolines, pl: [~trampolin*|jumping, ~skaka*|poskaka*|skacz*|podskak*], en: [~trampolin*|rebound*|bounc*], listed: [tramp]}
      - {id: aqua, pl: [~aqua|aquaaerobik*|wodzie|basen*], en: [~water|pool]}
      - {id: boxing, pl: [~boks*|kickbox*|fitbox*, ~worek|worku|worki|workiem|rękawic*], en: [~boxing, ~punch*]}
      - {id: tai-chi, pl: [tai chi, taichi|qigong]}
      - {id: rental, role: addOn, pl: [~wypożycz*|wynaj*], en: [~rent*|hire], listed: [ręcznik*|skarpet*]}
      - {id: hormonal-yoga, of: yoga, pl: [~hormonaln*|menopauz*], en: [~hormon*|menopause]}
      - {id: chair-yoga, of: yoga, pl: [~krześle|krzesł*], en: [~chair]}
      - {id: hip-hop, of: dance, pl: [~hip hop*, ~hip - hop*, ~breakdance|dancehall|twerk*]}
      - {id: heels, of: dance, pl: [~szpilk*|obcas*|heels]}
      - {id: belly-dance, of: dance, beats: [toning], pl: [~taniec|tańca brzucha, ~orientaln*], en: [~belly danc*]}
      - {id: ballroom, of: dance, pl: [~towarzysk*|walc|walca|tango|tanga, ~pierwsz* taniec|tańca], en: [~ballroom|waltz]}
    facets:
      - id: motherhood
        values:
          - id: pregnant
            role: special
            pl: [ciąż*|ciężarn*|prenataln*|trymestr*, przyszł* mam*, brzuszk*|porodu, spodziewam się, przed porodem,
              jestem w 4|5|6|7|8|czwartym|piątym|szóstym|siódmym|ósmym miesiącu]
            en: [pregnan*|prenatal|expecting, trimester, mum|mom to be]
            listed: [brzuszek]
          - id: new-mother
            role: special
            pl: [po porodzie|ciąży|cesarce, poporodow*|postnataln*, mama i|z dzieck*|maluch*|maluszk*|bobas*, dla mam, z niemowl*|maluszkiem,
              niemowl*|bobas*|urodziłam|wózk*|połog*, z dzieckiem|maluchem|maleństwem|dzidziusiem, młod* mam*]
            en: [postnatal|postpartum, mum|mom and baby, with my baby, baby|newborn, gave|given birth, new mum*|mom*]
            listed: [mama|mamy]
      - id: level
        values:
          - id: beginner
            role: usual
            pl: [początkując*|podstaw*|zera|intro*|zacząć, pierwszy raz, nigdy nie, nowicjusz*|laik*|zielon*|spróbow*|łatw*]
            en: [beginner*|basics|never, first time, new to, newbie|novice]
            listed: [pocz, początk|podst]
          - id: advanced
            pl: [zaawansowan*|średniozaawansowan*, od lat, kilku|paru|wielu lat, doświadczon*|trudniejsz*|wymagając*]
            en: [advanced|intermediate|experienced, for years, challenging]
            listed: [zaaw, śr|średnio*]
      - id: tuition
        values:
          - id: private
            role: special
            pl: [indywidualn*|indyw|prywatn*|personaln*|solo, 1 na 1, "1:1", sam na sam, tylko dla mnie, bez grupy, sama z instruktor*]
            en: [private|individual, one on|to one, just me, 1 on|to 1]
            listed: [ind]
          - {id: duet, role: special, pl: [duet*|duo, w parze, dla dwojga|par|pary|dwóch, we dwoje|dwie, 2 os|osob*|osób], en: [couple*, for two]}
          - {id: corporate, role: special, pl: [firmow*|pracownik*, dla firm*], en: [corporate|employees]}
      - id: age
        values:
          - id: senior
            range: [60, 120]
            role: special
            pl: [starsz*|babci*|dziadk*|emeryturze|sześćdziesiątce|siedemdziesiątce|pięćdziesiątce]
            en: [retired|older|grandma|seniors]
            listed: [50|55|60|65 +]
          - {id: baby, range: [0, 0.99], role: usual, pl: [dzidzi*]}
      - id: venue
      - id: minutes
