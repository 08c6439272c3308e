# What the demo's price lists are drawn from. The lines are model-written, and no real business's.
#
# A line is [minutes, złoty, wording...]. A business uses the same column of wordings throughout.
#   always:   every business of the trade lists these
#   often:    each lists some of these
#   addOns:   likewise, and they are marked as sold only with another service
#   buffer:   minutes kept free after a visit
#   from:     prices are only starting ones

hairdresser:
  always:
    - [30, 60, Strzyżenie męskie, Strzyżenie męskie klasyczne, Męskie]
    - [45, 95, Strzyżenie damskie - włosy krótkie, Strzyżenie damskie z modelowaniem (krótkie), Strzyż. damskie wł. krótkie]
    - [60, 115, Strzyżenie damskie - włosy średnie, Strzyżenie damskie z modelowaniem (do ramion), Strzyż. damskie wł. średnie]
    - [75, 135, Strzyżenie damskie - włosy długie, Strzyżenie damskie z modelowaniem (długie), Strzyż. damskie wł. długie]
    - [30, 45, Strzyżenie dziecięce do 12 lat, Strzyżenie dziecka, Dziecięce do lat 10]
    - [105, 220, Koloryzacja - włosy krótkie, Farbowanie całości (krótkie), Koloryzacja wł. kr.]
    - [150, 320, Koloryzacja - włosy długie, Farbowanie całości (długie), Koloryzacja wł. dł.]
    - [210, 480, Baleyage, Balayage z tonowaniem, Sombre / baleyage]
    - [45, 75, Modelowanie, Mycie i modelowanie, Mycie + modelowanie]
    - [60, 150, Regeneracja włosów, Zabieg regenerujący Olaplex, Botoks na włosy]
  often:
    - [15, 20, Podcięcie grzywki, Grzywka]
    - [20, 40, Strzyżenie męskie maszynką, Strzyżenie maszynką na jedną długość, Maszynka]
    - [30, 65, Podcięcie końcówek, Końcówki na prosto]
    - [90, 180, Koloryzacja odrostów, Odrost do 2 cm, Odrosty]
    - [150, 300, Pasemka, Refleksy, Pasemka na folii]
    - [45, 120, Tonowanie, Tonowanie blondu]
    - [180, 450, Keratynowe prostowanie, Keratyna, Nanoplastia]
    - [75, 170, Upięcie okolicznościowe, Fryzura wieczorowa, Kok / upięcie]
    - [120, 240, Trwała ondulacja, Trwała]
  addOns:
    - [15, 30, Dopłata za gęste włosy, Dodatkowa porcja farby]
    - [10, 35, Ampułka do zabiegu, Maska do strzyżenia, Sauna do pielęgnacji]

barber:
  always:
    - [45, 80, Strzyżenie męskie, Strzyżenie włosów, Strzyżenie klasyczne]
    - [30, 60, Strzyżenie brody, Trymowanie i kontur brody, Broda]
    - [75, 130, Strzyżenie + broda, Combo (włosy + broda), Combo]
    - [30, 70, Golenie brzytwą, Golenie twarzy z gorącym ręcznikiem, Golenie na mokro]
  often:
    - [60, 95, Skin fade, Strzyżenie fade]
    - [20, 50, Buzz cut, Strzyżenie maszynką]
    - [60, 105, Strzyżenie długich włosów, Długie włosy nożyczkami]
    - [30, 60, Strzyżenie chłopca do 12 lat, Junior do lat 12]
    - [75, 130, Ojciec i syn, Tata + syn]
    - [30, 65, Golenie głowy brzytwą, Głowa na łyso]
    - [30, 55, Odsiwianie brody, Cover brody]
    - [30, 70, Odsiwianie włosów, Cover włosów]
    - [10, 20, Podcięcie wąsów, Wąsy]
  addOns:
    - [10, 20, Wosk nos i uszy, Depilacja nosa woskiem]
    - [10, 15, Wzorek, Przedziałek brzytwą]

beautician:
  buffer: 10
  always:
    - [75, 190, Oczyszczanie wodorowe twarzy, Oczyszczanie manualne twarzy, Zabieg oczyszczający na twarz]
    - [30, 60, Henna i regulacja brwi, Henna brwi z regulacją, "Brwi: henna + reg."]
    - [120, 170, Przedłużanie rzęs 1:1, Rzęsy 1:1 - założenie]
    - [30, 70, Depilacja woskiem - łydki, "Wosk: łydki", Depilacja pastą cukrową łydek]
    - [45, 120, Depilacja woskiem - całe nogi, "Wosk: całe nogi", Depilacja pastą cukrową całych nóg]
    - [60, 180, Makijaż okolicznościowy, Makijaż wieczorowy]
  often:
    - [15, 25, Regulacja brwi, Regulacja brwi pęsetą]
    - [60, 130, Laminacja brwi, Laminacja brwi z koloryzacją]
    - [60, 140, Lifting rzęs, Laminacja rzęs]
    - [135, 210, Przedłużanie rzęs 2-3D, Rzęsy objętościowe 2D/3D]
    - [90, 140, Uzupełnienie rzęs, Uzup. rzęs do 3 tyg.]
    - [15, 45, Depilacja pach, "Wosk: pachy"]
    - [45, 120, Depilacja bikini, "Wosk: bikini głębokie"]
    - [10, 25, Depilacja wąsika, Wąsik]
    - [45, 140, Peeling kawitacyjny, Kawitacja + maska]
    - [60, 380, Mezoterapia mikroigłowa, Dermapen twarz]
    - [60, 330, Geneo, Zabieg Geneo twarz + szyja]
    - [90, 290, Makijaż ślubny, Makijaż panny młodej]
  addOns:
    - [15, 40, Maska algowa do zabiegu, Ampułka do zabiegu]

