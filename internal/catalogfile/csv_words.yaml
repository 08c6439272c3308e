# The words of a CSV catalogue. Case, diacritics, spaces and punctuation do not count.

# The headings of each field. An export writes the first, and the field's path is one too.
# A heading of two fields means the one that no other column has.
headings:
  id: [business id, id firmy, identyfikator, identyfikator firmy, kod firmy]
  name: [business, business name, company, name, firma, nazwa firmy, salon, nazwa salonu, zakład, nazwa]
  town: [town, city, miasto, miejscowość]
  address: [address, street, adres, ulica]
  timezone: [time zone, strefa czasowa]
  email: [email, mail, adres e-mail]
  language: [language, język]
  hours.mon: [mon, monday, poniedziałek, pon, pn]
  hours.tue: [tue, tuesday, wtorek, wt]
  hours.wed: [wed, wednesday, środa, śr]
  hours.thu: [thu, thursday, czwartek, czw]
  hours.fri: [fri, friday, piątek, pt]
  hours.sat: [sat, saturday, sobota, sob, sb]
  hours.sun: [sun, sunday, niedziela, niedz, ndz, nd]
  closed: [closed, closures, days off, nieczynne, zamknięte, dni wolne, urlop]
  openOnHolidays: [open on holidays, czynne w święta, otwarte w święta]
  noticeMin: [notice min, notice, wyprzedzenie]
  horizonDays: [horizon days, horizon, horyzont]
  stepMin: [step min, step, krok]
  sample: [sample, przykład, fikcyjna]
  webhook.url: [webhook url, webhook, adres webhooka]
  webhook.secret: [webhook secret, sekret webhooka]
  agent.url: [agent url, agent, adres agenta]
  agent.secret: [agent secret, sekret agenta]
  services.id: [service id, id usługi, kod usługi]
  services.name: [service, service name, name, usługa, nazwa usługi, zabieg, nazwa]
  services.trade: [trade, branża, fach]
  services.job: [job, rodzaj usługi, rodzaj]
  services.durationMin: [duration min, duration, minutes, czas, czas trwania, minuty]
  services.bufferMin: [buffer min, buffer, bufor, przerwa po]
  services.price: [price, cena, cena brutto]
  services.priceFrom: [price from, cena od]
  services.floorPrice: [floor price, cena minimalna]
  services.addOn: [add-on, dodatek, usługa dodatkowa, tylko jako dodatek]
  staff.id: [staff id, id pracownika]
  staff.name: [staff, staff name, pracownik, pracownicy, personel]
  staff.services: [staff services, usługi pracownika]
  staff.hours.mon: [staff mon, pracownik poniedziałek, pracownik pon, pracownik pn]
  staff.hours.tue: [staff tue, pracownik wtorek, pracownik wt]
  staff.hours.wed: [staff wed, pracownik środa, pracownik śr]
  staff.hours.thu: [staff thu, pracownik czwartek, pracownik czw]
  staff.hours.fri: [staff fri, pracownik piątek, pracownik pt]
  staff.hours.sat: [staff sat, pracownik sobota, pracownik sob]
  staff.hours.sun: [staff sun, pracownik niedziela, pracownik nd]
  staff.calendar: [staff calendar, calendar, kalendarz, kalendarz pracownika]

# The headings of columns that are not read.
ignored: [lp, nr, "no", uwagi, notatki, note, notes, remarks, komentarz, comment, comments]

# What may follow a heading, or a number under it.
minutes: [min, mins, minut, minuty, minutes, w minutach]
days: [days, dni]
money: [zł, pln]

# An export writes the first of each.
truths: ["yes", tak, t, prawda, "1", x]
falsehoods: ["no", nie, fałsz, "0"]
shut: [closed, nieczynne, zamknięte, wolne, "-"]

# Words that a spreadsheet takes for a truth value.
logical: ["true", "false", prawda, fałsz]
# Words that it takes for part of a date or an amount before a digit, and so do their beginnings.
numeric: [january, february, march, april, may, june, july, august, september, october, november, december,
  styczeń, stycznia, luty, lutego, marzec, marca, kwiecień, kwietnia, maja, czerwiec, czerwca, lipiec, lipca,
  sierpień, sierpnia, wrzesień, września, październik, października, listopada, grudzień, grudnia,
  iii, iv, viii, ix, xii, zł, pln, eur, usd]
