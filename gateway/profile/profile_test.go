package profile_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/intenthub/intenthub/gateway/profile"
)

const company = "name: Acme\ndescription: Books things.\nemail: team@example.com\n"

func load(t *testing.T, files map[string]string) (*profile.Profile, error) {
	t.Helper()
	dir, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return profile.Load(dir)
}

func TestBuiltInProfileHasANoteAndNoEmail(t *testing.T) {
	t.Parallel()
	p, err := profile.Load("")
	if err != nil || p.Company.Name == "" || p.Company.Email != "" || len(p.Notes) != 1 {
		t.Fatalf("got %+v, %v", p, err)
	}
}

func TestRecordKeepsHealthURLPrivate(t *testing.T) {
	t.Parallel()
	p, err := load(t, map[string]string{
		"company.yaml":     company + "phone: 600100200\nurl:\nservices: [{id: a, name: A, description: B, healthUrl: 'http://inside.example/up'}]\n",
		"notes/ranking.md": "\uFEFF# How we rank\r\n\r\nFairly.",
		"notes/draft.txt":  "not a note",
	})
	if err != nil {
		t.Fatal(err)
	}
	record, _ := json.Marshal(p.Company)
	want := `{"name":"Acme","description":"Books things.","email":"team@example.com","phone":"600100200","services":[{"id":"a","name":"A","description":"B"}]}`
	if string(record) != want || p.Company.Services[0].HealthURL == "" {
		t.Errorf("record %s of %+v", record, p.Company)
	}
	if len(p.Notes) != 1 || p.Notes[0] != (profile.Note{Slug: "ranking", Title: "How we rank", Markdown: "# How we rank\n\nFairly.\n"}) {
		t.Errorf("notes %q", p.Notes)
	}
}

func TestFaultsNameTheFileAndLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, text, want string }{
		{"company.yaml", "", "company.yaml:1: name: is required"},
		{"company.yaml", "name: A\ndescription: B\n", "company.yaml:1: email: is required"},
		{"company.yaml", "name: A\ndescription: B\nemail: nobody\n", "company.yaml:3: email: must be"},
		{"company.yaml", company + "mail: x\n", `company.yaml:4: unknown key "mail"`},
		{"company.yaml", company + "name: Twice\n", "company.yaml:4: name: is given twice"},
		{"company.yaml", company + "url: javascript:x\n", "company.yaml:4: url: must be"},
		{"company.yaml", company + "phone: [1]\n", "company.yaml:4: phone: must be text"},
		{"company.yaml", company + "services:\n- {id: A b, name: A, description: B}\n", "company.yaml:5: id: must be"},
		{"company.yaml", company + "services:\n- {id: a}\n- {id: a}\n", `company.yaml:6: id: "a" is used twice`},
		{"company.yaml", company + "url: a: b\n", "company.yaml: yaml: line 4"},
		{"company.yaml", company + "services:\n- {id: a, name: {pl: A}, description: B}\n", "company.yaml:5: en: is required"},
		{"notes/a.md", "no title", "a.md:1: must begin with a title"},
		{"notes/My Note.md", "# A", "My Note.md: the name before .md must be"},
		{"notes/a.md", "# \xb3", "a.md: must be saved as UTF-8"},
		{"notes/a.md", strings.Repeat("a", 300<<10), "a.md: is larger than 256 KiB"},
	} {
		files := map[string]string{"company.yaml": company}
		files[c.file] = c.text
		if _, err := load(t, files); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAProfileMayGiveBothLanguages(t *testing.T) {
	t.Parallel()
	p, err := load(t, map[string]string{
		"company.yaml":  company + "services: [{id: a, name: {pl: Rezerwacje, en: Booking}, description: For both}]\n",
		"notes/a.md":    "# Plain",
		"notes/a.pl.md": "# Polska",
		"notes/b.en.md": "# English",
		"notes/b.md":    "# Zwykła",
		"notes/c.pl.md": "# Jedyna",
	})
	if err != nil {
		t.Fatal(err)
	}
	for language, want := range map[string]string{"pl": "Rezerwacje, For both, Polska, Zwykła, Jedyna", "en": "Booking, For both, Plain, English, Jedyna"} {
		in := p.In(language)
		texts := []string{in.Company.Services[0].Name, in.Company.Services[0].Description}
		for _, note := range in.Notes {
			texts = append(texts, note.Title)
		}
		if got := strings.Join(texts, ", "); got != want {
			t.Errorf("in %s: %s", language, got)
		}
	}
}
