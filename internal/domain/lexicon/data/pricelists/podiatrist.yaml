sets:
  podiatrist-brace:
    pl: [klamr*|klamer*|ortonyks*|ortoniks*]
    en: [brace|braces]

trades:
  - id: podiatrist
    usual: [consultation, foot-care]
    fillers: [podolog*|podiatr*|chiropod*|stop*|stóp|paznok*|palec|palc*|paluch*|nog*|nóg|nodze|foot|feet|toe|toes|nail|nails|toenail*|usun*|usuw*|opracowa*|leczeni*|terapi*|remov*]
    treatments:
      - id: consultation
        jobs: [consultation]
        role: vague
        else: [foot-care]
        pl: [~konsultac*|skonsult*|porad*|obejrz*|ocen*|diagno*, ~zerkn*|spojrz*|rzuci* okiem, ~co to jest]
        en: [~consult*|assess*|advice]
        listed: [konsult]
      - id: foot-care
        jobs: [medical-pedicure]
        pl: [~pedicure|pedikiur*|pedikur*, ~podstawow*|kompleksow* zabieg*, zabieg* podologiczn*, ~pielęgnacj*, ~zaniedban*|zadba*|porządek|porządku]
        en: [~foot care, ~neglected]
        listed: [pzp, zab* podst*, podst, zab* + podst*]
      - id: diabetic-foot
        of: foot-care
        else: [foot-care]
        beats: [nail-trim]
        pl: [~cukrzy*|diabety*, ~insulin*|cukier|cukrem]
        en: [~diabet*]
        listed: [cukrz]
      - id: nail-trim
        else: [foot-care]
        pl: [~obci*|podci*|przyci*|skróc*|skraca*, ~obetn*|obcin*|ściąć|spiłow*|schyli*|dosięg*|sięgn*]
        en: [~cut|cutting|trim*|clip*, ~reach|shorten*]
      - id: thick-nails
        beats: [nail-trim]
        else: [nail-trim, foot-care]
        pl: [~zgrubia*|pogrubi*|grube|gruby|grubych|przerośn*|przerost*|szponowat*|onychogryf*, ~zmienion* chorobowo,
          ~tward*|zrogowac*|zdeform*|powykrzyw* + paznok*, ~szpon*|kopyt*|zgrubi*]
        en: [~thick*, ~overgrown|deformed]
      - id: ingrown
        jobs: [ingrown-nail]
        beats: [nail-trim]
        else: [brace, packing, consultation]
        pl: [~wrast*|wrośn*|wrósł|wrosł*|wkręca*|wbija*|wrzyna*, ~wbił*|wbity|wcina*|wpija*|wwierca*|zawija*,
          ~paznok* + ropa|ropie*|ropą|spuch*|zaczerwien*|zapaln*, ~paznok* + w skórę|ciało|mięso]
        en: [~ingrow*, ~growing|digging into, ~into + skin|flesh, ~nail|toenail + pus|swollen|infected]
      - id: brace
        beats: [ingrown]
        pl: [~$podiatrist-brace, ortonyks*|unibrace|combiped|podofix|onyclip, ~fraser*|arkad*, ~drucik*|drut|drutem|blaszk*|aparat*,
          ~wyprostow*|prostow* + paznok*]
        en: [~wire]
      - id: brace-check
        beats: [brace, ingrown, check-up]
        else: [check-up]
        pl: [~przełoż*|przekład*|korekt*|regulacj*|kontrol*|wymian*|podkręc* + $podiatrist-brace,
          ~przesun*|przesuw*|odros*|popraw*|poluzow*|odklei*|spadł*|odpadł*|noszę + $podiatrist-brace, ~mam już + $podiatrist-brace]
        en: [~adjust*|check* + $podiatrist-brace, ~mov*|reposition*|loose|grown + $podiatrist-brace]
      - {id: brace-removal, role: minor, beats: [brace, ingrown], pl: [~zdjęci*|zdjąć|ściąg* + $podiatrist-brace], en: [~remov* + $podiatrist-brace]}
      - {id: packing, role: minor, pl: [tamponad*, ~rurk* protekcyjn*]}
      - id: corn
        jobs: [corns]
        else: [callus, foot-care]
        pl: [~odcisk*|nagniot*, ~rdzeń|rdzeni*|kamyk*|kamycz*|kamyku, ~tward*|bolesn* punk*|guzek|kulk*|grudk*,
          tward*|kamyk*|zgrubieni* + podeszw*|stopą|stopie|stopy + boli|boląc*|bolesn*]
        en: [~corn|corns, ~pebble, ~hard lump|spot]
      - id: callus
        else: [corn, foot-care]
        pl: [modzel*, ~zrogowac*|rogowac*|hiperkerat*|stwardnia*, ~tward* skór*, ~tward*|grub*|zgrubia* + skór*|naskór*, ~zgrubieni*]
        en: [callus*|callous*, ~hard skin, ~thick|rough|dead skin]
      - id: heels
        beats: [callus]
        else: [callus, foot-care]
        pl: [~pięt|pięty|piętach|piętami|rozpadlin*, ~pięta|piętę|pięcie + pęk*|popęk*|such*|szorstk*]
        en: [~heels|fissure*, ~cracked heel, ~heel + crack*|split*|dry, heel|heels + crack*|split*]
      - id: wart
        jobs: [warts]
        pl: [~brodaw*|kurzaj*|wymraż*|wymroz*|krioterapi*, ~czarn* kropk*|kropecz*|punkcik*, ~kalafior*|narośl*|hpv]
        en: [~wart|warts|verruca*, ~black dots]
      - id: fungus
        else: [fungal-test, thick-nails, consultation]
        pl: [~grzyb*|przeciwgrzyb*, ~swędz*|łuszcz* + palcami|stop*]
        en: [~fung*, athletes foot, ~itch* + toes|feet]
      - id: fungal-test
        beats: [fungus]
        pl: [~mykolog*|mikolog*|wymaz*|posiew*|zeskrob*, ~badani*|test*|zbada*|pobra* + grzyb*,
          ~sprawdz*|potwierdz*|próbk*|laborator*|upewni* + grzyb*, ~czy to grzyb*]
        en: [~test*|sample + fung*, ~whether|lab|confirm + fung*]
      - {id: discoloured, role: vague, else: [fungus, thick-nails, consultation], pl: [~żółt*|zżółk*|przebarw*|kruszy|kruszą], en: [~yellow*|discolour*|crumbl*]}
      - {id: onycholysis, else: [thick-nails, consultation], pl: [onycholiz*, ~odkleja*|odchodzi|odwarstw*|odstaje], en: [onycholysis, ~lifting]}
      - id: bruised-nail
        else: [onycholysis, consultation]
        pl: [~krwiak*|siny|zsinia*|sczernia*|uraz*|pourazow*, ~uderz*|przytrzas*|stłu*|fioletow*|czarny]
        en: [~bruised|black, ~stubbed|dropped]
      - id: reconstruction
        pl: [~rekonstru*|zrekonstru*|odbudow*|protez*, ~zszedł|odpadł|zerwa*, ~odtworz*, ~dorobi*|uzupełni*|brak*|połow*|stracił* + paznok*,
          ~sztuczn* paznok*]
        en: [~reconstruct*|rebuil*, ~fell off, ~missing|lost|fake|artificial + nail|toenail]
        listed: [rekonstr]
      - {id: nail-surgery, beats: [ingrown], pl: [~chirurg*|operac*|fenoliz*, ~plastyk* wał*], en: [~surg*]}
      - {id: insoles, pl: [~wkładk*|wkładek], en: [~insole*|orthotic*]}
      - {id: foot-scan, pl: [podoskop*|pedobarogra*|plantokontur*, ~badani* stóp|chodu, ~komputerow*], en: [gait analysis, foot scan]}
      - {id: flat-feet, role: vague, else: [foot-scan, insoles, consultation], pl: [~płaskostop*|koślaw*], en: [~flat feet]}
      - {id: orthosis, pl: [~ortez*|klin|kliny|separator*|odciąż*], en: [~separator*]}
      - {id: taping, pl: [~taping*|kinesiotap*|tejp*|oklej*]}
      - {id: bunion, role: vague, else: [taping, orthosis, consultation], pl: [~haluks*|hallux*|halluks*], en: [~bunion*]}
      - {id: sweating, else: [consultation], pl: [~nadpotliw*|potliw*|pocą, ~śmierdz*|zapach*|poci], en: [~sweat*, ~smell*|odour|odor]}
      - {id: dressing, role: minor, pl: [~opatrun*], en: [~dressing]}
      - {id: check-up, role: minor, pl: [~kontrol*], en: [~follow up, ~checkup]}
    facets:
      - id: count
        values:
          - {id: one, role: usual, pl: [1|jeden|jednego|jedna|jedną|jednej paznok*|odcisk*|brodawk*|kurzajk*|zmian*|szt|palec], en: [one|single nail|corn|wart|verruca]}
          - {id: several, pl: [kilka|kilku|mnogi*|mnogie|liczn*|mozaikow*|rozległ*], en: [several|multiple]}
      - id: age
      - id: venue
