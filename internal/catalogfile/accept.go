package catalogfile

import (
	"regexp"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Accept is the one validation of a business, whichever way it arrives. It
// returns a tidied copy to store, and every fault in it. A copy without faults
// is one that [replica.NewBusiness] can read.
func Accept(lex *lexicon.Lexicon, given *directoryv1.Business) (*directoryv1.Business, []*directoryv1.Fault) {
	business, c := new(directoryv1.Business), checker{lex: lex, hosted: given.GetAgent() == nil}
	proto.Merge(business, given)
	tidy(business.ProtoReflect())
	c.profile(business)
	c.publicDetails(business)
	c.endpoint("webhook", business.GetWebhook())
	c.endpoint("agent", business.GetAgent())
	c.calendar(business)
	c.services(business.GetServices())
	if c.hosted {
		c.staff(business)
		c.resources(business)
		c.terms(business)
		c.classes(business)
	} else {
		c.ownAgent(business)
	}
	if size := proto.Size(business); size > MaxBusinessBytes {
		c.fault("", "takes %d KiB, and the most is %d", size>>10+1, MaxBusinessBytes>>10)
	}
	return business, c.faults
}

func (c *checker) profile(business *directoryv1.Business) {
	c.id("id", business.GetId())
	c.required("name", business.GetName(), maxName)
	c.required("town", business.GetTown(), maxTown)
	c.given("address", business.GetAddress(), maxAddress)
	if zone := business.GetTimezone(); c.given("timezone", zone, maxCode) && !isZone(zone) {
		c.fault("timezone", "%q is not an IANA zone such as %s", zone, market.DefaultTimezone)
	}
	if email := business.GetEmail(); c.given("email", email, maxEmail) && !contact.IsEmail(email) {
		c.fault("email", "%.60q is not an address such as ola@example.com", email)
	}
	if language := business.GetLanguage(); c.given("language", language, maxCode) && language != "pl" && language != "en" {
		c.fault("language", "must be pl or en, not %q", language)
	}
}

// zoneName leaves out the names that load on one machine and not on another,
// such as "localtime" and "posix/Europe/Warsaw".
var zoneName = regexp.MustCompile(`^[A-Z][\w+-]*(/[A-Z][\w+-]*)*$`)

func isZone(name string) bool {
	if name == "Local" || !zoneName.MatchString(name) {
		return false
	}
	_, err := market.Zone(name)
	return err == nil
}
