// Package told says how a customer learns of a change that the business has made, or else whom to ring.
package told

import (
	"html/template"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// Notice is a paragraph about an entry that has just been added, moved or cancelled.
// It is empty where there is nothing to say, as for a block.
func Notice(language string, entry *ledgerv1.Entry, changed bool) template.HTML { return "" }