nails:
  always:
    - [45, 75, Manicure klasyczny, Manicure z odżywką, Mani klasyczny]
    - [75, 130, Manicure hybrydowy, Hybryda - dłonie, Mani hybryda]
    - [60, 130, Pedicure klasyczny, Pedicure kosmetyczny, Pedi klasyczny]
    - [90, 165, Pedicure hybrydowy, Hybryda - stopy, Pedi hybryda]
    - [120, 190, Przedłużanie paznokci żelem, Przedłużanie na formie, Przedłużanie żel dł. 1-2]
  often:
    - [105, 160, Uzupełnienie żelu, Uzup. żelowe do 4 tyg.]
    - [90, 150, Żel na naturalną płytkę, Utwardzenie płytki żelem]
    - [20, 40, Zdjęcie hybrydy, Usunięcie hybrydy]
    - [30, 60, Zdjęcie żelu, Usunięcie masy żelowej]
    - [60, 110, Manicure japoński, Japoński P.Shine]
    - [40, 80, Manicure męski]
    - [15, 20, Naprawa jednego paznokcia, Naprawa 1 szt.]
  addOns:
    - [15, 25, French, French / baby boomer]
    - [10, 10, Zdobienie (1 paznokieć), Pyłek lub cyrkonie]
    - [15, 30, Parafina na dłonie]

massage:
  buffer: 15
  always:
    - [60, 170, Masaż klasyczny całego ciała 60 min, Masaż klasyczny całościowy (1 h), Klasyczny 60 min]
    - [30, 100, Masaż klasyczny pleców 30 min, Masaż klasyczny częściowy - plecy, Plecy i kark 30 min]
    - [60, 180, Masaż relaksacyjny 60 min, Masaż relaksacyjny (1 h), Relaksacyjny 60 min]
    - [90, 250, Masaż relaksacyjny 90 min, "Masaż relaksacyjny (1,5 h)", Relaksacyjny 90 min]
    - [60, 190, Masaż sportowy, Masaż sportowy regeneracyjny]
    - [45, 160, Masaż leczniczy kręgosłupa, Masaż leczniczy]
    - [90, 240, Masaż tajski, Tradycyjny masaż tajski]
  often:
    - [75, 230, Masaż gorącymi kamieniami, Gorące kamienie]
    - [60, 200, Masaż Kobido, Kobido - masaż twarzy]
    - [60, 190, Drenaż limfatyczny, Masaż limfatyczny]
    - [45, 140, Masaż bańką chińską, Masaż antycellulitowy]
    - [50, 170, Masaż dla kobiet w ciąży, Masaż prenatalny]
    - [60, 340, Masaż dla dwojga, Masaż dla par]
    - [30, 90, Masaż stóp, Refleksologia stóp]
  addOns:
    - [15, 50, Peeling do masażu, Dodatkowe 15 minut]

tattoo:
  buffer: 30
  from: true
  always:
    - [60, 300, Mały tatuaż do 5 cm, Tatuaż mini (do 5 cm)]
    - [150, 650, Tatuaż średni 10-15 cm, Tatuaż do 15 cm]
    - [360, 1500, Sesja całodniowa, Sesja tatuażu - cały dzień]
    - [180, 900, Cover starego tatuażu, Cover-up]
    - [20, 110, Przekłucie płatka ucha, "Piercing: lobe"]
    - [30, 150, Przekłucie nosa, "Piercing: nostril"]
  often:
    - [30, 50, Konsultacja i projekt, Omówienie wzoru]
    - [75, 350, Napis, Tatuaż - napis]
    - [60, 200, Poprawka tatuażu, Odświeżenie tatuażu]
    - [30, 150, Przekłucie chrząstki ucha, "Piercing: helix / tragus"]
    - [30, 170, Przekłucie pępka, "Piercing: pępek"]
    - [15, 30, Wymiana kolczyka, Zmiana biżuterii]
  addOns:
    - [10, 30, Opatrunek second skin]

