package terminal

import (
	"context"
	"errors"
	"slices"
	"strings"
)

// sendContact asks for each wanted detail, and again for those that the hub refuses. It proves the phone if the hub asks for that.
func (d *dialogue) sendContact(ctx context.Context, wanted []string, call func(request fields) error) error {
	typed := map[string]string{}
	send := func(code string) error { return call(d.contactRequest(typed, code)) }
	for {
		for _, detail := range wanted {
			answer, err := d.ask(ctx, d.phrase(detail))
			if err != nil {
				return err
			}
			if answer == otherTime {
				return errOtherTime
			}
			typed[detail] = answer
		}
		err := send("")
		if refusedAs(err, "code-required") {
			err = d.prove(ctx, typed["phone"], send)
		}
		if errors.Is(err, errOtherPhone) {
			wanted = []string{"phone"}
			continue
		}
		refused, ok := errors.AsType[*problem](err)
		if !ok {
			return err
		}
		wanted = refused.wrongDetails()
		if len(wanted) == 0 {
			return err
		}
		d.print(refused.Detail, "\n")
	}
}

func (d *dialogue) contactRequest(typed map[string]string, code string) fields {
	contact := fields{"name": typed["name"], "phone": typed["phone"]}
	if email := typed["email"]; email != "" {
		contact["email"] = email
	}
	request := fields{"session": d.session, "contact": contact}
	if address, wasAsked := typed["address"]; wasAsked {
		request["address"] = address
	}
	if code != "" {
		request["code"] = code
	}
	return request
}

// wrongDetails lists the person's details that a refusal blames.
func (p *problem) wrongDetails() []string {
	var wrong []string
	for _, detail := range []string{"contact.name", "contact.phone", "contact.email", "address"} {
		if slices.ContainsFunc(p.Violations, func(v violation) bool { return v.Field == detail }) {
			wrong = append(wrong, strings.TrimPrefix(detail, "contact."))
		}
	}
	return wrong
}
