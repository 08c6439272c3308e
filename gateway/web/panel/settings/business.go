package settings

import (
	"cmp"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// leaveAgent names the form that switches an own agent off.
const leaveAgent = "leave-agent"

func (d *draft) businessScreen() *screen {
	s := &screen{
		Title: d.Word("title.business"), Note: d.farWarning(), Links: map[string]link{"location": d.mapLink()},
		Forms: []*form.Form{d.profileForm(), d.publicForm(), d.locationForm(), d.webhookForm(), d.agentForm()},
	}
	if d.hasAgent() {
		s.Forms = append(s.Forms, d.leaveAgentForm())
	}
	return s
}

func (d *draft) profileForm() *form.Form {
	b := d.business
	languages := []form.Option{{Value: "pl", Label: "Polski"}, {Value: "en", Label: "English"}}
	language := d.Select("language", &b.Language, form.Group{Options: languages}).Narrowed()
	zone := d.Text("timezone", &b.Timezone).Narrowed()
	zone.Values = []string{cmp.Or(b.GetTimezone(), market.DefaultTimezone)}
	regional := d.Section("regional", language, zone)
	regional.Folded = true
	return d.Form("profile", form.Plain(d.profile()...), regional)
}

// publicForm has what customers read about the business.
func (d *draft) publicForm() *form.Form {
	b := d.business
	phone := d.Text("phone", &b.Phone).As("tel", "tel")
	site := d.Text("url", &b.Url).As("url", "url")
	description := d.Text("description", &b.Description).As("textarea", "off")
	features := d.Section("features", d.featuresInput("features", &b.Features, market.AllNeeds))
	features.Folded = len(b.GetFeatures()) == 0
	f := d.Form("public", form.Plain(phone, site, description), features)
	f.AfterRead(func() {
		if b.GetUrl() != "" && !strings.Contains(b.GetUrl(), ":") {
			b.Url = "https://" + b.GetUrl()
		}
	})
	return f
}

// featuresInput offers the usual features, and any others that are already set.
func (d *draft) featuresInput(name string, bound *[]string, usual market.Needs) *form.Input {
	var options []form.Option
	for _, id := range (usual | market.NeedsOf(*bound...)).IDs() {
		options = append(options, form.Option{Value: id, Label: cmp.Or(d.Word("offers."+id), d.locale().Need(id))})
	}
	in := d.Options("checkboxes", name, options, *bound...)
	in.OnRead(func() { *bound = in.Values })
	return in
}

// profile has the inputs that say who and where a business is.
func (d *draft) profile() []*form.Input {
	b := d.business
	town, queried := d.townInputs()
	return []*form.Input{
		d.Text("name", &b.Name).As("text", "organization"),
		d.Text("address", &b.Address).As("text", "street-address"),
		town,
		queried,
		d.Text("email", &b.Email).As("email", "email"),
	}
}

func (d *draft) webhookForm() *form.Form {
	f := d.endpointForm("webhook", &d.business.Webhook, &d.renewWebhook)
	f.AfterRead(func() {
		if d.business.GetWebhook().GetUrl() == "" {
			d.business.Webhook = nil
		}
	})
	return f
}

// agentForm drops the hours and staff, which an agent keeps for itself, once the owner has agreed.
func (d *draft) agentForm() *form.Form {
	f := d.endpointForm("agent", &d.business.Agent, &d.renewAgent)
	if d.hasAgent() {
		return f
	}
	agreed := d.Checkbox("agent.agreed", false)
	f.Sections = append(f.Sections, form.Plain(agreed))
	f.Submit = d.Word("agent.start")
	f.AfterRead(func() {
		d.business.Hours, d.business.HoursOn, d.business.Staff = nil, nil, nil
		if !agreed.Ticked() {
			agreed.Refuse()
		}
	})
	return f
}

// leaveAgentForm needs a tick as well as the hours, because any of the page's buttons saves changed hours.
func (d *draft) leaveAgentForm() *form.Form {
	f, agreed := d.weekForm(leaveAgent, usualHours()), d.Checkbox(leaveAgent+".agreed", false)
	f.Sections = append(f.Sections, form.Plain(agreed))
	f.Folded = true
	f.AfterRead(func() {
		d.business.Agent = nil
		if !agreed.Ticked() {
			agreed.Refuse()
		}
	})
	return f
}

// endpointForm edits an address. Its secret is only shown: the directory makes and renews it.
func (d *draft) endpointForm(name string, bound **directoryv1.Endpoint, renew *bool) *form.Form {
	endpoint := cmp.Or(*bound, new(directoryv1.Endpoint))
	fields := form.Plain(d.Text(name+".url", &endpoint.Url).As("url", "off"))
	renewal := d.Checkbox(name+".renew", false)
	if *bound != nil {
		fields.Inputs = append(fields.Inputs, d.Input("secret", name+".secret", endpoint.GetSecret()), renewal)
	}
	f := d.Form(name, fields)
	f.Folded = *bound == nil
	f.AfterRead(func() { *bound, *renew = endpoint, renewal.Ticked() })
	return f
}
