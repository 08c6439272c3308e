package results

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// staff is how full each person was.
type staff struct {
	People []person
	// Since is set where the diary began within the period.
	Since string
}

// person has a workload in hours. Working and Overtime are empty where there is none.
type person struct {
	Name                      string
	Percent                   int64
	Booked, Working, Overtime string
}

func newStaff(write writer, sums *ledgerv1.GetResultsResponse) (s staff) {
	if from := sums.GetWorkloadsFrom(); from > sums.GetDays()[0].GetDate() {
		s.Since = write.day(from)
	}
	for _, load := range sums.GetWorkloads() {
		p := person{Name: load.GetName(), Booked: write.hours(load.GetBooked())}
		if working := load.GetWorking(); working > 0 {
			p.Working, p.Percent = write.hours(working), (100*load.GetBooked()+working/2)/working
		}
		if load.GetOvertime() > 0 {
			p.Overtime = write.hours(load.GetOvertime())
		}
		s.People = append(s.People, p)
	}
	return s
}
