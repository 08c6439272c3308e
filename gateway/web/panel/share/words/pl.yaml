share: Udostępnij rezerwacje
local: Ten serwis nie ma jeszcze publicznego adresu, więc poniższy link nie otworzy się na telefonach klientów. Zanim coś wydrukujesz lub udostępnisz, poproś operatora serwisu o ustawienie adresu.
link: Twój link
link.about: Otwiera Twoją stronę, na której klienci mogą się umówić. Dodaj go do wizytówki Google, na Instagram i Facebooka oraz do wiadomości.
link.open: Otwórz stronę
copy.link: Kopiuj link
copy.snippet: Kopiuj kod
copy.done: Skopiowano.
copy.failed: Przeglądarka nie pozwoliła skopiować. Tekst jest zaznaczony, więc skopiuj go ręcznie.
qr: Kod QR
qr.about: Prowadzi do tej samej strony. Umieść go na drzwiach, w recepcji lub na wizytówkach.
qr.alt: Kod QR prowadzący do %s
qr.download: Pobierz %s
poster: Plakat na drzwi
poster.print: Drukuj
poster.call: Umów wizytę online
poster.how: Skieruj aparat telefonu na kod albo wejdź na
snippet: Przycisk na Twoją stronę
snippet.about: Wklej ten kod tam, gdzie edytor Twojej strony przyjmuje HTML. Powstanie taki przycisk, prowadzący do rezerwacji.
snippet.button: "Umów się online: %s"
