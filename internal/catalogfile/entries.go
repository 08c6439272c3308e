package catalogfile

import "go.yaml.in/yaml/v3"

// maxMergeDepth also ends a mapping that merges itself.
const maxMergeDepth = 16

// entry is one key of a mapping, and its value with any alias followed.
type entry struct {
	key, value *yaml.Node
}

// entries lists a mapping's own keys, and then those that "<<" brings in and
// that it does not have yet.
func (d *decoder) entries(node *yaml.Node, path string) []entry {
	c := collector{decoder: d, path: path, entries: make([]entry, 0, len(node.Content)/2), owners: map[string]int{}}
	c.collect(node, 0)
	return c.entries
}

type collector struct {
	*decoder
	path    string
	entries []entry
	visits  int
	owners  map[string]int // the visit that gave each key
}

func (c *collector) collect(node *yaml.Node, depth int) {
	c.visits++
	var merged []*yaml.Node
	for i := 0; i < len(node.Content); i += 2 {
		key, value := resolve(node.Content[i]), resolve(node.Content[i+1])
		switch owner := c.owners[key.Value]; {
		case !c.afford(key):
			return
		case key.Kind != yaml.ScalarNode:
			c.fault(key, c.path, "a key must be a word, not %s", describe(key))
		case key.Tag == mergeTag && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Tag == mergeTag:
			merged = append(merged, value)
		case owner == c.visits:
			c.fault(key, join(c.path, key.Value), "is given twice")
		case owner == 0:
			c.owners[key.Value] = c.visits
			c.entries = append(c.entries, entry{key, value})
		}
	}
	for _, source := range merged {
		c.merge(resolve(source), depth+1)
	}
}

func (c *collector) merge(source *yaml.Node, depth int) {
	switch {
	case !c.afford(source):
	case source.Kind != yaml.MappingNode:
		c.fault(source, join(c.path, "<<"), "must be keys with values, not %s", describe(source))
	case depth > maxMergeDepth:
		c.stop(source, `"<<" is nested over %d deep, or merges a mapping into itself`, maxMergeDepth)
	default:
		c.collect(source, depth)
	}
}
