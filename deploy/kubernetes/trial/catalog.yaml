# One fictional business, open every day.
businesses:
  - id: salon-na-probe
    name: Salon Na Próbę
    town: Łódź
    address: ul. Przykładowa 1
    sample: true
    openOnHolidays: true
    hours: {mon: &open ["09:00-20:00"], tue: *open, wed: *open, thu: *open, fri: *open, sat: *open, sun: *open}
    services:
      - {id: cut, name: Strzyżenie, trade: hairdresser, durationMin: 60, price: "80.00"}
