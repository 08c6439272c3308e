package customers

import (
	"cmp"
	"encoding/json"

	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// maxSuggestions fit above a phone's keyboard.
const maxSuggestions = 5

// suggestions is what suggest.js reads.
type suggestions struct {
	Customers []suggestion `json:"customers"`
	// Label names the list, and Status is read out when it opens.
	Label  string `json:"label"`
	Status string `json:"status"`
}

type suggestion struct {
	Name  string `json:"name"`
	Phone string `json:"phone"`
	Email string `json:"email"`
	// Detail tells apart customers of one name, and warns of no-shows and a blocked number.
	Detail string `json:"detail"`
}

// suggest answers the customers that match what is being typed in a form.
func (c *request) suggest() error {
	if drawnFor := c.Param("business"); drawnFor != "" && drawnFor != c.Business { // the browser has since signed in to another
		return apierror.Forbidden
	}
	found, err := c.search(c.Param("q"), maxSuggestions)
	if err != nil {
		return err
	}
	answer := suggestions{Customers: []suggestion{}, Label: c.Word("customers")}
	for _, customer := range found.GetCustomers() {
		answer.Customers = append(answer.Customers, c.suggestion(c.summary(customer)))
	}
	if count := len(answer.Customers); count > 0 {
		answer.Status = c.Word("suggestions", count)
	}
	c.W.Header().Set("Content-Type", "application/json")
	c.W.Header().Set("X-Content-Type-Options", "nosniff")
	_ = json.NewEncoder(c.W).Encode(answer) // it fails only if the client has left
	return nil
}

func (c *request) suggestion(s summary) suggestion {
	details := []string{cmp.Or(s.SpacedPhone, s.GetEmail())}
	if s.GetMatchedName() != s.GetName() {
		details = append(details, c.Word("also", s.GetName()))
	}
	if s.GetNoShows() > 0 {
		details = append(details, c.Word("no-shows", int(s.GetNoShows())))
	}
	if s.GetBlocked() {
		details = append(details, c.Word("blocked"))
	}
	return suggestion{Name: s.GetMatchedName(), Phone: s.SpacedPhone, Email: s.GetEmail(), Detail: visittext.Join(" · ", details...)}
}
