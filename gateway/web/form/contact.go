package form

import (
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Contact is what the inputs "name", "phone" and "email" hold. An empty email is left out.
func Contact(f *Form) *marketv1.Contact {
	contact := &marketv1.Contact{Name: f.Value("name"), Phone: f.Value("phone")}
	if email := f.Value("email"); email != "" {
		contact.Email = &email
	}
	return contact
}
