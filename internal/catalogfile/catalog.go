// Package catalogfile reads, writes and checks files of businesses, as
// docs/catalog.md describes them.
//
// [Read] judges only shape, by the descriptor of directoryv1.Business, so a new
// field there needs no code to be read or written. [Accept] judges values, and
// needs the hub's lexicon. [File.Explain] lists the faults of both as one.
// [ReadVisits] reads the other kind of file: a business's existing bookings.
// [ReadPriceList] and [ReadOwnVisits] read the files that an owner uploads.
package catalogfile

// rootKey is the one key at the top of a catalogue.
const rootKey = "businesses"

// The limits of a catalogue.
const (
	MaxFileBytes  = 1 << 30
	MaxBusinesses = 200_000
	// MaxBusinessBytes bounds the encoded message, so that a page of
	// businesses always fits a gRPC message.
	MaxBusinessBytes = 256 << 10
	// MaxFaults is where the search for faults stops.
	MaxFaults = 10_000

	// maxPartBytes bounds the text that is held as a syntax tree, which takes
	// up to a hundred times the room.
	maxPartBytes = 2 << 20
	// maxAnchoredNodes bounds what YAML's anchors keep of those trees.
	maxAnchoredNodes = 1_000_000
)

// The limits of a business. Lengths count characters.
const (
	maxServices    = 500
	maxStaff       = 200
	maxClosures    = 1000
	maxPeriods     = 12  // in a day
	maxDates       = 400 // in one hoursOn
	maxHorizonDays = 730
	maxStepMin     = 24 * 60
	maxNoticeMin   = 90 * 24 * 60
	maxCancelMin   = 90 * 24 * 60

	minRotaWeeks     = 2
	maxRotaWeeks     = 6
	maxResources     = 100
	maxResourceCount = 100
	maxUses          = 10 // of one service
	maxSeats         = 500
	maxDailyClasses  = 24   // of one service
	maxWeeklyClasses = 1000 // of all services
	maxTravelKm      = 500
	maxTravelMin     = 240

	maxDescription = 1000
	maxName        = 120
	maxTown        = 80
	maxAddress     = 200
	maxEmail       = 120
	maxURL         = 2000
	maxCode        = 63 // an id, a zone, a period, a date or a price

	minSecretBytes = 16
	maxSecretBytes = 64
)
