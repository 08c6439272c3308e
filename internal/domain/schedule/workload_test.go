package schedule_test

import (
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestAWorkloadLeavesOutLeaveAndBlocksAndCountsAClassOnce(t *testing.T) {
	t.Parallel()
	const hour = 3600
	monday, _ := schedule.ParseDate("2027-03-08")
	nineToFive := []schedule.Shift{{Open: 9 * 60, Close: 17 * 60}}
	ola := &schedule.Person{
		ID: "ola", Weeks: []*schedule.Week{{time.Monday: nineToFive, time.Tuesday: nineToFive}}, Leave: []schedule.Dates{{First: monday + 1, Last: monday + 1}},
	}
	yoga := &schedule.Service{
		ID: "yoga", Performers: []schedule.Performer{{Person: ola, Duration: hour}},
		Class: &schedule.Class{Seats: 10, Starts: [7][]schedule.Clock{time.Monday: {18 * 60, 19 * 60}, time.Tuesday: {18 * 60}}},
	}
	plan := schedule.Schedule{Zone: time.UTC, Staff: []*schedule.Person{ola}, Classes: []*schedule.Service{yoga}}
	claim := func(kind schedule.Kind, from, to int64) schedule.Claim {
		midnight := monday.UTC().Unix()
		return schedule.Claim{Kind: kind, ID: "ola", Span: schedule.Span{Start: midnight + from*hour, End: midnight + to*hour}}
	}
	got := plan.Workloads(schedule.Dates{First: monday, Last: monday + 1}, []schedule.Claim{
		claim(schedule.ForVisit, -1, 0),  // the day before
		claim(schedule.ForBlock, 6, 10),  // takes one working hour
		claim(schedule.ForVisit, 16, 18), // half of it after hours
		claim(schedule.ForClass, 18, 19),
		claim(schedule.OfSeat, 19, 20),
	})
	testbed.Same(t, "workloads", got, []schedule.Workload{{Working: (8 - 1 + 2) * hour, Booked: 2 * hour, Overtime: hour}})
}
