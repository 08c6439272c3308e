package main

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/sms"
	"github.com/intenthub/intenthub/services/waiting/offers"
)

// Each setting is declared once, here. Its flag, its variable, its help and its
// row in docs/settings.md all come from that line.

// settings are those of `intenthub serve`.
type settings struct {
	publicSettings
	OpsListen      address  `default:"127.0.0.1:9464" help:"Where /healthz, /readyz and /metrics are served. Keep it private."`
	TrustedProxies networks `placeholder:"CIDR" help:"Networks whose X-Forwarded-For is believed, separated by commas."`

	operatorSettings
	CallerToken token   `help:"A token that opens only the booking sequence, for other internal gRPC callers."`
	IntentAddr  address `help:"Where the intent service runs, if not in this process."`
	BrokerAddr  address `help:"Where the broker runs, if not in this process."`
	LimiterAddr address `help:"Where the limiter runs, if not in this process."`
	SessionAddr address `help:"Where the session service runs, if not in this process."`

	databaseSettings
	RedisURL        string `placeholder:"URL" help:"Redis, as redis://, redis+sentinel:// or redis+cluster://, with rediss for TLS. Without it, this process's memory."`
	Catalog         string `placeholder:"FILE" help:"A YAML, JSON, CSV or XLSX file of businesses, imported at start."`
	CatalogEncoding string `placeholder:"NAME" help:"The encoding of that file, such as windows-1250, if it is not Unicode."`
	SiteDir         string `placeholder:"DIR" help:"The operator's company.yaml, terms.md, privacy.md and notes/. Without it, a built-in profile."`
	lexiconSettings

	AllowPrivateTargets networks `placeholder:"CIDR" help:"Networks that agents, webhooks and calendars may be in, over http too. Otherwise only public addresses are called, over https."`
	SMTPURL             string   `name:"smtp-url" placeholder:"URL" help:"The mail server: smtp://user:password@host:587 (STARTTLS, which only loopback may lack) or smtps://. Without it, mail waits until the visit is past."`
	SMTPHelo            string   `name:"smtp-helo" placeholder:"NAME" help:"The hub's name in EHLO. Without it, the host of PUBLIC_ORIGIN, or else the domain of the sender."`
	SMTPCAFile          string   `name:"smtp-ca-file" placeholder:"FILE" help:"PEM certificates that may sign the mail server's, besides the system's."`
	MailFrom            string   `placeholder:"ADDRESS" help:"The sender of the hub's mail, such as Rezerwacje <hub@example.com>."`

	SMSURL       string        `name:"sms-url" placeholder:"URL" help:"The SMS gateway: smsapi://TOKEN@HOST?from=NAME, twilio://SID:TOKEN@HOST?from=NUMBER, or the http(s) URL of a webhook. Without it, no phone is proven or texted."`
	SMSSecret    string        `name:"sms-secret" placeholder:"SECRET" help:"The Standard Webhooks secret that signs calls to an SMS webhook: whsec_ and at least 24 bytes in base64."`
	SMSCountries sms.Countries `name:"sms-countries" default:"PL" help:"The countries whose mobiles are texted, separated by commas."`
	SMSDaily     count         `name:"sms-daily" default:"2000" help:"The most texts in a day, by UTC. Codes may take half."`

	Negotiator   bool         `help:"Ask dearer bidders to meet each round's lowest price."`
	HoldTTL      period       `default:"10m" help:"How long a hold waits to be confirmed."`
	WaitHold     period       `default:"20m" help:"How long a freed time is held for someone who waits."`
	WaitHours    offers.Hours `default:"07:00-22:00" help:"When freed times are offered to those who wait, in the business's zone."`
	CalendarPoll period       `default:"5m" help:"How often outside calendars are read."`
	KeepContacts period       `default:"8760h" help:"How long contact details are kept: after a visit, an inquiry or an application."`
	SessionMiB   count        `name:"session-mib" default:"128" help:"The memory that sessions may take. Past it, the longest unused are dropped."`
	MaxRounds    count        `default:"512" help:"How many rounds one broker runs at once. Further ones get 503."`

	BudgetAPI             budget.Policy `name:"budget-api" default:"60/1m" help:"A client's calls to the booking routes."`
	BudgetBids            budget.Policy `default:"10/1m" help:"A client's rounds."`
	BudgetHolds           budget.Policy `default:"3/10m" help:"A client's new holds. The count is also the most that it may have unconfirmed."`
	BudgetCancels         budget.Policy `default:"5/10m" help:"A client's cancellations."`
	BudgetBookings        budget.Policy `default:"10/24h" help:"A client's confirmed bookings."`
	BudgetGuestbook       budget.Policy `default:"5/1h" help:"A client's guestbook entries."`
	BudgetKeys            budget.Policy `default:"5/1h" help:"A client's new agent keys."`
	BudgetInquiries       budget.Policy `default:"5/1h" help:"A client's new inquiries and applications to join."`
	BudgetHourly          budget.Policy `default:"100/1h" help:"A client's reads of /api/company.json and /status.json, in each fixed window."`
	BudgetMoves           budget.Policy `default:"5/10m" help:"A client's moves of bookings."`
	BudgetCodes           budget.Policy `default:"5/1h" help:"The codes and mailed links that a client may ask for."`
	BudgetPhoneCodes      budget.Policy `default:"3/1h" help:"The codes that one phone is sent."`
	BudgetPhoneCodesDaily budget.Policy `default:"10/24h" help:"The same, over a longer period."`
	BudgetStrangers       budget.Policy `default:"24/24h" help:"Hours of visits that customers with no proven phone may book at one business, for each member of its staff."`
	BudgetPanel           budget.Policy `default:"600/1m" help:"One sign-in's requests to the panel."`
	BudgetPanelMessages   budget.Policy `default:"200/24h" help:"The changes in one business's panel that mail or text someone. One that mails only the business counts a tenth."`
	BudgetUploads         budget.Policy `default:"60/1h" help:"The price lists and files of visits that one business previews or saves in its panel."`
	BudgetPhotos          budget.Policy `default:"60/1h" help:"The photos that one business uploads in its panel."`
	BudgetWaits           budget.Policy `default:"5/24h" help:"A client's new waits."`
	BudgetPerHold         budget.Policy `default:"60/1m" help:"The confirms, cancels and private pages of one hold, from clients that have spent BUDGET_API."`
	BudgetRequests        budget.Policy `default:"600/1m" help:"A client's calls that no other budget counts, static files aside."`
	TrustFactor           count         `default:"100" help:"How many times an address's budgets a trusted agent key gets."`
}

