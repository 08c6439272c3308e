trades:
  - id: doctor
    usual: [gp]
    fillers: [konsultacj*|konsult|kons|porad*|lekarsk*|badani*|zbada*|consult*|medical|dr|lek|med|problem*, kat]
    treatments:
      - {id: gp, jobs: [gp], listed: [internistyczn*|poz, medycyn* rodzinn*, chorób wewnętrznych, konsultacj*|porad* lekarsk*, intern*],
        pl: [~ogóln*, ~pierwszego kontaktu]}
      - {id: paediatrics, jobs: [paediatrics], of: gp, implies: [child], en: [pediatric*], listed: [dziec* chor*, chor* dziec*]}
      - {id: illness, role: vague, else: [gp, paediatrics], pl: [~źle się czuję, ~skierowani*,
          ~rozłożyło|zaziębi*|dreszcz*|smark*|kicha*|przezieb*|zatru*|jelitówk*|covid*|kleszcz*|zmęczon*, ~łamie + kościach,
          ~przezięb*|gorączk*|kaszel|kaszl*|gryp*|angin*|infekcj*|gardł*|temperatur*|chory|chora|choruj*|osłucha*|oskrzel*|wymiot*|biegunk*|osłabi*|antybiotyk*,
          ~katar|kataru|katarem|zakatarz*], en: [~cold|flu|fever*|cough*|throat|unwell|ill|temperature|vomit*|referral|antibiotic*,
          ~sick|fatigue|tick|infection]}
      - {id: well-child, else: [paediatrics], beats: [paediatrics], implies: [child], pl: [~bilans*|patronaż*, ~zdrowego dziecka,
          ~zważy*|zmierzy* + dziec*|niemowl*|syn*|cór*, ~dziec* zdrow*], en: [~well child|baby]}
      - {id: prescription, role: minor, else: [gp], pl: [~recept*|erecept*, ~kończą|skończyły|przedłuż*|stałe|stałych + leki|leków|tabletki,
          ~kończ*|skończ*|zabrak*|wypisa*|przepisa*|przedłuż* + lek|leki|leków|tablet*|piguł*|insulin*|inhalator*], en: [~prescription*|refill,
          ~run*|ran|renew*|repeat + pills|meds|medication|tablets|medicine], listed: [rp], beats: [heart, hormones, sugar, lungs, allergy,
          womens-health, nerves, digestion]}
      - {id: sick-note, role: vague, else: [gp], pl: [~l4, ~zwolnieni*|zla], en: [~sick|fit note|leave]}
      - {id: certificate, role: minor, else: [gp], pl: [~zaświadczeni*, ~papier*|świstek|zaświadcz*], en: [~certificate], listed: [zaśw*],
        beats: [illness]}
      - {id: occupational, beats: [certificate], pl: [~medycyn* pracy, ~badani* okresow*|wstępn*|pracownicz*, ~badani* do pracy,
          ~okresowe|pracodawc*, ~now* prac* + badani*|skierowani*|lekarz*, ~szef*|kadr*|pracodawc* + badani*|skierowani*, ~zdolnoś* do pracy,
          ~na wysokości, ~badani* + do|dla roboty|pracy], en: [~occupational, ~pre employment, ~job|employer|work + medical|exam*|check*],
        listed: [med*|bad* + pracy|okres*|wst|wstęp*, mp]}
      - {id: drivers, beats: [certificate, occupational, illness], pl: [~kierowc*, ~praw* jazdy, ~prawko|prawka, badani*|orzeczeni* + kierowc*,
          ~prawk*|prawojazdy, ~kurs* + jazdy|kat|kategori*], en: [~driving|drivers licence|license, ~driver*], listed: [kier|kierow*, kat b|c|d,
          kat . b|c|d]}
      - {id: sanitary, beats: [certificate], else: [occupational], pl: [~sanepid*|sanitarn*, ~książeczk*, ~gastronomi*|żywności* + prac*|badani*],
        en: [~food handl*], listed: [sanep*]}
      - {id: sports-medicine, beats: [certificate], pl: [medycyn* sportow*, ~sportow*|sportowc*|zawodnik*,
          ~klub*|zawody|zawodów|awf + badani*|zaświadcz*|zgod*|kart*]}
      - {id: vaccination, pl: [~szczepi*|zaszczepi*, ~szczepion*|zaszczep*], en: [~vaccin*|jab*|shot|shots, ~immunis*|immuniz*|booster],
        listed: [szczep*], beats: [illness]}
      - {id: injection, role: minor, pl: [~zastrzyk*|iniekcj*|domięśniow*], en: [~injection*], listed: [iniek*|inj], beats: [illness]}
      - {id: drip, pl: [kroplówk*, ~wlew*, ~nawodni*|witaminow*], en: [~drip, ~iv]}
      - {id: blood-test, pl: [~morfologi*|crp|tsh|lipidogram*, ~badani*|pobrani*|pobrać krwi|krew, ~zbada*|pobra*|oddać + krew,
          ~cholesterol*|ferrytyn*|glukoz* + zbada*|badani*|poziom*], en: [~blood test*|work, ~bloodwork], beats: [results, hormones, sugar]}
      - {id: swab, role: minor, pl: [~wymaz*|combo|strep, ~test* na covid*|grypę], en: [~swab], beats: [illness]}
      - {id: stitches, role: minor, else: [surgery], pl: [~szwy|szwów|opatrun*, ~szew|zszy*|zaszy*], en: [~stitches|dressing]}
      - {id: dermatology, jobs: [dermatology], pl: [~wenerolog*], en: [dermatolog*], listed: [derm|dermat]}
      - {id: skin, role: vague, else: [dermatology, gp],
        pl: [~skór*|wysypk*|trądzik*|egzem*|łuszczyc*|azs|grzybic*|pokrzywk*|swędz*|plam*|krost*|łysie*|liszaj*,
          ~pryszcz*|wyprysk*|bąbl*|łupież*|łuszczy|swędzi, ~wypada* + włos*], en: [~skin|rash|acne|eczema|psoriasis|itch*, ~pimples|spots|hives,
          ~hair loss]}
      - {id: dermoscopy, else: [dermatology], pl: [dermatoskop*|dermoskop*|wideodermatoskop*, ~pieprzyk*|znamię|znamion*|znamieni*,
          ~czerniak*|pieprzyc*], en: [dermoscopy, ~mole|moles, ~melanoma|birthmark*]}
      - {id: lesion-removal, beats: [dermoscopy], pl: [~usun*|usuw*|wyci*|wytn* + pieprzyk*|znami*|zmian*|włókniak*|kaszak*|tłuszczak*,
          ~usun*|usuw*|wyci*|pozbyć + narośl*|guzek|guzk*|gulk*|pieprzyk*], en: [~remov* + mole|moles|cyst|lesion*, ~skin tag*]}
      - {id: wart-removal, else: [lesion-removal, dermatology], pl: [~kurzaj*|brodaw*|wymraża*|wymrozi*|krioterap*|kriochirurg*|elektrokoagul*,
          ~wypal*|zamroz* + narośl*|kurzaj*|brodaw*], en: [~wart*|verruca*]}
      - {id: cardiology, jobs: [cardiology], listed: [kardio|kardiol*]}
      - {id: heart, role: vague, else: [cardiology, gp], pl: [~serc*|kołata*|arytmi*|nadciśnieni*|ciśnieni*|klatce,
          ~kołacz*|puls|tętno|zawał*|zadyszk*|migotani*], en: [~heart|palpitations|hypertension|chest, ~blood pressure]}
      - {id: ecg, role: minor, pl: [~ekg|elektrokardiogra*, ~zapis* + serca], en: [~ecg, ~ekg|electrocardiogram], beats: [heart]}
      - {id: stress-test, beats: [ecg], pl: [~wysiłkow*, ~bieżni*], en: [~stress test, ~treadmill]}
      - {id: holter, beats: [ecg, heart], pl: [~holter*, ~dobę|doby|dobow*|całodob*|24 + serc*|ekg], en: [~monitor* + heart]}
      - {id: pressure-holter, of: holter, pl: [abpm, ~holter* + ciśnieni*|rr|pressure, ~dobow*|całodobow* + ciśnieni*,
          ~dobę|doby|24|monitorow* + ciśnieni*], en: [~24|monitor* + blood pressure]}
      - {id: echo, beats: [ultrasound], pl: [~ech*|usg serca, ~echo|ukg|echokardiogra*], en: [echocardiogra*, ~heart ultrasound|scan]}
      - {id: gynaecology, jobs: [gynaecology], listed: [gin|ginek*]}
      - {id: womens-health, role: vague, else: [gynaecology], pl: [~miesiączk*|okres|okresu|upław*|menopauz*|antykoncepc*|intymn*|jajnik*,
          ~miesiącz*|podbrzusz*|macic*|pochw*|kobiec*|przekwit*|mięśniak*|endometrioz*], en: [~period*|menopause|contracepti*]}
      - {id: smear, role: minor, else: [gynaecology], pl: [cytologi*, ~lbc], en: [smear test, pap smear, ~smear]}
      - {id: pregnancy, else: [gynaecology], pl: [~prowadzeni* ciąży, ~położnicz*], en: [~antenatal]}
      - {id: pregnant, role: vague, else: [pregnancy, gynaecology], pl: [~ciąż*, ~dwie kreski, ~spodziewam się], en: [~pregnan*]}
      - {id: coil, pl: [~spiral*, ~wkładk* domaciczn*|wewnątrzmaciczn*|antykoncep*], en: [iud, ~coil]}
      - {id: orthopaedics, jobs: [orthopaedics], listed: [ortop*]}
      - {id: joints, role: vague, else: [orthopaedics, gp], pl: [~$pain + $joint, ~$pain + $limb, ~skręci*|zwichn*]}
      - {id: joint-injection, beats: [injection], pl: [dostawow*, ~blokad*|punkcj*|prp|hialuron*,
          ~zastrzyk*|ostrzyk*|steryd*|kwas* + kolan*|staw*|bark*], en: [~injection*|steroid|cortisone + knee|joint|shoulder]}
      - {id: ent, pl: [~laryngolog*|otolaryngolog*], en: [~ent]}
      - {id: ears, role: vague, else: [ent, gp], pl: [~ucho|ucha|uchu|uszy|uszu|uszach|zatok*|migdał*|chrypk*|chrap*|słyszę,
          ~krtań|krtani|przegrod*, ~szum* + uszach|uchu, ~zatkany nos], en: [~ear|ears|earache|sinus*|tonsil*|tinnitus|snoring]}
      - {id: ear-wash, else: [ent], pl: [woskowin*, ~płuka*|przepłuk*|wypłuk*|zatkan* + ucho|ucha|uszu|uszy,
          ~czyszcz*|wyczy*|przetka*|kor*|zatka* + ucho|ucha|uchu|uszu|uszy], en: [~earwax|syring*, ~ear wax, ~blocked|clean* + ear|ears]}
      - {id: hearing-test, pl: [audiometr*|audiogram*|tympanometr*, ~badani* słuchu, ~zbada*|sprawdzi* + słuch], en: [hearing test,
          ~hearing + check*|tested]}
      - {id: neurology, pl: [~neurolog*]}
      - {id: nerves, role: vague, else: [neurology, gp], pl: [~migren*|zawrot*|drętwie*|padaczk*|głow*,
          ~omdle*|mdlej*|mrowi*|drżeni*|drżą|pamięci*], en: [~migraine*|headache*|dizz*|vertigo|numb*, ~seizure*|tremor*]}
      - {id: endocrinology, pl: [~endokrynolog*, ~endo|endokryn*], en: [~endocrinolog*]}
      - {id: hormones, role: vague, else: [endocrinology, gp], pl: [~tarczyc*|hashimoto|hormon*, ~wysok*|nisk*|podwyższon*|obniżon*|złe tsh|prolaktyn*], en: [~thyroid]}
      - {id: diabetology, else: [endocrinology], pl: [~diabetolog*]}
      - {id: sugar, role: vague, else: [diabetology, endocrinology, gp], pl: [~cukrzyc*|cukier|insulinoopor*], en: [~diabetes]}
      - {id: gastroenterology, pl: [~gastrolog*|gastroenterolog*]}
      - {id: digestion, role: vague, else: [gastroenterology, gp], pl: [~brzuch*|żołąd*|zgag*|refluks*|wzdęci*|zaparci*|jelit*,
          ~wątrob*|odbija*|mdłoś*|wrzod*|trawieni*], en: [~stomach|heartburn|reflux|tummy, ~bloat*|constipat*|bowel*]}
      - {id: gastroscopy, pl: [~gastroskop*, ~rur*|kamer*|wziernik* + żołąd*|przełyk*|połkn*|połyka*], en: [~gastroscopy, ~endoscopy]}
      - {id: colonoscopy, pl: [~kolonoskop*], en: [~colonoscopy]}
      - {id: urology, pl: [~urolog*|androlog*]}
      - {id: urinary, role: vague, else: [urology, gp], pl: [~prostat*|pęcherz*|sikani*|erekcj*, ~oddawani* moczu,
          ~sikam|siusia*|nerki|nerek|potencj*|jądr*], en: [~bladder|uti|peeing, ~kidney*|urinat*|erecti*]}
      - {id: allergology, pl: [~alergolog*|odczul*], en: [~allergist]}
      - {id: allergy, role: vague, else: [allergology, gp], pl: [~alergi*|uczuleni*|pyłki], en: [~allerg*|hayfever]}
      - {id: allergy-test, else: [allergology], pl: [~test* alergiczn*|skórn*|płatkow*, ~testy + alergi*|uczul*, ~na co + uczulon*],
        en: [~allergy test*, ~prick|patch test*]}
      - {id: pulmonology, pl: [~pulmonolog*]}
      - {id: lungs, role: vague, else: [pulmonology, gp], pl: [~astm*|duszno*|płuc*], en: [~asthma|lungs]}
      - {id: spirometry, pl: [~spirometr*, ~pojemnoś*|wydolnoś* płuc, ~dmucha*], en: [~lung function|capacity]}
      - {id: ophthalmology, pl: [~okulist*|okuliśc*], en: [~ophthalmolog*, eye doctor]}
      - {id: eyes, role: vague, else: [ophthalmology, gp], pl: [~oko|oka|oku|oczy|spojów*], en: [~eye|eyes]}
      - {id: psychiatry, pl: [~psychiatr*]}
      - {id: rheumatology, pl: [~reumatolog*], en: [~rheumatolog*]}
      - {id: surgery, pl: [~chirurg*], en: [~surgeon]}
      - {id: vascular, beats: [surgery], pl: [~flebolog*|naczyniow*|angiolog*]}
      - {id: veins, role: vague, else: [vascular, surgery, gp], pl: [~żylak*, ~pajączk*|żyły|zakrzep*], en: [~varicose, ~veins]}
      - {id: proctology, else: [surgery], pl: [~proktolog*|hemoroid*, ~odbyt*|odbycie], en: [~proctolog*|haemorrhoid*|hemorrhoid*, ~piles]}
      - {id: oncology, pl: [~onkolog*], en: [~oncolog*]}
      - {id: nephrology, pl: [~nefrolog*], en: [~nephrolog*]}
      - {id: haematology, pl: [~hematolog*], en: [~haematolog*]}
      - {id: ultrasound, pl: [~usg|ultrasonogra*], en: [~ultrasound|sonogram]}
      - {id: abdominal-scan, of: ultrasound, pl: [~usg|ultrasound|scan + brzuch*|brzuszn*|brzusz*|wątrob*|abdom*|stomach|liver,
          ~usg|ultrasound|scan + woreczk*|żółci*|trzustk*|śledzion*|gallbladder|belly|tummy], listed: [usg + brz|jb]}
      - {id: thyroid-scan, of: ultrasound, pl: [~usg|ultrasound|scan + tarczyc*|thyroid], listed: [usg + tarcz*]}
      - {id: breast-scan, of: ultrasound, pl: [~usg|ultrasound|scan + piersi|breast*]}
      - {id: urinary-scan, of: ultrasound, else: [abdominal-scan], pl: [~usg|ultrasound|scan + nerek|moczow*|pęcherz*|prostat*|kidney*]}
      - {id: pelvic-scan, of: ultrasound, pl: [~usg|ultrasound ginekolog*|dopochwow*|transwagin*|tv,
          ~usg|ultrasound + jajnik*|rodn*|transvaginal|pelvic]}
      - {id: pregnancy-scan, of: ultrasound, pl: [~usg|ultrasound|scan + ciąż*|płodu|połówkow*|prenataln*|pregnan*,
          ~usg + dzidz*|płeć|płci|trymestr*]}
      - {id: joint-scan, of: ultrasound, pl: [~usg|ultrasound|scan + staw*|kolan*|bark*|ortopedyczn*|knee|shoulder,
          ~usg|ultrasound + ścięg*|mięśni*|łokci*|nadgarst*|kostk*|achilles*]}
      - {id: hip-scan, of: ultrasound, pl: [preluksac*, ~usg + bioder*]}
      - {id: doppler, of: ultrasound, pl: [doppler*|dopler*, ~usg + żył|tętnic*, ~przepływ*|zakrzep* + żył*|tętnic*|nog*|nóg]}
      - {id: x-ray, pl: [~rtg|rentgen*|prześwietl*], en: [~xray, ~x ray]}
      - {id: mri, pl: [rezonans*], en: [mri]}
      - {id: tomography, pl: [~tomograf*], en: [~ct scan]}
      - {id: mammography, pl: [~mammogra*]}
      - {id: results, role: vague, else: [gp], implies: [later], pl: [~wynik*], en: [~results]}
      - {id: node-scan, of: ultrasound, pl: [~usg|ultrasound + węzł*|ślinian*|lymph]}
      - {id: testicle-scan, of: ultrasound, pl: [~usg|ultrasound + jąder|jądr*|moszn*|testic*]}
    facets:
      - id: age
      - id: visit
        values:
          - {id: first, listed: [i|1 wiz]}
      - id: venue
        values:
          - {id: at-home, pl: [w domu, leżąc*, do niego|niej, nie wstaje|wychodzi], en: [at home, bedridden], listed: [wiz dom, wiz . dom]}
          - {id: online, pl: [telefonicznie, bez wychodzenia], listed: [tele*]}
      - id: urgency
