package settings

import (
	"cmp"
	"fmt"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/form"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// The lengths of a rota, in weeks.
const shortestRota, longestRota = 2, 6

// rotaForm edits a person's repeating weeks. It has inputs for the longest rota, and keeps as many weeks as were chosen.
func (d *draft) rotaForm(path string, person *directoryv1.Staff) *form.Form {
	stored := person.GetRota()
	length := d.rotaLength(len(stored.GetWeeks()))
	from := d.Input("date", "rota.from", cmp.Or(stored.GetFrom(), d.today.Monday().String())).For(path + ".from")
	f := d.Form("rota", form.Plain(length, from))
	f.Folded = stored == nil

	weeks := make([]*directoryv1.Hours, longestRota)
	for i := range weeks {
		weeks[i] = proto.CloneOf(cmp.Or(person.GetHours(), d.business.GetHours(), usualHours()))
		if i < len(stored.GetWeeks()) {
			weeks[i] = proto.CloneOf(stored.GetWeeks()[i])
		}
		f.Sections = append(f.Sections, d.rotaWeek(path, i, weeks[i]))
	}
	f.AfterRead(func() {
		count, err := strconv.Atoi(length.Value())
		switch {
		case length.Value() == "":
			person.Rota = nil
		case err != nil || count < shortestRota || count > longestRota:
			length.Refuse()
			return
		default:
			person.Hours, person.Rota = nil, &directoryv1.Rota{From: from.Value(), Weeks: weeks[:count]}
		}
		clearErrors(f.Sections[1+count:])
	})
	return f
}

func (d *draft) rotaLength(weeks int) *form.Input {
	options := []form.Option{{Label: d.Word("rota.none")}}
	for count := shortestRota; count <= longestRota; count++ {
		options = append(options, form.Option{Value: strconv.Itoa(count), Label: d.Word("rota.every", count)})
	}
	return d.Options("select", "rota.length", options, strconv.Itoa(weeks))
}

func (d *draft) rotaWeek(path string, index int, hours *directoryv1.Hours) *form.Section {
	inputs := d.week(fmt.Sprintf("week%d.", index+1), fmt.Sprintf("%s.weeks[%d]", path, index), hours)
	return &form.Section{Title: d.Word("rota.week", index+1), Lead: d.Word("section.days.lead"), Folded: true, Inputs: inputs}
}

// clearErrors is for sections that are switched off, and so hidden and unused.
func clearErrors(sections []*form.Section) {
	for _, section := range sections {
		for _, in := range section.Inputs {
			in.Error = ""
		}
	}
}
