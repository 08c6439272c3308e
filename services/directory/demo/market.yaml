# What the demo market is made from. Every business, street and person is fictional.

# Each town, with its prices as a percentage of those below.
towns: {Warszawa: 120, Kraków: 110, Wrocław: 110, Łódź: 100, Poznań: 105, Gdańsk: 110, Szczecin: 100, Lublin: 95, Bydgoszcz: 95, Białystok: 90}

brands: [Pod Lipą, Na Rogu, Aurora, Bursztyn, Cztery Kąty, Dobra Pora, Jaskółka, Kasztan, Magnolia, Na Skarpie, Przy Rynku,
  Pod Zegarem, Północ, Rubin, Stara Brama, Szafir, Topola, Wiatrak, Za Mostem, Zielona Furtka, Żuraw, Oliwka, Kompas]
streets: [Zmyślona, Przykładowa, Próbna, Wyobraźni, Pokazowa, Umowna, Fikcyjna, Na Niby, Wymarzona, Niebywała]
people: [Anna, Piotr, Kasia, Tomasz, Magda, Michał, Agnieszka, Paweł, Ola, Krzysztof, Zofia, Łukasz, Ewa, Marcin, Joanna,
  Bartek, Natalia, Grzegorz, Marta, Kuba, Weronika, Rafał, Iwona, Szymon]

# A list of periods for working days, and one each for Saturday and Sunday.
weeks:
  late: {workdays: ["10:00-22:00"], sat: ["09:00-22:00"], sun: ["10:00-21:00"], holidays: true}
  long: {workdays: ["07:00-21:00"], sat: ["08:00-20:00"], sun: ["09:00-20:00"], holidays: true}
  split: {workdays: ["08:00-13:00", "14:00-21:00"], sat: ["09:00-13:00", "13:30-20:00"], sun: ["10:00-14:00", "15:00-20:00"], holidays: true}
  night: {workdays: ["06:00-24:00"], sat: ["07:00-02:00"], sun: ["08:00-22:00"], holidays: true}
  daily: {workdays: ["08:00-20:00"], sat: ["09:00-19:00"], sun: ["10:00-19:00"]}
  shop: {workdays: ["09:00-19:00"], sat: ["09:00-14:00"]}
  office: {workdays: ["08:00-12:30", "13:00-17:00"]}

# Each town has one business of a kind for each of its weeks. The first two do
# every job of their trades, and the rest most of them.
kinds:
  - {id: hair, titles: [Salon Fryzjerski, Studio Fryzur], trades: [hairdresser, barber], weeks: [late, long, split, shop]}
  - {id: beauty, titles: [Salon Urody, Studio Piękna], trades: [beautician, nails, massage], weeks: [late, daily, shop]}
  - {id: tattoo, titles: [Studio Tatuażu], trades: [tattoo], weeks: [late, daily]}
  - {id: dental, titles: [Gabinet Stomatologiczny, Stomatologia], trades: [dentist], weeks: [long, daily, office]}
  - {id: clinic, titles: [Przychodnia, Centrum Medyczne], trades: [doctor, therapist, dietitian, optician], weeks: [long, daily, office]}
  - {id: motion, titles: [Studio Ruchu, Fizjoterapia i Trening], trades: [physiotherapist, personal-trainer, massage], weeks: [split, daily]}
  - {id: pets, titles: [Lecznica dla Zwierząt, Psi Zakątek], trades: [vet, pet-groomer], weeks: [night, daily]}
  - {id: cars, titles: [Auto Serwis, Warsztat], trades: [mechanic, tyres, car-wash], weeks: [long, daily, shop]}
  - {id: home, titles: [Fachowcy, Serwis Domowy], trades: [plumber, electrician, locksmith, handyman, cleaner], weeks: [night, daily, office]}
  - {id: school, titles: [Ośrodek Szkoleniowy, Centrum Nauki], trades: [tutor, driving-instructor], weeks: [split, daily]}
  - {id: office, titles: [Kancelaria, Biuro Prawno-Podatkowe], trades: [lawyer, accountant], weeks: [split, daily]}
  - {id: arcade, titles: [Pasaż Usług, Punkt Usługowy], trades: [tailor, phone-repair, photographer], weeks: [late, daily]}

