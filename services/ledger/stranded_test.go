package ledger

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/stranded"
)

// strandedFixture is a ledger with its StrandedService.
type strandedFixture struct {
	*fixture

	service ledgerv1.StrandedServiceServer
}

func newStrandedFixture(t testing.TB, db *database.DB) strandedFixture {
	f := newFixture(t, db)
	return strandedFixture{f, f.Stranded()}
}

func (f strandedFixture) visit(staff, service string, start int64) {
	f.t.Helper()
	testbed.Must(f.t, errorOf(f.owner.Enter(f.t.Context(), &ledgerv1.EnterRequest{
		Business: "salon", Key: ids.New(), Service: service, Staff: staff, Start: start, Contact: &marketv1.Contact{Name: "Jan"},
	})))
}

// list also checks that the count agrees with it.
func (f strandedFixture) list(onlyStaff string) []*ledgerv1.StrandedVisit {
	f.t.Helper()
	listed, err := f.service.ListStranded(f.t.Context(), &ledgerv1.ListStrandedRequest{Business: "salon", OnlyStaff: onlyStaff})
	testbed.Must(f.t, err)
	counted, err := f.service.CountStranded(f.t.Context(), &ledgerv1.CountStrandedRequest{Business: "salon", OnlyStaff: onlyStaff})
	testbed.Must(f.t, err)
	testbed.Same(f.t, "the count", int(counted.GetCount()), len(listed.GetVisits())+int(listed.GetLater()))
	return listed.GetVisits()
}

func (f strandedFixture) reasons() string {
	f.t.Helper()
	var reasons []string
	for _, visit := range f.list("") {
		for _, item := range visit.GetItems() {
			reasons = append(reasons, item.GetReason())
		}
	}
	return strings.Join(reasons, " ")
}

// remediesOf writes each as its people and its hours from ten.
func remediesOf(visit *ledgerv1.StrandedVisit) string {
	var remedies []string
	for _, remedy := range visit.GetRemedies() {
		remedies = append(remedies, fmt.Sprintf("%s%+g", strings.Join(remedy.GetStaff(), ","), float64(remedy.GetStart()-ten)/hour))
	}
	return strings.Join(remedies, " ")
}

func (f strandedFixture) resolve(visit *ledgerv1.StrandedVisit, req *ledgerv1.ResolveStrandedRequest, want ledgerv1.Resolution) {
	f.t.Helper()
	req.Business, req.Entry, req.Sequence = "salon", visit.GetEntry().GetHold().GetId(), visit.GetEntry().GetSequence()
	answer, err := f.service.ResolveStranded(f.t.Context(), req)
	testbed.Must(f.t, err)
	testbed.Same(f.t, "the resolution", answer.GetResolution(), want)
}

func (f strandedFixture) apply(visit *ledgerv1.StrandedVisit, remedy int, want ledgerv1.Resolution) {
	f.t.Helper()
	f.resolve(visit, &ledgerv1.ResolveStrandedRequest{Choice: &ledgerv1.ResolveStrandedRequest_Remedy{Remedy: visit.GetRemedies()[remedy]}}, want)
}

func (f strandedFixture) cancelStranded(visit *ledgerv1.StrandedVisit, want ledgerv1.Resolution) {
	f.t.Helper()
	f.resolve(visit, &ledgerv1.ResolveStrandedRequest{Choice: &ledgerv1.ResolveStrandedRequest_CancelReason{CancelReason: "Ill"}}, want)
}

func addYoga(salon *directoryv1.Business, seats int32) {
	salon.Staff[1].Services = []string{"cut"}
	salon.Services = append(salon.Services, &directoryv1.Service{Id: "yoga", Name: "Joga", DurationMin: new(int32(60)), Price: "40", Seats: &seats, Classes: daily("10:00")})
}

const (
	resolved     = ledgerv1.Resolution_RESOLUTION_DONE
	remedyGone   = ledgerv1.Resolution_RESOLUTION_REMEDY_GONE
	visitChanged = ledgerv1.Resolution_RESOLUTION_VISIT_CHANGED
)