dentist:
  buffer: 10
  from: true
  always:
    - [30, 150, Przegląd stomatologiczny, Badanie i plan leczenia, Konsultacja z przeglądem]
    - [30, 250, Wizyta bólowa, Pomoc doraźna - ból zęba, Pierwsza pomoc w bólu]
    - [45, 330, Wypełnienie kompozytowe, Leczenie próchnicy z wypełnieniem, Plomba światłoutwardzalna]
    - [60, 380, Higienizacja (skaling + piaskowanie + fluoryzacja), Pełna higienizacja, Pakiet higienizacyjny]
    - [75, 800, Leczenie kanałowe - ząb 1-kanałowy, Leczenie kanałowe siekacza, Endodoncja 1 kanał]
    - [120, 1400, Leczenie kanałowe - ząb 3-kanałowy, Leczenie kanałowe trzonowca, Endodoncja 3 kanały]
    - [45, 320, Usunięcie zęba, Ekstrakcja zęba stałego]
    - [90, 1100, Wybielanie gabinetowe, Wybielanie zębów lampą]
  often:
    - [60, 750, Chirurgiczne usunięcie ósemki, Ekstrakcja zęba mądrości]
    - [30, 200, Skaling, Usunięcie kamienia]
    - [30, 180, Piaskowanie]
    - [20, 120, Wizyta adaptacyjna dziecka, Wizyta adaptacyjna]
    - [30, 220, Wypełnienie w zębie mlecznym, Leczenie mleczaka]
    - [20, 110, Lakowanie zęba, Lakowanie bruzd]
    - [30, 850, Wybielanie nakładkowe]
    - [30, 220, Konsultacja ortodontyczna, Konsult. ortodonty]
    - [60, 1700, Korona porcelanowa, Korona pełnoceramiczna]
    - [10, 50, RTG punktowe, Zdjęcie RVG]
    - [15, 120, Pantomogram, RTG panoramiczne]
  addOns:
    - [10, 50, Znieczulenie, Znieczulenie komputerowe]

doctor:
  always:
    - [20, 180, Konsultacja internistyczna, Internista, Lekarz rodzinny - wizyta]
    - [20, 200, Konsultacja pediatryczna, Pediatra]
    - [20, 240, Konsultacja dermatologiczna, Dermatolog]
    - [30, 260, Konsultacja kardiologiczna, Kardiolog z EKG]
    - [30, 250, Konsultacja ginekologiczna, Ginekolog]
    - [20, 260, Konsultacja ortopedyczna, Ortopeda]
  often:
    - [40, 380, Konsultacja ginekologiczna + USG, Ginekolog z USG i cytologią]
    - [30, 220, Dermatoskopia, Badanie znamion]
    - [20, 240, Konsultacja laryngologiczna, Laryngolog]
    - [30, 260, Konsultacja endokrynologiczna, Endokrynolog]
    - [20, 190, USG jamy brzusznej, USG brzucha]
    - [20, 170, USG tarczycy]
    - [30, 230, Echo serca]
    - [15, 60, EKG z opisem, EKG spoczynkowe]
    - [10, 70, Recepta na stałe leki, Przedłużenie recepty]
    - [20, 200, Badanie na prawo jazdy, Badania kierowców]

therapist:
  buffer: 10
  always:
    - [50, 200, Konsultacja psychologiczna, Pierwsza konsultacja u psychologa]
    - [50, 200, Psychoterapia indywidualna, Sesja psychoterapii]
    - [80, 320, Terapia par, Terapia małżeńska i par]
    - [50, 190, Konsultacja psychologa dziecięcego, Psycholog dziecięcy (do 12 lat)]
  often:
    - [50, 200, Psychoterapia młodzieży, Terapia nastolatka 13-18 lat]
    - [90, 350, Terapia rodzinna]
    - [50, 220, Terapia poznawczo-behawioralna, Sesja CBT]
    - [50, 180, Konsultacja online, Sesja online]
    - [120, 650, Diagnoza ADHD u dorosłych, Diagnoza ADHD (DIVA-5)]
    - [50, 230, Konsultacja seksuologiczna, Seksuolog]
    - [50, 200, Terapia uzależnień]
    - [50, 210, Interwencja kryzysowa]
  addOns:
    - [15, 120, Pisemna opinia]

dietitian:
  always:
    - [60, 190, Pierwsza konsultacja dietetyczna, Pierwsza wizyta z wywiadem]
    - [30, 120, Wizyta kontrolna, Kolejna wizyta]
    - [45, 220, Jadłospis na 7 dni, Plan żywieniowy 7-dniowy]
    - [20, 60, Analiza składu ciała, Pomiar składu ciała]
  often:
    - [45, 320, Jadłospis na 14 dni, Plan żywieniowy 14-dniowy]
    - [90, 320, Konsultacja dla pary]
    - [60, 180, Konsultacja dietetyczna dziecka, Dietetyk dziecięcy]
    - [60, 210, Konsultacja sportowa, Dieta dla sportowców]
    - [60, 200, Dieta w ciąży]
    - [45, 160, Konsultacja online]
    - [60, 650, Pakiet 3 miesiące, Pakiet 5 wizyt]

