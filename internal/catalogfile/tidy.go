package catalogfile

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/intenthub/intenthub/internal/domain/money"
)

// tidy trims and composes every text in a message, so that two that look the
// same are equal.
func tidy(message protoreflect.Message) {
	message.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		switch {
		case field.IsMap():
			for _, item := range value.Map().Range {
				tidy(item.Message())
			}
		case field.IsList():
			list := value.List()
			for i := range list.Len() {
				list.Set(i, tidyValue(field, list.Get(i)))
			}
		default:
			message.Set(field, tidyValue(field, value))
		}
		return true
	})
}

func tidyValue(field protoreflect.FieldDescriptor, value protoreflect.Value) protoreflect.Value {
	switch field.Kind() {
	case protoreflect.StringKind:
		text := strings.ReplaceAll(strings.TrimSpace(value.String()), "\r\n", "\n")
		return protoreflect.ValueOfString(norm.NFC.String(text))
	case protoreflect.MessageKind:
		tidy(value.Message())
	}
	return value
}

// typedPrice matches "80", "79,90" and "1 200 zł". Neither "1,200" nor "1.200"
// matches, since each has two readings.
var typedPrice = regexp.MustCompile(`^(\d+|\d{1,3}(?:\p{Zs}\d{3})+)(?:[.,](\d\d?))?\p{Zs}*(?i:zł|pln)?$`)

func parsePrice(text string) (money.Amount, error) {
	amount, err := money.Parse(text)
	if err == nil {
		return amount, nil
	}
	parts := typedPrice.FindStringSubmatch(text)
	if parts == nil {
		return 0, err
	}
	return money.Parse(strings.TrimSuffix(strings.Join(strings.Fields(parts[1]), "")+"."+parts[2], "."))
}
