# A catalogue to start from. These businesses and people are fictional.
# docs/catalog.md describes every field.

x-office-hours: &office-hours
  mon: ["08:00-16:00"]
  tue: ["08:00-16:00"]
  wed: ["08:00-16:00"]
  thu: ["08:00-16:00"]
  fri: ["08:00-16:00"]

businesses:
  - id: salon-pod-lipa
    name: Salon Pod Lipą
    town: Łódź
    address: ul. Przykładowa 12
    district: Widzew
    location: {lat: 51.757, lon: 19.532}
    phone: "42 000 00 00"
    url: https://salon.example.com
    description: Kameralny salon z dwoma fotelami.
    features: [card, wheelchair]
    email: salon@example.com
    sample: true
    hours:
      tue: ["10:00-14:00", "14:30-20:00"]
      wed: ["10:00-14:00", "14:30-20:00"]
      thu: ["10:00-14:00", "14:30-20:00"]
      fri: ["10:00-20:00"]
      sat: ["09:00-15:00"]
    closed: ["2027-05-04", "2027-08-02..2027-08-15"]
    hoursOn: {"2027-12-31": ["09:00-13:00"]}
    stepMin: 30
    cancelMin: 240
    resources:
      - {id: chair, name: Fotel, count: 2}
    staff:
      - id: zofia
        name: Zofia
        closed: ["2027-02-01..2027-02-14"]
        hoursOn: {"2027-03-09": ["12:00-20:00"]}
      - id: kasia
        name: Kasia
        features: [english]
        rota: # mornings one week, afternoons the next
          from: "2027-01-04"
          weeks:
            - {tue: ["10:00-14:00"], thu: ["10:00-14:00"]}
            - {tue: ["14:30-20:00"], thu: ["14:30-20:00"]}
      - id: marcin
        name: Marcin
        services: [men, beard]
        hours:
          fri: ["14:00-22:00"]
          sat: ["09:00-15:00"]
    services:
      - id: women
        name: Strzyżenie damskie
        trade: hairdresser
        durationMin: 60
        price: "120.00"
        floorPrice: "105.00"
        uses: [chair]
        byStaff: {kasia: {price: "150.00", durationMin: 45}}
      - id: men
        name: Strzyżenie męskie
        trade: hairdresser
        durationMin: 30
        price: "69.90"
        uses: [chair]
      - id: colour
        name: Nowy odcień
        trade: hairdresser
        job: colouring
        durationMin: 120
        bufferMin: 15
        price: "250.00"
        priceFrom: true
        description: Z myciem i modelowaniem.
        uses: [chair]
        gap: {afterMin: 30, min: 45} # the hairdresser is free while the colour develops
      - id: gloss
        name: Nabłyszczanie
        trade: hairdresser
        durationMin: 15
        price: "40.00"
        addOn: true
        uses: [chair]
      - id: beard
        name: Strzyżenie brody
        trade: barber
        durationMin: 30
        price: "55.00"
        uses: [chair]

  - id: opony-za-mostem
    name: Opony „Za Mostem”
    town: Kraków
    sample: true
    hours:
      <<: *office-hours
      sat: ["08:00-13:00"]
    noticeMin: 120
    horizonDays: 30
    services:
      - {id: change, name: Wymiana opon, trade: tyres, durationMin: 45, price: "160.00"}
      - {id: oil, name: Wymiana oleju, trade: mechanic, durationMin: 45, price: "120.00", priceFrom: true}
      - {id: mobile, name: Wymiana opon z dojazdem, trade: tyres, durationMin: 60, price: "260.00", travel: {km: 25, min: 30}}

  - id: joga-na-poddaszu
    name: Joga na Poddaszu
    town: Łódź
    sample: true
    hours: {mon: ["17:00-21:00"], wed: ["17:00-21:00"]}
    services:
      - id: yoga
        name: Joga dla początkujących
        trade: fitness-class
        durationMin: 60
        price: "45.00"
        seats: 12
        classes: {mon: ["18:00"], wed: ["18:00", "19:30"]}