optician:
  always:
    - [30, 130, Badanie wzroku, Badanie optometryczne]
    - [30, 50, Dobór okularów, Dobór opraw i szkieł]
    - [45, 170, Dobór soczewek kontaktowych, Soczewki kontaktowe - dobór z nauką zakładania]
    - [15, 40, Naprawa okularów, Naprawa oprawek]
  often:
    - [45, 160, Badanie wzroku dziecka, Badanie wzroku dzieci od 6 lat]
    - [45, 170, Badanie do okularów progresywnych]
    - [20, 80, Kontrola soczewek, Wizyta kontrolna - soczewki]
    - [10, 40, Pomiar ciśnienia w oku, Tonometria]
    - [10, 15, Regulacja oprawek, Wymiana nosków]
    - [30, 70, Wymiana szkieł, Montaż szkieł w oprawie klienta]
    - [45, 130, Terapia widzenia]

physiotherapist:
  buffer: 10
  always:
    - [60, 190, Konsultacja fizjoterapeutyczna z terapią, Pierwsza wizyta - diagnostyka i terapia]
    - [50, 180, Terapia manualna, Terapia manualna kręgosłupa i stawów]
    - [60, 180, Rehabilitacja pourazowa, Rehabilitacja po urazie lub operacji]
    - [20, 60, Kinesiotaping, Taping - 1 aplikacja]
  often:
    - [50, 170, Kolejna wizyta]
    - [60, 220, Fizjoterapia uroginekologiczna, Terapia dna miednicy]
    - [45, 190, Fizjoterapia stomatologiczna, Terapia stawów skroniowo-żuchwowych]
    - [45, 170, Fizjoterapia niemowląt, Rehabilitacja niemowląt NDT-Bobath]
    - [45, 150, Korekcja wad postawy u dzieci]
    - [30, 120, Suche igłowanie, Igłoterapia sucha]
    - [15, 90, Fala uderzeniowa]
    - [45, 160, Terapia blizny]
    - [60, 260, Wizyta domowa, Rehabilitacja z dojazdem]
    - [10, 25, Laser, Ultradźwięki]

personal-trainer:
  always:
    - [60, 150, Trening personalny, Trening personalny 1:1]
    - [60, 220, Trening w parze, Trening dla 2 osób]
    - [45, 200, Plan treningowy, Plan treningowy na 4 tyg.]
  often:
    - [45, 80, Trening próbny, Pierwszy trening z konsultacją]
    - [90, 210, Trening personalny 90 min]
    - [60, 1300, Pakiet 10 treningów, Karnet 10 wejść]
    - [60, 170, Trening medyczny]
    - [60, 160, Trening w ciąży i po porodzie]
    - [60, 160, Trening bokserski, Boks - tarczowanie]
    - [45, 120, Trening seniora 60+]
    - [60, 120, Trening online]

vet:
  always:
    - [30, 130, Konsultacja lekarska (pies / kot), Wizyta z badaniem klinicznym, Badanie ogólne]
    - [15, 70, Szczepienie psa - wścieklizna, Szczepienie p/wściekliźnie (pies), Szczep. pies wścieklizna]
    - [20, 120, Szczepienie psa - choroby zakaźne, Szczepienie DHPPi (pies), Szczep. pies zakaźne]
    - [20, 110, Szczepienie kota, Szczepienie podstawowe (kot), Szczep. kot]
    - [45, 250, Kastracja kocura, Kastracja (kocur)]
    - [75, 420, Sterylizacja kotki, Sterylizacja (kotka)]
    - [75, 520, Kastracja psa do 15 kg, Kastracja (pies do 20 kg)]
    - [90, 720, Kastracja psa pow. 15 kg, Kastracja (pies powyżej 20 kg)]
    - [15, 110, Czipowanie, Czipowanie z rejestracją, Wszczepienie mikroczipa]
  often:
    - [120, 900, Sterylizacja suki, Sterylizacja (suka)]
    - [20, 100, Szczepienie królika, Szczepienie (królik)]
    - [30, 140, Konsultacja - gryzonie i króliki, Wizyta (małe ssaki)]
    - [15, 70, Wizyta kontrolna, Kontrola po leczeniu]
    - [10, 45, Odrobaczanie, Odrobaczenie]
    - [10, 30, Obcięcie pazurów, Pazurki]
    - [30, 180, USG jamy brzusznej, USG brzucha]
    - [20, 130, RTG, Zdjęcie RTG]
    - [15, 160, Badanie krwi, Morfologia + biochemia]
    - [75, 450, Usunięcie kamienia nazębnego, Sanacja jamy ustnej]
    - [20, 190, Paszport, Wydanie paszportu]
  addOns:
    - [10, 25, Kołnierz pooperacyjny, Kubraczek po zabiegu]

