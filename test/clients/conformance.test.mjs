import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { root, startHub } from "./hub.mjs";

/** @typedef {{id: string, status: string, errorMessage?: string}} Check */

const shared = ["tools-list", "resources-list", "prompts-list", "dns-rebinding-protection"];

/** The scenarios that apply to a server without the suite's own fixture tools. */
const scenarios = {
  "2026-07-28": ["server-stateless", "http-header-validation", "caching", "sep-2164-resource-not-found", ...shared],
  "2025-11-25": ["server-initialize", "ping", ...shared],
};

/** These checks of server-stateless call fixture tools, so the hub cannot pass them. */
const needFixtures = new Set([
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2575-http-server-no-independent-requests-on-stream",
  "sep-2575-server-no-log-without-loglevel",
]);

test("the MCP conformance suite", async (t) => {
  const hub = await startHub(t);
  for (const [version, names] of Object.entries(scenarios)) {
    for (const name of names) {
      await t.test(`${version} ${name}`, async () => {
        const checks = await run(hub.mcp, version, name, join(hub.folder, version, name));
        const failed = checks.filter((check) => check.status === "FAILURE" && !needFixtures.has(check.id));
        assert.deepEqual(failed.map((check) => `${check.id}: ${check.errorMessage}`), []);
        assert.ok(checks.some((check) => check.status === "SUCCESS"), "no check passed");
      });
    }
  }
});

/**
 * Runs one scenario. The suite's exit code cannot tell an expected failure
 * from another, so its report is read instead.
 * @param {string} url
 * @param {string} version
 * @param {string} scenario
 * @param {string} folder where the suite writes its report
 * @returns {Promise<Check[]>}
 */
async function run(url, version, scenario, folder) {
  const suite = join(root, "node_modules/.bin/conformance");
  const args = [suite, "server", "--url", url, "--spec-version", version, "--scenario", scenario, "--output-dir", folder];
  const output = await new Promise((resolve) => execFile(process.execPath, args, (_, stdout, stderr) => resolve(stdout + stderr)));
  const files = await readdir(folder, { recursive: true }).catch(() => []);
  const report = files.find((file) => file.endsWith("checks.json"));
  assert.ok(report, `the suite wrote no report:\n${output}`);
  return JSON.parse(await readFile(join(folder, report), "utf8"));
}
