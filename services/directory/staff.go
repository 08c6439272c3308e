package directory

import (
	"context"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// giveStaffIDs gives an id to each person who has none.
//
// A business that lists nobody has its bookings under the default id, so its
// first person ever gets that one. Any other id ends in random letters: bookings
// outlive their person, and a namesake must not inherit them.
func giveStaffIDs(staff []*directoryv1.Staff, neverListedStaff bool) {
	const randomLetters = 10 // 50 bits
	defaultIsFree := neverListedStaff && findPerson(staff, market.DefaultStaff) == nil
	for i, person := range staff {
		switch {
		case person.GetId() != "":
		case i == 0 && defaultIsFree:
			person.Id = market.DefaultStaff
		default:
			person.Id = catalogfile.IDStem(person.GetName()) + "-" + ids.New()[:randomLetters]
		}
	}
}

func findPerson(staff []*directoryv1.Staff, id string) *directoryv1.Staff {
	for _, person := range staff {
		if person.GetId() == id {
			return person
		}
	}
	return nil
}

// neverListedStaff reports whether a stored business has had no staff, now or before.
func neverListedStaff(ctx context.Context, from database.Querier, business *directoryv1.Business) (bool, error) {
	if len(business.GetStaff()) > 0 {
		return false, nil
	}
	emptied, err := database.All(ctx, from, database.Column[string], `SELECT business FROM emptied_staff WHERE business = $1`, business.GetId())
	return len(emptied) == 0, err
}

// noteEmptiedStaff remembers the businesses that lose their last person when these records are saved.
func (e *edit) noteEmptiedStaff(ctx context.Context, records []record) error {
	var unstaffed []string
	for _, next := range records {
		business, err := decode(next.entry)
		if err != nil {
			return err
		}
		if len(business.GetStaff()) == 0 {
			unstaffed = append(unstaffed, next.id)
		}
	}
	if len(unstaffed) == 0 {
		return nil
	}
	stored, err := e.load(ctx, unstaffed)
	if err != nil {
		return err
	}
	for id, old := range stored {
		business, err := decode(old.entry)
		if err != nil {
			return err
		}
		if len(business.GetStaff()) == 0 {
			continue
		}
		if _, err := e.tx.Exec(ctx, `INSERT INTO emptied_staff (business) VALUES ($1) ON CONFLICT DO NOTHING`, id); err != nil {
			return err
		}
	}
	return nil
}
