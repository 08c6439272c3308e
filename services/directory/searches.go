package directory

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/tally"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	// keepSearchDays is how many whole days a search outlives its last change. A session lasts one from its last use.
	keepSearchDays = 2
	// searchesLock is held by every write of searches and their counts, since replicas change the same rows in any order.
	searchesLock = "searches"
	// expiryBatch keeps each deletion short, since bookings may wait behind it.
	expiryBatch = 500
)

// searches are by customer.
type searches = map[string]*tally.Search

// AddSearches implements the RPC. A search and its counts change in one transaction, so the counts are always the sum of the searches.
func (o *Owners) AddSearches(ctx context.Context, req *directoryv1.AddSearchesRequest) (*directoryv1.AddSearchesResponse, error) {
	if err := checkRounds(req); err != nil {
		return nil, err
	}
	return &directoryv1.AddSearchesResponse{}, o.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock(searchesLock)
		before, err := o.readSearches(ctx, tx, req.GetSearches())
		if err != nil {
			return err
		}
		rosters, err := o.readRosters(ctx, tx, before, req.GetRosters())
		if err != nil {
			return err
		}
		after := maps.Clone(before)
		for _, added := range req.GetSearches() {
			after[added.GetCustomer()] = tally.Merge(after[added.GetCustomer()], o.inKnownTowns(added))
		}
		counter := tally.NewCounter(rosters)
		for customer, search := range after {
			counter.Replace(before[customer], search)
		}
		writeVerdicts(tx, counter)
		o.writeUnmet(tx, counter)
		return writeSearches(tx, after, rosters)
	})
}

func checkRounds(req *directoryv1.AddSearchesRequest) error {
	for _, search := range req.GetSearches() {
		for _, round := range search.GetRounds() {
			if !tally.IsWhole(round, req.GetRosters()[round.GetRoster()]) {
				return apierror.InvalidField("searches", "has a round that does not fit its roster")
			}
		}
	}
	return nil
}

// inKnownTowns is a search without the names of places that the lexicon lacks, since those are as the customer typed them.
func (o *Owners) inKnownTowns(search *tally.Search) *tally.Search {
	isUnknown := func(round *tally.Round) bool { return round.GetTown() != o.directory.knownTown(round.GetTown()) }
	if !slices.ContainsFunc(search.GetRounds(), isUnknown) {
		return search
	}
	search = proto.CloneOf(search)
	for _, round := range search.GetRounds() {
		round.Town = o.directory.knownTown(round.GetTown())
	}
	return search
}

// readSearches gives what is stored of some searches.
func (o *Owners) readSearches(ctx context.Context, tx database.Tx, added []*tally.Search) (searches, error) {
	customers := make([]string, len(added))
	for i, search := range added {
		customers[i] = search.GetCustomer()
	}
	found := searches{}
	return found, tx.Query(ctx, func(row database.Row) error {
		stored, err := database.Column[[]byte](row)
		if err != nil {
			return err
		}
		search := &tally.Search{}
		err = proto.Unmarshal(stored, search)
		found[search.GetCustomer()] = search
		return err
	}, `SELECT search FROM searches WHERE `+o.db.In("customer", "$1"), o.db.List(customers))
}

// readRosters gives the rosters that were sent, together with those that stored searches name.
func (o *Owners) readRosters(ctx context.Context, tx database.Tx, stored searches, sent tally.Rosters) (tally.Rosters, error) {
	rosters, missing := tally.Rosters{}, map[string]*directoryv1.Roster{}
	maps.Copy(rosters, sent)
	for _, search := range stored {
		for _, round := range search.GetRounds() {
			if id := round.GetRoster(); rosters[id] == nil {
				rosters[id] = &directoryv1.Roster{}
				missing[rosterKey(id)] = rosters[id]
			}
		}
	}
	return rosters, tx.Query(ctx, func(row database.Row) error {
		var key string
		var roster []byte
		if err := row.Scan(&key, &roster); err != nil {
			return err
		}
		return proto.Unmarshal(roster, missing[key])
	}, `SELECT id, roster FROM rosters WHERE `+o.db.In("id", "$1"), o.db.List(slices.Collect(maps.Keys(missing))))
}

func rosterKey(id uint64) string { return strconv.FormatUint(id, 16) }

// writeSearches dates the rosters too, so that each is kept as long as any search that names it.
func writeSearches(tx database.Tx, changed searches, rosters tally.Rosters) error {
	day := today()
	for customer, search := range changed {
		encoded, err := proto.Marshal(search)
		if err != nil {
			return err
		}
		tx.Queue(`INSERT INTO searches (customer, day, search) VALUES ($1, $2, $3) ON CONFLICT (customer) DO UPDATE SET day = $2, search = $3`, customer, day, encoded)
	}
	for id, roster := range rosters {
		encoded, err := proto.MarshalOptions{}.MarshalAppend([]byte{}, roster)
		if err != nil {
			return err
		}
		tx.Queue(`INSERT INTO rosters (id, day, roster) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET day = $2 WHERE rosters.day < $2`, rosterKey(id), day, encoded)
	}
	return nil
}

// expireSearches forgets the searches that have ended, and the counts that are too old to be shown.
func (o *Owners) expireSearches(ctx context.Context) error {
	day := today()
	ended, err := database.All(ctx, o.db, database.Column[string], `SELECT customer FROM searches WHERE day < $1`, day-keepSearchDays)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(ended, expiryBatch) {
		err := o.db.Write(ctx, func(tx database.Tx) error {
			tx.Lock(searchesLock)
			tx.Queue(`DELETE FROM searches WHERE day < $1 AND `+o.db.In("customer", "$2"), day-keepSearchDays, o.db.List(batch))
			return nil
		})
		if err != nil {
			return err
		}
	}
	return o.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock(searchesLock)
		tx.Queue(`DELETE FROM rosters WHERE day < $1`, day-keepSearchDays)
		for _, table := range []string{"verdicts", "tallies", "demand"} {
			tx.Queue(`DELETE FROM `+table+` WHERE day <= $1`, day-keepTallyDays)
		}
		return nil
	})
}
