// Package contact reads a person's details as people type them.
package contact

import (
	"strings"
	"unicode"

	"github.com/nyaruka/phonenumbers"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const polishDigits = 9

var errPhone = apierror.InvalidInput.Withf("contact.phone: must be nine digits, or a country code and the number")

// Clean gives a contact the one form in which it is stored and compared.
func Clean(typed *marketv1.Contact) (*marketv1.Contact, error) {
	phone, err := Phone(typed.GetPhone())
	return &marketv1.Contact{Name: strings.TrimSpace(typed.GetName()), Phone: phone, Email: typed.Email}, err
}

// Phone gives a number as E.164. Nine digits are Polish, and any
// other number starts with its country code, with or without + or 00.
func Phone(typed string) (string, error) {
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