# A trade's usual [minutes, złoty], and those of its jobs that differ. With
# "from", prices are only starting ones.
trades:
  hairdresser: {usual: [45, 80], jobs: {haircut-men: [30, 60], haircut-women: [60, 110], haircut-child: [30, 45], colouring: [120, 260], styling: [60, 120], hair-treatment: [60, 150]}}
  barber: {usual: [45, 80], jobs: {beard: [30, 60], combo: [75, 130], shave: [30, 70]}}
  beautician: {usual: [60, 170], buffer: 10, jobs: {brows: [30, 60], lashes: [90, 160], hair-removal: [45, 110]}}
  nails: {usual: [45, 80], jobs: {manicure-hybrid: [75, 130], pedicure: [60, 140], extensions: [120, 190]}}
  massage: {usual: [60, 170], buffer: 15, jobs: {therapeutic: [45, 150], thai: [90, 240]}}
  tattoo: {usual: [60, 300], buffer: 30, from: true, jobs: {tattoo-session: [240, 1200], cover-up: [180, 900], piercing: [30, 140]}}
  dentist: {usual: [30, 150], buffer: 10, from: true, jobs: {filling: [45, 350], hygiene: [60, 380], root-canal: [90, 950], extraction: [45, 350], whitening: [90, 1100]}}
  doctor: {usual: [30, 250], jobs: {gp: [20, 180], paediatrics: [20, 200]}}
  therapist: {usual: [50, 200], buffer: 10, jobs: {couples: [80, 320]}}
  dietitian: {usual: [60, 190], jobs: {meal-plan: [45, 260], body-analysis: [20, 60], follow-up: [30, 120]}}
  optician: {usual: [30, 130], jobs: {glasses: [30, 50], contact-lenses: [45, 170], repair: [15, 40]}}
  physiotherapist: {usual: [50, 180], buffer: 10, jobs: {taping: [20, 60]}}
  personal-trainer: {usual: [60, 150], jobs: {training-pair: [60, 220], plan: [45, 200]}}
  vet: {usual: [30, 130], jobs: {vaccination: [15, 90], neutering: [90, 550], microchip: [15, 110]}}
  pet-groomer: {usual: [90, 170], buffer: 15, from: true, jobs: {bath: [60, 110], hand-stripping: [120, 230], claws: [15, 30]}}
  mechanic: {usual: [60, 200], from: true, jobs: {oil-change: [45, 120], brakes: [90, 280], diagnostics: [30, 130], inspection: [120, 420]}}
  tyres: {usual: [45, 160], jobs: {puncture: [30, 70], balancing: [30, 80], alignment: [60, 200]}}
  car-wash: {usual: [30, 60], jobs: {wash-full: [75, 160], interior: [60, 120], waxing: [60, 180], detailing: [240, 850]}}
  plumber: {usual: [60, 200], buffer: 30, from: true, jobs: {appliance: [45, 150], boiler: [90, 330]}}
  electrician: {usual: [60, 160], buffer: 30, from: true, jobs: {fault-finding: [60, 220], fuse-board: [180, 800], inspection: [90, 300]}}
  locksmith: {usual: [45, 220], buffer: 30, from: true, jobs: {lock-change: [45, 170], keys: [15, 25]}}
  handyman: {usual: [60, 130], buffer: 30, from: true, jobs: {assembly: [120, 220], painting: [240, 600]}}
  cleaner: {usual: [120, 190], buffer: 30, jobs: {cleaning-deep: [240, 450], cleaning-renovation: [300, 650], windows: [90, 150]}}
  tutor: {usual: [60, 90]}
  driving-instructor: {usual: [60, 120], buffer: 15, jobs: {lesson-refresher: [120, 240], lesson-automatic: [60, 140], mock-test: [60, 150]}}
  lawyer: {usual: [60, 300], jobs: {contract: [60, 400]}}
  accountant: {usual: [45, 120], jobs: {consultation: [60, 250], bookkeeping: [60, 320], company-setup: [60, 280]}}
  tailor: {usual: [15, 45], from: true, jobs: {alterations: [30, 70], zip: [15, 55], made-to-measure: [60, 700]}}
  phone-repair: {usual: [45, 180], from: true, jobs: {screen: [60, 350], water-damage: [90, 220]}}
  photographer: {usual: [60, 450], jobs: {id-photos: [15, 50], family: [90, 650], wedding: [360, 3500], event: [180, 1200]}}
