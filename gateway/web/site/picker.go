package site

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// slotsTimeout is how long the picker waits for free times.
const slotsTimeout = 3 * time.Second

// picker is the form in which a customer chooses a visit, and the free times for that choice.
type picker struct {
	Path, Language string
	// Query is the choice as it was understood.
	Query    string
	Problems []string
	Services []pickedService
	// StaffID is empty for anyone. Staff lists those who can be chosen, and is empty unless there are several.
	StaffID string
	Staff   []staffOption
	People  int
	// Date is empty until a day is chosen. FirstDate and LastDate bound it.
	Date, FirstDate, LastDate string
	// HasOneService is set where there is nothing to add or remove.
	HasOneService bool
	// IsVisit is set once the services can be booked.
	IsVisit bool
	// Calendar is nil without a visit, or if the free times cannot be read.
	Calendar *pickerCalendar
}

type pickedService struct {
	ID, Name, Price, Length string
	// Remove is the query of the choice without it.
	Remove string
	// IsWithAnother is set where the chosen person does not do it.
	IsWithAnother bool
}

type staffOption struct{ ID, Name string }

// PeopleOptions counts from one to the largest party.
func (*picker) PeopleOptions() (options []int) {
	for people := 1; people <= maxPickedPeople; people++ {
		options = append(options, people)
	}
	return options
}

// newPicker is nil where an own agent keeps the diary.
func (b *businessRequest) newPicker(ctx context.Context) *picker {
	if b.business.Agent != nil {
		return nil
	}
	choice, problems := b.readChoice()
	p := &picker{
		Path: businessPath + b.business.ID, Language: b.language, Query: choice.query(), Problems: problems,
		Services: b.pickedServices(choice), Staff: b.staffOptions(choice), People: choice.people,
		FirstDate: b.today.String(), LastDate: b.horizon().String(), IsVisit: choice.isVisit(),
		HasOneService: len(b.business.Services) == 1,
	}
	if choice.staff != nil {
		p.StaffID = choice.staff.ID
	}
	if choice.date != 0 {
		p.Date = choice.date.String()
	}
	if p.IsVisit {
		ctx, cancel := context.WithTimeout(ctx, slotsTimeout)
		defer cancel()
		p.Calendar, _ = b.newCalendar(ctx, choice) // without one, the page says that the times cannot be read
	}
	return p
}

// horizon is the last day that can be booked.
func (b *businessRequest) horizon() schedule.Date {
	return b.today + schedule.Date(b.business.Schedule.HorizonDays)
}

func (b *businessRequest) pickedServices(choice visitChoice) (picked []pickedService) {
	for _, service := range choice.services {
		people, own := service.Performers, service.TermsOf(choice.staff)
		if own != nil {
			people = []schedule.Performer{*own}
		}
		price, length := b.writeTerms(service, people)
		picked = append(picked, pickedService{
			ID: service.ID, Name: service.Name, Price: price, Length: length,
			Remove: choice.without(service).query(), IsWithAnother: choice.staff != nil && own == nil,
		})
	}
	return picked
}

func (b *businessRequest) staffOptions(choice visitChoice) (options []staffOption) {
	for _, person := range b.business.Staff() {
		if choice.isDoneBy(person) {
			options = append(options, staffOption{person.ID, person.Name})
		}
	}
	if len(options) == 1 {
		return nil
	}
	return options
}
