// Package openapi describes the hub's HTTP interface in OpenAPI 3.1. The JSON
// routes, their rules, budgets and errors come from the declarations that the
// hub itself runs on. The rest is in frame.yaml.
package openapi

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"

	"go.yaml.in/yaml/v3"

	"github.com/intenthub/intenthub/gateway/api"
	"github.com/intenthub/intenthub/internal/platform/budget"
)

//go:embed frame.yaml
var frame []byte

// Config is what differs from one hub to the next.
type Config struct {
	// Base is the hub's origin. If it is empty, links are relative.
	Base string
	// Title names the hub.
	Title string
	// Budgets are the policies in force, by name.
	Budgets map[string]budget.Policy
}

type object = map[string]any

type document struct {
	OpenAPI      string            `json:"openapi"`
	Info         object            `json:"info"`
	Servers      []object          `json:"servers"`
	ExternalDocs object            `json:"externalDocs"`
	Security     []object          `json:"security"`
	Paths        object            `json:"paths"`
	Components   map[string]object `json:"components"`
}

// Document renders the description as JSON. The same config gives the same bytes.
func Document(config Config) ([]byte, error) {
	var doc document
	if err := yaml.Unmarshal(frame, &doc); err != nil {
		return nil, fmt.Errorf("openapi: frame.yaml: %w", err)
	}
	doc.Info["title"] = config.Title
	doc.ExternalDocs = object{"url": config.Base + "/developers/"}
	if config.Base != "" {
		doc.Servers = []object{{"url": config.Base}}
	}
	doc.Components["schemas"]["ErrorCode"] = errorCodes()
	maps.Copy(doc.Components["responses"], doc.refusals())
	for path, method := range api.Routes() {
		doc.Paths[path] = object{"post": doc.operation(method, config.Budgets)}
	}
	return json.Marshal(doc)
}

func ref(kind, name string) object {
	return object{"$ref": "#/components/" + kind + "/" + name}
}

// rateHeaders refers to each header that describes a client's budgets.
func (d *document) rateHeaders() object {
	headers := object{}
	for name := range d.Components["headers"] {
		headers[name] = ref("headers", name)
	}
	return headers
}
