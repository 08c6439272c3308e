trades:
  - id: therapist
    usual: [consultation, therapy, child]
    fillers: [terapi*|sesj*|psychologiczn*|session*|therapy|problem*|rozmow*|porozmawia*]
    treatments:
      - {id: consultation, jobs: [consultation], role: vague, else: [therapy], listed: [porad*|wsparci*|poradnictw*]}
      - {id: therapy, jobs: [therapy], else: [consultation], pl: [~terapi* indywidualn*|własn*], en: [~individual therapy], listed: [sesj* terapeutyczn*|indywidualn*]}
      - {id: distress, role: vague, else: [consultation, therapy, child],
        pl: [~depresj*|lęk*|panik*|nerwic*|stres*|wypal*|żałob*|samooce*|smut*|rozstani*|fobi*|natręctw*], en: [~anxi*|depress*|panic|stress*|burnout|grief]}
      - {id: cbt, of: therapy, else: [therapy], pl: [cbt, poznawczo behawioraln*], en: [cognitive behavio*]}
      - {id: psychodynamic, of: therapy, pl: [psychodynamiczn*|psychoanaliz*], en: [psychodynamic|psychoanalysis]}
      - {id: schema, of: therapy, pl: [terapi* schemat*], en: [schema therapy]}
      - {id: gestalt, of: therapy, pl: [gestalt*]}
      - {id: solution-focused, of: therapy, pl: [~tsr, ~skoncentrowan* na rozwiązani*]}
      - {id: emdr, beats: [therapy], pl: [emdr]}
      - {id: trauma, role: vague, else: [emdr, therapy, consultation], pl: [~traum*|ptsd|psychotraumatolog*]}
      - {id: couples, jobs: [couples], beats: [therapy, consultation],
        pl: [~par|pary|małżeńsk*|małżeństw*|partnersk*, ~kłócimy|oddaliliśmy|dogadujemy, ~z mężem|żoną|partnerem|partnerką + razem|wspóln*|chcemy|kryzys*|oboje|terapi*,
          ~mnie|ja i żon*|mąż|męża|partner*, ~dla nas, ~kryzys*|ratować|uratować|nasz* + związ*],
        en: [~couple*|marriage|marital, ~wife|husband|partner|girlfriend|boyfriend and i|me, ~our relationship]}
      - {id: family, beats: [therapy, consultation, child], pl: [~rodzinn*|rodzin|systemow*, ~cał* rodzin*], en: [~family]}
      - {id: child, jobs: [child], implies: [child], beats: [therapy, consultation], pl: [~syn|syna|synem|córk*|córce|nastoletn*|latka|latki|latek], en: [~son|daughter]}
      - {id: parenting, beats: [child], else: [child, consultation], pl: [~rodzicielsk*|wychowawcz*|wychowani*, ~dla rodzic*, ~z rodzicami, ~jako rodzic*], en: [~parenting]}
      - {id: group, beats: [therapy], pl: [~grup*|warsztat*], en: [~group]}
      - {id: social-skills, beats: [group, child], pl: [tus, trening* umiejętności społecznych], en: [~social skills]}
      - {id: sexology, beats: [therapy], pl: [~seksuolog*|seksualn*|seks*|libido|erekcj*|wytrysk*|współżyci*], en: [sexolog*, ~sex|sexual|intimacy]}
      - {id: addiction, beats: [therapy], else: [therapy, consultation],
        pl: [~uzależni*|alkohol*|hazard*|narkoty*|nałog*|nałóg|współuzależn*|piję|picie|pić], en: [~addict*|drinking|gambling|drugs]}
      - {id: eating, else: [therapy, consultation], pl: [~zaburze* odżywiania, ~anoreksj*|bulimi*|objada*|psychodietet*], en: [~eating disorder*, ~binge]}
      - {id: crisis, else: [consultation], pl: [interwencj* kryzysow*, ~kryzysow*], en: [~crisis]}
      - {id: psychiatry, beats: [therapy], pl: [~psychiatr*|antydepresant*|recept*|zwolnieni*, ~l4], en: [~medication|antidepressant*|prescri*]}
      - {id: diagnosis, beats: [child], pl: [~diagno*|zdiagnoz*|test|testy|badani*], en: [~assessment|testing|tested|evaluation]}
      - {id: adhd, of: diagnosis, beats: [child], pl: [~adhd|diva|moxo|conners]}
      - {id: autism, of: diagnosis, beats: [child], pl: [ados*, ~autyz*|asperger*|spektrum|asd], en: [~autis*]}
      - {id: personality, of: diagnosis, pl: [mmpi*|scid*, ~diagno*|test*|badani* osobowości], en: [personality test*|assessment]}
      - {id: intelligence, of: diagnosis, beats: [child], pl: [~iq|inteligencj*|intelekt*|wais|wisc|stanford*], en: [~intelligence]}
      - {id: neuropsychology, of: diagnosis, pl: [neuropsycholog*, ~pamięci*|otępien*|demencj*], en: [~memory|dementia]}
      - {id: fitness-to-work, beats: [diagnosis], pl: [psychotest*|psychotechni*, ~kierowc*|broń|broni]}
      - {id: report, role: minor, pl: [~opini*|zaświadczeni*], en: [~report|letter|certificate]}
      - {id: coaching, pl: [~coaching*|kariery, ~doradztw* zawodow*], en: [~career]}
      - {id: mediation, pl: [~mediacj*], en: [~mediation]}
      - {id: hypnosis, pl: [hipnoz*|hipnoterap*], en: [hypno*]}
      - {id: biofeedback, pl: [biofeedback*|neurofeedback*]}
      - {id: relaxation, pl: [~relaksacj*|mindfulness|uważnoś*]}
      - {id: supervision, pl: [superwizj*], en: [~supervision]}
    facets:
      - id: age
      - id: minutes
      - id: visit
      - id: venue
      - id: language
        values:
          - {id: english, role: special, pl: [angielsk*], en: [english], listed: [eng|ang]}
          - {id: ukrainian, role: special, pl: [ukraińsk*|rosyjsk*], en: [ukrainian|russian]}
