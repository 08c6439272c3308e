package main

import (
	"context"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apijson"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
)

type keysCommand struct {
	List    keysListCommand    `cmd:"" help:"Print the latest keys, without their secrets."`
	Trust   keysTrustCommand   `cmd:"" help:"Give a key larger budgets, and free it from its addresses' budgets."`
	Untrust keysUntrustCommand `cmd:"" help:"Make a trusted or revoked key ordinary again."`
	Revoke  keysRevokeCommand  `cmd:"" help:"Stop a key from opening anything."`
}

type guestbookCommand struct {
	List   guestbookListCommand   `cmd:"" help:"Print the latest entries."`
	Remove guestbookRemoveCommand `cmd:"" help:"Delete an entry."`
}

type inquiriesCommand struct {
	List inquiriesListCommand `cmd:"" default:"withargs" help:"Print the latest inquiries."`
}

type listFlags struct {
	Limit count `default:"100" env:"-" help:"How many to print, newest first, as JSON Lines."`
	operatorSettings
}

type idArgument struct {
	ID string `arg:"" help:"Its id, as the list shows it."`
	operatorSettings
}

type (
	keysListCommand        struct{ listFlags }
	keysTrustCommand       struct{ idArgument }
	keysUntrustCommand     struct{ idArgument }
	keysRevokeCommand      struct{ idArgument }
	guestbookListCommand   struct{ listFlags }
	guestbookRemoveCommand struct{ idArgument }
	inquiriesListCommand   struct{ listFlags }
)

func (c *keysListCommand) Run(ctx context.Context) error {
	return c.atDesk(func(desk deskv1.DeskServiceClient) error {
		list, err := desk.ListKeys(ctx, &deskv1.ListKeysRequest{Limit: int32(c.Limit)})
		return printLines(list.GetKeys(), err)
	})
}

func (c *keysTrustCommand) Run(ctx context.Context) error {
	return c.setStanding(ctx, deskv1.KeyStanding_KEY_STANDING_TRUSTED)
}

func (c *keysUntrustCommand) Run(ctx context.Context) error {
	return c.setStanding(ctx, deskv1.KeyStanding_KEY_STANDING_ORDINARY)
}

func (c *keysRevokeCommand) Run(ctx context.Context) error {
	return c.setStanding(ctx, deskv1.KeyStanding_KEY_STANDING_REVOKED)
}

func (c *idArgument) setStanding(ctx context.Context, standing deskv1.KeyStanding) error {
	return c.atDesk(func(desk deskv1.DeskServiceClient) error {
		_, err := desk.SetKeyStanding(ctx, &deskv1.SetKeyStandingRequest{Id: c.ID, Standing: standing})
		return err
	})
}

func (c *guestbookListCommand) Run(ctx context.Context) error {
	return c.atDesk(func(desk deskv1.DeskServiceClient) error {
		list, err := desk.ListGuestbook(ctx, &deskv1.ListGuestbookRequest{Limit: int32(c.Limit)})
		return printLines(list.GetEntries(), err)
	})
}

func (c *guestbookRemoveCommand) Run(ctx context.Context) error {
	return c.atDesk(func(desk deskv1.DeskServiceClient) error {
		_, err := desk.RemoveEntry(ctx, &deskv1.RemoveEntryRequest{Id: c.ID})
		return err
	})
}

func (c *inquiriesListCommand) Run(ctx context.Context) error {
	return c.atDesk(func(desk deskv1.DeskServiceClient) error {
		list, err := desk.ListInquiries(ctx, &deskv1.ListInquiriesRequest{Limit: int32(c.Limit)})
		return printLines(list.GetInquiries(), err)
	})
}

func (s *operatorSettings) atDesk(call func(deskv1.DeskServiceClient) error) error {
	return callAt(s, s.DeskAddr, deskv1.NewDeskServiceClient, call)
}

// printLines prints JSON, in which a stranger's control characters cannot drive the terminal.
func printLines[T proto.Message](records []T, err error) error {
	for _, record := range records {
		fmt.Printf("%s\n", apijson.Marshal(record))
	}
	return err
}
