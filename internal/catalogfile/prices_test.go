package catalogfile

import (
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const uploadingSalon = `
businesses:
  - id: luna
    name: Studio Luna
    town: Łódź
    hours: {mon: ["09:00-17:00"]}
    resources: [{id: basin, name: Myjnia}]
    staff: [{id: kasia, name: Kasia}]
    services:
      - {id: cut, name: Strzyżenie, trade: hairdresser, durationMin: 60, price: "80.00", priceFrom: true, description: Z myciem}
      - {id: dye, name: Długie, category: Kolor, trade: hairdresser, durationMin: 120, price: "200.00", gap: {afterMin: 30, min: 45}}
      - {id: perm, name: Długie, category: Trwała, trade: hairdresser, durationMin: 90, price: "150.00"}
`

func loadUploadingSalon(t testing.TB) (*lexicon.Lexicon, *directoryv1.Business) {
	t.Helper()
	lex, err := lexicon.Load()
	testbed.Must(t, err)
	file, err := Read("salon.yaml", strings.NewReader(uploadingSalon), "")
	testbed.Must(t, err)
	return lex, file.Businesses[0]
}

func asHairdresser(string) string { return "hairdresser" }

func TestARowChangesItsServiceOrIsAdded(t *testing.T) {
	t.Parallel()
	lex, salon := loadUploadingSalon(t)
	for file, want := range map[string]string{
		"usługa;cena\nSTRZYZENIE ;90":                                   "cut [name price priceFrom]",
		"usługa;czas;cena\nStrzyżenie;1 h;od 80 zł":                     "cut []",
		"kategoria;usługa;cena\nTrwała;Długie;160":                      "perm [price]",
		"usługa;cena\nKolor\nDługie;210":                                "heading, dye [price]",
		"kategoria;usługa;czas;cena\nUpięcia;Długie;60;99":              "new dlugie",
		"usługa;wymaga;ceny pracowników\nStrzyżenie;Myjnia;Kasia: 99":   "cut [uses byStaff]",
		"usługa;cena\nDługie;160":                                       "ambiguous durationMin",
		"usługa;cena\nStrzyżenie;80\nStrzyżenie;90":                     "cut [priceFrom], repeat",
		"kategoria;usługa;czas\nKolor;Długie;60":                        "gap",
		"usługa;czas;cena\nNowa;chwila;1.200":                           "durationMin price",
		"firma;usługa;cena\nStudio Luna;Strzyżenie;od 80\nInna;Henna;1": "cut [], other-business",
	} {
		list, err := ReadPriceList(salon, strings.NewReader(file), "")
		testbed.Must(t, err)
		var fates []string
		for _, line := range list.Merge(lex, salon, Defaults{Trade: asHairdresser}).Lines {
			fates = append(fates, fateOf(line))
		}
		testbed.Same(t, file, strings.Join(fates, ", "), want)
	}
}

func fateOf(line PriceLine) string {
	var causes []string
	for _, mistake := range line.Mistakes {
		causes = append(causes, mistake.Cause)
	}
	switch {
	case len(causes) > 0:
		return strings.Join(causes, " ")
	case line.After == nil:
		return "heading"
	case line.Before == nil:
		return "new " + line.After.GetId()
	}
	return fmt.Sprint(line.After.GetId(), " ", ChangedFields(line.Before, line.After))
}

func FuzzAPriceListTouchesOnlyServices(f *testing.F) {
	lex, salon := loadUploadingSalon(f)
	f.Add("firma;miasto;usługa;czas;cena;pracownik\nluna;Kraków;Nowa;1,5 h;od 120 zł;Ewa\n;;KOLOR\n;;Długie;60;1")
	f.Add("service id,name,gap min,seats,classes mon,by staff\ncut,A,5,3,18:00,Kasia: 5 min\n")
	f.Fuzz(func(t *testing.T, file string) {
		list, err := ReadPriceList(salon, strings.NewReader(file), "")
		if err != nil {
			return
		}
		merged := list.Merge(lex, salon, Defaults{Trade: asHairdresser}).Business
		for i, service := range salon.GetServices() {
			testbed.Same(t, "a stored service's id", merged.GetServices()[i].GetId(), service.GetId())
		}
		merged.Services = salon.GetServices()
		if !proto.Equal(merged, salon) {
			t.Errorf("the file changed more than services: %v", merged)
		}
	})
}