pet-groomer:
  buffer: 15
  from: true
  always:
    - [90, 150, Strzyżenie psa do 10 kg, Strzyżenie z kąpielą - mały pies]
    - [120, 200, Strzyżenie psa 10-25 kg, Strzyżenie z kąpielą - średni pies]
    - [150, 280, Strzyżenie psa pow. 25 kg, Strzyżenie z kąpielą - duży pies]
    - [45, 90, Kąpiel psa do 10 kg, Kąpiel i suszenie - mały pies]
    - [90, 160, Kąpiel psa pow. 10 kg, Kąpiel i suszenie - średni i duży pies]
    - [120, 230, Trymowanie, Trymowanie ras szorstkowłosych]
    - [15, 30, Obcinanie pazurów, Pazurki]
  often:
    - [90, 140, York / maltańczyk - pełna pielęgnacja, York - komplet]
    - [75, 180, Strzyżenie kota]
    - [60, 130, Wyczesywanie kota, Czesanie kota]
    - [90, 170, Wyczesywanie podszerstka]
    - [45, 80, Pierwsza wizyta szczeniaka]
    - [10, 25, Czyszczenie uszu]
  addOns:
    - [30, 50, Dopłata za kołtuny, Rozczesywanie filcu - dopłata]

mechanic:
  from: true
  always:
    - [45, 120, Wymiana oleju i filtra, Serwis olejowy, Wym. oleju + filtr]
    - [60, 150, Wymiana klocków hamulcowych - przód, Klocki hamulcowe (oś), Wym. klocków przód]
    - [90, 280, Wymiana tarcz i klocków, Tarcze + klocki (oś), Wym. tarcz z klockami]
    - [30, 130, Diagnostyka komputerowa, Diagnostyka - odczyt błędów]
    - [120, 420, Przegląd okresowy, Przegląd serwisowy]
    - [45, 250, Serwis klimatyzacji R134a, Nabicie klimatyzacji (R134a)]
  often:
    - [45, 480, Serwis klimatyzacji R1234yf, Nabicie klimatyzacji (R1234yf)]
    - [30, 80, Odgrzybianie klimatyzacji, Ozonowanie]
    - [300, 900, Wymiana rozrządu, Rozrząd z pompą wody]
    - [360, 1000, Wymiana sprzęgła]
    - [30, 80, Sprawdzenie zawieszenia, Diagnostyka zawieszenia]
    - [120, 320, Wymiana amortyzatorów (oś)]
    - [40, 130, Wymiana płynu hamulcowego]
    - [120, 450, Wymiana oleju w skrzyni automatycznej, Dynamiczna wymiana oleju ATF]
    - [75, 250, Sprawdzenie auta przed zakupem, Przegląd przedzakupowy]
    - [15, 30, Wymiana żarówki]
    - [20, 60, Wymiana akumulatora]
  addOns:
    - [10, 30, Filtr kabinowy przy serwisie]

tyres:
  always:
    - [40, 140, Wymiana opon R13-R15, Wymiana opon z wyważeniem do 15 cali]
    - [45, 180, Wymiana opon R16-R17, Wymiana opon z wyważeniem 16-17 cali]
    - [60, 230, Wymiana opon R18-R20, Wymiana opon z wyważeniem 18-20 cali]
    - [30, 70, Naprawa przebitej opony, Naprawa opony - kołek lub łatka]
    - [30, 80, Wyważanie kół, Wyważenie 4 kół]
    - [60, 200, Geometria kół, Ustawienie zbieżności]
  often:
    - [30, 100, Przekładka całych kół, Wymiana kompletnych kół]
    - [60, 240, Wymiana opon SUV / bus, Wymiana opon - dostawcze]
    - [60, 170, Wymiana opon motocyklowych]
    - [15, 130, Przechowanie opon (sezon), Hotel opon]
    - [60, 150, Prostowanie felgi]
    - [20, 80, Programowanie czujników TPMS]
  addOns:
    - [15, 40, Dopłata run-flat]
    - [10, 20, Pompowanie azotem, Nowe zawory]

car-wash:
  always:
    - [30, 60, Mycie zewnętrzne - auto osobowe, Mycie ręczne z zewnątrz]
    - [40, 80, Mycie zewnętrzne - SUV / van, Mycie ręczne z zewnątrz (SUV)]
    - [75, 160, Mycie kompleksowe, "Komplet: mycie + wnętrze"]
    - [60, 110, Sprzątanie wnętrza, Czyszczenie wnętrza z odkurzaniem]
    - [60, 180, Woskowanie, Twardy wosk]
    - [300, 850, Detailing pełny, Pakiet detailingowy]
  often:
    - [180, 350, Pranie tapicerki, Pranie foteli i kanapy]
    - [120, 300, Czyszczenie i impregnacja skór]
    - [360, 1100, Korekta lakieru, Polerowanie lakieru]
    - [420, 1900, Powłoka ceramiczna]
    - [60, 160, Polerowanie reflektorów]
    - [40, 110, Mycie silnika]
    - [30, 80, Ozonowanie]
  addOns:
    - [20, 50, Dopłata za sierść]
    - [10, 20, Czernienie opon]

driving-instructor:
  buffer: 15
  always:
    - [60, 120, Jazda kat. B - 1 h, Lekcja jazdy kat. B (60 min)]
    - [120, 240, Jazdy doszkalające 2 h, Jazda doszkalająca (120 min)]
    - [60, 140, Jazda automatem, Lekcja jazdy - automat]
    - [60, 150, Egzamin próbny, Egzamin próbny na trasie egzaminacyjnej]
  often:
    - [60, 110, Plac manewrowy]
    - [60, 120, Nauka parkowania]
    - [60, 160, Jazda kat. A, Motocykl kat. A / A2]
    - [60, 220, Jazda kat. C]
    - [60, 150, Jazda po angielsku]
    - [120, 1100, Pakiet 10 godzin]

