package rpc

import (
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Method is an RPC as its proto declares it.
type Method struct {
	protoreflect.MethodDescriptor
	// Access is nil for a method that only the cluster token opens.
	Access *marketv1.Access
}

// Methods holds every RPC that is linked into the program, by a name such as
// "/intenthub.ledger.v1.LedgerService/Hold". Callers must not modify it.
var Methods = sync.OnceValue(func() map[string]Method {
	methods := map[string]Method{}
	protoregistry.GlobalFiles.RangeFiles(func(file protoreflect.FileDescriptor) bool {
		for i := range file.Services().Len() {
			service := file.Services().Get(i)
			for j := range service.Methods().Len() {
				method := service.Methods().Get(j)
				access := proto.GetExtension(method.Options(), marketv1.E_Access).(*marketv1.Access)
				methods["/"+string(service.FullName())+"/"+string(method.Name())] = Method{method, access}
			}
		}
		return true
	})
	return methods
})

// AccessOf says who may call a method and what it costs.
func AccessOf(method string) *marketv1.Access { return Methods()[method].Access }

// NewResponse returns an empty response of a method.
func NewResponse(method string) proto.Message {
	// A method in the registry has its messages there too.
	kind, _ := protoregistry.GlobalTypes.FindMessageByName(Methods()[method].Output().FullName())
	return kind.New().Interface()
}
