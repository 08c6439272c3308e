package contact

import "github.com/nyaruka/phonenumbers"

// SpacedPhone groups the digits of a stored number for reading, as in "+48 601 234 567". Other text stays as it is.
func SpacedPhone(stored string) string {
	number, err := phonenumbers.Parse(stored, "")
	if err != nil {
		return stored
	}
	return phonenumbers.Format(number, phonenumbers.INTERNATIONAL)
}
