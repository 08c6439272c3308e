trades:
  - id: hairdresser
    name: {pl: Fryzjer, en: Hairdresser}
    givesWay: [barber, pet-groomer]
    called:
      pl: [fryzjer*, fryzjerz*, fryzier*, fryz|fryza|fryzia, stylist* fryzur|włosów, kolorystk*]
      en: [hairdress*, hairstylist*, hair dresser*|stylist*|salon*|studio|appointment, colourist|colorist]
    needs:
      pl: [fryzur*, włosy|włosów|włosami|włosach, zarosł*, kudły|kudłów, trwał* ondulacj*, doczepi* + $hair, siwe|siwizn*, warkocz*,
        dredy|dredów, grzywk*, na blond|rudo|brąz, łupież*, boczki|boki + skróci*|wygoli*, ~salon*]
      en: [hair, hairstyle*|hairdo, perm, split ends, braids|braiding|cornrows, stylist, ~salon]
    jobs:
      - id: haircut
        name: {pl: Strzyżenie, en: Haircut}
        pl: [strzyżeni*, ostrzyc|ostrzyż*|strzyc|podstrzy*|przystrzy*, $cut + $hair, obciąć|ściąć|podciąć się,
          się obciąć|ściąć|podciąć, cieniowani*|wycieniow*, skróci* + $hair, ~$cut]
        en: [haircut*, a trim, buzz|pixie|bob|crew cut, cut and blow|style|finish]
      - id: haircut-men
        name: {pl: Strzyżenie męskie, en: Men's haircut}
        pl: [~$cut + $men, fryzjer* męsk*, męsk* fryzjer*, cięci* męsk*]
        en: [mens|gents cut]
      - id: haircut-women
        name: {pl: Strzyżenie damskie, en: Women's haircut}
        pl: [~$cut + $women, cięci* damsk*]
        en: [womens|ladies cut]
      - id: haircut-child
        name: {pl: Strzyżenie dziecięce, en: Children's haircut}
        pl: [~$cut + $child, fryzjer* dziecięc*]
      - id: colouring
        name: {pl: Koloryzacja, en: Hair colouring}
        pl: [koloryzacj*|dekoloryzacj*, farbowani*|farbować|pofarbow*|ufarbow*|przefarbow*|zafarbow*, odrost*, tonowani*,
          rozjaśni* + $hair, balejaż*|baleyage|balayage|baleja*, pasemk*|pasemek|refleksy|refleksów, sombre|airtouch, ~ombre,
          ~kolor*|farba|farbę|blond]
        en: [dye|dyed|dyeing|colour*|color*|bleach* + $hair, highlights|lowlights, roots done|touch*|need*|showing, my roots,
          root touch*, go|going blonde, ~colour*|color*|dye*|roots]
      - id: styling
        name: {pl: Modelowanie i upięcie, en: Blow-dry and styling}
        pl: [upięci*|upiąć, uczesa*, ~czesani*|modelowani*|loki|kok, fryzur* ślubn*|weseln*|wieczorow*|okolicznościow*]
        en: [blow dry|out, blowdry|blowout|updo, bridal|wedding hair, ~styling]
      - id: hair-treatment
        name: {pl: Regeneracja włosów, en: Hair treatment}
        pl: [keratyn*|nanoplasti*|olaplex*, regeneracj*|botoks*|prostowani* + $hair, ~regeneracj*]
        en: [keratin, hair treatment|straightening|botox]

  - id: barber
    name: {pl: Barber, en: Barber}
    called:
      pl: [barbera|barberem|barberze|barberzy|barberów|barbersk*, golibrod*]
      en: [barbers, barbershop*]
    needs:
      pl: [zarost*, brodacz*, wąsy|wąsów, brzytw*]
      en: [moustache|mustache|stubble|sideburns|goatee]
    jobs:
      - id: haircut
        name: {pl: Strzyżenie włosów, en: Haircut}
        pl: [~strzyż*|ostrzy*|włosy|włosów]
        en: [fade|undercut, ~haircut*|cut]
      - id: beard
        name: {pl: Strzyżenie brody, en: Beard trim}
        pl: [broda|brody|brodę|brodą, $cut + broda|brody|brodę|brodą|zarost*, trymowani* brody|zarostu]
        en: [beard*, $cut + beard*, a trim + beard*]
      - id: combo
        name: {pl: Strzyżenie włosów i brody, en: Haircut and beard trim}
        pl: [broda|brody|brodę|brodą + $hair, broda|brody|brodę|brodą + $hair + $cut,
          strzyżeni* i|z|plus|oraz broda|brody|brodę|brodą, ~combo|kombo]
        en: [beard* + haircut*, cut and beard, beard* + haircut* + trim]
      - id: shave
        name: {pl: Golenie brzytwą, en: Wet shave}
        pl: [golenie|golenia|ogolić|ogoleni*]
        en: [shave|shaved, hot towel]

  - id: beautician
    name: {pl: Kosmetyczka, en: Beautician}
    givesWay: [nails]
    called:
      pl: [kosmetyczk*|kosmetyczce, kosmetolo*, salon*|gabinet* kosmetyczn*|urody|piękności, wizażyst*|makijażyst*|linergist*]
      en: [beauticians, beauty salon*|parlour|parlor|therapist|treatment*, aesthetician|esthetician|cosmetologist]
    needs:
      pl: [zabieg* kosmetyczn*, cera|cery|cerę|cerą, zaskórnik*|wągry|wągrów, zmarszcz*, botoks*, powiększ* ust|usta,
        kwas* hialuronow*, endermologi*, trądzik* + zabieg*, przebarwie*, zabieg* + twarz*|skór*, opalani* natryskow*, ~twarz*]
      en: [blackheads, wrinkles, botox, lip filler*, skin care, skincare, spray tan]
    jobs:
      - id: facial
        name: {pl: Oczyszczanie twarzy, en: Facial}
        pl: [oczyszcz*|oczyści* + twarz*|cery|cerę|wodorow*, zabieg* na twarz, peeling*|piling*,
          mikrodermabrazj*|mezoterapi*|kawitacj*]
        en: [facial|facials|hydrafacial, microdermabrasion|microneedling|dermaplaning, chemical peel]
      - id: brows
        name: {pl: Regulacja i henna brwi, en: Brow shaping}
        pl: [brwi, henna|hennę|henny, farbowani*|pofarbow* + brwi]
        en: [eyebrow*|brow|brows, microblading|threading]
      - id: lashes
        name: {pl: Stylizacja rzęs, en: Lash styling}
        pl: [rzęs|rzęsy|rzęsami|rzęski]
        en: [lash|lashes|eyelash*]
      - id: hair-removal
        name: {pl: Depilacja, en: Hair removal}
        pl: [depilacj*|wydepilow*|epilacj*, wosk* + nóg|nogi|bikini|pach*|wąsik*, usuwani*|usunąć owłosieni*|włosków]
        en: [hair removal, waxing|sugaring, wax|waxed + leg|legs|bikini|brazilian|underarm*|armpit*|chest|lip, ~wax]
      - id: make-up
        name: {pl: Makijaż, en: Make-up}
        pl: [makijaż|makijażu|makijażem, umalow*, ~wizaż*]
        en: [makeup, make up artist|done|for, bridal|wedding|evening make up]

  - id: nails
    name: {pl: Stylizacja paznokci, en: Nail salon}
    called:
      pl: [manikiurzyst*|manicurzyst*|pedikiurzyst*, stylistk* paznokci]
      en: [nail tech*|bar|studio|artist|salons, manicurist]
    needs:
      pl: [paznok*|paznokieć, pazurk*|pazury|pazurów, kosmetyczk* + paznok*|manicure|pedicure|hybryd*, ~skórki|skórek]
      en: [nail, cuticle*, toenail*|fingernail*]
    jobs:
      - id: manicure
        name: {pl: Manicure, en: Manicure}
        pl: [manikiur|manikiuru|manikur*|manicur|mani]
        en: [manicure|manicures]
      - id: manicure-hybrid
        name: {pl: Manicure hybrydowy, en: Gel manicure}
        pl: [hybryda|hybrydy|hybrydę|hybryd|hybrydk*, hybrydow* + manicure|manikiur*|paznok*|pazur*|mani]
        en: [shellac, gel|hybrid polish|mani|manicure|nails, gels]
      - id: pedicure
        name: {pl: Pedicure, en: Pedicure}
        pl: [pedikiur|pedikiuru|pedikur*|pedicur|pedi, pedicure hybrydow*, hybryd* + stóp|stopy|stopach, podolog*]
        en: [pedicure|pedicures, toes done]
      - id: extensions
        name: {pl: Przedłużanie paznokci, en: Nail extensions}
        pl: [przedłuż* + paznok*|pazur*, tipsy|tipsów, żele|żeli|akrylożel*, żelow*|akryl* + paznok*, ~przedłuż*|uzupełni*|żel]
        en: [acrylics, acrylic nail*, nail extension*, infill*, biab]

  - id: massage
    name: {pl: Masaż, en: Massage}
    givesWay: [physiotherapist]
    called:
      pl: [masaż*|masarz*, masażyst*]
      en: [massages, masseur|masseuse, massage therap*]
    needs:
      pl: [wymasow*|rozmasow*|pomasow*, kobido|shiatsu|lomi, refleksologi*, bańk* chińsk*, spa,
        spięt*|napięt*|zakwas* + $joint + rozluźni*|zrelaks*|relaks*, ~spięt*|napięt*, ~rozluźni*|zrelaks*|relaks]
      en: [back|foot|neck rub, tight|tense + $joint, reflexology, knots + $joint, ~tense|tension, ~relax|unwind]
    jobs:
      - id: classic
        name: {pl: Masaż klasyczny, en: Classic massage}
        pl: [~klasyczn*]
        en: [~classic*|swedish]
      - id: relaxing
        name: {pl: Masaż relaksacyjny, en: Relaxing massage}
        pl: [~relaksacyjn*|relaksując*|aromaterap*, gorąc* kamieni*]
        en: [~relaxing|relaxation|aromatherapy, hot stone*]
      - id: sports
        name: {pl: Masaż sportowy, en: Sports massage}
        pl: [~sportow*, tkanek głębokich]
        en: [~sport|sports, deep tissue]
      - id: therapeutic
        name: {pl: Masaż leczniczy, en: Therapeutic massage}
        pl: [~lecznicz*, drenaż* limfatyczn*]
        en: [~therapeutic|remedial, lymphatic drainage]
      - id: thai
        name: {pl: Masaż tajski, en: Thai massage}
        pl: [~tajsk*]
        en: [~thai]

  - id: tattoo
    name: {pl: Studio tatuażu, en: Tattoo studio}
    called:
      pl: [tatuaż*|tatuarz*, tatuator*|tatuażyst*, tatoo|tatto, piercer*]
      en: [tattoos|tattooist*|tattooed]
    needs:
      pl: [dziar*|dziarze|wydziar*, wytatuow*|tatuow*,
        wzór|napis|różę|motyw|rękaw + przedramieni*|łydce|udzie|żebrach|obojczyk*|łopatce|ramieniu]
      en: [get|getting inked, new|some ink, fine line, blackwork, design|lettering|script|rose + forearm|calf|ribs|thigh]
    jobs:
      - id: tattoo-small
        name: {pl: Mały tatuaż, en: Small tattoo}
        pl: [~mały|małego|malutk*|niewielk*|drobny|mini + tatua*|dziar*]
        en: [~small|tiny|little + tattoo*]
      - id: tattoo-session
        name: {pl: Sesja tatuażu, en: Tattoo session}
        pl: [~sesj*|rękaw*]
        en: [~session|sleeve]
      - id: cover-up
        name: {pl: Cover tatuażu, en: Tattoo cover-up}
        pl: [~cover*|zakry*|przykry*]
      - id: piercing
        name: {pl: Piercing, en: Piercing}
        pl: [przekłu*, kolczyk* w]
        en: [piercing*|pierced]
