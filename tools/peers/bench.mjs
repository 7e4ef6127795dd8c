// node bench.mjs [--parlor BINARY] [--runs N] [steady] [games] [memory]
// Puts the same loads on Parlor and on Colyseus, on loopback, and reads from /proc what each server spends.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { LOADS } from "./loads.mjs";
import { colyseus, parlor } from "./peers.mjs";

const MICROSECONDS_A_TICK = 10_000;
const PATIENCE_MS = 150_000;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** @type {(peer: import("./peers.mjs").Peer, load: string) => Promise<Record<string, number>>} */
async function measure(peer, load) {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "parlor-peers-"))];
  const [program, ...flags] = peer.command(port, folder);
  const child = spawn(program, flags, {
    env: { NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const read = (file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  const server = {
    open: (isLong) => peer.open(`http://127.0.0.1:${port}`, isLong),
    microseconds() {
      const [user, system] = read("stat").split(") ")[1].split(" ").slice(11, 13).map(Number);
      return (user + system) * MICROSECONDS_A_TICK;
    },
    mebibytes: () => read("status").match(/VmRSS:\s+(\d+)/)[1] / 1024,
  };
  const fail = (why) => () => Promise.reject(new Error(`${program} ${why} under the load "${load}"`));
  try {
    return await Promise.race([
      once(child.stdout, "data").then(() => LOADS[load](server)),
      once(child, "exit").then(fail("ended")),
      sleep(PATIENCE_MS, null, { ref: false }).then(fail("took too long")),
    ]);
  } finally {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true });
  }
}

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @type {(value: number) => number} */
const rounded = (value) => Number(value.toPrecision(3));

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    parlor: { type: "string", default: join(import.meta.dirname, "../../target/dist/parlor") },
    runs: { type: "string", default: "3" },
  },
});
const loads = positionals.length > 0 ? positionals : Object.keys(LOADS);
if (!loads.every((load) => Object.hasOwn(LOADS, load)) || !(flags.runs >= 1))
  throw new Error(`the loads are ${Object.keys(LOADS).join(", ")}, and --runs is 1 or more`);

const pairs = {};
for (let run = 1; run <= flags.runs; run++) {
  for (const load of loads) {
    console.error(`run ${run}: ${load}`);
    const [ours, theirs] = [await measure(parlor(flags.parlor), load), await measure(colyseus, load)];
    for (const figure in ours) (pairs[figure] ??= []).push([ours[figure], theirs[figure]]);
  }
}
const row = (runs, ratios = runs.map(([ours, theirs]) => ours / theirs)) => ({
  Parlor: rounded(median(runs.map(([ours]) => ours))),
  Colyseus: rounded(median(runs.map(([, theirs]) => theirs))),
  Ratio: rounded(median(ratios)),
  Lowest: rounded(Math.min(...ratios)),
  Highest: rounded(Math.max(...ratios)),
});
console.table(Object.fromEntries(Object.entries(pairs).map(([figure, runs]) => [figure, row(runs)])));
