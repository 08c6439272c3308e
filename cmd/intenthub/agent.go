package main

import (
	"context"
	"os"

	"github.com/intenthub/intenthub/cmd/intenthub/agentcheck"
)

type agentCommand struct {
	Check agentCheckCommand `cmd:"" help:"Walk a business's own agent through the protocol, with a test booking, and say what is wrong."`
}

type agentCheckCommand struct {
	URL      string   `arg:"" help:"The agent's URL, as the catalogue would have it."`
	Secret   string   `required:"" env:"AGENT_SECRET" help:"The agent's whsec_ secret."`
	Business string   `env:"-" default:"agent-check" help:"The business id that each call names."`
	Trade    string   `env:"-" default:"mechanic" help:"The trade to ask for."`
	Town     string   `env:"-" default:"Kraków" help:"The town to ask about."`
	Date     string   `env:"-" placeholder:"YYYY-MM-DD" help:"The day to book. Without it, the next working day."`
	From     string   `env:"-" default:"10:00" help:"The earliest start to ask for."`
	To       string   `env:"-" default:"18:00" help:"The start must be before this."`
	Timezone string   `env:"-" placeholder:"ZONE" help:"The business's IANA zone. Without it, Europe/Warsaw."`
	Services []string `env:"-" placeholder:"ID" help:"The service ids in the business's entry. Without them, any id passes."`
}

// Run checks the agent, and fails if it has a fault.
func (c *agentCheckCommand) Run(ctx context.Context) error {
	return agentcheck.Run(ctx, agentcheck.Plan(*c), os.Stdout)
}
