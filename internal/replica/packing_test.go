package replica

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func TestAPackedBusinessComesBackWholeAndKeepsItsPointerWhileHeld(t *testing.T) {
	t.Parallel()
	packer := newPacker()
	var listed []*directoryv1.Business
	var entries []*market.Entry
	for i := range 2 * keptUnpacked {
		business := &directoryv1.Business{
			Id: fmt.Sprint("s", i), Town: "Łódź",
			Services: []*directoryv1.Service{{Id: "cut", Name: fmt.Sprint("Strzyżenie ", i), Trade: "hairdresser", Price: "80"}},
		}
		entry, err := packer.pack(business, status{})
		testbed.Must(t, err)
		listed, entries = append(listed, business), append(entries, entry)
	}
	testbed.Same(t, "the later ones are compressed", packer.dictionaries["hairdresser"].ready != nil, true)
	packed := market.New().With(entries)
	held := packed.Business("s0")
	for _, business := range listed {
		want, err := NewBusiness(business)
		testbed.Must(t, err)
		testbed.Same(t, business.GetId()+" is whole", reflect.DeepEqual(packed.Business(business.GetId()), want), true)
	}
	runtime.GC()
	testbed.Same(t, "the held pointer stays", packed.Business("s0") == held, true)
	testbed.Same(t, "one that was let go", packed.Business("s1").Services[0].Name, "Strzyżenie 1")
}
