package main

import (
	"context"
	"os"

	"github.com/intenthub/intenthub/internal/catalogfile"
)

type exportCommand struct {
	Format catalogfile.Format `enum:"yaml,json,csv" default:"yaml" help:"How to write the businesses: yaml, json or csv."`
	operatorSettings
}

// Run prints every business, or nothing if the hub fails midway.
func (c *exportCommand) Run(ctx context.Context) error {
	directory, conn, err := c.dialDirectory()
	if err != nil {
		return err
	}
	defer conn.Close()
	businesses, err := catalogfile.Export(ctx, directory)
	if err != nil {
		return err
	}
	return catalogfile.Write(os.Stdout, c.Format, businesses)
}
