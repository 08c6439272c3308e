package terminal

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"time"
)

const (
	// otherPhone is what a person types, in place of a code, to give another number.
	otherPhone = "1"
	// resendAfter is how long the hub sends no other code.
	resendAfter = time.Minute
)

var (
	errOtherPhone = errors.New("the person wants to give another phone")
	sixDigits     = regexp.MustCompile(`^\d{6}$`)
)

// refusedAs reports whether err is the hub's refusal with this code.
func refusedAs(err error, code string) bool {
	refused, ok := errors.AsType[*problem](err)
	return ok && refused.Code == code
}

// prove asks for the code that the hub has texted, and repeats the call with it.
func (d *dialogue) prove(ctx context.Context, phone string, call func(code string) error) error {
	d.say("code-sent", phone, otherPhone, otherTime)
	sentAt := time.Now()
	for {
		code, err := d.askForCode(ctx, sentAt)
		if err != nil {
			return err
		}
		err = call(code)
		switch {
		case refusedAs(err, "code-required"):
			d.say("code-resent")
			sentAt = time.Now()
		case refusedAs(err, "wrong-code"):
			d.say("wrong-code")
		case code == "" && refusedAs(err, "rate-limited"):
			d.say("no-more-codes")
		default:
			return err
		}
	}
}

// askForCode answers six digits, or nothing where the person wants a new code and may have one.
func (d *dialogue) askForCode(ctx context.Context, sentAt time.Time) (string, error) {
	for {
		answer, err := d.ask(ctx, d.phrase("code"))
		if err != nil {
			return "", err
		}
		code := strings.Join(strings.Fields(answer), "")
		wait := resendAfter - time.Since(sentAt)
		switch {
		case code == otherTime:
			return "", errOtherTime
		case code == otherPhone:
			return "", errOtherPhone
		case code == "" && wait > 0:
			d.say("code-too-soon", int(wait.Seconds())+1)
		case code == "", sixDigits.MatchString(code):
			return code, nil
		default:
			d.say("code-shape")
		}
	}
}
