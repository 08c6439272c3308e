package replica

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/klauspost/compress/s2"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	// keptUnpacked is how many of the latest unpacked businesses stay so, even if nobody else holds them.
	keptUnpacked = 4096
	// sampleBytes is the size of a trade's dictionary.
	sampleBytes = s2.MaxDictSize
)

// packer keeps businesses encoded and compressed, since most are not being asked
// at any one time. One goroutine packs at a time, and any number unpack.
type packer struct {
	dictionaries map[string]*dictionary // by trade

	unpacked      [keptUnpacked]atomic.Pointer[market.Business] // a ring
	unpackedCount atomic.Uint64
}

// dictionary is made of the first businesses of a trade, whose price lists the later ones largely repeat.
type dictionary struct {
	sample []byte
	ready  *s2.Dict // nil until the sample is full
}

// packedBusiness is one version of a business, and its [market.Source].
type packedBusiness struct {
	packer     *packer
	data       []byte
	dictionary *s2.Dict // nil if data is not compressed
	status     status

	mu       sync.Mutex
	unpacked weak.Pointer[market.Business]
}

// status is what the directory knows of a business beside its entry.
type status struct {
	suspended bool
	rating    *market.Rating
}

func statusOf(id string, page *directoryv1.ListChangesResponse) status {
	sum := page.GetRatings()[id]
	return status{suspended: slices.Contains(page.GetSuspended(), id), rating: market.NewRating(sum.GetCount(), sum.GetStars())}
}

func (s status) applyTo(business *market.Business) {
	business.Suspended, business.Rating = s.suspended, s.rating
}

func newPacker() *packer { return &packer{dictionaries: map[string]*dictionary{}} }

// pack fails for a business that cannot be read, so that unpacking never does.
func (p *packer) pack(listed *directoryv1.Business, status status) (*market.Entry, error) {
	business, err := NewBusiness(listed)
	if err != nil {
		return nil, err
	}
	encoded, err := proto.Marshal(listed)
	if err != nil {
		return nil, err
	}
	status.applyTo(business)
	packed := &packedBusiness{packer: p, status: status}
	packed.data, packed.dictionary = p.dictionaryFor(business).compress(encoded)
	return market.NewEntry(business, packed), nil
}

func (p *packer) dictionaryFor(business *market.Business) *dictionary {
	trade := ""
	if len(business.Services) > 0 {
		trade = business.Services[0].Trade
	}
	if p.dictionaries[trade] == nil {
		p.dictionaries[trade] = new(dictionary)
	}
	return p.dictionaries[trade]
}

// compress returns the data as it is, and no dictionary, while it is still gathering its sample.
func (d *dictionary) compress(data []byte) ([]byte, *s2.Dict) {
	if d.ready != nil {
		return slices.Clone(d.ready.Encode(nil, data)), d.ready // the clone has no spare capacity
	}
	d.sample = append(d.sample, data...)
	if len(d.sample) >= sampleBytes {
		d.ready = s2.MakeDict(d.sample, nil)
		d.sample = nil
	}
	return data, nil
}

// Business implements [market.Source].
func (b *packedBusiness) Business() *market.Business {
	b.mu.Lock()
	defer b.mu.Unlock()
	if business := b.unpacked.Value(); business != nil {
		return business
	}
	business, err := b.unpack()
	if err != nil {
		panic(fmt.Errorf("unpacking a business that was readable when it was packed: %w", err))
	}
	b.status.applyTo(business)
	b.unpacked = weak.Make(business)
	b.packer.unpacked[b.packer.unpackedCount.Add(1)%keptUnpacked].Store(business)
	return business
}

func (b *packedBusiness) unpack() (_ *market.Business, err error) {
	encoded := b.data
	if b.dictionary != nil {
		encoded, err = b.dictionary.Decode(nil, b.data)
		if err != nil {
			return nil, err
		}
	}
	listed := new(directoryv1.Business)
	if err := proto.Unmarshal(encoded, listed); err != nil {
		return nil, err
	}
	return NewBusiness(listed)
}
