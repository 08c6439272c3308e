subject: Potwierdź, że czekasz na wolny termin
body: |
  Ten adres podano nam po to, żebyśmy napisali, gdy zwolni się termin wizyty.
  Aby dołączyć do kolejki, otwórz ten link w ciągu doby:

  %s

  Na tej samej stronie zobaczysz, na co czekasz, i możesz zrezygnować. Nie przekazuj linku nikomu.

  Jeśli to nie Twoja prośba, nie otwieraj linku. Gdyby mimo to przyszły propozycje, zrezygnuj z nich na tej stronie.
