package owner

import (
	"html/template"
	"slices"
	"strings"
)

// commonSettings is how many of the settings' pages are always linked. The rest are folded away.
const commonSettings = 4

// settingsPages are the second row of links, under the last tab. Each is at /panel/NAME.
func settingsPages() []string {
	return []string{"services", "hours", "staff", "business", "photos", "ratings", "share", "access", "delivery", "feed", "phones", "strangers"}
}

type tab struct {
	Path, Word      string
	Current, IsRare bool
}

// Nav is the head of every page: the business's name, the tabs and signing out.
func (req *Request) Nav() (template.HTML, error) {
	name := req.Listing.Name
	if !req.IsOwner() {
		name = req.NameOf(req.signIn.GetStaff()) + " · " + name
	}
	tabs, settings := req.tabs()
	html, err := req.pages.Render("nav", req.View(map[string]any{
		"Business": req.Business, "Name": name, "Tabs": tabs, "Settings": settings, "Suspended": req.Listing.Suspended,
	}))
	return template.HTML(html), err //nolint:gosec // html/template has escaped it
}

// tabs are the pages that the sign-in may open. The settings are listed only on one of them.
func (req *Request) tabs() (tabs, settings []tab) {
	section := req.section()
	isSetting := slices.Contains(settingsPages(), section)
	tabs = []tab{{Path: home, Word: "tab.agenda", Current: !isSetting && section != "customers" && section != "results"}}
	if req.OnlyStaff == "" {
		tabs = append(tabs, tabOf("customers", section))
	}
	if !req.IsOwner() {
		return tabs, nil
	}
	tabs = append(tabs, tabOf("results", section), tab{Path: home + "/services", Word: "tab.settings", Current: isSetting})
	if isSetting {
		for i, name := range settingsPages() {
			link := tabOf(name, section)
			link.IsRare = i >= commonSettings
			settings = append(settings, link)
		}
	}
	return tabs, settings
}

func tabOf(name, section string) tab {
	return tab{Path: home + "/" + name, Word: "tab." + name, Current: name == section}
}

// section names the tab, or the page of the settings, to which the request belongs.
func (req *Request) section() string {
	rest := strings.TrimPrefix(req.path, home+"/")
	if rest == "upload/prices" || strings.HasPrefix(rest, "resources") {
		return "services"
	}
	section, _, _ := strings.Cut(rest, "/")
	return section
}