func TestEachKindOfEditStrandsAVisitForItsOwnReason(t *testing.T) {
	t.Parallel()
	other := &directoryv1.Service{Id: "dye", Name: "Farbowanie", DurationMin: new(int32(60)), Price: "200"}
	edits := map[string]func(salon *directoryv1.Business){
		"":                  func(salon *directoryv1.Business) { salon.Hours = daily("10:00-11:00") },
		"person-gone":       func(salon *directoryv1.Business) { salon.Staff = salon.GetStaff()[1:] },
		"person-away":       func(salon *directoryv1.Business) { salon.Staff[0].Closed = []string{dateOf(ten)} },
		"business-closed":   func(salon *directoryv1.Business) { salon.Closed = []string{dateOf(ten)} },
		"outside-hours":     func(salon *directoryv1.Business) { salon.Hours = daily("08:00-10:30") },
		"day-off":           func(salon *directoryv1.Business) { salon.HoursOn = map[string]*directoryv1.Periods{dateOf(ten): {}} },
		"not-their-service": func(salon *directoryv1.Business) { salon.Staff[0].Services = []string{"dye"} },
		"service-gone":      func(salon *directoryv1.Business) { salon.Services = salon.GetServices()[1:] },
		"resource-gone":     func(salon *directoryv1.Business) { salon.Resources, salon.Services[0].Uses = nil, nil },
	}
	for reason, edit := range edits {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			f := newStrandedFixture(t, testbed.SQLite(t))
			f.edit(func(salon *directoryv1.Business) {
				salon.Resources, salon.Services[0].Uses = []*directoryv1.Resource{{Id: "chair"}}, []string{"chair"}
				salon.Services = append(salon.Services, other)
			})
			f.book(ten)
			testbed.Same(t, "before the edit", f.reasons(), "")
			f.edit(edit)
			testbed.Same(t, "after it", f.reasons(), reason)
		})
	}
}

func TestStrandedVisits(t *testing.T) {
	t.Parallel()
	cases := map[string]func(*testing.T, *database.DB){}
	for name, run := range map[string]func(*testing.T, strandedFixture){
		"a colleague takes over once, at the same price": colleagueTakesOver,
		"only the stranded part changes hands":           onlyTheStrandedPartChangesHands,
		"remedies do not compete":                        remediesDoNotCompete,
		"a choice that is out of date changes nothing":   outdatedChoicesChangeNothing,
		"what the owner chose does not nag":              chosenVisitsDoNotNag,
		"keeping a visit ends with its reason":           keepingEndsWithItsReason,
		"a class moves as far as there are seats":        classMoves,
		"a lower count strands only the excess":          lowerCountsStrandTheExcess,
		"a visit under way is listed, a past one is not": visitUnderWayIsListed,
		"a hold is listed but left to its customer":      holdIsLeftAlone,
		"staff keep to their column":                     strandedKeepToColumn,
	} {
		cases[name] = func(t *testing.T, db *database.DB) { run(t, newStrandedFixture(t, db)) }
	}
	testbed.OnEachDatabase(t, cases)
}

func colleagueTakesOver(t *testing.T, f strandedFixture) {
	f.edit(func(salon *directoryv1.Business) {
		salon.Services[0].ByStaff = map[string]*directoryv1.StaffTerms{"ewa": {Price: "120"}}
	})
	f.book(ten)
	f.giveOlaTheDayOff()
	visit, before := f.list("")[0], f.messages()
	testbed.Same(t, "the remedies", remediesOf(visit), "ewa+0 ewa+0.5 ola+24")
	f.apply(visit, 0, resolved)
	f.apply(visit, 0, resolved)
	now := f.listed("salon")[0]
	testbed.Same(t, "the visit", fmt.Sprint(now.GetVisit().GetStaff(), " ", now.GetVisit().GetPrice().GetAmount(), " ", now.GetSequence()), "ewa 80.00 1")
	testbed.Same(t, "messages are waiting", f.messages() > before, true)
	testbed.Same(t, "what is left", f.reasons(), "")
}

