package contact

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nyaruka/phonenumbers"
)

const polishDigits = 9

// Phone gives a number as E.164. Nine digits are Polish, and any
// other number starts with its country code, with or without + or 00.
// Its error is a [Fault].
func Phone(typed string) (string, error) {
	errPhone := &Fault{"contact.phone", "must be nine digits, or a country code and the number"}
	if utf8.RuneCountInString(typed) > maxPhone {
		return "", errPhone
	}
	digits := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Zs, unicode.Pd, unicode.Cf) || strings.ContainsRune("().", r) {
			return -1
		}
		return r
	}, typed)
	digits, international := strings.CutPrefix(digits, "+")
	if !international {
		digits, international = strings.CutPrefix(digits, "00")
	}
	if strings.Trim(digits, "0123456789") != "" {
		return "", errPhone
	}
	if !international && len(digits) == polishDigits {
		digits = "48" + digits
	}
	// The library knows more Polish lengths, but nobody is reached on them.
	if national, polish := strings.CutPrefix(digits, "48"); polish {
		if len(national) != polishDigits || national[0] == '0' {
			return "", errPhone
		}
		return "+" + digits, nil
	}
	number, err := phonenumbers.Parse("+"+digits, "")
	if err != nil || !international && len(digits) < polishDigits ||
		phonenumbers.IsPossibleNumberWithReason(number) != phonenumbers.IS_POSSIBLE {
		return "", errPhone
	}
	return phonenumbers.Format(number, phonenumbers.E164), nil
}
