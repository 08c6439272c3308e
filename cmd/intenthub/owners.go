package main

import (
	"context"
	"fmt"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

type applicationsCommand struct {
	List    applicationsListCommand    `cmd:"" help:"Print those that wait, as JSON Lines."`
	Approve applicationsApproveCommand `cmd:"" help:"Add the business, and print its owner's sign-in link."`
	Reject  applicationsRejectCommand  `cmd:"" help:"Delete the application."`
}

type (
	inviteCommand struct {
		Business string `arg:"" help:"The business's id."`
		publicSettings
		operatorSettings
	}
	revokeCommand struct {
		Business string `arg:"" help:"The business's id."`
		operatorSettings
	}
	applicationsListCommand    struct{ operatorSettings }
	applicationsRejectCommand  struct{ idArgument }
	applicationsApproveCommand struct {
		idArgument
		publicSettings
	}
)

func (c *inviteCommand) Run(ctx context.Context) error {
	return c.withOwners(func(owners directoryv1.OwnerServiceClient) error {
		invited, err := owners.Invite(ctx, &directoryv1.InviteRequest{Business: c.Business})
		return c.printSignIn(invited.GetToken(), err)
	})
}

func (c *revokeCommand) Run(ctx context.Context) error {
	return c.withOwners(func(owners directoryv1.OwnerServiceClient) error {
		ended, err := owners.Revoke(ctx, &directoryv1.RevokeRequest{Business: c.Business})
		if err == nil {
			fmt.Printf("%d revoked\n", ended.GetRevoked())
		}
		return err
	})
}

func (c *applicationsListCommand) Run(ctx context.Context) error {
	return c.withOwners(func(owners directoryv1.OwnerServiceClient) error {
		list, err := owners.ListApplications(ctx, &directoryv1.ListApplicationsRequest{})
		return printLines(list.GetApplications(), err)
	})
}

func (c *applicationsApproveCommand) Run(ctx context.Context) error {
	return c.withOwners(func(owners directoryv1.OwnerServiceClient) error {
		approved, err := owners.Decide(ctx, &directoryv1.DecideRequest{Application: c.ID, Approve: true})
		return c.printSignIn(approved.GetToken(), err)
	})
}

func (c *applicationsRejectCommand) Run(ctx context.Context) error {
	return c.withOwners(func(owners directoryv1.OwnerServiceClient) error {
		_, err := owners.Decide(ctx, &directoryv1.DecideRequest{Application: c.ID})
		return err
	})
}

func (s *publicSettings) printSignIn(token string, err error) error {
	if err == nil {
		fmt.Println(s.base() + "/panel/signin/" + token)
	}
	return err
}

func (s *operatorSettings) withOwners(call func(directoryv1.OwnerServiceClient) error) error {
	return callAt(s, s.DirectoryAddr, directoryv1.NewOwnerServiceClient, call)
}
