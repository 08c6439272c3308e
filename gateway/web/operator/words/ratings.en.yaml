ratings.title: Ratings
ratings.none: No ratings here.
ratings.of-five: "%d out of 5 stars"
ratings.reply: "The business's reply:"
ratings.remove: Remove…
ratings.effect: This cannot be undone. A removed rating leaves the average, and its author can rate this business again only after a new visit.
ratings.remove-rating: Remove the rating
ratings.remove-reply: Remove only the reply
ratings.done.rating: The rating has been removed.
ratings.done.reply: The reply has been removed.
ratings.done.gone: "Nothing was removed: that rating had been changed or removed meanwhile."
ratings.newest: Newest
ratings.older: Older
