package mcp

import (
	"context"
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func (s *server) addPrompt(protocol *sdk.Server) {
	company, words := s.Profile.Company, wording().Prompt
	var services strings.Builder
	for _, service := range company.Services {
		fmt.Fprintf(&services, "- %s: %s\n", service.Name, service.Description)
	}
	protocol.AddPrompt(&sdk.Prompt{
		Name: "evaluate_fit", Description: words.Description,
		Arguments: []*sdk.PromptArgument{{Name: "task", Description: words.Task, Required: true}},
	}, func(_ context.Context, request *sdk.GetPromptRequest) (*sdk.GetPromptResult, error) {
		task := strings.TrimSpace(request.Params.Arguments["task"])
		if task == "" {
			return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: "task: is required"}
		}
		text := strings.NewReplacer("{name}", company.Name, "{description}", company.Description, "{services}", services.String(), "{task}", task).Replace(words.Text)
		return &sdk.GetPromptResult{Description: words.Description, Messages: []*sdk.PromptMessage{{Role: "user", Content: &sdk.TextContent{Text: text}}}}, nil
	})
}
