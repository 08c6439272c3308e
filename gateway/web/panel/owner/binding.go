package owner

import (
	"html/template"
	"net/http"
	"regexp"
)

// A browser is signed in to one business at a time, but its tabs may still show another's.
// So each form names the business that it was drawn for, and any other refuses it.
const businessField = "business"

// postedForm matches an opening tag. Users' text cannot: html/template has escaped its "<" and ">".
var postedForm = regexp.MustCompile(`<form [^>]*method="post"[^>]*>`)

var errOtherBusiness = &pageRefusal{http.StatusConflict, "other-business"}

// bindForms adds the field to every form of a page, so that no template can forget it.
func (req *Request) bindForms(html []byte) []byte {
	field := `<input type="hidden" name="` + businessField + `" value="` + template.HTMLEscapeString(req.Business) + `">`
	return postedForm.ReplaceAll(html, []byte("${0}"+field))
}

// checkBinding refuses a request that names another business than the one signed in.
func (req *Request) checkBinding(r *http.Request) error {
	if named := r.Form.Get(businessField); named != "" && named != req.Business {
		return errOtherBusiness
	}
	return nil
}