func onlyTheStrandedPartChangesHands(t *testing.T, f strandedFixture) {
	f.edit(func(salon *directoryv1.Business) {
		salon.Services = append(salon.Services, &directoryv1.Service{Id: "dye", Name: "Farbowanie", DurationMin: new(int32(60)), Price: "200"})
		salon.Staff[0].Services, salon.Staff[1].Services = []string{"cut"}, []string{"dye"}
	})
	business, bid := f.placer.Market.Current().Business("salon"), f.bid("salon", ten)
	f.sessions.bids[bid] = wholeListBid(business, bid)
	held, err := f.Hold(t.Context(), &ledgerv1.HoldRequest{Session: ids.New(), Bid: bid})
	testbed.Must(t, err)
	testbed.Must(t, errorOf(f.confirm(held)))
	f.edit(func(salon *directoryv1.Business) { salon.Staff = append(salon.Staff, &directoryv1.Staff{Id: "iza"}) })
	f.giveOlaTheDayOff()
	f.apply(f.list("")[0], 0, resolved)
	testbed.Same(t, "the first hour", f.takenAt(ten), []string{"iza"})
	testbed.Same(t, "the second", f.takenAt(ten+hour), []string{"ewa"})
}

// wholeListBid offers all of a business's services in a row, from ten.
func wholeListBid(business *market.Business, id string) *marketv1.Bid {
	finder := schedule.Finder{Schedule: &business.Schedule, Diary: &schedule.Diary{}, Visit: market.Wanted(business.Services, 1, nil)}
	placement, _ := finder.Place(new(business.Schedule.DayOf(ten)), ten)
	bid := business.NewBid(id, business.Services)
	business.Place(bid, &placement)
	return bid
}

func remediesDoNotCompete(t *testing.T, f strandedFixture) {
	f.edit(func(salon *directoryv1.Business) {
		salon.Services = append(salon.Services, &directoryv1.Service{Id: "dye", Name: "Farbowanie", DurationMin: new(int32(60)), Price: "200"})
		salon.Staff = append(salon.Staff, &directoryv1.Staff{Id: "iza"}, &directoryv1.Staff{Id: "ula", Services: []string{"cut"}})
	})
	f.visit("ola", "cut", ten)
	f.visit("ewa", "dye", ten+hour/2) // only Iza can take it
	f.visit("ola", "cut", ten+2*hour)
	f.edit(func(salon *directoryv1.Business) {
		salon.Staff[0].Closed, salon.Staff[1].Closed = []string{dateOf(ten)}, []string{dateOf(ten)}
	})
	visits := f.list("")
	testbed.Same(t, "the cut's colleague", strings.Fields(remediesOf(visits[0]))[0], "ula+0")
	testbed.Same(t, "the colour's", strings.Fields(remediesOf(visits[1]))[0], "iza+0.5")
	for i, visit := range visits {
		for _, remedy := range visit.GetRemedies() {
			for _, other := range visits[:i] {
				for _, rival := range other.GetRemedies() {
					if apart := remedy.GetStart() - rival.GetStart(); rival.GetStaff()[0] == remedy.GetStaff()[0] && -hour < apart && apart < hour {
						t.Errorf("%s competes with %s", remediesOf(visit), remediesOf(other))
					}
				}
			}
		}
		f.apply(visit, 0, resolved)
	}
}

func outdatedChoicesChangeNothing(t *testing.T, f strandedFixture) {
	f.book(ten)
	f.giveOlaTheDayOff()
	visit := f.list("")[0]
	f.edit(func(salon *directoryv1.Business) { salon.Staff[1].Closed = []string{dateOf(ten)} })
	f.apply(visit, 0, remedyGone)
	f.apply(visit, 1, remedyGone)
	f.edit(func(salon *directoryv1.Business) { salon.Staff[1].Closed = nil })
	f.visit("ewa", "cut", ten)
	f.apply(visit, 0, remedyGone)
	f.apply(visit, 2, resolved)
	f.cancelStranded(visit, visitChanged)
	testbed.Same(t, "the next day", f.takenAt(ten+day), []string{"ola"})
}

