package pricelist

import (
	"math/bits"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
)

// set has a bit for each treatment, or each value, of one trade.
type set [lexicon.MaxTerms / 64]uint64

func (s *set) add(index int) { s[index/64] |= 1 << (index % 64) }

func (s set) has(index int) bool { return s[index/64]&(1<<(index%64)) != 0 }

func (s set) meets(other set) bool { return s[0]&other[0]|s[1]&other[1] != 0 }

func (s set) union(other set) set { return set{s[0] | other[0], s[1] | other[1]} }

func (s set) without(other set) set { return set{s[0] &^ other[0], s[1] &^ other[1]} }

func (s set) size() int { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

func setOf(indexes []int) (s set) {
	for _, index := range indexes {
		s.add(index)
	}
	return s
}
