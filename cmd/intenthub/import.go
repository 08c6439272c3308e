package main

import (
	"context"
	"fmt"

	"github.com/intenthub/intenthub/internal/catalog"
)

type importCommand struct {
	File string `arg:"" help:"A YAML or JSON file of businesses."`
	operatorSettings
}

// Run imports the whole file, or lists its faults.
func (c *importCommand) Run(ctx context.Context) error {
	file, err := catalog.ReadFile(c.File)
	if err != nil {
		return err
	}
	directory, conn, err := c.dialDirectory()
	if err != nil {
		return err
	}
	defer conn.Close()
	result, err := file.Import(ctx, directory)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%d added, %d updated, %d unchanged\n", result.GetAdded(), result.GetUpdated(), result.GetUnchanged())
	return err
}
