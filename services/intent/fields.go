package intent

import (
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// setFields applies the values that a caller gives beside the words. today is the date in the intent's town.
func setFields(intent *marketv1.Intent, set *intentv1.IntentFields, today schedule.Date) error {
	if set.GetDate() != "" {
		date, err := schedule.ParseDate(set.GetDate())
		switch {
		case err != nil:
			return apierror.InvalidField("set.date", "is no day of the calendar")
		case date < today:
			return apierror.InvalidField("set.date", "has passed")
		}
		intent.Date, intent.DateTo = set.GetDate(), ""
	}
	if set.GetTime() != "" {
		intent.Time, intent.TimeFrom, intent.TimeTo = set.GetTime(), "", ""
	}
	switch people := set.GetPeople(); {
	case people == 1:
		intent.People = nil
	case people > 1:
		intent.People = &people
	}
	return nil
}
