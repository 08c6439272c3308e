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

// Run says how many records of each kind it has erased.
func (c *eraseCommand) Run(ctx context.Context) (err error) {
	erased := map[string]int64{}
	for _, process := range slices.Compact([]address{c.LedgerAddr, c.DeskAddr, c.DirectoryAddr}) {
		err = errors.Join(err, callAt(&c.operatorSettings, process, privacyv1.NewPrivacyServiceClient, func(privacy privacyv1.PrivacyServiceClient) error {
			answer, err := privacy.ErasePerson(ctx, &privacyv1.ErasePersonRequest{Contacts: c.Contacts})
			for kind, count := range answer.GetErased() {
				erased[kind] += count
			}
			return err
		}))
	}
	for _, kind := range slices.Sorted(maps.Keys(erased)) {
		fmt.Printf("%s: %d\n", kind, erased[kind])
	}
	return err
}
