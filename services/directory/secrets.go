package directory

import (
	"cmp"
	"crypto/rand"
	"encoding/base64"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// settleSecret gives an edited endpoint its secret: a new one if asked, else
// the one that it came with, else the stored one, else a new one.
func settleSecret(edited, stored *directoryv1.Endpoint, renew bool) {
	if edited == nil {
		return
	}
	edited.Secret = cmp.Or(edited.GetSecret(), stored.GetSecret())
	if renew || edited.GetSecret() == "" {
		edited.Secret = newSecret()
	}
}

// newSecret makes a Standard Webhooks key.
func newSecret() string {
	var key [32]byte
	rand.Read(key[:])
	return "whsec_" + base64.StdEncoding.EncodeToString(key[:])
}
