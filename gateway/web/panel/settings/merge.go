package settings

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/platform/ids"
)

// A page carries a digest of what each input held when it was drawn. That tells
// what its owner has changed from what others have changed since, so a post
// applies only the former, and two tabs clash only over the same input.

// digestsOf has the digest of each input that is not empty.
func digestsOf(forms []*form.Form) url.Values {
	digests := url.Values{}
	for _, f := range forms {
		for _, in := range f.Inputs() {
			held := digest(sentBy(in))
			if in.Kind == "secret" { // it is shown, but never sent
				held = digest(in.Values)
			}
			if held != "" {
				digests.Set(in.Name, held)
			}
		}
	}
	return digests
}

// sentBy is what a browser sends for an input that nobody has touched.
func sentBy(in *form.Input) []string {
	if in.Kind == "secret" {
		return nil
	}
	if in.Kind != "select" {
		return in.Values
	}
	var options []form.Option
	for _, group := range in.Groups {
		options = append(options, group.Options...)
	}
	chosen := slices.IndexFunc(options, func(option form.Option) bool { return in.Has(option.Value) })
	if chosen < 0 && len(options) > 0 {
		return []string{options[0].Value}
	}
	return in.Values
}

// digest is the same for values that differ only in order or spacing, and empty for none.
func digest(values []string) string {
	const length = 6 // bytes
	var texts []string
	for _, value := range values {
		if text := strings.ReplaceAll(form.Clean(value), "\r\n", "\n"); text != "" {
			texts = append(texts, text)
		}
	}
	if len(texts) == 0 {
		return ""
	}
	slices.Sort(texts)
	return base64.RawURLEncoding.EncodeToString(ids.Digest(strings.Join(texts, "\x00"))[:length])
}

// merge is a posted form, combined with what is stored now.
type merge struct {
	values url.Values
	// touched is set if the owner changed any input.
	touched bool
	// conflicts has what is stored now, for each input that someone else changed too.
	conflicts map[*form.Input]string
}

// mergeForm takes the posted value of each input that differs from the seen one, and the stored value of the rest.
func mergeForm(f *form.Form, posted, seen url.Values) merge {
	merged := merge{values: url.Values{}, conflicts: map[*form.Input]string{}}
	for _, in := range f.Inputs() {
		before, typed, stored := seen.Get(in.Name), digest(posted[in.Name]), digest(sentBy(in))
		if typed == before || in.Kind == "secret" {
			merged.values[in.Name] = sentBy(in)
			continue
		}
		merged.values[in.Name], merged.touched = posted[in.Name], true
		if stored != before && stored != typed {
			merged.conflicts[in] = in.Value()
		}
	}
	return merged
}
