# A catalogue with one business for each way of selling visits. All are fictional and model-written,
# and no Polish number has zeros after its area code.

x-shared:
  - &sample {town: Poznań, sample: true}
  - &shop-day ["09:00-19:00"]
  - &shop-week {mon: *shop-day, tue: *shop-day, wed: *shop-day, thu: *shop-day, fri: *shop-day, sat: ["09:00-14:00"]}
  - &early ["07:00-14:00"]
  - &early-week {mon: *early, tue: *early, wed: *early, thu: *early, fri: *early}
  - &late ["14:00-21:00"]
  - &late-week {mon: *late, tue: *late, wed: *late, thu: *late, fri: *late}

businesses:
  - <<: *sample
    id: demo-laser
    name: Studio Jednego Lasera (demo)
    description: Trzy kosmetolożki i jeden laser.
    address: ul. Zmyślona 3
    district: Jeżyce
    location: {lat: 52.413, lon: 16.9}
    phone: 61 000 00 01
    url: https://laser.example.com
    features: [card, wheelchair]
    hours: *shop-week
    cancelMin: 1440
    resources: [{id: laser, name: Laser}]
    staff: [{id: anna, name: Anna}, {id: ewa, name: Ewa}, {id: marta, name: Marta, features: [english]}]
    services:
      - {id: legs, name: Depilacja laserowa nóg, trade: beautician, durationMin: 60, bufferMin: 15, price: 450, uses: [laser]}
      - {id: underarms, name: Depilacja laserowa pach, trade: beautician, durationMin: 15, bufferMin: 15, price: 150, uses: [laser]}
      - {id: facial, name: Oczyszczanie twarzy, trade: beautician, durationMin: 60, price: 190}

  - <<: *sample
    id: demo-two-chairs
    name: Barber Dwa Fotele (demo)
    description: Trzech barberów, dwa fotele.
    address: ul. Umowna 2
    phone: 61 000 00 02
    hours: *shop-week
    resources: [{id: chair, name: Fotel, count: 2}]
    staff: [{id: kuba, name: Kuba}, {id: piotr, name: Piotr}, {id: szymon, name: Szymon}]
    services:
      - {id: cut, name: Strzyżenie męskie, trade: barber, durationMin: 45, price: 80, uses: [chair]}
      - {id: beard, name: Strzyżenie brody, trade: barber, durationMin: 30, price: 60, uses: [chair]}

  - <<: *sample
    id: demo-colour
    name: Pracownia Koloru (demo)
    description: Strzyżenie i koloryzacja u mistrzyni albo u młodszej stylistki.
    address: ul. Próbna 14
    phone: 61 000 00 03
    hours: *shop-week
    staff: [{id: kasia, name: Kasia}, {id: ola, name: Ola}]
    services:
      - id: cut
        name: Strzyżenie damskie
        trade: hairdresser
        durationMin: 60
        price: 110
        byStaff: {kasia: {price: 150, durationMin: 45}}
      - id: colour
        name: Koloryzacja
        description: Farba działa 45 minut, a stylistka strzyże w tym czasie kogoś innego.
        trade: hairdresser
        durationMin: 120
        price: 260
        gap: {afterMin: 30, min: 45}
        byStaff: {kasia: {price: 320}}
      - {id: gloss, name: Nabłyszczanie, trade: hairdresser, durationMin: 15, price: 40, addOn: true}

  - <<: *sample
    id: demo-yoga
    name: Joga na Poddaszu (demo)
    description: Zajęcia w małych grupach, a między nimi treningi indywidualne.
    address: ul. Wyobraźni 8
    phone: 61 000 00 04
    hours: {mon: *late, tue: *late, wed: *late, thu: *late, fri: *late, sat: ["09:00-14:00"]}
    cancelMin: 120
    resources: [{id: hall, name: Sala}]
    staff: [{id: zofia, name: Zofia}]
    services:
      - id: yoga
        name: Joga
        trade: fitness-class
        durationMin: 60
        price: 45
        uses: [hall]
        seats: 12
        classes: {mon: ["18:00"], wed: ["18:00", "19:30"], sat: ["10:00"]}
      - {id: personal, name: Trening personalny, trade: personal-trainer, durationMin: 60, price: 160, uses: [hall]}

  - <<: *sample
    id: demo-shifts
    name: Fizjoterapia na Dwie Zmiany (demo)
    description: Magda i Tomasz co tydzień zamieniają się zmianami.
    address: ul. Pokazowa 21
    phone: 61 000 00 05
    hoursOn: {2027-12-31: ["09:00-13:00"]}
    staff:
      - id: magda
        name: Magda
        rota: {from: 2026-01-05, weeks: [*early-week, *late-week]}
        closed: [2027-07-05..2027-07-18]
      - id: tomasz
        name: Tomasz
        rota: {from: 2026-01-05, weeks: [*late-week, *early-week]}
        hoursOn: {2027-07-10: ["10:00-14:00"]}
    services:
      - {id: first, name: Konsultacja fizjoterapeutyczna, trade: physiotherapist, durationMin: 60, price: 190}
      - {id: therapy, name: Terapia manualna, trade: physiotherapist, durationMin: 45, price: 170}

  - <<: *sample
    id: demo-travel
    name: Hydraulik z Dojazdem (demo)
    description: Pracuję tylko u klienta. Dojazd jest w cenie.
    phone: 61 000 00 06
    features: [card, home-visit]
    hours: *shop-week
    stepMin: 30
    services:
      - {id: leak, name: Usunięcie przecieku, trade: plumber, durationMin: 60, price: 220, priceFrom: true, travel: {km: 25, min: 30}}
      - {id: drain, name: Udrażnianie rur, trade: plumber, durationMin: 90, price: 280, travel: {km: 25, min: 30}}