plumber:
  buffer: 30
  from: true
  always:
    - [60, 200, Usunięcie przecieku, Naprawa wycieku wody]
    - [60, 200, Udrażnianie zlewu lub umywalki, Udrożnienie odpływu]
    - [45, 160, Montaż baterii, Wymiana baterii / kranu]
    - [45, 150, Podłączenie pralki lub zmywarki, Podłączenie pralki / zmywarki]
    - [90, 330, Przegląd kotła gazowego, Serwis pieca gazowego]
  often:
    - [60, 260, Udrażnianie WC, Przepchanie toalety]
    - [120, 450, Udrażnianie kanalizacji, Czyszczenie pionu spiralą]
    - [45, 160, Naprawa spłuczki]
    - [120, 330, Montaż WC, Montaż kompaktu WC]
    - [180, 550, Montaż kabiny prysznicowej]
    - [120, 300, Wymiana grzejnika]
    - [120, 380, Montaż bojlera]
    - [30, 100, Wymiana syfonu]
  addOns:
    - [15, 60, Dojazd poza miasto]

electrician:
  buffer: 30
  from: true
  always:
    - [30, 80, Wymiana gniazdka lub włącznika, Montaż gniazdka]
    - [45, 120, Montaż lampy, Montaż oświetlenia - 1 punkt]
    - [60, 220, Lokalizacja i usunięcie awarii, Szukanie zwarcia]
    - [180, 800, Wymiana rozdzielnicy, Modernizacja rozdzielnicy]
    - [45, 200, Podłączenie płyty indukcyjnej, Podłączenie indukcji z wpisem do gwarancji]
    - [90, 300, Pomiary elektryczne mieszkania, Przegląd instalacji z protokołem]
  often:
    - [90, 250, Montaż taśmy LED]
    - [90, 180, Nowy punkt elektryczny]
    - [30, 110, Wymiana bezpiecznika]
    - [90, 280, Montaż domofonu]
    - [240, 1200, Montaż wallboxa, Montaż ładowarki samochodowej]
    - [45, 140, Montaż wentylatora łazienkowego]
  addOns:
    - [15, 60, Dojazd poza miasto]

locksmith:
  buffer: 30
  from: true
  always:
    - [45, 250, Awaryjne otwarcie mieszkania, Awaryjne otwieranie drzwi]
    - [45, 180, Wymiana zamka, Wymiana zamka w drzwiach]
    - [15, 25, Dorobienie klucza, Dorabianie kluczy]
  often:
    - [45, 280, Awaryjne otwarcie samochodu, Otwieranie aut]
    - [90, 500, Otwarcie sejfu]
    - [30, 120, Wymiana wkładki]
    - [75, 260, Montaż dodatkowego zamka]
    - [45, 150, Naprawa zamka]
    - [60, 380, Klucz samochodowy z kodowaniem]
    - [30, 140, Usunięcie złamanego klucza]
    - [20, 90, Otwarcie skrzynki pocztowej]
  addOns:
    - [15, 100, Dopłata nocna]

handyman:
  buffer: 30
  from: true
  always:
    - [90, 160, Montaż mebli - komoda lub regał, Skręcanie małych mebli]
    - [180, 330, Montaż szafy, Skręcanie szafy]
    - [60, 150, Montaż telewizora na ścianie, Wieszanie TV]
    - [30, 70, Wieszanie półki lub lustra, Zawieszenie półki / obrazu]
    - [60, 120, Drobne naprawy - 1 h, Złota rączka - godzina pracy]
    - [300, 650, Malowanie pokoju, Malowanie ścian do 15 m2]
  often:
    - [90, 200, Montaż łóżka]
    - [420, 1300, Montaż kuchni]
    - [45, 100, Montaż karnisza, Montaż rolet]
    - [30, 80, Regulacja okien, Regulacja drzwi]
    - [75, 170, Wymiana silikonu]
    - [300, 650, Układanie paneli]
  addOns:
    - [20, 60, Wyniesienie kartonów]

cleaner:
  buffer: 30
  always:
    - [150, 190, Sprzątanie mieszkania do 40 m2, Sprzątanie standardowe do 45 m2]
    - [210, 260, Sprzątanie mieszkania 41-70 m2, Sprzątanie standardowe 46-75 m2]
    - [270, 350, Sprzątanie mieszkania pow. 70 m2, Sprzątanie standardowe od 76 m2]
    - [300, 480, Sprzątanie generalne, Gruntowne sprzątanie]
    - [360, 650, Sprzątanie po remoncie, Sprzątanie poremontowe]
    - [90, 150, Mycie okien, Mycie okien (do 4 szt.)]
    - [90, 200, Pranie kanapy, Pranie tapicerki - sofa]
  often:
    - [120, 280, Pranie narożnika]
    - [60, 130, Pranie dywanu]
    - [60, 150, Pranie materaca]
    - [150, 240, Sprzątanie biura]
  addOns:
    - [30, 45, Piekarnik w środku]
    - [30, 40, Lodówka w środku]
    - [60, 60, Prasowanie przy sprzątaniu]

