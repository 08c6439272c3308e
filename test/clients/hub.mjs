import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The repository's root. */
export const root = join(import.meta.dirname, "../..");

/**
 * Runs bin/intenthub with the demo market until the test ends. The hub gets
 * none of the caller's settings, so it cannot touch a real database.
 * @param {import("node:test").TestContext} t
 * @returns {Promise<{mcp: string, folder: string}>} its MCP URL, and a scratch folder
 */
export async function startHub(t) {
  const folder = await mkdtemp(join(tmpdir(), "intenthub-"));
  const address = `127.0.0.1:${await freePort()}`;
  const hub = spawn(join(root, "bin/intenthub"), ["serve", "--demo"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe"],
    env: {
      INTENTHUB_DATA_DIR: folder,
      INTENTHUB_LISTEN: address,
      INTENTHUB_OPS_LISTEN: "127.0.0.1:0",
      INTENTHUB_GRPC_LISTEN: "127.0.0.1:0",
    },
  });
  const closed = once(hub, "close");
  t.after(async () => {
    hub.kill();
    await closed;
    await rm(folder, { recursive: true });
  });
  await new Promise((resolve, reject) => {
    createInterface(hub.stderr).on("line", (line) => (line.includes("msg=ready") ? resolve(line) : console.error(line)));
    closed.then(([code]) => reject(new Error(`the hub exited with ${code} before it was ready`)), reject);
  });
  return { mcp: `http://${address}/mcp`, folder };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}
