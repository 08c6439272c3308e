subject: Kod do oceny wizyty
body: |
  Wpisz ten kod na stronie rezerwacji, aby opublikować swoją opinię:

  %s

  Działa przez 10 minut. Nie przekazuj go nikomu.

  Jeśli to nie Twoja prośba, zignoruj tę wiadomość.
