sets:
  locksmith-lock:
    pl: [zamek|zamka|zamki|zamków|zamku|zamkiem]
    en: [lock|locks|deadbolt]
  locksmith-open:
    pl: [otw*|otworz*|zatrzas*|zatrzaś*|zgubi*]
    en: [open|opening|opened|unlock*|locked|lost]
  locksmith-copy:
    pl: [dorob*|dorabia*|kopi*|zapasow*|duplikat*]
    en: [copy|copied|copies|cut|spare|duplicate*]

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
        pl: [~otwar*|otwierani*|otworz*, ~nie mogę|możemy wejść, ~dostać + domu|mieszkania]
        en: [~open|unlock*, ~cant|cannot get in|into|inside]
      - id: slammed
        of: opening
        else: [opening]
        pl: [~zatrzas*|zatrzaś*, ~zatrzasn* + klucz*, ~klucz* + środku]
        en: [~slammed|shut, ~key|keys + inside]
      - {id: locked, of: opening, else: [opening, drilling], pl: [~zamknięt*|zamkn* na klucz, ~zakluczon*|zaryglowan*], en: [~deadlocked]}
      - {id: lost-keys, role: vague, else: [locked, opening, cylinder, lock-change], pl: [~zgubi*|zgin*|posia* + klucz*], en: [~lost + key|keys]}
      - id: stolen-keys
        role: vague
        else: [cylinder, lock-change]
        pl: [~ukrad*|skradz*|lokator*|najemc*|były|byłego + klucz*]
        en: [~stolen|tenant*|ex + key|keys]
      - {id: drilling, of: opening, else: [locked, opening], pl: [~rozwierc*|siłow*], en: [~drill*]}
      - id: car-opening
        beats: [opening, slammed, locked, lost-keys]
        pl: [~$locksmith-open + $car, ~bagażnik*, ~otwarci*|otwierani* auta|samochodu, ~zatrzasn* + klucz* + $car]
        en: [~locked + key|keys + $car]
      - id: safe
        beats: [opening, slammed, locked, lost-keys, lock-change, lock-repair]
        pl: [~sejf*|kasetk*, ~kas*|szaf* pancern*]
        en: [~a|my|the|our safe]
      - {id: mailbox, beats: [opening, locked, lost-keys, lock-change, cylinder], pl: [~skrzynk*|skrzynce], en: [~mailbox|letterbox|postbox]}
      - {id: padlock, beats: [opening, locked, lost-keys], pl: [~kłódk*|kłódce|zapięci*|rower*], en: [~padlock|bike]}
      - {id: furniture-lock, beats: [opening, lost-keys, lock-change], pl: [~meblow*|szafk*|szafce|biurk*|szuflad*], en: [~cabinet|drawer|locker]}
      - id: broken-key
        else: [lock-repair, opening]
        beats: [lock-repair]
        pl: [~złama*|ułama*|urwa*|utkn*|pękł*|wyjęci*|wyciągn* + klucz*]
        en: [~snapped|broke*|stuck + key]
      - {id: lock-change, jobs: [lock-change], else: [cylinder], pl: [~$change + $locksmith-lock]}
      - id: cylinder
        of: lock-change
        else: [lock-change]
        pl: [~wkładk*|wkładek|wkładce|bębenek|cylinder|barrel, ~$install + wkładk*|wkładek|wkładce|bębenek|cylinder|barrel]
      - id: extra-lock
        of: lock-change
        else: [lock-change]
        pl: [~dodatkow*|drug*|górn*|wierzchni*|nawierzchniow*|dołoż* + $locksmith-lock,
          ~$install + dodatkow*|drug*|górn*|wierzchni* + $locksmith-lock, ~zasuw*]
        en: [~second|additional|extra + $locksmith-lock]
      - {id: multipoint, of: lock-change, pl: [~wielopunktow*|listwow*|zasuwnic*|rozporow*], en: [~multipoint]}
      - id: smart-lock
        beats: [lock-change]
        pl: [~elektroniczn*|smart|inteligentn*|szyfrow*|tedee|nuki|kodow*, ~na kod|odcisk|kartę]
        en: [~keypad|electronic|digital|fingerprint]
      - {id: strike, pl: [~elektrozaczep*|elektrozam*|zwor*, ~kontrol* dostępu], en: [~electric strike, ~access control]}
      - id: lock-repair
        else: [call-out, lock-change, cylinder]
        pl: [~$broken + $locksmith-lock, ~zacina*|zaciął|ciężko|opornie|konserwacj*|smarowani*|haczy, ~nie przekręca|obraca]
        en: [~stiff|sticks|sticking|jam*, ~wont|doesnt turn]
      - {id: burglary, else: [lock-change, cylinder], pl: [~włamani*|włamał*|powłamaniow*|wyważ*], en: [~burgl*, ~break in, ~broken into]}
      - {id: rekeying, else: [cylinder], pl: [~przekodow*|master, ~jednego klucza, ~jeden|jednym klucz*], en: [~keyed alike, ~one key]}
      - {id: handle, pl: [~klamk*|klamce|szyld*|gałk*|pochwyt*|okuci*], en: [~handle*|doorknob]}
      - {id: closer, pl: [~samozamykacz*], en: [~closer]}
      - {id: peephole, pl: [~wizjer*|judasz*], en: [~peephole|viewer]}
      - {id: chain, pl: [~łańcuch*|łańcusz*], en: [~chain]}
      - {id: door-adjustment, pl: [~regulacj*|wyregul*|zawias*|opad*|ociera*|domyka*], en: [~adjust*|hinge*|sag*]}
      - {id: door-fitting, pl: [~montaż|wstawi*|wymiana drzwi], en: [~new door]}
      - {id: welding, pl: [~spaw*|zespaw*|krat|kraty|balustrad*], en: [~weld*]}
      - {id: sharpening, pl: [~ostrzeni*|naostrz*], en: [~sharpen*]}
      - {id: keys, jobs: [keys], pl: [~$locksmith-copy], listed: [klucz|klucze]}
      - id: car-key
        beats: [keys, lost-keys]
        pl: [~immobil*|transponder*|scyzoryk*, ~$locksmith-copy + klucz*|key|keys + $car, ~klucz* samochodow*]
        en: [~car key|keys]
      - {id: remote, beats: [keys], pl: [~pilot*], en: [~remote]}
      - {id: fob, beats: [keys], pl: [~brelo*|pastylk*|rfid|czip*|chip*], en: [~fob]}
    facets:
      - id: door
        bare: opening
        values:
          - {id: ordinary-door, role: usual, pl: [zwykł*|standard*], en: [ordinary|regular]}
          - {id: security-door, pl: [antywłam*|gerd*|dierre|atestowan*, klas* c], en: [security|reinforced]}
          - {id: inner-door, role: special, pl: [wewnętrzn*|łazienk*|pokojow*], en: [interior|bathroom|bedroom]}
          - {id: garage-door, role: special, pl: [garaż*|piwnic*|bram*|furtk*], en: [garage|gate|basement]}
      - id: key
        bare: keys
        values:
          - {id: patent-key, role: special, pl: [nawiercan*|frezowan*|patentow*|zastrzeżon*, z kartą], en: [dimple]}
          - {id: lever-key, role: special, pl: [zasuwow*|piórow*|skrzydełkow*]}
      - id: urgency
