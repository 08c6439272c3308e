import assert from "node:assert/strict";
import { test } from "node:test";

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

import { startHub } from "./hub.mjs";

/** @type {[version: string, mode: "auto" | "legacy"][]} */
const generations = [
  ["2026-07-28", "auto"],
  ["2025-11-25", "legacy"],
];

for (const [version, mode] of generations) {
  test(`the TypeScript client books a visit over ${version}`, async (t) => {
    const hub = await startHub(t);
    const client = new Client({ name: "clients-test", version: "1.0.0" }, { versionNegotiation: { mode } });
    await client.connect(new StreamableHTTPClientTransport(new URL(hub.mcp)));
    t.after(() => client.close());
    assert.equal(client.getNegotiatedProtocolVersion(), version);
    // Having listed the tools, the client checks results against their output schemas.
    assert.ok((await client.listTools()).tools.some((tool) => tool.name === "find_offers"));

    const { session, bids } = await call(client, "find_offers", { text: "a hairdresser in Lodz tomorrow" });
    assert.ok(bids.length > 0, "the demo made no offer");
    const { key } = await call(client, "register_agent", { name: "clients-test" });
    const { hold } = await call(client, "hold_slot", { session, bid: bids[0].id, agent_key: key });
    assert.equal(hold.status, "held");
    const contact = { name: "Anna Próbna", phone: "600100200" };
    await call(client, "confirm_booking", { session, hold: hold.id, contact, agent_key: key });

    const { holds } = await call(client, "get_booking", { session });
    assert.deepEqual([holds.length, holds[0].id, holds[0].status], [1, hold.id, "confirmed"]);
  });
}

/**
 * Calls a tool that must succeed.
 * @param {Client} client
 * @param {string} name
 * @param {Record<string, unknown>} input
 * @returns {Promise<any>} its structured content
 */
async function call(client, name, input) {
  const result = await client.callTool({ name, arguments: input });
  assert.ok(!result.isError, `${name}: ${JSON.stringify(result.content)}`);
  return result.structuredContent;
}
