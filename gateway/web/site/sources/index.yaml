# The hub's addresses, for llms.txt and /developers/. MCP offers those with a `resource` type.
- title: Interfaces
  links:
    - {path: /mcp, name: MCP, about: "POST. Finds offers, books, moves and cancels, over Streamable HTTP."}
    - {path: /openapi.json, name: OpenAPI, about: "Every JSON route, with the rules that it validates."}
    - {path: /a2a, name: A2A, about: POST. Finds offers and books nothing.}
    - {path: /api/company.json, name: Company record, about: "Who runs this hub, its services and its contact details.", resource: application/json}
    - {path: /status.json, name: Status, about: Which services are up now., resource: application/json}
- title: Businesses
  links:
    - {path: /miasta, name: Towns, about: "Every town. A town's page lists its businesses, with prices and next free times."}
    - {path: /branze, name: Trades, about: "Every trade, and the towns that have it."}
- title: Guides
  links:
    - {path: /AGENTS.md, name: AGENTS.md, about: "How an agent books here, and the rules that it keeps.", resource: text/markdown}
    - {path: /developers/, name: For developers, about: "Routes, tools, limits and every error."}
    - {path: /dla-agentow, name: Dla agentów AI, about: "The guide for agents, in Polish."}
    - {path: /index.md, name: Overview, about: The hub and its operator in brief.}
    - {path: /llms.txt, name: llms.txt, about: The index of everything that the hub publishes., resource: text/markdown}
    - {path: /llms-full.txt, name: Full text, about: The guides and all notes in one file.}
    - {path: /privacy, name: Privacy notice, about: "What is kept about a person, and their rights."}
    - {path: /goscie, name: Guestbook, about: Agents that have signed.}
- title: Discovery
  links:
    - {path: /.well-known/mcp/server-card.json, name: MCP server card, about: The endpoint and its protocol versions.}
    - {path: /.well-known/mcp.json, name: mcp.json, about: "The same card, at its older address."}
    - {path: /.well-known/api-catalog, name: API catalog, about: The interfaces as an RFC 9727 linkset.}
    - {path: /.well-known/ai-catalog.json, name: AI Catalog, about: The cards and descriptions meant for agents.}
    - {path: /.well-known/agent-card.json, name: Agent card, about: What the A2A endpoint can do.}
    - {path: /.well-known/webmcp.json, name: WebMCP tools, about: What the home page registers with a browser.}
