endpoint.mcp.title: To adres dla Twojego asystenta AI
endpoint.mcp.about: Dodaj go w asystencie jako konektor (serwer MCP), a asystent znajdzie wolne terminy i zarezerwuje je za Ciebie.
endpoint.a2a.title: To adres dla agentów AI
endpoint.a2a.about: Agent wysyła tu pytania protokołem A2A i dostaje oferty lokalnych firm. Tą drogą niczego się nie rezerwuje.
endpoint.guide: Jak się połączyć
endpoint.guide-path: /dla-agentow
endpoint.card: Karta agenta (JSON)
endpoint.book: Zarezerwuj wizytę samodzielnie
