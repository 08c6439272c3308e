package share

import (
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestOnlyAnAddressThatCustomersCanReachIsPublic(t *testing.T) {
	t.Parallel()
	for base, want := range map[string]bool{
		"http://127.0.0.1:8080": true, "http://[::1]:8080": true, "http://localhost:8080": true, "http://192.168.1.4": true,
		"http://hub": true, "http://hub.local": true, "": true,
		"https://hub.example": false, "https://local.example.pl": false, "http://203.0.113.7": false,
	} {
		testbed.Same(t, base+" is local", isLocal(base+"/firma/luna"), want)
	}
}
