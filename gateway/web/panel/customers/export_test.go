package customers

import (
	"testing"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestExportedTextStaysText(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"": "", "Łucja Żółć-Nowak": "Łucja Żółć-Nowak", "ola@example.com": "ola@example.com",
		"=1+1": "'=1+1", "\t@SUM(A1)": "'@SUM(A1)", "-x": "'-x", "＝A1": "'＝A1", "6/7": "'6/7",
		"a,=A1": "a,'=A1", `a;"+A1`: `a;"'+A1`, "a\r\n=A1": "a =A1",
	} {
		testbed.Same(t, text, textCell(text), want)
	}
}

func TestAnExportedPhoneCanBeReadBack(t *testing.T) {
	t.Parallel()
	for phone, want := range map[string]string{"+48601234567": "(+48) 601 234 567", "+4915123456007": "(+49) 1512 3456007"} {
		testbed.Same(t, "cell", phoneCell(phone), want)
		read, err := contact.Phone(want)
		testbed.Must(t, err)
		testbed.Same(t, "read back", read, phone)
	}
}
