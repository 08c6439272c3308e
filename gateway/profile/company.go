package profile

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/ids"
)

const (
	companyFile = "company.yaml"
	maxServices = 20
	maxLine     = 200
	maxText     = 2000
)

// Company is the operator. Its JSON is the public record.
type Company struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	// Email receives inquiries. Only the built-in profile has none.
	Email    string    `json:"email,omitempty"`
	Phone    string    `json:"phone,omitempty"`
	Address  string    `json:"address,omitempty"`
	URL      string    `json:"url,omitempty"`
	Services []Service `json:"services"`
}

// Service is something that the operator runs or sells.
type Service struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	// HealthURL may be a private address, and so is never published.
	HealthURL string `json:"-"`
}

func readCompany(from folder, needsEmail bool, language string) (Company, error) {
	text, err := from.read(companyFile)
	if err != nil {
		return Company{}, err
	}
	r := reader{file: from.path(companyFile), language: language}
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return Company{}, fmt.Errorf("%s: %w", r.file, err)
	}
	root := &yaml.Node{Kind: yaml.MappingNode, Line: 1}
	if len(document.Content) > 0 {
		root = document.Content[0]
	}
	c := Company{Services: []Service{}}
	r.mapping(root, []field{
		{"name", true, r.text(&c.Name, maxLine, nil)},
		{"description", true, r.translated(&c.Description, maxText)},
		{"email", needsEmail, r.text(&c.Email, maxLine, checkEmail)},
		{"phone", false, r.text(&c.Phone, maxLine, nil)},
		{"address", false, r.text(&c.Address, maxLine, nil)},
		{"url", false, r.text(&c.URL, maxText, checkURL)},
		{"services", false, func(_ string, list *yaml.Node) { c.Services = r.services(list) }},
	})
	return c, errors.Join(r.faults...)
}

// reader gathers every fault of a file, so that one start shows them all.
type reader struct {
	file string
	// language is the one to take of a text that is given in both.
	language string
	faults   []error
}

type field struct {
	key      string
	required bool
	read     func(key string, value *yaml.Node)
}

func (r *reader) fault(at *yaml.Node, format string, args ...any) {
	r.faults = append(r.faults, fmt.Errorf("%s:%d: %s", r.file, at.Line, fmt.Sprintf(format, args...)))
}

func (r *reader) mapping(node *yaml.Node, fields []field) {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	if node.Kind != yaml.MappingNode {
		r.fault(node, "expected the keys %s", strings.Join(keys, ", "))
		return
	}
	given := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0].Value, pair[1]
		if value.Kind == yaml.AliasNode {
			value = value.Alias
		}
		switch i := slices.Index(keys, key); {
		case i < 0:
			r.fault(pair[0], "unknown key %q; the keys here are %s", key, strings.Join(keys, ", "))
		case given[key]:
			r.fault(pair[0], "%s: is given twice", key)
		case value.Kind != yaml.ScalarNode || value.Tag != "!!null" && strings.TrimSpace(value.Value) != "":
			given[key] = true
			fields[i].read(key, value)
		}
	}
	for _, f := range fields {
		if f.required && !given[f.key] {
			r.fault(node, "%s: is required", f.key)
		}
	}
}

// text reads a scalar as one line. check may be nil.
func (r *reader) text(into *string, limit int, check func(string) error) func(string, *yaml.Node) {
	return func(key string, node *yaml.Node) {
		*into = strings.Join(strings.Fields(node.Value), " ")
		if node.Kind != yaml.ScalarNode || utf8.RuneCountInString(*into) > limit {
			r.fault(node, "%s: must be text of at most %d characters", key, limit)
		} else if check != nil {
			if err := check(*into); err != nil {
				r.fault(node, "%s: %v", key, err)
			}
		}
	}
}

// translated reads one text for every reader, or one under each of the keys pl and en.
func (r *reader) translated(into *string, limit int) func(string, *yaml.Node) {
	return func(key string, node *yaml.Node) {
		if node.Kind != yaml.MappingNode {
			r.text(into, limit, nil)(key, node)
			return
		}
		texts := map[string]*string{polish: new(string), english: new(string)}
		r.mapping(node, []field{
			{polish, true, r.text(texts[polish], limit, nil)},
			{english, true, r.text(texts[english], limit, nil)},
		})
		*into = *texts[r.language]
	}
}

func (r *reader) services(list *yaml.Node) []Service {
	if list.Kind != yaml.SequenceNode || len(list.Content) > maxServices {
		r.fault(list, "services: must be a list of at most %d", maxServices)
		return nil
	}
	services := make([]Service, len(list.Content))
	for i, node := range list.Content {
		s := &services[i]
		r.mapping(node, []field{
			{"id", true, r.text(&s.ID, maxLine, checkID)},
			{"name", true, r.translated(&s.Name, maxLine)},
			{"description", true, r.translated(&s.Description, maxText)},
			{"healthUrl", false, r.text(&s.HealthURL, maxText, checkURL)},
		})
		if s.ID != "" && slices.ContainsFunc(services[:i], func(earlier Service) bool { return earlier.ID == s.ID }) {
			r.fault(node, "id: %q is used twice", s.ID)
		}
	}
	return services
}

func checkID(text string) error {
	if !ids.Valid(text) {
		return errors.New("must be at most 63 small letters, digits and hyphens, such as how-we-rank")
	}
	return nil
}

func checkEmail(text string) error {
	if !contact.IsEmail(text) {
		return errors.New("must be a bare address, such as team@example.com")
	}
	return nil
}

func checkURL(text string) error {
	if u, err := url.Parse(text); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || strings.Contains(text, " ") {
		return errors.New("must be an http or https URL, such as https://example.com")
	}
	return nil
}
