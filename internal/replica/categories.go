package replica

import (
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Categories gives the heading of each of a business's services in its price list, by
// the service's id. A market that was not read from a directory has none.
func Categories(current *market.Market, id string) (map[string]string, error) {
	packed, isPacked := current.SourceOf(id).(*packedBusiness)
	categories := map[string]string{}
	if !isPacked {
		return categories, nil
	}
	encoded := packed.data
	if packed.dictionary != nil {
		var err error
		encoded, err = packed.dictionary.Decode(nil, packed.data)
		if err != nil {
			return nil, err
		}
	}
	listed := new(directoryv1.Business)
	if err := proto.Unmarshal(encoded, listed); err != nil {
		return nil, err
	}
	for _, service := range listed.GetServices() {
		categories[service.GetId()] = service.GetCategory()
	}
	return categories, nil
}