// publicSettings say where customers reach the hub.
type publicSettings struct {
	Listen       address `default:"127.0.0.1:8080" help:"The public HTTP address."`
	PublicOrigin origin  `env:"PUBLIC_ORIGIN" placeholder:"URL" help:"The base of every link that the hub hands out, such as https://hub.example.com."`
}

// base is the public origin, or else the hub's own address.
func (s *publicSettings) base() string {
	return cmp.Or(string(s.PublicOrigin), "http://"+s.Listen.reachable())
}

// operatorSettings say how to reach the hub's services with every right.
type operatorSettings struct {
	GRPCListen address `name:"grpc-listen" default:"127.0.0.1:9090" help:"The address of the process's gRPC services, with health and reflection."`
	folderSettings
	ClusterToken  token   `help:"The token that opens every RPC. Without it, one is made in the data folder."`
	TLSCert       string  `name:"tls-cert" placeholder:"FILE" help:"This peer's certificate, for mutual TLS between gRPC peers."`
	TLSKey        string  `name:"tls-key" placeholder:"FILE" help:"That certificate's private key."`
	TLSCA         string  `name:"tls-ca" placeholder:"FILE" help:"The authority that signs the peers' certificates."`
	DirectoryAddr address `help:"Where the directory runs, if not in this process."`
	LedgerAddr    address `help:"Where the ledger runs, if not in this process."`
	DeskAddr      address `help:"Where the desk runs, if not in this process."`
	WaitingAddr   address `help:"Where the waiting service runs, if not beside the ledger."`
}

type folderSettings struct {
	DataDir string `default:"${data_dir}" help:"The folder of the embedded database and the generated cluster token."`
}

type databaseSettings struct {
	DatabaseURL string `placeholder:"URL" help:"PostgreSQL, as postgres://user:password@host/name. Without it, SQLite in the data folder."`
	Demo        bool   `help:"Load fictional businesses, and keep them and their bookings in a database of their own."`
}

func (s *databaseSettings) sqliteFile(folder string) string {
	if s.Demo {
		return filepath.Join(folder, "demo.db")
	}
	return filepath.Join(folder, "hub.db")
}

type lexiconSettings struct {
	LexiconDir string `placeholder:"DIR" help:"A folder of further trades, jobs, words and towns."`
}

func (s *lexiconSettings) load() (*lexicon.Lexicon, error) {
	if s.LexiconDir == "" {
		return lexicon.Load()
	}
	lex, err := lexicon.Load(lexicon.Folder{Name: s.LexiconDir, Files: os.DirFS(s.LexiconDir)})
	return lex, blame("LEXICON_DIR", err)
}

func (s *settings) budgets() map[string]budget.Policy {
	return map[string]budget.Policy{
		budget.API:             s.BudgetAPI,
		budget.Bids:            s.BudgetBids,
		budget.Holds:           s.BudgetHolds,
		budget.Cancels:         s.BudgetCancels,
		budget.Bookings:        s.BudgetBookings,
		budget.Guestbook:       s.BudgetGuestbook,
		budget.Keys:            s.BudgetKeys,
		budget.Inquiries:       s.BudgetInquiries,
		budget.Hourly:          s.BudgetHourly,
		budget.Moves:           s.BudgetMoves,
		budget.Codes:           s.BudgetCodes,
		budget.PhoneCodes:      s.BudgetPhoneCodes,
		budget.PhoneCodesDaily: s.BudgetPhoneCodesDaily,
		budget.Strangers:       s.BudgetStrangers,
		budget.Panel:           s.BudgetPanel,
		budget.PanelMessages:   s.BudgetPanelMessages,
		budget.Uploads:         s.BudgetUploads,
		budget.Photos:          s.BudgetPhotos,
		budget.Waits:           s.BudgetWaits,
		budget.PerHold:         s.BudgetPerHold,
		budget.Requests:        s.BudgetRequests,
	}
}
