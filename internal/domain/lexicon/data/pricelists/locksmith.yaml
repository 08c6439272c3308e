sets:
  locksmith-lock:
    pl: [zamek|zamka|zamki|zamków|zamku|zamkiem, zamkach|zameczek|zameczk*]
    en: [lock|locks|deadbolt]
  locksmith-open:
    pl: [otw*|otworz*|zatrzas*|zatrzaś*|zgubi*, odblokow*|zamkn*|zablokow*]
    en: [open|opening|opened|unlock*|locked|lost]
  locksmith-copy:
    pl: [dorob*|dorabia*|kopi*|zapasow*|duplikat*, dorób*|skopiow*|sklonow*|klonow*|duplikow*|powiel*|odbi*,
      drugi|drugiego|dodatkow* klucz*|komplet*, jeszcze jeden, taki sam]
    en: [copy|copied|copies|cut|spare|duplicate*, clone*, another|extra|second key|keys|set]
trades:
  - id: locksmith
    usual: [call-out, lock-repair, opening, lock-change]
    fillers: [ślusar*, locksmith*, now*, star*, kupi*, problem*, new|bought]
    treatments:
      - id: call-out
        role: vague
        pl: [~oględzin*|wycen*|konsultacj*|doradztw*|roboczogodzin*]
        en: [~call out, ~callout|quote]
        listed: [dojazd*|przyjazd*]
      - id: opening
        jobs: [opening]
        pl: [~otwar*|otwierani*|otworz*, ~nie mogę|możemy wejść, ~dostać + domu|mieszkania, ~stoję|stoimy|siedzę|czekam + pod drzwiami,
          ~stoję|stoimy + klatce|korytarzu, ~wejść|wejdę|dostanę + domu|mieszkania]
        en: [~open|unlock*, ~cant|cannot get in|into|inside, ~stuck outside]
        listed: [otw, otw . awar, awaryjn*]
      - id: slammed
        of: opening
        else: [opening]
        pl: [~zatrzas*|zatrzaś*, ~zatrzasn* + klucz*, ~klucz* + środku, ~przeciąg*|trzasn*|trzasł*, ~klucz* + został* + domu|mieszkaniu|wewnątrz,
          ~klucz* + drugiej strony, ~nie zamykał* na klucz, ~nie zamknięt* na klucz]
        en: [~slammed|shut, ~key|keys + inside, ~left + key|keys + home|flat|house]
        beats: [locked]
      - {id: locked, of: opening, else: [opening, drilling], pl: [~zamknięt*|zamkn* na klucz, ~zakluczon*|zaryglowan*], en: [~deadlocked,
          ~locked my|the|our flat|house|apartment|door + lost]}
      - {id: lost-keys, role: vague, else: [locked, opening, cylinder, lock-change], pl: [~zgubi*|zgin*|posia* + klucz*], en: [~lost + key|keys]}
      - id: stolen-keys
        role: vague
        else: [cylinder, lock-change]
        pl: [~ukrad*|skradz*|lokator*|najemc*|były|byłego + klucz*, ~przesta*|nie + pasowa* + klucz*, ~nie oddał*|zwrócił* + klucz*,
          ~nie oddał*|zwrócił* + komplet* + klucz*,
          ~rozwod*|rozstan*|rozstał*|eks|właściciel*|kradzież* + klucz*, ~ukrad*|skradz* + torebk*|plecak*]
        en: [~stolen|tenant*|ex + key|keys, ~previous owner*, ~moved in, ~old keys]
      - {id: drilling, of: opening, else: [locked, opening], pl: [~rozwierc*|siłow*], en: [~drill*]}
      - id: car-opening
        beats: [opening, slammed, locked, lost-keys]
        pl: [~$locksmith-open + $car, ~bagażnik*, ~otwarci*|otwierani* auta|samochodu, ~zatrzasn* + klucz* + $car,
          ~kluczyk* + środku|został*|stacyjce|siedzeniu, ~został*|środku + klucz* + $car]
        en: [~locked + key|keys + $car]
        listed: [otw + $car]
      - id: safe
        beats: [opening, slammed, locked, lost-keys, lock-change, lock-repair]
        pl: [~sejf*|kasetk*, ~kas*|szaf* pancern*, ~szyfr|szyfru, ~szaf* na broń]
        en: [~a|my|the|our safe, ~strongbox|safes]
      - id: mailbox
        beats: [opening, locked, lost-keys, lock-change, cylinder]
        pl: [~skrzynk*|skrzynce, ~na listy, ~pocztow*]
        en: [~mailbox|letterbox|postbox, ~mail|letter|post box]
      - id: padlock
        beats: [opening, locked, lost-keys]
        pl: [~kłódk*|kłódce|zapięci*|rower*, ~kłódk*|kłódce + piwnic*|garaż*|bram*]
        en: [~padlock|bike]
      - {id: furniture-lock, beats: [opening, lost-keys, lock-change], pl: [~meblow*|szafk*|szafce|biurk*|szuflad*], en: [~cabinet|drawer|locker]}
      - id: broken-key
        else: [lock-repair, opening]
        beats: [lock-repair, slammed]
        pl: [~złama*|ułama*|urwa*|utkn*|pękł*|wyjęci*|wyciągn* + klucz*,
          ~pół|połow*|kawał*|końcówk*|część|ukręci*|odłama*|zaklinow*|wyjąć + klucz*, ~klucz* + został|siedzi + zamku]
        en: [~snapped|broke*|stuck + key, ~half|piece|extract* + key]
      - id: lock-change
        jobs: [lock-change]
        else: [cylinder]
        pl: [~$change + $locksmith-lock, ~kupi* + mieszkani* + zamk*]
        listed: [zamek|zamka|zamki + wym|mont]
      - id: cylinder
        of: lock-change
        else: [lock-change]
        pl: [~wkładk*|wkładek|wkładce|bębenek|cylinder|barrel, ~$install + wkładk*|wkładek|wkładce|bębenek|cylinder|barrel,
          ~bębenk*|wkład|wkładu|wkł]
      - id: extra-lock
        of: lock-change
        else: [lock-change]
        pl: [~dodatkow*|drug*|górn*|wierzchni*|nawierzchniow*|dołoż* + $locksmith-lock,
          ~$install + dodatkow*|drug*|górn*|wierzchni* + $locksmith-lock, ~zasuw*, ~kolejn*|jeszcze + $locksmith-lock,
          ~zabezpiecz*|wzmocni* + drzwi]
        en: [~second|additional|extra + $locksmith-lock, ~more secure]
        listed: [zamek|zamka dod, zamek|zamka . dod]
      - {id: multipoint, of: lock-change, pl: [~wielopunktow*|listwow*|zasuwnic*|rozporow*], en: [~multipoint]}
      - id: smart-lock
        beats: [lock-change]
        pl: [~elektroniczn*|smart|inteligentn*|szyfrow*|tedee|nuki|kodow*, ~na kod|odcisk|kartę, ~bezkluczow*,
          ~otwiera* + telefonem|aplikacj*|palcem]
        en: [~keypad|electronic|digital|fingerprint, ~keyless]
      - {id: strike, pl: [~elektrozaczep*|elektrozam*|zwor*, ~kontrol* dostępu], en: [~electric strike, ~access control]}
      - id: lock-repair
        else: [call-out, lock-change, cylinder]
        pl: [~$broken + $locksmith-lock, ~zacina*|zaciął|ciężko|opornie|konserwacj*|smarowani*|haczy, ~nie przekręca|obraca,
          ~zgrzyt*|blokuje|szarpa*|chodzi|kręci|przeskak* + $locksmith-lock, ~klucz* + kręci|przekręci*|wchodzi, ~nie mogę|da zamknąć]
        en: [~stiff|sticks|sticking|jam*, ~wont|doesnt turn, ~hard to turn|lock]
      - {id: burglary, else: [lock-change, cylinder], pl: [~włamani*|włamał*|powłamaniow*|wyważ*], en: [~burgl*, ~break in, ~broken into]}
      - id: rekeying
        else: [cylinder]
        pl: [~przekodow*|master, ~jednego klucza, ~jeden|jednym klucz*, ~klucz* + wszystkich + drzwi|zamk*]
        en: [~keyed alike, ~one key, ~same key]
      - {id: handle, pl: [~klamk*|klamce|szyld*|gałk*|pochwyt*|okuci*, ~gałko*|klamek], en: [~handle*|doorknob]}
      - {id: closer, pl: [~samozamykacz*, ~same|samo|sam + zamyka* + drzwi, ~domykacz*|geze|dorma], en: [~closer, ~close + itself|automatically]}
      - {id: peephole, pl: [~wizjer*|judasz*, ~widzieć + kto + drzwi*], en: [~peephole|viewer, ~spyhole]}
      - {id: chain, pl: [~łańcuch*|łańcusz*, ~zasuwk*, ~blokad*|ogranicznik* drzwi], en: [~chain]}
      - id: door-adjustment
        pl: [~regulacj*|wyregul*|zawias*|opad*|ociera*|domyka*, ~szoruj*|obciera*|trą|skrzypi*|dociska*|docisk*]
        en: [~adjust*|hinge*|sag*]
        listed: [regul]
      - {id: door-fitting, pl: [~montaż|wstawi*|wymiana drzwi], en: [~new door]}
      - {id: welding, pl: [~spaw*|zespaw*|krat|kraty|balustrad*], en: [~weld*]}
      - {id: sharpening, pl: [~ostrzeni*|naostrz*], en: [~sharpen*]}
      - {id: keys, jobs: [keys], pl: [~$locksmith-copy, ~komplet* + klucz*], listed: [klucz|klucze]}
      - id: car-key
        beats: [keys, lost-keys, fob]
        pl: [~immobil*|transponder*|scyzoryk*, ~$locksmith-copy + klucz*|key|keys + $car, ~klucz* samochodow*, ~immo,
          ~klucz* + czip*|chip*|grot*, ~zakodow*|kodowani*|programow* + kluczyk*]
        en: [~car key|keys, ~key + chip|transponder|immobili*]
        listed: [klucz sam|samoch]
      - {id: remote, beats: [keys], pl: [~pilot*, ~szlaban*, ~pilot* + bram*|garaż*], en: [~remote, ~clicker]}
      - id: fob
        beats: [keys, opening, slammed]
        pl: [~brelo*|pastylk*|rfid|czip*|chip*, ~pastylek|tag|tagi|dallas|unique|zbliżeniow*|pestk*|żeton*|magnes*, ~klucz*|kółk* + domofon*,
          ~pastylk*|brelo*|czip*|chip* + domofon*|klatk*, ~brelk*]
        en: [~fob, ~fobs|token, ~access card]
    facets:
      - id: door
        bare: opening
        values:
          - {id: ordinary-door, role: usual, pl: [zwykł*|standard*], en: [ordinary|regular], listed: [zw]}
          - {id: security-door, pl: [antywłam*|gerd*|dierre|atestowan*, klas* c], en: [security|reinforced]}
          - {id: inner-door, role: special, pl: [wewnętrzn*|łazienk*|pokojow*], en: [interior|bathroom|bedroom]}
          - {id: garage-door, role: special, pl: [garaż*|piwnic*|bram*|furtk*], en: [garage|gate|basement]}
      - id: key
        bare: keys
        values:
          - {id: patent-key, role: special, pl: [nawiercan*|frezowan*|patentow*|zastrzeżon*, z kartą], en: [dimple], listed: [nawierc]}
          - {id: lever-key, role: special, pl: [zasuwow*|piórow*|skrzydełkow*]}
      - id: urgency
