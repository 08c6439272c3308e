ratings.title: Opinie
ratings.none: Nie ma tu opinii.
ratings.of-five: "Ocena: %d na 5"
ratings.reply: "Odpowiedź firmy:"
ratings.remove: Usuń…
ratings.effect: Tego nie da się cofnąć. Usunięta opinia przestaje liczyć się do średniej, a jej autor oceni tę firmę ponownie dopiero po nowej wizycie.
ratings.remove-rating: Usuń opinię
ratings.remove-reply: Usuń tylko odpowiedź
ratings.done.rating: Opinia została usunięta.
ratings.done.reply: Odpowiedź została usunięta.
ratings.done.gone: "Nic nie usunięto: ta opinia została w międzyczasie zmieniona lub usunięta."
ratings.newest: Najnowsze
ratings.older: Starsze
