package market

import "reflect"

// ChangedSince lists the entries that an earlier market lacks, or has in another version.
// It skips the shards that the two share, so one edit costs little in a large market.
func (m *Market) ChangedSince(earlier *Market) (changed []*Entry) {
	for i, shard := range &m.shards {
		if reflect.ValueOf(shard).Pointer() == reflect.ValueOf(earlier.shards[i]).Pointer() {
			continue
		}
		for id, entry := range shard {
			if earlier.shards[i][id] != entry {
				changed = append(changed, entry)
			}
		}
	}
	return changed
}
