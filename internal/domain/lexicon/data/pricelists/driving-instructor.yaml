trades:
  - id: driving-instructor
    usual: [lesson, lesson-refresher, course]
    fillers: [jazd*|jeźdz*|kat|kategori*|instruktor*|prawo|prawa|auto|auta|samoch*|osk|driving|drive|instructor|car]
    treatments:
      - id: lesson
        jobs: [lesson, lesson-automatic]
        implies: [b]
        else: [lesson-refresher]
        pl: [~pojeździ*|dokupi*, ~dojeździ*|wyjeździ*]
        en: [~lesson|lessons]
        listed: [jazda|jazdy praktyczn*|indywidualn*]
      - id: lesson-refresher
        of: lesson
        jobs: [lesson-refresher]
        implies: [b]
        else: [lesson]
        pl: [~dodatkow* godzin*, ~podszkol*, ~dokupi*|doucz*|podciągn*|doszlifow*|podszlifow*, ~kilka|parę|więcej godzin|jazd,
          ~skończył*|mam|po + kurs|kursie + jazd*|godzin*]
        en: [~brush up, ~extra lesson*|hours, ~more practice|hours|lessons, ~top up]
        listed: [doszk|dosz, dod godz*|jazd*]
      - id: returning
        of: lesson-refresher
        else: [lesson-refresher, lesson]
        beats: [course]
        pl: [~przerw*, ~nie jeździ*|jeżdżę|prowadził*, ~mam prawko|prawo, ~posiadając*|posiadacz*, ~wróci*|powrót + kółko|kierownic*,
          ~boję|lęk|lęku|strach*, ~prawko|prawo + szuflad*|leży|kurzy, ~dawno|lat|latach + siedział*|jeździł*|prowadził*|kółk*|kierownic*,
          ~odwykł*|przełama*|zapomniał*|odśwież*|przypomni*|panik*|wypadku|traum*, ~z wprawy, ~mam już prawko|prawo, ~pewniej|pewności]
        en: [~havent|not driven, ~nervous|confidence|rusty, ~have|got + licence|license + years|but|already, ~scared|afraid|anxious|anxiety,
          ~back + wheel|driving]
        listed: [posiad*, z prawem jazdy, dla kierowców, po latach]
      - id: pre-exam
        of: lesson-refresher
        else: [lesson-refresher, lesson, mock-test]
        pl: [~przed egzamin*|poprawk*, przedegzamin*, ~tras* egzamin*, ~obla*|rozgrzewk*, ~nie zdał*,
          ~egzaminator*|word|wordu|wordzie|poprawk*|uwali*, ~egzamin* + jutro|pojutrze|tydzień|niedługo|zbliża*|wkrótce|podejści*,
          ~tras*|ulic*|skrzyżowa* + egzamin*]
        en: [~test|exam route*, ~before + test|exam, ~failed, ~examiner*|retake|resit, ~test|exam + coming|soon|next|tomorrow]
        listed: [tras* egz, przed egz, trasy]
      - id: parking
        of: lesson-refresher
        else: [yard, lesson-refresher, lesson]
        beats: [pre-exam]
        pl: [~parkow*|zaparkow*|kopert*, ~parking*|równoległ*|prostopadł*|cofani*|cofać|zatoczk*]
        en: [~parking|park, ~revers*]
      - id: yard
        of: lesson-refresher
        else: [lesson-refresher, lesson]
        beats: [pre-exam]
        pl: [~plac|placu|łuk|łuku|manewr*|górk*|górce|wzniesieni*, ~rękaw*|pachoł*|słupk*|tyczk*|ósemk*|slalom*]
        en: [~manoeuv*|maneuver*, ~cones|yard, ~hill start*]
      - id: motorway
        of: lesson-refresher
        else: [lesson-refresher, lesson]
        pl: [~autostrad*|ekspresówk*, ~drog*|tras* ekspresow*|szybkiego, ~obwodnic*|wyprzedza*|ekspresówce]
        en: [~motorway*|highway*, ~expressway|overtak*|merging]
      - {id: night, of: lesson-refresher, else: [lesson-refresher, lesson], pl: [~nocn*|nocą|zmroku|ciemku], en: [~night|dark]}
      - id: skid
        pl: [~poślizg*|defensywn*, ~techniki jazdy, ~bezpieczn* jazd*, ~ślisk*|śnieg*|lodzie|gołoled*|odtj]
        en: [~skid*|defensive, ~ice|icy|snow|slippery]
      - {id: eco, pl: [ecodriving*|ekojazd*, eco|eko driving*|jazd*]}
      - id: course
        implies: [b]
        pl: [~kurs|kursu|kursie, zrobić|robić|wyrobić|zacząć + prawko, zrobić|robić|wyrobić prawo jazdy, ~od zera|podstaw,
          ~zdobyć|uzyskać|mieć|zrobieni*|zapisać + prawko|prawo, ~nigdy + jeździł*|prowadził*|siedział*, ~nie mam prawka|prawa, ~osiemnast*|pkk,
          ~nauczyć się jeździć|prowadzić, zapis*|iść|pójść|chodzić + na prawko, ~nigdy nie jeździł*|prowadził*|siedział*,
          ~nigdy + nie jeździł*|prowadził* + prawko|prawo|kurs*]
        en: [~course, ~get|getting + licence|license, ~from scratch, ~never driven, ~beginner, ~learn to drive]
        listed: [szkoleni* podstawow*]
      - id: theory
        beats: [mock-test, pre-exam]
        pl: [~teori*|teoretyczn*|wykład*|przepis*|testy|testów, ~kurs* teor*, ~e learning,
          ~znaki|znaków|znakach|pytani*|pytań|testach|testami|testu|pierwszeństw*|kodeks*, ~pytań|pytani*|testy|testów + na prawko]
        en: [~theory, ~signs|rules|written|questions, ~highway code]
        listed: [teor]
      - id: mock-test
        jobs: [mock-test]
        beats: [pre-exam]
        pl: [~egzamin* próbn*|wewn*, ~symulacj* + egzamin*, ~jak na egzaminie, ~czy + zdam|zdał*|gotow*|nadaję, ~na próbę|niby,
          ~przeegzamin*|wewnętrzn*, ~jak na prawdziwym|państwowym egzaminie, ~warunk* egzamin*]
        en: [~practice test|exam, ~ready + test|exam, ~simulat*|trial]
        listed: [egz wew|wewn|prób*]
      - id: exam-car
        beats: [pre-exam]
        pl: [~podstawi*|wynaj*|wypożycz* + egzamin*, ~zdawać|egzamin* + waszym|szkoły|szkolnym|samym + aut*|aucie|samoch*, ~podstawieni*]
        en: [~rent*|hire + test|exam, ~your|schools|instructors car + test|exam]
        listed: [podst* + egz*, aut*|samoch*|pojazd* na egz*]
      - {id: medical, role: minor, pl: [~lekar*|orzeczeni*, ~badani*], en: [~medical, ~doctor*], listed: [bad lek]}
      - {id: psychotests, role: minor, pl: [psychotest*|psychotechni*]}
      - {id: first-aid, role: minor, pl: [~pierwsz* pomoc*], en: [~first aid]}
      - {id: penalty-points, beats: [course], pl: [punkt* karn*, ~redukc*|reedukac*, ~punkty|punktów|punktami], en: [penalty points, ~points]}
      - {id: professional, beats: [course], pl: [~kwalifikacj* wstępn*, kod* 95, ~przewóz|przewoz* rzeczy|osób]}
      - {id: materials, role: addOn, pl: [~podręcznik*|materiał*]}
      - {id: pickup, role: addOn, listed: [dojazd*|odbiór]}
      - {id: city, of: lesson-refresher, else: [lesson-refresher, lesson], pl: [~rond*|tramwaj*, ~ruch* miejsk*], en: [~roundabout*|trams]}
    facets:
      - id: category
        values:
          - {id: b, role: usual, pl: [kat|kategori*|kurs|prawko b, kat . b, osobow*|osobówk*], en: [category b], listed: [b]}
          - id: a
            role: special
            pl: [kat|kategori* a, kat . a, motocykl*|motor|motorze|motoru, a1, a2, motocykl*|jednoślad*|ścigacz*|motorem|motory, 125]
            en: [motorbike*|motorcycle*, category a]
            listed: [moto]
          - {id: am, role: special, pl: [kat|kategori* am, motorower*|skuter*], en: [moped*|scooter*], listed: [am]}
          - id: trailer
            role: special
            pl: [przyczep*, b96, kat|kategori* be, kat|kategori* b e, b e, lawet*|kemping*]
            en: [trailer*|caravan*, towing]
            listed: [be, e]
          - id: c
            role: special
            pl: [kat|kategori* c|ce, ciężarow*|ciężarówk*|tir|tira|tiry, ciężarówce|tirze|tirach|tirem|solówk*]
            en: [lorry|truck|hgv, category c]
            listed: [c|ce]
          - {id: d, role: special, pl: [kat|kategori* d, autobus*|autokar*], en: [bus|coach]}
          - {id: t, role: special, pl: [kat|kategori* t, traktor*|ciągnik*], en: [tractor*]}
      - id: transmission
        values:
          - {id: manual, role: usual, pl: [manual*], en: [stick]}
          - id: automatic
            role: special
            pl: [automat*|automacie, bez sprzęgła|biegów, bez zmiany|zmieniania biegów, bez manual*|ręczn* skrzyni, nie + zmieniać|wachlować + bieg*]
            en: [no|without manual|clutch|gears|stick]
            listed: [aut|asb]
      - id: language
        values:
          - id: english
            role: special
            pl: [angielsk*|ang|obcokrajow*|cudzoziem*, nie mówi* po polsku]
            en: [english|eng, dont|not speak polish]
            listed: [en]
          - {id: ukrainian, role: special, pl: [ukraińsk*|rosyjsk*], en: [ukrainian|russian]}
      - id: pace
        values:
          - {id: standard, role: usual, pl: [standard*|podstawow*|zwykł*]}
          - id: intensive
            role: special
            pl: [ekspres*|express|przyspiesz*|przyśpiesz*|intensywn*|szybk*|najszybciej, ferie|przyspieszon*, zależy + czasie]
            en: [intensive|crash|fast, quick*|accelerated]
          - {id: weekend, role: special, pl: [weekendow*|zaoczn*, w|tylko weekendy], en: [weekends]}
      - id: car
        values:
          - id: own-car
            role: special
            pl: [własn*|swoim|moim aut*|aucie|samoch*, aut*|aucie|samoch* klienta|kursanta, własnym|swoim|moim wozem|wozie]
            en: [own car, in my car]
            listed: [aut*|samoch* własn*]
      - id: quantity
        values:
          - {id: package, pl: [pakiet*], en: [package|pack]}
      - id: minutes
