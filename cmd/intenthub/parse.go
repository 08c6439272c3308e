package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"
	"unicode/utf8"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/services/intent"
)

// maxSentence is the API's limit on text, in characters.
const maxSentence = 2000

type parseCommand struct {
	lexiconSettings
}

// Run reads sentences from standard input, with no server and no catalogue.
func (c *parseCommand) Run() error {
	lex, err := c.load()
	if err != nil {
		return err
	}
	return lineParser{intent.NewDialogue(lex), market.New()}.run(os.Stdin, os.Stdout)
}

type lineParser struct {
	dialogue *intent.Dialogue
	market   *market.Market
}

// run answers each line with one line, and fails at the end if any was faulty.
func (p lineParser) run(input io.Reader, output io.Writer) error {
	in, out := bufio.NewReader(input), bufio.NewWriter(output)
	lines, faulty := 0, 0
	for {
		// Flushing before a read that may block lets a program converse through pipes.
		if in.Buffered() == 0 {
			if err := out.Flush(); err != nil {
				return err
			}
		}
		line, err := in.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return errors.Join(err, out.Flush())
		}
		if len(line) == 0 {
			break
		}
		lines++
		answer, err := p.answer(line)
		if err != nil {
			faulty++
			answer, _ = json.Marshal(map[string]string{"error": fmt.Sprintf("line %d: %v", lines, err)}) // Strings always marshal.
		}
		_, _ = out.Write(append(answer, '\n')) // Flush reports a failed write.
	}
	if err := out.Flush(); err != nil || faulty == 0 {
		return err
	}
	return fmt.Errorf("%d of %d lines could not be read; each has an error line in the output", faulty, lines)
}

func (p lineParser) answer(line []byte) ([]byte, error) {
	turn, err := readTurn(bytes.TrimPrefix(line, []byte("\ufeff")))
	if err != nil {
		return nil, err
	}
	turn.Market = p.market
	conversation, err := p.dialogue.Continue(nil, turn)
	if err != nil {
		return nil, err
	}
	conversation.Intent.Id = "" // There is no session to use it in, and the output stays repeatable.
	conversation.Wording = nil  // Only a round reads it.
	return apijson.Append(nil, conversation), nil
}

func readTurn(line []byte) (intent.Turn, error) {
	var fields map[string]any
	if err := json.Unmarshal(line, &fields); err != nil {
		return intent.Turn{}, errors.New(`not a JSON object, such as {"text": "fryzjer jutro"}`)
	}
	text, ok := fields["text"].(string)
	if !ok || utf8.RuneCountInString(text) > maxSentence {
		return intent.Turn{}, fmt.Errorf("text: must be a string of at most %d characters", maxSentence)
	}
	if fields["now"] == nil {
		return intent.Turn{Text: text, Now: time.Now()}, nil
	}
	written, _ := fields["now"].(string)
	now, err := time.Parse(time.RFC3339, written)
	if err != nil {
		return intent.Turn{}, errors.New("now: must be an RFC 3339 time, such as 2027-03-09T16:00:00+01:00")
	}
	return intent.Turn{Text: text, Now: now}, nil
}
