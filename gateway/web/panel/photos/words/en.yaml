photos.title: Photos
photos.see: See your page
photos.lead: Show customers your place, your team and your work. We remove a photo’s hidden data, including where it was taken.
photos.choose: Choose one or more photos
photos.limits: JPEG, PNG or WebP, each up to 25 MB and %d megapixels. You can have up to %d photos.
photos.together: Photos that you send at once may have 25 MB together.
photos.add: Add photos
photos.sending: Sending
photos.sent: Added
photos.count: On your page (%d of %d)
photos.number: Photo %d
photos.main-caption: Caption of the main photo
photos.caption: Caption of photo %d
photos.earlier: Move photo %d earlier
photos.later: Move photo %d later
photos.make-main: Make it the main one
photos.remove: Remove
photos.remove-it: Yes, remove photo %d
photos.save: Save captions
photos.added: The photos have been added.
photos.saved: The captions have been saved.
photos.removed: The photo has been removed.
photos.no-file: Choose a photo first.
photos.heic: This photo is in the HEIC format, which we cannot read. Save it as a JPEG, or add it here straight from an iPhone’s photo library, which converts it. You can also turn off HEIF (“High Efficiency”) in the camera’s settings.
photos.format: This is not a JPEG, PNG or WebP photo.
photos.damaged: We cannot read this photo. It may be damaged or animated. Save it again as a JPEG.
photos.many-pixels: A file of this kind may have up to %d megapixels. Make the photo smaller and add it again.
photos.many-bytes: This file is over 25 MB. Make the photo smaller and add it again.
photos.no-room: You have as many photos as you may. Remove one to add another.
photos.too-many: You are adding a great many photos. Add this one in a few minutes.
photos.failed: We do not know whether this photo arrived. Check your connection and add it again. It will not be stored twice.
photos.long-caption: A caption may have up to %d characters. Shorten it and save again.
photos.gone: One of the photos has been removed meanwhile. Your other changes are saved.