tutor:
  always:
    - [60, 80, Matematyka - szkoła podstawowa, Matematyka kl. 4-8]
    - [60, 100, Matematyka - liceum, Matematyka LO i technikum]
    - [60, 90, Język angielski, J. angielski]
    - [60, 85, Język polski, J. polski]
    - [60, 90, Język niemiecki, J. niemiecki]
    - [60, 100, Fizyka]
    - [60, 100, Chemia]
    - [60, 95, Biologia]
  often:
    - [90, 160, Matematyka - matura rozszerzona, Matura z matematyki (rozsz.)]
    - [60, 90, Matematyka - egzamin ósmoklasisty, Matematyka E8]
    - [90, 180, Matematyka dla studentów]
    - [60, 100, Angielski - konwersacje]
    - [60, 130, Angielski biznesowy, Business English]
    - [45, 65, Angielski dla dzieci]
    - [90, 140, Polski - matura]
    - [60, 95, Język hiszpański, J. hiszpański]

lawyer:
  always:
    - [60, 300, Porada prawna, Konsultacja prawna]
    - [60, 320, Porada - rozwód i alimenty, Prawo rodzinne - konsultacja]
    - [60, 320, Porada - sprawy spadkowe, Prawo spadkowe - konsultacja]
    - [60, 400, Analiza umowy, Sprawdzenie umowy]
  often:
    - [60, 300, Porada - prawo pracy, Prawo pracy - konsultacja]
    - [60, 380, Porada - sprawy karne, Prawo karne - konsultacja]
    - [60, 350, Porada - nieruchomości]
    - [30, 200, Porada online]
    - [90, 750, Sporządzenie umowy]
    - [90, 1200, Pozew o rozwód]
    - [45, 300, Wezwanie do zapłaty]
    - [60, 400, Analiza kredytu frankowego]

accountant:
  always:
    - [30, 90, Rozliczenie PIT-37, Zeznanie roczne PIT-37]
    - [60, 250, Konsultacja podatkowa, Porada księgowa]
    - [60, 320, Księgowość JDG - KPiR, Prowadzenie księgowości (KPiR)]
    - [60, 280, Założenie działalności, Rejestracja firmy w CEIDG]
  often:
    - [45, 180, Rozliczenie PIT-36, PIT-36 / PIT-36L]
    - [30, 120, PIT-28 - najem]
    - [45, 170, PIT-38 - giełda i kryptowaluty]
    - [60, 260, PIT z dochodami z zagranicy]
    - [45, 230, Księgowość - ryczałt]
    - [90, 950, Pełna księgowość spółki]
    - [90, 1100, Założenie spółki z o.o.]
    - [30, 80, Kadry i płace]
  addOns:
    - [10, 20, Załącznik PIT/O]

tailor:
  from: true
  always:
    - [15, 40, Skrócenie spodni, Skracanie spodni]
    - [20, 60, Skrócenie sukienki lub spódnicy, Skracanie sukienki]
    - [30, 70, Zwężenie sukienki, Zwężanie / dopasowanie sukienki]
    - [15, 40, Wymiana zamka w spodniach, Wszycie zamka - spodnie]
    - [15, 80, Wymiana zamka w kurtce, Wszycie zamka - kurtka]
    - [60, 700, Szycie sukienki na miarę, Sukienka na miarę]
  often:
    - [20, 55, Zwężenie spodni, Zwężenie spodni w pasie]
    - [20, 90, Skrócenie rękawów marynarki]
    - [30, 140, Taliowanie marynarki]
    - [60, 2800, Garnitur na miarę]
    - [60, 350, Poprawki sukni ślubnej]
    - [20, 160, Wymiana podszewki]
    - [15, 45, Skrócenie zasłon]
    - [10, 10, Przyszycie guzika]
  addOns:
    - [5, 30, Dopłata za ekspres]

phone-repair:
  from: true
  always:
    - [60, 400, Wymiana ekranu iPhone 11/12, Wyświetlacz iPhone 11-12]
    - [60, 650, Wymiana ekranu iPhone 13/14/15, Wyświetlacz iPhone 13-15]
    - [75, 450, Wymiana ekranu Samsung, Wyświetlacz Samsung Galaxy]
    - [45, 220, Wymiana baterii iPhone, Bateria iPhone]
    - [45, 170, Wymiana baterii Android, Bateria Samsung / Xiaomi]
    - [60, 170, Wymiana gniazda ładowania, Złącze ładowania]
    - [90, 220, Czyszczenie po zalaniu, Naprawa po zalaniu]
  often:
    - [60, 300, Wymiana ekranu Xiaomi, Wyświetlacz Xiaomi / Redmi]
    - [30, 50, Diagnoza usterki, Diagnostyka]
    - [90, 250, Wymiana tylnej szyby, Wymiana klapki]
    - [60, 240, Wymiana aparatu]
    - [45, 140, Wymiana głośnika]
    - [90, 350, Odzyskiwanie danych]
    - [10, 40, Szkło hartowane z montażem, Folia hydrożelowa]

