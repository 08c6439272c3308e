package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

var update = flag.Bool("update", false, "rewrite the manual's generated tables")

func TestTheManualListsEverySetting(t *testing.T) {
	t.Parallel()
	rows := []string{"| Variable | Default | Meaning |", "|---|---|---|"}
	for _, command := range newParser().Model.Children {
		if command.Name == "serve" {
			for _, setting := range command.Flags {
				rows = append(rows, fmt.Sprintf("| `%s` | %s | %s |", setting.Envs[0], defaultOf(setting), setting.Help))
			}
		}
	}
	holdsTable(t, "../../docs/settings.md", rows)
}

func defaultOf(setting *kong.Flag) string {
	switch {
	case setting.Name == "data-dir":
		return "`intenthub` in the user's data folder"
	case setting.IsBool():
		return "`false`"
	case setting.Default == "":
		return ""
	}
	return "`" + setting.Default + "`"
}

func TestTheManualListsEveryError(t *testing.T) {
	t.Parallel()
	rows := []string{"| `error` | HTTP | gRPC | Meaning |", "|---|---|---|---|"}
	for _, refused := range apierror.All() {
		rows = append(rows, fmt.Sprintf("| `%s` | %d | %s | %s. %s |", refused.Reason, refused.Status, refused.Code, refused.Title, refused.Detail))
	}
	holdsTable(t, "../../docs/api.md", rows)
}

// holdsTable compares the page's table that has the same heading, or rewrites it.
func holdsTable(t *testing.T, page string, rows []string) {
	t.Helper()
	text, err := os.ReadFile(page)
	testbed.Must(t, err)
	before, rest, _ := strings.Cut(string(text), rows[0])
	_, after, _ := strings.Cut(rest, "\n\n")
	want := before + strings.Join(rows, "\n") + "\n\n" + after
	if *update {
		testbed.Must(t, os.WriteFile(page, []byte(want), 0o600))
		return
	}
	testbed.Same(t, page+" is out of date; run make generate", string(text), want)
}
