package catalogfile_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func TestEachFaultyValueIsNamed(t *testing.T) {
	t.Parallel()
	const monday = `mon: ["09:00-17:00"]`
	field := func(text string) string { return salon + "    " + text + "\n" }
	service := func(text string) string { return salonWith("id: cut,", "id: cut, "+text+",") }
	secondService := salon + "      - {id: %s, name: B, trade: barber, durationMin: 1, price: 0}\n"
	for source, want := range map[string]string{
		salonWith(`"7"`, "Salon"):                                                        `.id: "Salon" must be made of`,
		salonWith(`"7"`, strings.Repeat("a", 64)):                                        ".id: has 64 characters",
		salonWith("Salon Żaneta 😀", `"  "`):                                              ".name: is required",
		salonWith("Salon Żaneta 😀", `"\u200b"`):                                          ".name: must not be blank",
		salonWith("Salon Żaneta 😀", `"a\nb"`):                                            ".name: must be one line",
		salonWith("Salon Żaneta 😀", `"a\u202eb"`):                                        ".name: must be one line",
		field("timezone: Local"):                                                         ".timezone:",
		field("timezone: localtime"):                                                     ".timezone:",
		field("timezone: Europe/Lodz"):                                                   ".timezone:",
		field("email: Ola <ola@example.com>"):                                            ".email:",
		field("email: ola@example"):                                                      ".email:",
		field("noticeMin: -1"):                                                           ".noticeMin: must be from 0",
		field("horizonDays: 731"):                                                        ".horizonDays: must be from 0 to 730",
		field("stepMin: 0"):                                                              ".stepMin: must be from 1",
		salonWith("{"+monday+"}", ""):                                                    ".hours: is required",
		salonWith(`17:00"`, `17:00", "16:00-18:00"`):                                     ".hours.mon[1]: 16:00-18:00 overlaps 09:00-17:00 on mon",
		salonWith(monday, monday+", sun: 22:00-09:30"):                                   "overlaps 22:00-09:30 on sun",
		salonWith(monday, "sat: 22:00-2:00, sun: 1:00-5:00"):                             ".hours.sat[0]: 22:00-2:00 overlaps",
		salonWith("2027-05-04", "2027-02-30"):                                            ".closed[0]:",
		salonWith("05-04", "05-04..2027-05-01"):                                          "ends before it begins",
		salonWith(`"2027-05-04"`, strings.Repeat("a,", 1001)):                            ".closed: has 1001 items",
		salonWith("hairdresser", "wizard"):                                               `.trade: "wizard" is not a trade`,
		service("job: oil-change"):                                                       `.job: "oil-change" is not a job of hairdresser`,
		service("bufferMin: 721"):                                                        ".bufferMin: must be from 0 to 720",
		salonWith("45", "1441"):                                                          ".durationMin: must be from 1 to 1440",
		salonWith("45", ""):                                                              ".durationMin: is required",
		salonWith("1079.90", ""):                                                         ".price: is required",
		salonWith("1079.90", "1,200"):                                                    ".price: must be an amount",
		salonWith("1079.90", "-5"):                                                       ".price: must be an amount",
		salonWith("- {id: cut", "# {id: cut"):                                            ".services: must list at least one",
		fmt.Sprintf(secondService, "cut"):                                                `.services[1].id: "cut" is already the id of services[0]`,
		field("staff: [{id: a, name: A}, {id: a, name: B}]"):                             ".staff[1].id:",
		field("staff: [{id: a, name: A, services: [cut, dye]}]"):                         `.staff[0].services[1]: "dye" is not`,
		field("staff: [{id: a, name: A, hours: {fri: 9-17}}]"):                           ".staff[0].hours.fri[0]:",
		fmt.Sprintf(secondService, "b") + "    staff: [{id: a, name: A, services: cut}]": ".services[1]: nobody does it",
	} {
		_, err := load(t, source)
		wantError(t, err, want)
		wantError(t, err, "has a fault,")
	}
}

func TestUnusualButSoundBusinessesAreAccepted(t *testing.T) {
	t.Parallel()
	const hours = `{mon: ["09:00-17:00"]}`
	for name, source := range map[string]string{
		"periods that touch":    salonWith(hours, `{sat: ["00:00-24:00"], sun: ["00:00-12:00", "22:00-09:00"], mon: ["09:00-10:00"]}`),
		"never open":            salonWith(hours, "{}"),
		"only people's hours":   salonWith(hours, "") + "    staff: [{id: a, name: A, hours: " + hours + "}]",
		"another zone":          salon + "    timezone: America/Argentina/Buenos_Aires",
		"a name of 120 letters": salonWith("Salon Żaneta 😀", strings.Repeat("ż", 120)),
		"no businesses":         "businesses:",
	} {
		if _, err := load(t, source); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheExamplesAreSound(t *testing.T) {
	t.Parallel()
	example, err := os.ReadFile("../../examples/catalog.yaml")
	testbed.Must(t, err)
	_, fenced, _ := strings.Cut(manual(t), "```yaml\n")
	fenced, _, _ = strings.Cut(fenced, "```")
	for _, source := range []string{string(example), fenced} {
		if businesses, err := load(t, source); err != nil || len(businesses) == 0 {
			t.Errorf("read %d businesses: %v", len(businesses), err)
		}
	}
}

func TestTheManualNamesEveryField(t *testing.T) {
	t.Parallel()
	page := manual(t)
	messages := directoryv1.File_intenthub_directory_v1_business_proto.Messages()
	for i := range messages.Len() {
		if messages.Get(i).Name() == "Periods" {
			continue // a file writes it as a plain list
		}
		for fields, j := messages.Get(i).Fields(), 0; j < fields.Len(); j++ {
			if name := fields.Get(j).JSONName(); !strings.Contains(page, "`"+name+"`") {
				t.Errorf("docs/catalog.md lacks %s", name)
			}
		}
	}
}

func manual(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/catalog.md")
	testbed.Must(t, err)
	return string(page)
}
