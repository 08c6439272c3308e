trades:
  - id: driving-instructor
    usual: [lesson, lesson-refresher, course]
    fillers: [jazd*|jeźdz*|kat|kategori*|instruktor*|prawo|prawa|auto|auta|samoch*|osk|driving|drive|instructor|car]
    treatments:
      - id: lesson
        jobs: [lesson, lesson-automatic]
        implies: [b]
        else: [lesson-refresher]
        pl: [~pojeździ*|dokupi*]
        en: [~lesson|lessons]
        listed: [jazda|jazdy praktyczn*|indywidualn*]
      - id: lesson-refresher
        jobs: [lesson-refresher]
        implies: [b]
        of: lesson
        else: [lesson]
        pl: [~dodatkow* godzin*, ~podszkol*]
        en: [~brush up, ~extra lesson*|hours]
      - id: returning
        of: lesson-refresher
        else: [lesson-refresher, lesson]
        beats: [course]
        pl: [~przerw*, ~nie jeździ*|jeżdżę|prowadził*, ~mam prawko|prawo, ~posiadając*|posiadacz*, ~wróci*|powrót + kółko|kierownic*, ~boję|lęk|lęku|strach*]
        en: [~havent|not driven, ~nervous|confidence|rusty]
      - id: pre-exam
        of: lesson-refresher
        else: [lesson-refresher, lesson, mock-test]
        pl: [~przed egzamin*|poprawk*, przedegzamin*, ~tras* egzamin*, ~obla*|rozgrzewk*, ~nie zdał*]
        en: [~test|exam route*, ~before + test|exam, ~failed]
      - {id: parking, of: lesson-refresher, else: [yard, lesson-refresher, lesson], pl: [~parkow*|zaparkow*|kopert*], en: [~parking|park]}
      - {id: yard, of: lesson-refresher, else: [lesson-refresher, lesson], pl: [~plac|placu|łuk|łuku|manewr*|górk*|górce|wzniesieni*], en: [~manoeuv*|maneuver*]}
      - {id: motorway, of: lesson-refresher, else: [lesson-refresher, lesson], pl: [~autostrad*|ekspresówk*, ~drog*|tras* ekspresow*|szybkiego], en: [~motorway*|highway*]}
      - {id: night, of: lesson-refresher, else: [lesson-refresher, lesson], pl: [~nocn*|nocą|zmroku|ciemku], en: [~night|dark]}
      - {id: skid, pl: [~poślizg*|defensywn*, ~techniki jazdy, ~bezpieczn* jazd*], en: [~skid*|defensive]}
      - {id: eco, pl: [ecodriving*|ekojazd*, eco|eko driving*|jazd*]}
      - id: course
        implies: [b]
        pl: [~kurs|kursu|kursie, zrobić|robić|wyrobić|zacząć + prawko, zrobić|robić|wyrobić prawo jazdy, na prawko, ~od zera|podstaw]
        en: [~course, ~get|getting + licence|license, ~from scratch]
      - id: theory
        beats: [mock-test]
        pl: [~teori*|teoretyczn*|wykład*|przepis*|testy|testów, ~kurs* teor*, ~e learning]
        en: [~theory]
      - {id: mock-test, jobs: [mock-test], pl: [~egzamin* próbn*|wewn*, ~symulacj* + egzamin*, ~jak na egzaminie], en: [~practice test|exam]}
      - {id: exam-car, pl: [~podstawi*|wynaj*|wypożycz* + egzamin*], en: [~rent*|hire + test|exam]}
      - {id: medical, role: minor, pl: [~lekar*|orzeczeni*], en: [~medical]}
      - {id: psychotests, role: minor, pl: [psychotest*|psychotechni*]}
      - {id: first-aid, role: minor, pl: [~pierwsz* pomoc*], en: [~first aid]}
      - {id: penalty-points, beats: [course], pl: [punkt* karn*, ~redukc*|reedukac*], en: [penalty points]}
      - {id: professional, beats: [course], pl: [~kwalifikacj* wstępn*, kod* 95, ~przewóz|przewoz* rzeczy|osób]}
      - {id: materials, role: addOn, pl: [~podręcznik*|materiał*]}
      - {id: pickup, role: addOn, listed: [dojazd*|odbiór]}
    facets:
      - id: category
        values:
          - {id: b, role: usual, pl: [kat|kategori*|kurs|prawko b, kat . b, osobow*|osobówk*], en: [category b], listed: [b]}
          - {id: a, role: special, pl: [kat|kategori* a, kat . a, motocykl*|motor|motorze|motoru, a1, a2], en: [motorbike*|motorcycle*, category a]}
          - {id: am, role: special, pl: [kat|kategori* am, motorower*|skuter*], en: [moped*|scooter*], listed: [am]}
          - {id: trailer, role: special, pl: [przyczep*, b96, kat|kategori* be, kat|kategori* b e, b e], en: [trailer*|caravan*], listed: [be]}
          - {id: c, role: special, pl: [kat|kategori* c|ce, ciężarow*|ciężarówk*|tir|tira|tiry], en: [lorry|truck|hgv, category c], listed: [c|ce]}
          - {id: d, role: special, pl: [kat|kategori* d, autobus*|autokar*], en: [bus|coach]}
          - {id: t, role: special, pl: [kat|kategori* t, traktor*|ciągnik*], en: [tractor*]}
      - id: transmission
        values:
          - {id: manual, role: usual, pl: [manual*], en: [stick]}
          - {id: automatic, role: special, pl: [automat*|automacie]}
      - id: language
        values:
          - {id: english, role: special, pl: [angielsk*|ang|obcokrajow*|cudzoziem*], en: [english|eng]}
          - {id: ukrainian, role: special, pl: [ukraińsk*|rosyjsk*], en: [ukrainian|russian]}
      - id: pace
        values:
          - {id: standard, role: usual, pl: [standard*|podstawow*|zwykł*]}
          - {id: intensive, role: special, pl: [ekspres*|express|przyspiesz*|przyśpiesz*|intensywn*|szybk*|najszybciej], en: [intensive|crash|fast]}
          - {id: weekend, role: special, pl: [weekendow*|zaoczn*]}
      - id: car
        values:
          - {id: own-car, role: special, pl: [własn*|swoim|moim aut*|aucie|samoch*, aut*|aucie|samoch* klienta|kursanta], en: [own car, in my car]}
      - id: quantity
        values:
          - {id: package, pl: [pakiet*], en: [package|pack]}
      - id: minutes
