photos.title: Photos
photos.none: This business has no photos.
photos.alt: A photo on the business's page
photos.remove: Remove…
photos.effect: This cannot be undone, and the owner is not told. Caches may keep the photo for a day.
photos.remove-photo: Remove the photo
photos.removed: The photo has been removed.
