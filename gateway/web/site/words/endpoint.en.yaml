endpoint.mcp.title: This address is for your AI assistant
endpoint.mcp.about: Add it to your assistant as a connector (an MCP server), and the assistant can find free times and book them for you.
endpoint.a2a.title: This address is for AI agents
endpoint.a2a.about: An agent sends its questions here by the A2A protocol, and gets offers from local businesses. It books nothing.
endpoint.guide: How to connect
endpoint.guide-path: /developers/
endpoint.card: The agent's card (JSON)
endpoint.book: Book a visit yourself
