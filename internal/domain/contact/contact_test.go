package contact

import (
	"regexp"
	"testing"
)

func TestPhonesAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"500 100 200": "+48500100200", "48 362 10 20": "+48483621020", "(+48) 500–100–200": "+48500100200",
		"0048 500.100.200": "+48500100200", "48500100200": "+48500100200", "\u202a+48\u00a0500100200\u202c": "+48500100200",
		"+44 (0)20 7946 0001": "+442079460001", "380 50 123 4567": "+380501234567", "+45 32 12 34 56": "+4532123456",
		"": "", "50010020": "", "+48 500 100 20": "", "4850010020": "", "0500100200": "", "500100200 w. 5": "", "+999 123456789": "", "5+00100200": "",
	} {
		if got, err := Phone(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

func FuzzAPhoneIsE164(f *testing.F) {
	f.Add("+1 (415) 555-0100")
	shape := regexp.MustCompile(`^\+[1-9]\d{5,19}$`)
	f.Fuzz(func(t *testing.T, typed string) {
		if first, err := Phone(typed); err == nil && !shape.MatchString(first) {
			t.Errorf("%q became %q", typed, first)
		}
	})
}
