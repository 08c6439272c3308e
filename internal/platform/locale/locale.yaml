pl:
  weekdays: [niedziela, poniedziałek, wtorek, środa, czwartek, piątek, sobota]
  months: [stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, października, listopada, grudnia]
  decimal: ","
  currency: zł
  from: od
en:
  weekdays: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  decimal: "."
  currency: PLN
  from: from
