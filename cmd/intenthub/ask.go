package main

import (
	"cmp"
	"context"
	"os"
	"strings"

	"github.com/intenthub/intenthub/cmd/intenthub/terminal"
)

type askCommand struct {
	Sentence []string `arg:"" optional:"" help:"What you need, where and when, such as \"fryzjer w Łodzi jutro po 16\"."`
	Hub      origin   `placeholder:"URL" help:"The hub to ask. Without it, the one on this machine."`
	publicSettings
}

// Run holds one conversation.
func (c *askCommand) Run(ctx context.Context) error {
	hub := cmp.Or(string(c.Hub), "http://"+c.Listen.reachable())
	return terminal.Ask(ctx, hub, strings.Join(c.Sentence, " "), os.Stdin, os.Stdout)
}
