sets:
  podiatrist-brace:
    pl: [klamr*|klamer*|ortonyks*|ortoniks*]
    en: [brace|braces]

trades:
  - id: podiatrist
    usual: [consultation, foot-care]
    fillers: [podolog*|podiatr*|chiropod*|stop*|stóp|paznok*|palec|palc*|paluch*|nog*|nóg|nodze|foot|feet|toe|toes|nail|nails|toenail*|usun*|usuw*|opracowa*|leczeni*|terapi*|remov*]
    treatments:
      - {id: consultation, jobs: [consultation], role: vague, else: [foot-care], pl: [~konsultac*|skonsult*|porad*|obejrz*|ocen*|diagno*], en: [~consult*|assess*|advice]}
      - id: foot-care
        jobs: [medical-pedicure]
        pl: [~pedicure|pedikiur*|pedikur*, ~podstawow*|kompleksow* zabieg*, zabieg* podologiczn*, ~pielęgnacj*]
        en: [~foot care]
        listed: [pzp]
      - {id: diabetic-foot, of: foot-care, else: [foot-care], beats: [nail-trim], pl: [~cukrzy*|diabety*], en: [~diabet*]}
      - {id: nail-trim, else: [foot-care], pl: [~obci*|podci*|przyci*|skróc*|skraca*], en: [~cut|cutting|trim*|clip*]}
      - {id: thick-nails, beats: [nail-trim], else: [nail-trim, foot-care], pl: [~zgrubia*|pogrubi*|grube|gruby|grubych|przerośn*|przerost*|szponowat*|onychogryf*, ~zmienion* chorobowo], en: [~thick*]}
      - {id: ingrown, jobs: [ingrown-nail], beats: [nail-trim], else: [brace, packing, consultation], pl: [~wrast*|wrośn*|wrósł|wrosł*|wkręca*|wbija*|wrzyna*], en: [~ingrow*, ~growing|digging into]}
      - {id: brace, beats: [ingrown], pl: [~$podiatrist-brace, ortonyks*|unibrace|combiped|podofix|onyclip, ~fraser*|arkad*]}
      - {id: brace-check, beats: [brace, ingrown, check-up], else: [check-up], pl: [~przełoż*|przekład*|korekt*|regulacj*|kontrol*|wymian*|podkręc* + $podiatrist-brace], en: [~adjust*|check* + $podiatrist-brace]}
      - {id: brace-removal, role: minor, beats: [brace, ingrown], pl: [~zdjęci*|zdjąć|ściąg* + $podiatrist-brace], en: [~remov* + $podiatrist-brace]}
      - {id: packing, role: minor, pl: [tamponad*, ~rurk* protekcyjn*]}
      - {id: corn, jobs: [corns], else: [callus, foot-care], pl: [~odcisk*|nagniot*], en: [~corn|corns]}
      - {id: callus, else: [corn, foot-care], pl: [modzel*, ~zrogowac*|rogowac*|hiperkerat*|stwardnia*, ~tward* skór*], en: [callus*|callous*, ~hard skin]}
      - {id: heels, beats: [callus], else: [callus, foot-care], pl: [~pięt|pięty|piętach|piętami|rozpadlin*], en: [~heels|fissure*, ~cracked heel]}
      - {id: wart, jobs: [warts], pl: [~brodaw*|kurzaj*|wymraż*|wymroz*|krioterapi*], en: [~wart|warts|verruca*]}
      - {id: fungus, else: [fungal-test, thick-nails, consultation], pl: [~grzyb*|przeciwgrzyb*], en: [~fung*, athletes foot]}
      - {id: fungal-test, beats: [fungus], pl: [~mykolog*|mikolog*|wymaz*|posiew*|zeskrob*, ~badani*|test*|zbada*|pobra* + grzyb*], en: [~test*|sample + fung*]}
      - {id: discoloured, role: vague, else: [fungus, thick-nails, consultation], pl: [~żółt*|zżółk*|przebarw*|kruszy|kruszą], en: [~yellow*|discolour*|crumbl*]}
      - {id: onycholysis, else: [thick-nails, consultation], pl: [onycholiz*, ~odkleja*|odchodzi|odwarstw*|odstaje], en: [onycholysis, ~lifting]}
      - {id: bruised-nail, else: [onycholysis, consultation], pl: [~krwiak*|siny|zsinia*|sczernia*|uraz*|pourazow*], en: [~bruised|black]}
      - {id: reconstruction, pl: [~rekonstru*|zrekonstru*|odbudow*|protez*, ~zszedł|odpadł|zerwa*], en: [~reconstruct*|rebuil*, ~fell off]}
      - {id: nail-surgery, beats: [ingrown], pl: [~chirurg*|operac*|fenoliz*, ~plastyk* wał*], en: [~surg*]}
      - {id: insoles, pl: [~wkładk*|wkładek], en: [~insole*|orthotic*]}
      - {id: foot-scan, pl: [podoskop*|pedobarogra*|plantokontur*, ~badani* stóp|chodu, ~komputerow*], en: [gait analysis, foot scan]}
      - {id: flat-feet, role: vague, else: [foot-scan, insoles, consultation], pl: [~płaskostop*|koślaw*], en: [~flat feet]}
      - {id: orthosis, pl: [~ortez*|klin|kliny|separator*|odciąż*], en: [~separator*]}
      - {id: taping, pl: [~taping*|kinesiotap*|tejp*|oklej*]}
      - {id: bunion, role: vague, else: [taping, orthosis, consultation], pl: [~haluks*|hallux*|halluks*], en: [~bunion*]}
      - {id: sweating, else: [consultation], pl: [~nadpotliw*|potliw*|pocą], en: [~sweat*]}
      - {id: dressing, role: minor, pl: [~opatrun*], en: [~dressing]}
      - {id: check-up, role: minor, pl: [~kontrol*], en: [~follow up, ~checkup]}
    facets:
      - id: count
        values:
          - {id: one, role: usual, pl: [1|jeden|jednego|jedna|jedną|jednej paznok*|odcisk*|brodawk*|kurzajk*|zmian*|szt|palec], en: [one|single nail|corn|wart|verruca]}
          - {id: several, pl: [kilka|kilku|mnogi*|mnogie|liczn*|mozaikow*|rozległ*], en: [several|multiple]}
      - id: age
      - id: venue
