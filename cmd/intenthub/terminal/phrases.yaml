opening: {pl: "Czego potrzebujesz, gdzie i kiedy?", en: "What do you need, where and when?"}
searching: {pl: "Szukam: %s, %s", en: "Looking in %s, %s"}
from: {pl: "od %s", en: "from %s"}
sample: {pl: " [fikcyjna]", en: " [fictional]"}
also: {pl: "     także: %s", en: "     also: %s"}
choice: {pl: "     albo %s) %s", en: "     or %s) %s"}
similar: {pl: " [tylko podobna usługa]", en: " [only a similar service]"}
all-offers: {pl: "%3s. Wróć do wszystkich ofert", en: "%3s. Back to all offers"}
choose: {pl: "Który termin? (np. 1 lub 1b; Enter = %s; albo napisz, co zmienić)", en: "Which time? (such as 1 or 1b; Enter = %s; or say what to change)"}
no-such-offer: {pl: "Nie ma takiej oferty.", en: "There is no such offer."}
no-business: {pl: "Nie mamy tu jeszcze takiej firmy.", en: "We have no such business there yet."}
no-service: {pl: "Żadna z tutejszych firm nie ma tej usługi.", en: "No business there offers that."}
no-bids: {pl: "Nikt nie ma wtedy pasującego terminu.", en: "Nobody has a time that fits."}
next-date: {pl: "Najbliższy wolny dzień: %s.", en: "The next free day is %s."}
change: {pl: "Co zmienić?", en: "What shall we change?"}
gone: {pl: "Ten termin nie jest już dostępny. Szukam od nowa.", en: "That time is no longer available. Looking again."}
held: {pl: "Termin czeka na Ciebie do %s.", en: "The time is held for you until %s."}
name: {pl: "Imię i nazwisko:", en: "Your name:"}
phone: {pl: "Telefon:", en: "Your phone:"}
booked: {pl: "Zarezerwowano: %s", en: "Booked: %s"}
reference: {pl: "Sesja %s, rezerwacja %s", en: "Session %s, hold %s"}
link: {pl: "Twoja prywatna strona: %s", en: "Your private page: %s"}
unsure: {pl: "Nie wiadomo, czy rezerwacja się udała. Sprawdź przez /api/session.", en: "The booking may or may not have gone through. Check with /api/session."}
