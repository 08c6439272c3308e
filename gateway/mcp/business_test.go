package mcp

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func TestABusinessWithItsOwnAgentShowsNoPriceOrSecret(t *testing.T) {
	t.Parallel()
	business, err := replica.NewBusiness(&directoryv1.Business{
		Id: "garage", Name: "Garage", Town: "Kraków", Phone: "12 300 00 00", Email: "secret@example.com",
		Agent:    &directoryv1.Endpoint{Url: "https://secret.example", Secret: "secret"},
		Services: []*directoryv1.Service{{Id: "oil", Name: "Oil", Trade: "mechanic"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	got, err := json.Marshal(newPublicBusiness(business))
	const want = `"phone":"12 300 00 00","ownAgent":true,"timezone":"Europe/Warsaw","staff":[],"services":[{"id":"oil","name":"Oil"}]}`
	if err != nil || !strings.HasSuffix(string(got), want) || strings.Contains(string(got), "secret") {
		t.Errorf("got %s, %v", got, err)
	}
}
