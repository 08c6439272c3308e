trades:
  - id: therapist
    usual: [consultation, therapy, child]
    fillers: [terapi*|sesj*|psychologiczn*|session*|therapy|problem*|rozmow*|porozmawia*]
    treatments:
      - {id: consultation, jobs: [consultation], role: vague, else: [therapy], listed: [porad*|wsparci*|poradnictw*, kons|konsult]}
      - {id: therapy, jobs: [therapy], else: [consultation], pl: [~terapi* indywidualn*|własn*, ~przepracow*|dda|ddd], en: [~individual therapy],
        listed: [sesj* terapeutyczn*|indywidualn*, psychoter, ter|psychoter* + indyw*|ind]}
      - {id: distress, role: vague, else: [consultation, therapy, child],
        pl: [~płacz*|przygnębi*|dół|doła|samotn*|bezsenn*|zamartwia*|przytłocz*|niepok*, ~nie radzę, ~nie mam siły,
          ~depresj*|lęk*|panik*|nerwic*|stres*|wypal*|samooce*|smut*|rozstani*|fobi*|natręctw*], en: [~sad|lonely|overwhelmed|worry*,
          ~anxi*|depress*|panic|stress*|burnout]}
      - {id: cbt, of: therapy, else: [therapy], pl: [cbt, poznawczo behawioraln*, ~behawioraln*|poznawcz*], en: [cognitive behavio*],
        listed: [pozn + beh*]}
      - {id: psychodynamic, of: therapy, pl: [psychodynamiczn*|psychoanaliz*], en: [psychodynamic|psychoanalysis]}
      - {id: schema, of: therapy, pl: [terapi* schemat*], en: [schema therapy]}
      - {id: gestalt, of: therapy, pl: [gestalt*]}
      - {id: solution-focused, of: therapy, pl: [~tsr, ~skoncentrowan* na rozwiązani*]}
      - {id: emdr, beats: [therapy], pl: [emdr]}
      - {id: trauma, role: vague, else: [emdr, therapy, consultation], pl: [~traum*|ptsd|psychotraumatolog*,
          ~flashback*|koszmar*|przemoc*|molestow*|napaści|gwał*], en: [~abuse*|assault*|nightmares]}
      - {id: couples, jobs: [couples], beats: [therapy, consultation], pl: [~par|pary|małżeńsk*|małżeństw*|partnersk*,
          ~kłócimy|oddaliliśmy|dogadujemy, ~z mężem|żoną|partnerem|partnerką + razem|wspóln*|chcemy|kryzys*|oboje|terapi*,
          ~mnie|ja i żon*|mąż|męża|partner*, ~dla nas, ~kryzys*|ratować|uratować|nasz* + związ*,
          ~mąż|męż*|żon*|partner*|narzeczon*|chłopakiem|dziewczyną + kłótni*|dogada*|rozmawiamy|umiemy|możemy|mamy|przyjść|dwoje,
          ~zdrad* + chcemy|razem|odbudow*|oboje, ~nam się nie układa, ~między nami, ~rozwieść|rozwod*|rozwód + chcemy|uniknąć|myślimy],
        en: [~couple*|marriage|marital, ~wife|husband|partner|girlfriend|boyfriend and i|me, ~our relationship, ~we + argue|arguing|fight*|drift*],
        listed: [para|małż*]}
      - {id: family, beats: [therapy, consultation, child], pl: [~rodzinn*|rodzin|systemow*, ~cał* rodzin*,
          ~wszyscy|wszystkich + dom*|razem|przyjść, ~konflikt* w rodzinie], en: [~family], listed: [ter rodz, ter . rodz]}
      - {id: child, jobs: [child], implies: [child], beats: [therapy, consultation], pl: [~syn|syna|synem|córk*|córce|nastoletn*|latka|latki|latek],
        en: [~son|daughter]}
      - {id: parenting, beats: [child], else: [child, consultation], pl: [~rodzicielsk*|wychowawcz*|wychowani*, ~dla rodzic*, ~z rodzicami,
          ~jako rodzic*, ~bez syna|córki|dziecka, ~jak + reagować|postępować|wychow*|dotrzeć|rozmawiać + syn*|cór*|dziec*|nastolat*,
          ~stawia* granic* + dziec*|syn*|cór*], en: [~parenting, ~as a parent, ~advice|handle + tantrum*|behavio*], listed: [rodzic*|wychow*]}
      - {id: group, beats: [therapy], pl: [~grup*|warsztat*, ~innymi ludźmi|osobami], en: [~group]}
      - {id: social-skills, beats: [group, child], pl: [tus, trening* umiejętności społecznych, ~rówieśnik*|koleg* + grup*|zajęci*|trening*],
        en: [~social skills]}
      - {id: sexology, beats: [therapy], pl: [~seksuolog*|seksualn*|seks*|libido|erekcj*|wytrysk*|współżyci*,
          ~łóżku|orgazm*|pożądani*|intymn*|potencj*|pochwic*], en: [sexolog*, ~sex|sexual|intimacy, ~erecti*|orgasm*]}
      - {id: addiction, beats: [therapy], else: [therapy, consultation],
        pl: [~uzależni*|alkohol*|hazard*|narkoty*|nałog*|nałóg|współuzależn*|piję|picie|pić,
          ~pije|pijak*|wódk*|piw*|ćpa*|marihuan*|trawk*|kokain*|mefedron*|obstawia*|kasyn*|automat*|pornogra*|odwyk*|trzeźw*|zakłady,
          ~bukmacher*|przegryw*|kieliszk*|kieliszek], en: [~addict*|drinking|gambling|drugs,
          ~alcohol*|drink|drinks|sober|weed|cocaine|porn*|betting], listed: [uzal*|współuzal*]}
      - {id: eating, else: [therapy, consultation], pl: [~zaburze* odżywiania, ~anoreksj*|bulimi*|objada*|psychodietet*, ~głodz*|wymiotuj*|obżer*],
        en: [~eating disorder*, ~binge, ~anorexi*|bulimi*]}
      - {id: crisis, else: [consultation, child, therapy], pl: [interwencj* kryzysow*, ~kryzysow*, ~załama*|kryzysie,
          ~tnie|tnę|samookalecz*|samobójcz*], en: [~crisis, ~breakdown, ~suicid*, ~self harm*], listed: [interw*, interw* + kryzys*]}
      - {id: psychiatry, beats: [therapy], pl: [~psychiatr*|antydepresant*|recept*|zwolnieni*, ~l4, ~leki|leków|tabletk*|psychotrop*],
        en: [~medication|antidepressant*|prescri*, ~meds|pills]}
      - {id: diagnosis, beats: [child], pl: [~diagno*|zdiagnoz*|test|testy|badani*], en: [~assessment|testing|tested|evaluation]}
      - {id: adhd, of: diagnosis, beats: [child], pl: [~adhd|diva|moxo|conners, ~nadpobudliw*|rozprasza*, ~deficyt* uwagi], en: [~hyperactiv*,
          ~attention deficit]}
      - {id: autism, of: diagnosis, beats: [child], pl: [ados*, ~autyz*|asperger*|spektrum|asd, ~autyst*], en: [~autis*, ~aspie]}
      - {id: personality, of: diagnosis, pl: [mmpi*|scid*, ~diagno*|test*|badani* osobowości], en: [personality test*|assessment]}
      - {id: intelligence, of: diagnosis, beats: [child], pl: [~iq|inteligencj*|intelekt*|wais|wisc|stanford*, ~iloraz*|uzdolni*,
          ~gotowoś*|dojrzałoś* szkoln*], en: [~intelligence, ~gifted]}
      - {id: neuropsychology, of: diagnosis, pl: [neuropsycholog*, ~pamięci*|otępien*|demencj*, ~zapomina*|alzheimer*, ~funkcj* poznawcz*],
        en: [~memory|dementia, ~forget*]}
      - {id: fitness-to-work, beats: [diagnosis], pl: [psychotest*|psychotechni*, ~kierowc*|broń|broni, ~operator*|widłow*|ochroniarz*|suwnic*],
        en: [~forklift|firearm*]}
      - {id: report, role: minor, pl: [~opini*|zaświadczeni*, ~papier*|pismo, ~na piśmie], en: [~report|letter|certificate]}
      - {id: coaching, pl: [~coaching*|kariery, ~doradztw* zawodow*, ~zmian*|zmieni* + zawod*|zawód|branż*], en: [~career]}
      - {id: mediation, pl: [~mediacj*, ~mediator*], en: [~mediation]}
      - {id: hypnosis, pl: [hipnoz*|hipnoterap*], en: [hypno*]}
      - {id: biofeedback, pl: [biofeedback*|neurofeedback*]}
      - {id: relaxation, pl: [~relaksacj*|mindfulness|uważnoś*, ~medytacj*|wyciszy*|oddechow*], en: [~meditat*]}
      - {id: supervision, pl: [superwizj*], en: [~supervision]}
      - {id: grief, else: [crisis, consultation, therapy], pl: [~żałob*|zmarł*|umarł*|śmierci*|poronie*|poroniłam|pogrzeb*,
          ~strac*|strat* + blisk*|mamę|tatę|męża|żonę|dzieck*], en: [~grief|griev*|bereave*|died, ~passed away]}
    facets:
      - id: age
        values:
          - {id: teenager, pl: [jedenastolat*|dwunastolat*|trzynastol*|czternastol*|piętnastol*|szesnastol*|siedemnastol*|liceum|technikum]}
      - id: minutes
      - id: visit
        values:
          - {id: later, pl: [chodzę już, już chodzę]}
      - id: venue
        values:
          - {id: online, pl: [kamerk*|teams*|whatsapp*, za granicą], en: [abroad]}
      - id: language
        values:
          - {id: english, role: special, pl: [angielsk*], en: [english, dont|not|cant speak polish, no polish], listed: [eng|ang]}
          - {id: ukrainian, role: special, pl: [ukraińsk*|rosyjsk*], en: [ukrainian|russian]}
