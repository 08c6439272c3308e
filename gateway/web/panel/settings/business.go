package settings

import (
	"cmp"
	"crypto/rand"
	"encoding/base64"

	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func (d *draft) businessScreen() *screen {
	s := &screen{Title: d.say("title.business"), Forms: []*form{d.profileForm(), d.webhookForm(), d.agentForm()}}
	if d.hasAgent() {
		leave := d.weekForm("leave-agent", usualHours())
		leave.Folded = true
		leave.then(func() { d.business.Agent = nil })
		s.Forms = append(s.Forms, leave)
	}
	return s
}

func (d *draft) profileForm() *form {
	b := d.business
	language := d.choice("language", &b.Language, group{Options: []option{{"pl", "Polski"}, {"en", "English"}}}).narrow()
	zone := d.text("timezone", &b.Timezone).narrow()
	zone.Values = []string{cmp.Or(b.GetTimezone(), market.DefaultTimezone)}
	return d.form("profile", plain(append(d.profile(), language, zone)...))
}

// profile has the inputs that say who and where a business is.
func (d *draft) profile() []*input {
	b := d.business
	return []*input{
		d.text("name", &b.Name).as("text", "organization"),
		d.text("address", &b.Address).as("text", "street-address"),
		d.text("town", &b.Town).as("text", "address-level2"),
		d.text("email", &b.Email).as("email", "email"),
	}
}

func (d *draft) webhookForm() *form {
	f := d.endpointForm("webhook", &d.business.Webhook)
	f.then(func() {
		if d.business.GetWebhook().GetUrl() == "" {
			d.business.Webhook = nil
		}
	})
	return f
}

// agentForm drops the hours and staff, which an agent keeps for itself, once the owner has agreed.
func (d *draft) agentForm() *form {
	f := d.endpointForm("agent", &d.business.Agent)
	if d.hasAgent() {
		return f
	}
	agreed := d.tick("agent.agreed", false)
	f.Sections, f.Submit = append(f.Sections, plain(agreed)), d.say("agent.start")
	f.then(func() {
		if d.business.Hours, d.business.Staff = nil, nil; !agreed.Ticked() {
			agreed.refuse()
		}
	})
	return f
}

// endpointForm edits an address. The hub makes its secret, and never reads one from the form.
func (d *draft) endpointForm(name string, bound **directoryv1.Endpoint) *form {
	endpoint := cmp.Or(*bound, new(directoryv1.Endpoint))
	fields, renew := plain(d.text(name+".url", &endpoint.Url).as("url", "off")), d.tick(name+".renew", false)
	if *bound != nil {
		fields.Inputs = append(fields.Inputs, d.input("secret", name+".secret", endpoint.GetSecret()), renew)
	}
	f := d.form(name, fields)
	f.Folded = *bound == nil
	f.then(func() {
		if *bound = endpoint; endpoint.GetSecret() == "" || renew.Ticked() {
			endpoint.Secret = newSecret()
		}
	})
	return f
}

func newSecret() string {
	var key [32]byte
	rand.Read(key[:])
	return "whsec_" + base64.StdEncoding.EncodeToString(key[:])
}
