package apijson_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/dynamicpb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// declare builds a message type M from the text form of its descriptor's fields.
func declare(t *testing.T, body string) protoreflect.MessageDescriptor {
	t.Helper()
	file := &descriptorpb.FileDescriptorProto{}
	testbed.Must(t, prototext.Unmarshal([]byte(`name: "m.proto" syntax: "proto3" message_type {name: "M" `+body+`}`), file))
	built, err := protodesc.NewFile(file, nil)
	testbed.Must(t, err)
	return built.Messages().Get(0)
}

// everyKind has a list named for each kind, a map, itself, and a oneof of scalars.
func everyKind(t *testing.T) protoreflect.MessageDescriptor {
	t.Helper()
	var body strings.Builder
	for i, kind := range strings.Fields("double float int32 sint32 sfixed32 int64 sint64 sfixed64 uint32 fixed32 uint64 fixed64 bool string bytes") {
		fmt.Fprintf(&body, `field {name: %q number: %d label: LABEL_REPEATED type: TYPE_%s} `, kind, i+1, strings.ToUpper(kind))
	}
	return declare(t, body.String()+`
		field {name: "names" number: 20 label: LABEL_REPEATED type: TYPE_MESSAGE type_name: ".M.NamesEntry"}
		nested_type {name: "NamesEntry" options {map_entry: true}
			field {name: "key" number: 1 label: LABEL_OPTIONAL type: TYPE_INT32}
			field {name: "value" number: 2 label: LABEL_OPTIONAL type: TYPE_STRING}}
		field {name: "next" number: 21 type: TYPE_MESSAGE type_name: ".M"}
		oneof_decl {name: "either"}
		field {name: "left" number: 22 type: TYPE_INT32 oneof_index: 0}
		field {name: "right" number: 23 type: TYPE_STRING oneof_index: 0}`)
}

func TestEveryKindIsWrittenAsItWasRead(t *testing.T) {
	t.Parallel()
	const members = `"double":[51.757,-0.5],"float":[0.1],"int32":[-2147483648],"sint32":[-1],"sfixed32":[-2],` +
		`"int64":[-9223372036854775808],"sint64":[-3],"sfixed64":[-4],"uint32":[4294967295],"fixed32":[5],` +
		`"uint64":[18446744073709551615],"fixed64":[6],"bool":[true,false],"string":["ż"],"bytes":["AP8=",""],"names":{"-1":"a","2":"b"}`
	const body = `{` + members + `,"next":{` + members + `,"right":""},"left":0}`
	kind := everyKind(t)
	testbed.Must(t, apijson.CheckRequest(kind))
	testbed.Must(t, apijson.CheckResponse(kind))
	message := dynamicpb.NewMessage(kind)
	testbed.Must(t, apijson.Unmarshal([]byte(body), message))
	testbed.Same(t, "JSON", string(apijson.Marshal(message)), body)
}

func TestAValueThatItsKindCannotHoldIsRefused(t *testing.T) {
	t.Parallel()
	kind := everyKind(t)
	for body, want := range map[string]string{
		`{"double":[1e999]}`:           "double.0: must be a number that fits in 64 bits",
		`{"float":[1e39]}`:             "float.0: must be a number that fits in 32 bits",
		`{"double":["NaN"]}`:           "double.0: must be a number",
		`{"sint32":[1.5]}`:             "sint32.0: must be a whole number",
		`{"uint32":[4294967296]}`:      "uint32.0: must be a whole number from 0",
		`{"uint64":[-1]}`:              "uint64.0: must be a whole number from 0",
		`{"bytes":["*"]}`:              "bytes.0: must be base64",
		`{"names":[]}`:                 "names: must be an object",
		`{"names":{"x":"a"}}`:          "names.x: must be a whole number",
		`{"names":{"1":null}}`:         "names.1: must be a string, not null",
		`{"names":{"1":"a","01":"b"}}`: "names.01: repeats a key",
		`{"left":1,"right":"a"}`:       "right: cannot be given together with left",
		strings.Repeat(`{"next":`, 99): "is nested more than 64 levels deep",
	} {
		if err := apijson.Unmarshal([]byte(body), dynamicpb.NewMessage(kind)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", body, err, want)
		}
	}
}

func TestANumberThatJSONLacksIsNull(t *testing.T) {
	t.Parallel()
	for _, number := range []float64{math.NaN(), math.Inf(-1)} {
		testbed.Same(t, "JSON", string(apijson.Marshal(wrapperspb.Double(number))), `{"value":null}`)
	}
}

func TestATypeWithoutAJSONFormIsRefusedByName(t *testing.T) {
	t.Parallel()
	line := (&brokerv1.StreamRoundResponse{}).ProtoReflect().Descriptor()
	testbed.Must(t, apijson.CheckResponse(line))
	if err := apijson.CheckRequest(line); err == nil || !strings.Contains(err.Error(), "StreamRoundResponse.type") {
		t.Errorf("a tagged oneof in a request: got %v", err)
	}
	clash := declare(t, `
		nested_type {name: "Inner" field {name: "id" number: 1 type: TYPE_STRING}}
		field {name: "id" number: 1 type: TYPE_STRING}
		oneof_decl {name: "type"}
		field {name: "inner" number: 2 type: TYPE_MESSAGE type_name: ".M.Inner" oneof_index: 0}`)
	if err := apijson.CheckResponse(clash); err == nil || !strings.Contains(err.Error(), `M.id and M.type would both write the JSON member "id"`) {
		t.Errorf("a name that is written twice: got %v", err)
	}
}
