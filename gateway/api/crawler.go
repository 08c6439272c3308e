package api

import "strings"

const helloMethod = "intenthub.desk.v1.DeskService.Hello"

// crawlerOf is the coarse family of a User-Agent, which is all of it that the guestbook keeps.
func crawlerOf(userAgent string) string {
	userAgent = strings.ToLower(userAgent)
	for _, known := range [...]struct{ mark, family string }{
		{"gpt", "openai"}, {"oai-", "openai"}, {"openai", "openai"}, {"claude", "anthropic"}, {"anthropic", "anthropic"},
		{"perplexity", "perplexity"}, {"google", "google"}, {"gemini", "google"}, {"bingbot", "microsoft"}, {"meta-external", "meta"},
		{"mistral", "mistral"}, {"applebot", "apple"}, {"curl/", "script"}, {"python", "script"}, {"go-http", "script"}, {"node", "script"},
		{"bot", "other"}, {"mozilla/", "browser"},
	} {
		if strings.Contains(userAgent, known.mark) {
			return known.family
		}
	}
	return "other"
}
