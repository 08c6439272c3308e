package main

import (
	"context"
	"os"

	"github.com/intenthub/intenthub/internal/catalog"
)

type exportCommand struct {
	Format catalog.Format `enum:"yaml,json,csv" default:"yaml" help:"How to write the businesses: yaml, json or csv."`
	operatorSettings
}

// Run prints every business, or nothing if the hub fails midway.
func (c *exportCommand) Run(ctx context.Context) error {
	directory, conn, err := c.dialDirectory()
	if err != nil {
		return err
	}
	defer conn.Close()
	businesses, err := catalog.Export(ctx, directory)
	if err != nil {
		return err
	}
	return catalog.Write(os.Stdout, c.Format, businesses)
}
