photos.title: Zdjęcia
photos.none: Ta firma nie ma zdjęć.
photos.alt: Zdjęcie ze strony firmy
photos.remove: Usuń…
photos.effect: Tego nie da się cofnąć, a właściciel nie dostanie powiadomienia. W pamięci podręcznej zdjęcie może zostać jeszcze przez dobę.
photos.remove-photo: Usuń zdjęcie
photos.removed: Zdjęcie zostało usunięte.
