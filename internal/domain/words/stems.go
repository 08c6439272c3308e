package words

import "strings"

// StemLength is how many first letters two forms of one word always share.
const StemLength = 4

// respell levels the ways in which Polish and English write a borrowed word.
var respell = strings.NewReplacer("ch", "h", "cz", "cz", "ph", "f", "th", "t", "qu", "kw", "c", "k", "x", "ks", "v", "w", "y", "i", "j", "i", "z", "s")

// Sound respells a folded word so that "cryolipolysis" starts as "kriolipoliza" does.
func Sound(word string) string {
	respelt := []byte(respell.Replace(word))
	single := respelt[:0]
	for _, letter := range respelt {
		if len(single) == 0 || single[len(single)-1] != letter {
			single = append(single, letter)
		}
	}
	return string(single)
}

// SameStem reports whether two words differ only in what may be their endings.
func SameStem(a, b string) bool {
	const shortEnding, longEnding = 3, 6
	if len(a) > len(b) {
		a, b = b, a
	}
	shared := 0
	for shared < len(a) && a[shared] == b[shared] {
		shared++
	}
	if shared < StemLength {
		return a == b
	}
	return len(a)-shared <= min(shortEnding, shared/3) && len(b)-shared <= min(longEnding, shared-1)
}
