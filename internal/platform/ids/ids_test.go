package ids

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestANewIDIsValid(t *testing.T) {
	t.Parallel()
	if id := New(); !Valid(id) || Valid("-"+id) || Valid(id+"\n") {
		t.Errorf("%q must be valid, and no longer with a hyphen before it or a line break after it", id)
	}
}

func TestTheProtosPublishTheSamePattern(t *testing.T) {
	t.Parallel()
	idLike := regexp.MustCompile(`pattern(?: =|:) "(\^\[a-z0-9[^"]*)"`)
	paths, _ := filepath.Glob("../../../proto/intenthub/*/v1/*.proto") // the pattern is well formed
	found := 0
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range idLike.FindAllStringSubmatch(string(source), -1) {
			found++
			if match[1] != Pattern {
				t.Errorf("%s has the id pattern %s, want %s", path, match[1], Pattern)
			}
		}
	}
	if found == 0 {
		t.Error("found no id pattern in the protos")
	}
}
