package test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// periods are opening hours or class starts, by weekday or by date.
type periods map[string][]string

// drawnBusiness is a random business. It is written to the catalogue as it stands.
type drawnBusiness struct {
	ID             string          `json:"id"`
	Name           string          `json:"name"`
	Town           string          `json:"town"`
	Address        string          `json:"address"`
	Timezone       string          `json:"timezone"`
	Hours          periods         `json:"hours"`
	HoursOn        periods         `json:"hoursOn,omitempty"`
	Closed         []string        `json:"closed,omitempty"`
	OpenOnHolidays bool            `json:"openOnHolidays"`
	StepMin        int             `json:"stepMin"`
	NoticeMin      int             `json:"noticeMin"`
	HorizonDays    int             `json:"horizonDays"`
	Resources      []drawnResource `json:"resources"`
	Staff          []*drawnPerson  `json:"staff"`
	Services       []*drawnService `json:"services"`
}

type drawnResource struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Count int    `json:"count"`
}

type drawnPerson struct {
	ID       string     `json:"id"`
	Name     string     `json:"name"`
	Services []string   `json:"services"`
	Hours    periods    `json:"hours,omitempty"`
	HoursOn  periods    `json:"hoursOn,omitempty"`
	Closed   []string   `json:"closed,omitempty"`
	Rota     *drawnRota `json:"rota,omitempty"`
}

type drawnRota struct {
	From  string    `json:"from"`
	Weeks []periods `json:"weeks"`
}

type drawnTerms struct {
	DurationMin int `json:"durationMin"`
	Price       int `json:"price,string"`
}

type drawnService struct {
	drawnTerms

	ID        string                `json:"id"`
	Name      string                `json:"name"`
	Trade     string                `json:"trade"`
	BufferMin int                   `json:"bufferMin"`
	Uses      []string              `json:"uses,omitempty"`
	ByStaff   map[string]drawnTerms `json:"byStaff,omitempty"`
	Gap       map[string]int        `json:"gap,omitempty"`
	Travel    map[string]int        `json:"travel,omitempty"`
	Seats     int                   `json:"seats,omitempty"`
	Classes   periods               `json:"classes,omitempty"`
}

func oneIn(random *rand.Rand, n int) bool { return random.IntN(n) == 0 }

func drawWeek(draw func() []string) periods {
	week := periods{}
	for day := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		week[day] = draw()
	}
	return week
}

// drawBusiness puts its leave and dated hours in the days that follow now.
func drawBusiness(random *rand.Rand, id string, now time.Time) *drawnBusiness {
	choices := pick(random,
		[][]string{{"09:00-15:00"}, {"09:00-15:00"}, {"10:10-14:00"}, {"08:00-11:00", "11:45-16:00"}, {"12:00-17:00"}, {}},
		[][]string{{"21:00-04:00"}, {"21:00-04:00"}, {"22:10-02:30"}, {"19:00-24:00"}, {"20:00-22:00", "23:00-05:00"}, {}},
	)
	hours := func() []string { return pick(random, choices...) }
	date := func() string { return now.AddDate(0, 0, random.IntN(4)).Format(time.DateOnly) }
	b := &drawnBusiness{
		ID: id, Name: "Fikcyjny " + id, Town: "Łódź", Address: "Zmyślona 1", Timezone: pick(random, "Europe/Warsaw", "Europe/Warsaw", "Europe/London"),
		Hours: drawWeek(hours), OpenOnHolidays: !oneIn(random, 3), StepMin: pick(random, 25, 30, 60),
		NoticeMin: pick(random, 0, 45, 600), HorizonDays: pick(random, 2, 60, 60),
		HoursOn: pick(random, nil, periods{date(): hours()}), Closed: pick(random, nil, nil, nil, []string{date()}),
		Resources: []drawnResource{{"laser", "Laser", 1}, {"chair", "Chair", 2 + random.IntN(2)}},
	}
	for _, name := range []string{"a", "b", "c", "d"}[:pick(random, 1, 2, 3, 3, 4)] {
		person := &drawnPerson{
			ID: name, Name: name, HoursOn: pick(random, nil, nil, periods{date(): hours()}), Closed: pick(random, nil, nil, nil, []string{date()}),
		}
		switch random.IntN(4) {
		case 0:
			person.Hours = drawWeek(hours)
		case 1:
			person.Rota = &drawnRota{pick(random, "2027-01-04", "2028-06-05"), []periods{drawWeek(hours), drawWeek(hours), drawWeek(hours)}[:2+random.IntN(2)]}
		}
		b.Staff = append(b.Staff, person)
	}
	for i, name := range []string{"w", "x", "y", "z"} {
		b.Services = append(b.Services, drawService(random, name, b.Staff, b.Staff[i%len(b.Staff)]))
	}
	if oneIn(random, 2) {
		class := b.Services[3]
		class.Seats, class.Gap, class.Travel, class.ByStaff = 2+random.IntN(4), nil, nil, nil
		class.Classes = drawWeek(func() []string {
			return pick(random, []string{"10:00", "13:00"}, []string{"11:30", "23:30"}, []string{"02:30", "22:00"})
		})
	}
	return b
}

// drawService gives the service to one person for sure, and to most of the others.
func drawService(random *rand.Rand, id string, staff []*drawnPerson, sure *drawnPerson) *drawnService {
	terms := func() drawnTerms { return drawnTerms{pick(random, 30, 45, 60, 90), pick(random, 50, 80, 80, 120)} }
	service := &drawnService{
		drawnTerms: terms(), ID: id, Name: id, Trade: "hairdresser", BufferMin: pick(random, 0, 0, 10, 30), ByStaff: map[string]drawnTerms{},
		Uses:   pick(random, nil, nil, []string{"laser"}, []string{"chair"}, []string{"chair"}, []string{"chair", "laser"}),
		Travel: pick(random, nil, nil, nil, map[string]int{"km": 10, "min": 35}),
	}
	for _, person := range staff {
		if person != sure && oneIn(random, 4) {
			continue
		}
		person.Services = append(person.Services, id)
		if oneIn(random, 3) {
			service.ByStaff[person.ID] = terms()
		}
	}
	if oneIn(random, 3) { // the gap has room for a short service
		service.Gap, service.DurationMin = map[string]int{"afterMin": 20, "min": 55}, 90
		for name, own := range service.ByStaff {
			service.ByStaff[name] = drawnTerms{pick(random, 80, 120), own.Price}
		}
	}
	return service
}

// performers are those who do a service. A class has only the first of them.
func (b *drawnBusiness) performers(service *drawnService) (able []*drawnPerson) {
	for _, person := range b.Staff {
		if slices.Contains(person.Services, service.ID) {
			able = append(able, person)
		}
	}
	if service.Seats > 0 {
		return able[:1]
	}
	return able
}
