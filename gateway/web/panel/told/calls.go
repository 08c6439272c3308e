package told

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// NeedsCall reports whether the [Notice] of a changed entry leaves the business something to do.
func NeedsCall(entry *ledgerv1.Entry) bool { return describe("en", entry, true).IsWarning }
