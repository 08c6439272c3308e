package terminal

import (
	"bufio"
	"context"
	_ "embed" // for the phrases
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

//go:embed phrases.yaml
var phrasesFile []byte

var errNoAnswer = errors.New("the input ended before a booking was made")

// console speaks the person's language, and reads their answers.
type console struct {
	out      io.Writer
	answers  <-chan string
	phrases  map[string]map[string]string // by key, then language
	language string
}

func newConsole(ctx context.Context, in io.Reader, out io.Writer) (*console, error) {
	answers := make(chan string)
	go func() {
		defer close(answers)
		for lines := bufio.NewScanner(in); lines.Scan(); {
			select {
			case answers <- strings.TrimSpace(lines.Text()):
			case <-ctx.Done():
				return
			}
		}
	}()
	c := &console{out: out, answers: answers, language: "en"}
	return c, yaml.Unmarshal(phrasesFile, &c.phrases)
}

func (c *console) phrase(key string, args ...any) string {
	return fmt.Sprintf(c.phrases[key][c.language], args...)
}

func (c *console) say(key string, args ...any) { c.print(c.phrase(key, args...), "\n") }

// print drops control characters, so that a business's text cannot drive the terminal.
func (c *console) print(text, end string) {
	fmt.Fprint(c.out, strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text), end)
}

func (c *console) ask(ctx context.Context, question string) (string, error) {
	c.print(question, " ")
	select {
	case answer, open := <-c.answers:
		if open {
			return answer, nil
		}
	case <-ctx.Done():
	}
	c.print("", "\n")
	return "", errNoAnswer
}
