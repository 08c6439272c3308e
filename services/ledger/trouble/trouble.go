// Package trouble has the codes by which an owner is told what is failing, and why. Pages put them into words.
package trouble

import "net/http"

// The channels.
const (
	Webhook      = "webhook"
	BusinessMail = "business-mail"
	CustomerMail = "customer-mail"
	Text         = "text"
	Calendar     = "calendar"
)

// The causes that lie with a webhook's or a calendar's server.
const (
	Unreachable      = "unreachable"
	ForbiddenAddress = "forbidden-address" // it is not public, or not https
	Denied           = "denied"
	NotFound         = "not-found"
	Gone             = "gone" // a webhook has asked to be called no more
	ServerError      = "server-error"
	Rejected         = "rejected" // with any other answer
	Unreadable       = "unreadable"
	UnclearEvents    = "unclear-events"
)

// The causes of mail and texts that do not arrive.
const (
	AddressRefused = "address-refused"
	HubDown        = "hub-down"  // the hub's mail server or gateway fails
	HubLimit       = "hub-limit" // today's texts are used up
	Late           = "late"      // it still waits, on any channel
)

// OfStatus is the cause that an HTTP status, other than a success, stands for.
func OfStatus(status int) string {
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return Denied
	case status == http.StatusNotFound, status == http.StatusGone:
		return NotFound
	case status == http.StatusTooManyRequests, status >= http.StatusInternalServerError:
		return ServerError
	default:
		return Rejected
	}
}
