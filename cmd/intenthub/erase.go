package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	privacyv1 "github.com/intenthub/intenthub/proto/intenthub/privacy/v1"
)

type eraseCommand struct {
	Contacts []string `arg:"" name:"contact" help:"The person's phone numbers and email addresses."`
	operatorSettings
}

// keepers lists the processes that store personal data.
func (s *operatorSettings) keepers() []address {
	processes := []address{s.LedgerAddr, s.DeskAddr, s.DirectoryAddr}
	if s.WaitingAddr != "" { // without an address, it runs beside the ledger or not at all
		processes = append(processes, s.WaitingAddr)
	}
	slices.Sort(processes)
	return slices.Compact(processes)
}

// Run says how many records of each kind it has erased, what became of coming visits, and where copies remain.
func (c *eraseCommand) Run(ctx context.Context) (err error) {
	erased := map[string]int64{}
	var untilReadEnds, untilVacuum bool
	for _, process := range c.keepers() {
		err = errors.Join(err, callAt(&c.operatorSettings, process, privacyv1.NewPrivacyServiceClient, func(privacy privacyv1.PrivacyServiceClient) error {
			answer, err := privacy.ErasePerson(ctx, &privacyv1.ErasePersonRequest{Contacts: c.Contacts})
			for kind, count := range answer.GetErased() {
				erased[kind] += count
			}
			untilReadEnds = untilReadEnds || answer.GetCopiesUntilReadEnds()
			untilVacuum = untilVacuum || answer.GetCopiesUntilVacuum()
			return err
		}))
	}
	for _, kind := range slices.Sorted(maps.Keys(erased)) {
		fmt.Printf("%s: %d\n", kind, erased[kind])
	}
	if untilReadEnds {
		fmt.Println("A backup or another long read is running, so copies remain in the database's files. The hub overwrites them within seconds of its end.")
	}
	if untilVacuum {
		fmt.Println("Copies remain in PostgreSQL's files and log until it has vacuumed and reused their space.")
	}
	if err == nil {
		fmt.Println("Backups that began before now still hold these details. Erase again after restoring one.")
	}
	return err
}
