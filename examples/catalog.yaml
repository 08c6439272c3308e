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
    email: salon@example.com
    sample: true
    hours:
      tue: ["10:00-14:00", "14:30-20:00"]
      wed: ["10:00-14:00", "14:30-20:00"]
      thu: ["10:00-14:00", "14:30-20:00"]
      fri: ["10:00-20:00"]
      sat: ["09:00-15:00"]
    closed: ["2027-05-04", "2027-08-02..2027-08-15"]
    stepMin: 30
    staff:
      - id: zofia
        name: Zofia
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
      - id: men
        name: Strzyżenie męskie
        trade: hairdresser
        durationMin: 30
        price: "69.90"
      - id: colour
        name: Nowy odcień
        trade: hairdresser
        job: colouring
        durationMin: 120
        bufferMin: 15
        price: "250.00"
        priceFrom: true
      - id: gloss
        name: Nabłyszczanie
        trade: hairdresser
        durationMin: 15
        price: "40.00"
        addOn: true
      - id: beard
        name: Strzyżenie brody
        trade: barber
        durationMin: 30
        price: "55.00"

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
