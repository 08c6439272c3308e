package schema

import (
	_ "embed"
	"strings"
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"
)

// described is the hub's protos with their comments, which generated Go code
// drops. `make generate` writes it.
//
//go:embed protos.binpb
var described []byte

// Comment is the comment above a declaration in its proto, on one line. It is
// empty for a declaration that the embedded descriptors lack.
func Comment(descriptor protoreflect.Descriptor) string {
	return comments()[descriptor.FullName()]
}

// comments keeps only the text, so that the descriptors can be collected.
var comments = sync.OnceValue(func() map[protoreflect.FullName]string {
	var set descriptorpb.FileDescriptorSet
	var files *protoregistry.Files
	err := proto.Unmarshal(described, &set)
	if err == nil {
		files, err = protodesc.FileOptions{AllowUnresolvable: true}.NewFiles(&set)
	}
	if err != nil {
		panic("schema: protos.binpb is damaged; run make generate: " + err.Error())
	}
	found := index{}
	files.RangeFiles(func(file protoreflect.FileDescriptor) bool {
		addAll(found, file.Messages())
		addAll(found, file.Enums())
		addAll(found, file.Services())
		return true
	})
	return found
})

type index map[protoreflect.FullName]string

type list[D protoreflect.Descriptor] interface {
	Len() int
	Get(i int) D
}

func addAll[D protoreflect.Descriptor](found index, declarations list[D]) {
	for i := range declarations.Len() {
		found.add(declarations.Get(i))
	}
}

func (found index) add(descriptor protoreflect.Descriptor) {
	comment := descriptor.ParentFile().SourceLocations().ByDescriptor(descriptor).LeadingComments
	found[descriptor.FullName()] = strings.Join(strings.Fields(comment), " ")
	switch parent := descriptor.(type) {
	case protoreflect.MessageDescriptor:
		addAll(found, parent.Fields())
		addAll(found, parent.Messages())
		addAll(found, parent.Enums())
	case protoreflect.EnumDescriptor:
		addAll(found, parent.Values())
	case protoreflect.ServiceDescriptor:
		addAll(found, parent.Methods())
	}
}