func chosenVisitsDoNotNag(t *testing.T, f strandedFixture) {
	f.visit("ola", "cut", ten+11*hour)
	f.visit("ewa", "cut", ten+8*hour)
	testbed.Same(t, "entered after closing", f.reasons(), "")
	f.edit(func(salon *directoryv1.Business) { salon.Hours = daily("08:00-16:00") })
	testbed.Same(t, "after shorter hours", f.reasons(), "outside-hours")
	f.resolve(f.list("")[0], &ledgerv1.ResolveStrandedRequest{Choice: &ledgerv1.ResolveStrandedRequest_Keep{Keep: true}}, resolved)
	testbed.Same(t, "once it is kept", f.reasons(), "")
	f.edit(func(salon *directoryv1.Business) { salon.Closed = []string{dateOf(ten)} })
	testbed.Same(t, "after a further edit", f.reasons(), "business-closed business-closed")
}

func keepingEndsWithItsReason(t *testing.T, f strandedFixture) {
	f.visit("ola", "cut", ten+11*hour)
	for range 2 {
		f.giveOlaTheDayOff()
		testbed.Same(t, "once the day is closed", f.reasons(), "person-away")
		f.resolve(f.list("")[0], &ledgerv1.ResolveStrandedRequest{Choice: &ledgerv1.ResolveStrandedRequest_Keep{Keep: true}}, resolved)
		f.edit(func(salon *directoryv1.Business) { salon.Name += "!" })
		testbed.Same(t, "kept, after another edit", f.reasons(), "")
		f.edit(func(salon *directoryv1.Business) { salon.Staff[0].Closed = nil })
		testbed.Same(t, "reopened, and still after closing time", f.reasons(), "")
	}
}

func classMoves(t *testing.T, f strandedFixture) {
	f.edit(func(salon *directoryv1.Business) { addYoga(salon, 60) })
	for range 60 {
		f.visit("", "yoga", ten)
	}
	f.visit("", "yoga", ten+day)
	f.giveOlaTheDayOff()
	visits, moved := f.list(""), map[int64]int{}
	for _, visit := range visits {
		testbed.Same(t, "the run", visit.GetClassRun(), schedule.ClassOwner("yoga", ten))
		f.apply(visit, 0, resolved)
		moved[visit.GetRemedies()[0].GetStart()]++
	}
	testbed.Same(t, "where they went", moved, map[int64]int{ten + day: 59, ten - day: 1})
}

func lowerCountsStrandTheExcess(t *testing.T, f strandedFixture) {
	f.edit(func(salon *directoryv1.Business) {
		addYoga(salon, 3)
		salon.Resources, salon.Services[0].Uses = []*directoryv1.Resource{{Id: "chair", Count: new(int32(2))}}, []string{"chair"}
	})
	for range 3 {
		f.visit("", "yoga", ten)
	}
	f.visit("ola", "cut", ten+2*hour)
	f.visit("ewa", "cut", ten+2*hour)
	f.edit(func(salon *directoryv1.Business) {
		salon.Resources[0].Count, salon.Services[1].Seats = nil, new(int32(2))
	})
	testbed.Same(t, "the reasons", f.reasons(), "too-few-seats too-few-units")
	for _, visit := range f.list("") {
		f.apply(visit, 0, resolved)
	}
	testbed.Same(t, "what is left", f.reasons(), "")
}

func visitUnderWayIsListed(t *testing.T, f strandedFixture) {
	now := time.Now().Truncate(time.Minute).Unix()
	f.edit(func(salon *directoryv1.Business) { salon.Hours = daily("00:00-24:00", "12:00-11:00") })
	f.visit("ola", "cut", now-2*hour)
	f.visit("ola", "cut", now-hour/2)
	f.removeOla()
	testbed.Same(t, "the reasons", f.reasons(), "person-gone")
	f.apply(f.list("")[0], 0, resolved)
	testbed.Same(t, "who has it", f.takenAt(now), []string{"ewa"})
}

func holdIsLeftAlone(t *testing.T, f strandedFixture) {
	held := f.hold(ten)
	f.giveOlaTheDayOff()
	visit := f.list("")[0]
	testbed.Same(t, "it can be resolved", visit.GetResolvable(), false)
	f.cancelStranded(visit, visitChanged)
	testbed.Must(t, errorOf(f.confirm(held)))
	testbed.Same(t, "once a colleague has stepped in", f.reasons(), "")
}

