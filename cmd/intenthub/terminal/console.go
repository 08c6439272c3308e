package terminal

import (
	"bufio"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/intenthub/intenthub/internal/platform/translate"
)

//go:embed words
var words embed.FS

var errNoAnswer = errors.New("the input ended before a booking was made")

// console speaks the person's language, and reads their answers.
type console struct {
	out      io.Writer
	answers  <-chan string
	phrases  *translate.Catalog
	language string
}

func newConsole(ctx context.Context, in io.Reader, out io.Writer) (*console, error) {
	phrases, err := translate.Load(words)
	if err != nil {
		return nil, err
	}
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
	return &console{out: out, answers: answers, phrases: phrases, language: "en"}, nil
}

func (c *console) phrase(key string, args ...any) string {
	return c.phrases.In(c.language).Text(key, args...)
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
