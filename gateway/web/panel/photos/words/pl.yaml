photos.title: Zdjęcia
photos.see: Zobacz swoją stronę
photos.lead: Pokaż klientom wnętrze, zespół i swoje prace. Ze zdjęć usuwamy ukryte dane, także miejsce ich zrobienia.
photos.choose: Wybierz jedno lub kilka zdjęć
photos.limits: JPEG, PNG lub WebP, każde do 25 MB i %d megapikseli. Możesz mieć do %d zdjęć.
photos.together: Zdjęcia wysyłane naraz mogą mieć razem 25 MB.
photos.add: Dodaj zdjęcia
photos.sending: Wysyłam
photos.sent: Dodano
photos.count: Na stronie (%d z %d)
photos.number: Zdjęcie %d
photos.main-caption: Podpis zdjęcia głównego
photos.caption: Podpis zdjęcia %d
photos.earlier: Przesuń zdjęcie %d wcześniej
photos.later: Przesuń zdjęcie %d dalej
photos.make-main: Ustaw jako główne
photos.remove: Usuń
photos.remove-it: Tak, usuń zdjęcie %d
photos.save: Zapisz podpisy
photos.added: Zdjęcia zostały dodane.
photos.saved: Podpisy zostały zapisane.
photos.removed: Zdjęcie zostało usunięte.
photos.no-file: Najpierw wybierz zdjęcie.
photos.heic: To zdjęcie jest w formacie HEIC, którego nie odczytujemy. Zapisz je jako JPEG albo dodaj je tutaj prosto z galerii iPhone’a, który sam je zamieni. W ustawieniach aparatu możesz też wyłączyć format HEIF („Wysoka wydajność”).
photos.format: To nie jest zdjęcie w formacie JPEG, PNG ani WebP.
photos.damaged: Nie umiemy odczytać tego zdjęcia. Może być uszkodzone lub animowane. Zapisz je ponownie jako JPEG.
photos.many-pixels: Plik tego rodzaju może mieć do %d megapikseli. Zmniejsz zdjęcie i dodaj je ponownie.
photos.many-bytes: Ten plik ma ponad 25 MB. Zmniejsz zdjęcie i dodaj je ponownie.
photos.no-room: Masz już komplet zdjęć. Usuń któreś, aby dodać nowe.
photos.too-many: Dodajesz bardzo dużo zdjęć. Dodaj to za kilka minut.
photos.failed: Nie wiemy, czy to zdjęcie dotarło. Sprawdź połączenie i dodaj je ponownie. Nie zapisze się dwa razy.
photos.long-caption: Podpis może mieć do %d znaków. Skróć go i zapisz ponownie.
photos.gone: Jedno ze zdjęć zostało w międzyczasie usunięte. Pozostałe zmiany są zapisane.
