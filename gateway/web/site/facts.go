package site

import (
	"maps"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/intenthub/intenthub/gateway/api"
	"github.com/intenthub/intenthub/gateway/profile"
	"github.com/intenthub/intenthub/gateway/schema"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
)

const (
	companyPath    = "/api/company.json"
	statusPath     = "/status.json"
	openAPIPath    = "/openapi.json"
	apiCatalogPath = "/.well-known/api-catalog"
	serverCardPath = "/.well-known/mcp/server-card.json"
	agentCardPath  = "/.well-known/agent-card.json"
	agentsPath     = "/dla-agentow"
	developersPath = "/developers/"
	guestbookPath  = "/goscie"
	businessPath   = "/firma/"
	sitemapPath    = "/sitemap.xml"
	notesPath      = "/notes/"
)

// facts is what every document and page is written from.
type facts struct {
	*profile.Profile
	Base     string
	Index    []section
	Tools    []Tool
	Routes   []route
	Budgets  map[string]budget.Policy
	Problems []*apierror.Error
	// Current and Legacy are the versions of MCP.
	Current string
	Legacy  []string
}

// section is a part of sources/index.yaml, the list of the hub's addresses.
type section struct {
	Title string
	Links []link
}

type link struct {
	Path, Name, About string
	// Resource is the media type under which MCP offers it, if it does.
	Resource string
}

type route struct {
	Path, About string
	Budgets     []string
}

func gatherFacts(config Config) (*facts, error) {
	f := &facts{
		Profile: config.Profile, Base: config.Base, Tools: config.Tools, Budgets: config.Budgets, Problems: apierror.All(),
		Current: "2026-07-28", Legacy: []string{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"},
	}
	methods := api.Routes()
	for _, path := range slices.Sorted(maps.Keys(methods)) {
		method := methods[path]
		spent := slices.Concat(method.Access.GetSpends(), method.Access.GetMaySpend())
		if method.Access.GetBookingSequence() || method.Access.GetPaysApi() {
			spent = slices.Insert(spent, 0, budget.API)
		}
		f.Routes = append(f.Routes, route{path, schema.Comment(method.MethodDescriptor), spent})
	}
	index, err := files.ReadFile("sources/index.yaml")
	if err != nil {
		return nil, err
	}
	return f, yaml.Unmarshal(index, &f.Index)
}

// in has the operator's texts in a language.
func (f *facts) in(language string) *facts {
	translated := *f
	translated.Profile = f.In(language)
	return &translated
}

// period writes a duration without its zero parts: "1h", "10m".
func period(d time.Duration) string {
	text := d.String()
	if d%time.Minute == 0 {
		text = strings.TrimSuffix(text, "0s")
	}
	if d%time.Hour == 0 {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}
