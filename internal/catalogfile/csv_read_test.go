package catalogfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const priceList = `Usługa;Czas;Cena;Branża;Firma;Miasto;Pon;Dni wolne;Przykład;Pracownik
Strzyżenie;45;79,90;fryzjer;Salon Żaneta;Łódź;09:00-17:00;2027-05-04..2027-05-06;tak;Ola, Jan
Farbowanie;90;1200;;;;;;;Ola
`

const priceListAsYAML = `businesses:
  - {id: salon-zaneta, name: Salon Żaneta, town: Łódź, hours: {mon: 09:00-17:00}, closed: 2027-05-04..2027-05-06, sample: true,
     staff: [{id: ola, name: Ola, services: [strzyzenie, farbowanie]}, {id: jan, name: Jan, services: strzyzenie}],
     services: [{id: strzyzenie, name: Strzyżenie, trade: hairdresser, durationMin: 45, price: "79.90"},
                {id: farbowanie, name: Farbowanie, trade: hairdresser, durationMin: 90, price: "1200.00"}]}
`

func priceListWith(oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(priceList)
}

func TestCSVReadsTheSameHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	want, err := load(t, priceListAsYAML)
	testbed.Must(t, err)
	for name, source := range map[string]string{
		"clean":              priceList,
		"a byte-order mark":  "\ufeff" + priceList,
		"CRLF":               priceListWith("\n", "\r\n"),
		"CR":                 priceListWith("\n", "\r"),
		"tabs":               priceListWith(";", "\t"),
		"commas":             priceListWith(";", ",", "79,90", `"79,90"`, "Ola, Jan", `"Ola, Jan"`),
		"spaces":             priceListWith(";", " ; "),
		"decomposed letters": norm.NFD.String(priceList),
		"a title":            "sep=;\n\"Cennik\" 2027, \"wiosna\";;;\n\n" + priceList,
		"empty rows":         priceListWith("\n", "\n;;;;\n\n"),
		"empty columns":      priceListWith("\n", ";;\n"),
		"the header again":   priceListWith("\nFarb", "\n"+strings.Split(priceList, "\n")[0]+"\nFarb"),
		"English":            priceListWith("Usługa;Czas;Cena;Branża;Firma", "NAME;duration_min;Price (PLN);trade; Business Name"),
		"a skipped column":   priceListWith("Pracownik", "Pracownik;x-telefon", "Jan", `Jan;5" "`),
		"repeated cells":     priceListWith("1200;;;;", "1200;Fryzjer;Salon Żaneta;Łódź;9-17"),
		"units":              priceListWith("45", "45 min", ";90;", ";1:30;", "1200", "1\u00a0200,00 zł"),
		"Polish dates":       priceListWith("2027-05-04..2027-05-06", "4.05.2027 – 06.05.2027", "09:00-17:00", "9.00 – 17.00", "tak", "PRAWDA"),
		"an exponent":        priceListWith("45", "4,50E+01"),
		"a wrapped cell":     priceListWith("Salon Żaneta", "\"Salon\nŻaneta\""),
		"people on their own rows": priceListWith("Pracownik", "Pracownik;Usługi pracownika", "Ola, Jan", "",
			";Ola\n", ";\n;;;;;;;;;Ola;Strzyżenie, farbowanie\n;;;;;;;;;Jan;Strzyżenie\n"),
	} {
		got, err := load(t, source)
		if diff := cmp.Diff(want, got, protocmp.Transform()); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAFaultInCSVNamesItsCauseRowAndColumn(t *testing.T) {
	t.Parallel()
	const commas = "firma,usługa,cena,cena minimalna\nA,B,"
	for source, want := range map[string]string{
		priceListWith("1200", "1.200"):                            "row 3, column C (Cena): must be",
		priceListWith(";90;", ";1,5;"):                            `row 3, column B (Czas): must be a whole number, not "1,5"`,
		priceListWith("09:00-17:00", "2-6"):                       `row 2, column G (Pon): "2" is not a time`,
		priceListWith("2027-05-04..2027-05-06", "04/05/2027"):     `row 2, column H (Dni wolne): "04/05/2027" is not a date`,
		priceListWith("1200;;;", "1200;;;Kraków"):                 "row 3, column F (Miasto): differs from row 2",
		priceListWith("Farbowanie", "Strzyżenie"):                 "row 3, column A (Usługa): repeats the service of row 2",
		priceListWith(";Ola\n", ";\n"):                            "row 3, column A (Usługa): nobody does it",
		priceListWith("Salon Żaneta", ""):                         "row 2, column E (Firma): is required",
		priceListWith("Miasto", "Uwagi"):                          `row 2, missing column "town": is required`,
		priceListWith("Czas", "Czas (h)"):                         "row 1, column B (Czas (h)): is not a known heading",
		priceListWith("Czas", "Price"):                            "row 1, column C (Cena): repeats column B (Price)",
		priceListWith("Usługa", "Nazwa", "Firma", "Uwagi"):        "row 1, column A (Nazwa): has two readings",
		priceListWith("Firma", "Uwagi"):                           `row 1: the header lacks the column "business"`,
		priceListWith(";90;", `;"90;`):                            `row 3, column B: a cell that starts with " must end with it`,
		"\n" + priceListWith("Łódź", "\"Łódź\n\"", ";90;", ";0;"): "row 4, column B (Czas): must be from 1",
		commas + "79,90,70":                                       "row 2, column E: has a value but no heading",
		commas + "79,90,":                                         "row 2, column C (cena): may be 79,90",
	} {
		_, err := load(t, source)
		wantError(t, err, want)
	}
	_, err := catalogfile.Read("a.csv", strings.NewReader("\ufeffStrzyżenie;45;79,90\n"), "")
	wantError(t, err, "has no header")
}

func TestIDsAreMadeOfAnyName(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("Długa ", 15)
	for _, names := range [][2]string{{"Стрижка", "Фарбування"}, {long + "A", long + "B"}, {"★", "★★"}} {
		_, err := load(t, priceListWith("Strzyżenie", names[0], "Farbowanie", names[1]))
		testbed.Must(t, err)
	}
}

func TestAnotherEncodingIsNamedAndNeverGuessed(t *testing.T) {
	t.Parallel()
	read := func(encoding, source string) (*catalogfile.File, error) {
		path := filepath.Join(t.TempDir(), "a.csv")
		testbed.Must(t, os.WriteFile(path, []byte(source), 0o600))
		return catalogfile.ReadFileIn(encoding, path)
	}
	windows, err := charmap.Windows1250.NewEncoder().String(priceListWith("Salon", "Świat"))
	testbed.Must(t, err)
	file, err := read("windows-1250", windows)
	testbed.Must(t, err)
	testbed.Same(t, "the name", file.Businesses[0].GetName(), "Świat Żaneta")
	for _, c := range []struct{ encoding, source, want string }{
		{"", windows, "line 1: is not UTF-8"},
		{"utf-8", windows, "line 1: is not UTF-8"},
		{"iso-8859-2", windows, "line 2: is not iso-8859-2"},
		{"windows-1250", windows + "\x81", "line 4: is not windows-1250"},
		{"windows-1250", priceList, "is UTF-8"},
		{"polish", windows, "is not known"},
	} {
		_, err := read(c.encoding, c.source)
		wantError(t, err, c.want)
		wantError(t, err, "--encoding")
	}
}

func FuzzWhatCSVAcceptsCanBeExported(f *testing.F) {
	example, err := os.ReadFile("../../examples/catalog.csv")
	testbed.Must(f, err)
	f.Add(string(example))
	f.Add(priceList)
	f.Add("Cennik\r\n" + priceListWith(";", "\t", "Salon", `'=Salon "A",'+1`))
	f.Add("id,staff id,staff,staff mon,service id,cena\na,b,C,closed\n,,C,,d,79,90,\n\"")
	f.Fuzz(func(t *testing.T, source string) {
		if businesses, err := load(t, source); err == nil {
			wantRoundTrip(t, businesses)
		}
	})
}
