package apijson

import (
	"fmt"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// CheckRequest fails for a message type that [Unmarshal] cannot read: one that
// holds a tagged oneof. Call it at start for each type that will be read.
func CheckRequest(message protoreflect.MessageDescriptor) error {
	return eachMessage(message, map[protoreflect.FullName]bool{}, func(message protoreflect.MessageDescriptor) error {
		for i := range message.Fields().Len() {
			if field := message.Fields().Get(i); IsTagged(field) {
				return fmt.Errorf("%s: a oneof of messages cannot be read from JSON; use optional fields", field.ContainingOneof().FullName())
			}
		}
		return nil
	})
}

// CheckResponse fails for a message type whose JSON could have a name twice in one
// object, because of a tagged oneof. Call it at start for each type that will be written.
func CheckResponse(message protoreflect.MessageDescriptor) error {
	return eachMessage(message, map[protoreflect.FullName]bool{}, checkNames)
}

func checkNames(message protoreflect.MessageDescriptor) error {
	// owners has, for each name, the field or the oneof that writes it.
	owners := map[string]protoreflect.FullName{}
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		owner, names := field.FullName(), []string{field.JSONName()}
		if IsTagged(field) {
			owner = field.ContainingOneof().FullName()
			var err error
			names, err = namesOfChoice(field)
			if err != nil {
				return err
			}
		}
		for _, name := range names {
			if earlier, taken := owners[name]; taken && earlier != owner {
				return fmt.Errorf("%s and %s would both write the JSON member %q", earlier, owner, name)
			}
			owners[name] = owner
		}
	}
	return nil
}

// namesOfChoice lists the members that one choice of a tagged oneof adds to its object.
func namesOfChoice(choice protoreflect.FieldDescriptor) ([]string, error) {
	tag := string(choice.ContainingOneof().Name())
	names, fields := []string{tag}, choice.Message().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		if IsTagged(field) {
			return nil, fmt.Errorf("%s: a choice of a oneof cannot have a oneof of messages itself", choice.FullName())
		}
		if field.JSONName() == tag {
			return nil, fmt.Errorf("%s and its oneof would both write the JSON member %q", field.FullName(), tag)
		}
		names = append(names, field.JSONName())
	}
	return names, nil
}

// eachMessage checks a message type, and every type that it holds, once.
func eachMessage(message protoreflect.MessageDescriptor, seen map[protoreflect.FullName]bool, check func(protoreflect.MessageDescriptor) error) error {
	if message == nil || seen[message.FullName()] {
		return nil
	}
	seen[message.FullName()] = true
	if err := check(message); err != nil {
		return err
	}
	for i := range message.Fields().Len() {
		if err := eachMessage(message.Fields().Get(i).Message(), seen, check); err != nil {
			return err
		}
	}
	return nil
}