photographer:
  always:
    - [15, 50, Zdjęcia do dowodu i paszportu, Zdjęcia do dokumentów]
    - [60, 400, Sesja portretowa, Sesja portretowa w studiu]
    - [90, 650, Sesja rodzinna, Sesja rodzinna w plenerze]
    - [420, 3800, Reportaż ślubny, Ślub i wesele - reportaż]
    - [180, 1100, Reportaż z imprezy, Fotografia eventowa]
  often:
    - [15, 60, Zdjęcie do wizy]
    - [45, 350, Sesja biznesowa, Zdjęcia do CV i LinkedIn]
    - [75, 550, Sesja ciążowa, Sesja brzuszkowa]
    - [150, 750, Sesja noworodkowa]
    - [90, 600, Sesja narzeczeńska]
    - [120, 800, Chrzest lub komunia]
    - [120, 500, Zdjęcia produktowe]
  addOns:
    - [5, 30, Dodatkowe ujęcie z retuszem]

podiatrist:
  buffer: 10
  always:
    - [30, 120, Konsultacja podologiczna, Pierwsza wizyta u podologa]
    - [60, 190, Pedicure podologiczny, Podstawowy zabieg podologiczny]
    - [45, 160, Opracowanie wrastającego paznokcia, Wrastający paznokieć - tamponada]
    - [30, 110, Usunięcie odcisku, Odcisk / nagniotek]
    - [30, 120, Usuwanie brodawki, Kurzajka - 1 zmiana]
  often:
    - [45, 220, Założenie klamry ortonyksyjnej, Klamra - 1 paznokieć]
    - [30, 130, Przełożenie klamry, Korekta klamry]
    - [45, 160, Pękające pięty]
    - [30, 120, Usunięcie modzeli]
    - [45, 150, Opracowanie paznokci grzybiczych]
    - [45, 130, Rekonstrukcja paznokcia]
    - [60, 200, Stopa cukrzycowa]
    - [60, 420, Wkładki ortopedyczne z badaniem stóp]
  addOns:
    - [10, 25, Opatrunek z odciążeniem]

speech-therapist:
  always:
    - [60, 190, Diagnoza logopedyczna, Pierwsza wizyta z diagnozą]
    - [30, 90, Terapia logopedyczna dziecka 30 min, Zajęcia logopedyczne dla dzieci (30 min)]
    - [45, 130, Terapia logopedyczna dziecka 45 min, Zajęcia logopedyczne dla dzieci (45 min)]
    - [45, 140, Terapia logopedyczna dorosłych, Logopeda dla dorosłych]
  often:
    - [60, 220, Konsultacja neurologopedyczna, Neurologopeda]
    - [50, 160, Terapia jąkania]
    - [50, 170, Terapia afazji, Terapia mowy po udarze]
    - [45, 150, Terapia miofunkcjonalna]
    - [45, 180, Ocena wędzidełka u niemowląt]
    - [50, 150, Dykcja i emisja głosu]
  addOns:
    - [15, 80, Pisemna opinia]

fitness-class:
  always:
    - [60, 45, Joga dla początkujących, Hatha joga - poziom podstawowy]
    - [55, 45, Pilates, Pilates na macie]
    - [55, 35, Zumba]
    - [50, 35, Stretching, Rozciąganie]
    - [50, 35, Aerobik, Step aerobik]
  often:
    - [50, 35, Zdrowy kręgosłup]
    - [75, 50, Vinyasa joga, Joga dynamiczna]
    - [60, 50, Joga dla kobiet w ciąży, Joga prenatalna]
    - [60, 160, Joga - lekcja indywidualna]
    - [50, 95, Pilates na reformerze, Reformer]
    - [45, 35, Tabata, Trening interwałowy]
    - [50, 40, Indoor cycling, Spinning]
    - [45, 25, Gimnastyka dla seniorów]
    - [60, 260, Karnet 8 wejść]
  addOns:
    - [5, 5, Wypożyczenie maty]

swimming-instructor:
  always:
    - [45, 110, Nauka pływania dla dorosłych, Lekcja indywidualna - dorośli]
    - [30, 80, Nauka pływania dla dzieci 4-7 lat, Lekcja indywidualna - dzieci do 7 lat]
    - [45, 100, Nauka pływania dla dzieci 8-15 lat, Lekcja indywidualna - dzieci od 8 lat]
    - [60, 130, Doskonalenie techniki pływania, Doskonalenie stylów]
  often:
    - [30, 70, Pływanie niemowląt, Oswajanie z wodą - niemowlęta]
    - [45, 160, Lekcja dla 2 osób, Nauka pływania w parze]
    - [45, 55, Zajęcia grupowe]
    - [60, 150, Trening pływacki do triathlonu]
    - [45, 40, Aqua aerobik]
    - [45, 950, Pakiet 10 lekcji]
  addOns:
    - [15, 50, Analiza wideo]