func strandedKeepToColumn(t *testing.T, f strandedFixture) {
	f.book(ten)
	f.giveOlaTheDayOff()
	testbed.Same(t, "Ewa's list", len(f.list("ewa")), 0)
	visit := f.list("ola")[0]
	testbed.Same(t, "Ola's remedies", remediesOf(visit), "ola+24 ola-24")
	toEwa := &ledgerv1.ResolveStrandedRequest{OnlyStaff: "ola", Choice: &ledgerv1.ResolveStrandedRequest_Remedy{Remedy: &ledgerv1.Remedy{Start: ten, Staff: []string{"ewa"}}}}
	f.resolve(visit, toEwa, remedyGone)
	toEwa.OnlyStaff = "ewa"
	testbed.Same(t, "Ewa is refused", errors.Is(errorOf(f.service.ResolveStranded(t.Context(), toEwa)), apierror.UnknownHold), true)
	f.cancelStranded(visit, resolved)
	f.cancelStranded(visit, resolved)
	testbed.Same(t, "what is taken", len(f.takenAt(ten)), 0)
}

func TestAVisitStoredJustAfterAScanIsFoundByTheNext(t *testing.T) {
	t.Parallel()
	f := newStrandedFixture(t, testbed.SQLite(t))
	f.giveOlaTheDayOff()
	edited, detector, now := f.placer.Market.Current().Business("salon"), stranded.NewDetector(f.store), time.Now().Unix()
	testbed.Must(t, errorOf(detector.Find(t.Context(), edited, now)))
	f.edit(func(salon *directoryv1.Business) { salon.Staff[0].Closed = nil }) // stands for a booking that was placed before the edit
	f.book(ten)
	problems, err := detector.Find(t.Context(), edited, now+60)
	testbed.Must(t, err)
	testbed.Same(t, "the problems", len(problems), 1)
}

// BenchmarkStranded has 25 people, each with eight visits a day for 90 days, and a tenth of that.
func BenchmarkStranded(b *testing.B) {
	for _, days := range []int64{9, 90} {
		f := newStrandedFixture(b, testbed.SQLite(b))
		f.fillSalon(25, days)
		run := func(name string, call func() error) {
			b.Run(fmt.Sprintf("%d days/%s", days, name), func(b *testing.B) {
				testbed.Must(b, call()) // pays for the scan that follows an edit, which is measured apart
				for b.Loop() {
					testbed.Must(b, call())
				}
			})
		}
		count := func() error {
			return errorOf(f.service.CountStranded(b.Context(), &ledgerv1.CountStrandedRequest{Business: "salon"}))
		}
		run("count, none stranded", count)
		f.edit(func(salon *directoryv1.Business) {
			salon.Staff[0].Closed = []string{dateOf(ten) + ".." + dateOf(ten+6*day)}
		})
		run("first count after an edit", func() error {
			return errorOf(stranded.NewDetector(f.store).Find(b.Context(), f.placer.Market.Current().Business("salon"), time.Now().Unix()))
		})
		run("count, 56 stranded", count)
		run("list with remedies", func() error {
			return errorOf(f.service.ListStranded(b.Context(), &ledgerv1.ListStrandedRequest{Business: "salon"}))
		})
	}
}

func (f strandedFixture) fillSalon(people int, days int64) {
	f.edit(func(salon *directoryv1.Business) {
		salon.Staff, salon.Webhook = nil, nil
		for i := range people {
			salon.Staff = append(salon.Staff, &directoryv1.Staff{Id: fmt.Sprint("p", i)})
		}
	})
	for i := range people {
		customer := &marketv1.Contact{Name: fmt.Sprint("Jan ", i)}
		var visits []*ledgerv1.ImportedVisit
		for n := range days * 8 {
			start := ten + n/8*day + (n%8+int64(i%3))*hour
			visits = append(visits, &ledgerv1.ImportedVisit{Business: "salon", Start: stamp(start), Service: "cut", Staff: fmt.Sprint("p", i), Contact: customer})
		}
		imported, err := f.owner.ImportVisits(f.t.Context(), &ledgerv1.ImportVisitsRequest{Visits: visits})
		testbed.Must(f.t, err)
		testbed.Same(f.t, "the visits added", int(imported.GetAdded()), len(visits))
	}
}
