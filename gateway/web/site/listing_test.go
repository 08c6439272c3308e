package site_test

import (
	"context"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/gateway/web/site"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// nextFreeBroker answers with a function.
type nextFreeBroker struct {
	absentBroker
	answer func(context.Context) (map[string]*brokerv1.NextFree, error)
}

func (b nextFreeBroker) ListNextFree(ctx context.Context, _ *brokerv1.ListNextFreeRequest, _ ...grpc.CallOption) (*brokerv1.ListNextFreeResponse, error) {
	starts, err := b.answer(ctx)
	return &brokerv1.ListNextFreeResponse{Starts: starts}, err
}

func freeAt(start string) nextFreeBroker {
	return nextFreeBroker{answer: func(context.Context) (map[string]*brokerv1.NextFree, error) {
		return map[string]*brokerv1.NextFree{"salon": {Service: "cut", Start: start, Price: money.Amount(9500).Proto()}}, nil
	}}
}

func hairdresser(id, town string) *market.Business {
	return &market.Business{ID: id, Name: id, Town: town, Services: salon("Strzyżenie").Current().Business("salon").Services}
}

func startWith(t *testing.T, businesses ...*market.Business) fixture {
	t.Helper()
	return start(t, func(c *site.Config) { c.Market = replica.Fixed(market.New(businesses...)) })
}

// crawl follows the links of listings from a page, and gives the ids of the businesses that they name.
func (f fixture) crawl(from, accept string) (ids []string) {
	listings, businesses := regexp.MustCompile(`/(?:miasta|branze)[\w/-]*\?lang=pl(?:&(?:amp;)?page=\d+)?`), regexp.MustCompile(`/firma/([\w-]+)`)
	queue := []string{from}
	for i := 0; i < len(queue); i++ {
		body := f.text(queue[i], "Accept", accept)
		for _, link := range listings.FindAllString(body, -1) {
			if next := html.UnescapeString(link); !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
		for _, match := range businesses.FindAllStringSubmatch(body, -1) {
			ids = append(ids, match[1])
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func TestLinksReachEveryListedBusiness(t *testing.T) {
	t.Parallel()
	var businesses []*market.Business
	var ids []string
	towns := slices.Concat(slices.Repeat([]string{"Łódź"}, 85), []string{"Św. Anna", "Św Anna", "Київ", "a/b?c"})
	for i := range 125 {
		towns = append(towns, fmt.Sprint("Wieś ", i))
	}
	for i, town := range towns {
		ids = append(ids, fmt.Sprintf("b%03d", i))
		businesses = append(businesses, hairdresser(ids[i], town))
	}
	suspended, alone := hairdresser("suspended", "Łódź"), hairdresser("alone", "Pustkowie")
	suspended.Suspended, alone.Suspended = true, true
	hub := startWith(t, append(businesses, suspended, alone)...)
	for _, accept := range []string{"text/html", "text/markdown"} {
		testbed.Same(t, accept, hub.crawl("/", accept), ids)
	}
	sitemap := hub.text("/sitemap.xml")
	expect(t, sitemap, true, "/miasta</loc>", "/miasta/lodz</loc>", "/miasta/sw_2e-anna/hairdresser</loc>", "/branze</loc>", "/branze/hairdresser</loc>")
	expect(t, sitemap+hub.text("/miasta"), false, "pustkowie")
	expect(t, hub.text("/miasta/lodz?page=2&lang=en&utm=x"), true,
		`rel="canonical" href="`+base+`/miasta/lodz?lang=en&amp;page=2"`, "Page 2 of 5", `href="?lang=pl&amp;page=2"`, "85 businesses")
}

func TestAListingShowsWhatIsPublicInBothForms(t *testing.T) {
	t.Parallel()
	hub := start(t, func(c *site.Config) {
		c.Broker = freeAt("2031-03-11T16:30:00+01:00")
		c.Market.Current().Business("salon").Rating = market.NewRating(3, 14)
	})
	alternate := regexp.MustCompile(`rel="alternate" type="text/markdown" href="([^"]+)"`)
	for _, path := range []string{"/miasta", "/miasta/lodz", "/miasta/lodz/hairdresser", "/branze", "/branze/hairdresser"} {
		shown := hub.do(http.MethodGet, path, "Accept-Language", "en")
		expect(t, shown.Header().Get("Vary"), true, "Accept, Accept-Language")
		markdown := hub.text(path, "Accept", "text/markdown", "Accept-Language", "en")
		testbed.Same(t, path, hub.text(html.UnescapeString(alternate.FindStringSubmatch(shown.Body.String())[1])), markdown)
		expect(t, shown.Body.String()+markdown, false, "secret", "61.37", "browse.")
	}
	for _, body := range []string{html.UnescapeString(hub.text("/miasta/lodz")), hub.text("/miasta/lodz/hairdresser?format=md")} {
		expect(t, body, true, "Salon Ola", "Piotrkowska 1", "od 80,00 zł", "ocena 4,7 na 5", "3 oceny", "firma fikcyjna",
			"wtorek, 11 marca, 16:30", "od 95,00 zł", "/firma/salon?date=2031-03-11&lang=pl&service=cut")
	}
}

func TestAListingKeepsOutsideTextAsText(t *testing.T) {
	t.Parallel()
	const text = "</script><b>[a](b)*"
	business := salon(text).Current().Business("salon")
	business.Town, business.Address, business.District = text, text, text
	hub := start(t, func(c *site.Config) {
		c.Market, c.Broker = replica.Fixed(market.New(business)), freeAt("2031-03-11T16:30:00+01:00")
	})
	town := "/miasta/" + market.TownSlug(text)
	for _, path := range []string{"/", "/miasta", town, town + "/hairdresser", "/branze/hairdresser"} {
		expect(t, hub.text(path), true, html.EscapeString(text))
		expect(t, hub.text(path), false, "<b>")
		expect(t, hub.text(path+"?format=md"), true, `\</script\>\<b\>\[a\](b)\*`)
		expect(t, hub.text(path+"?format=md"), false, "<b>", "[a]")
	}
}

func TestTownsAreInPolishOrder(t *testing.T) {
	t.Parallel()
	hub := startWith(t, hairdresser("a", "Łódź"), hairdresser("b", "Mielec"), hairdresser("c", "Lublin"))
	for _, path := range []string{"/miasta", "/branze/hairdresser"} {
		towns := regexp.MustCompile("Łódź|Mielec|Lublin").FindAllString(hub.text(path+"?format=md"), -1)
		testbed.Same(t, path, towns, []string{"Lublin", "Łódź", "Mielec"})
	}
}

func TestAListingHasOneAddress(t *testing.T) {
	t.Parallel()
	hub := start(t)
	for typed, want := range map[string]string{
		"/miasta/": "/miasta", "/miasta/%C5%81%C3%B3d%C5%BA?lang=en": "/miasta/lodz?lang=en", "/miasta/LODZ/hairdresser/": "/miasta/lodz/hairdresser",
	} {
		testbed.Same(t, typed, hub.do(http.MethodGet, typed).Header().Get("Location"), want)
	}
	for path, cause := range map[string]string{
		"/miasta/nigdzie": "in this town", "/miasta/_": "in this town", "/miasta/lodz/vet": "of this trade", "/branze/vet": "of this trade",
		"/miasta?page=2": "from 1 to 1", "/miasta/lodz?page=0": "from 1 to 1", "/branze?page=x": "from 1 to 1",
	} {
		refused := hub.do(http.MethodGet, path)
		testbed.Same(t, path, refused.Code, http.StatusNotFound)
		expect(t, refused.Body.String(), true, cause)
	}
	expect(t, startWith(t).text("/miasta"), true, "Nie ma tu jeszcze żadnej firmy")
}

func TestListingsGoOnWithoutAHangingBrokerAndCallItInTurn(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var calls atomic.Int32
		hub := start(t, func(c *site.Config) {
			c.Broker = nextFreeBroker{answer: func(ctx context.Context) (map[string]*brokerv1.NextFree, error) {
				calls.Add(1)
				<-ctx.Done()
				return nil, ctx.Err()
			}}
		})
		var readers sync.WaitGroup
		began := time.Now()
		for range 5 {
			readers.Go(func() {
				body := hub.do(http.MethodGet, "/miasta/lodz").Body.String()
				expect(t, body, true, "Salon Ola")
				expect(t, body, false, "wolny termin")
			})
		}
		synctest.Wait()
		testbed.Same(t, "calls at once", calls.Load(), int32(1))
		readers.Wait()
		testbed.Same(t, "the wait", time.Since(began), 400*time.Millisecond)
	})
}
