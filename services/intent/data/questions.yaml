# What the hub asks, by language. {options} stands for the rivals, joined by `or`.
pl:
  or: czy
  opening: W czym mogę pomóc? Napisz, jakiej usługi szukasz, gdzie i kiedy, na przykład „fryzjer w Łodzi jutro po 16”.
  trade: Jakiej usługi szukasz?
  whichTrade: "Od czego zaczynamy: {options}?"
  town: W jakim mieście?
  whichTown: "O którą miejscowość chodzi: {options}?"
  strangeTown: Nie znam tej miejscowości. Jakie miasto jest najbliżej?
  date: Na który dzień?
  whichDate: "Który dzień wybierasz: {options}?"
  pastDate: Ten dzień już minął. Na kiedy szukać terminu?
  impossibleDate: Takiej daty nie ma w kalendarzu. Na który dzień szukać terminu?
en:
  or: or
  opening: How can I help? Tell me what you need, where and when, such as “a haircut in Łódź tomorrow after 4”.
  trade: What service do you need?
  whichTrade: "Which shall we start with: {options}?"
  town: In which town?
  whichTown: "Which place do you mean: {options}?"
  strangeTown: I don't know that place. Which town is nearest?
  date: On which day?
  whichDate: "Which day would you like: {options}?"
  pastDate: That day has passed. Which day would suit you?
  impossibleDate: There is no such date. Which day would suit you?
