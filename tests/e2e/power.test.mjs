// Power cuts and kills at random points of an upgrade, matches, a tournament and homework.
// PARLOR_CUTS=1000 and PARLOR_KILLS=2000 make the long runs, and PARLOR_SEED chooses other points.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chance, Crowd } from "./support/crowd.mjs";
import { Disk } from "./support/disk.mjs";
import { doHomework } from "./support/homework.mjs";
import { BINARY, Server } from "./support/server.mjs";
import { sqlite } from "./support/sqlite.mjs";
import { enrol, playSwiss } from "./support/swiss.mjs";

const FORMAT_1 = "tests/data/format-1.sqlite";
const FAILURES_A_DATABASE = 20;
/** In writes and syncs. */
const [UPGRADE_LASTS, LONGEST_RUN] = [600, 1_500];

const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "parlor-power-")));
after(() => fs.rmSync(scratch, { recursive: true }));
const LIBRARY = join(scratch, "power_cut.so");
execFileSync("cc", ["-shared", "-fPIC", "-o", LIBRARY, "tests/e2e/support/power_cut.c", "-ldl"]);

const oldMoves = (file) => sqlite(file, `SELECT body FROM events WHERE body LIKE '{"move"%' ORDER BY id`);
const upgraded = join(scratch, "upgraded.db");
fs.copyFileSync(FORMAT_1, upgraded);
assert.equal(spawnSync(BINARY, ["players", "list", "--db", upgraded]).status, 0);

/** Its clients try again for as long as it is down. */
class FailingServer extends Server {
  flags = ["--no-rate-limit"];
  port = 0;

  async api(...request) {
    for (; !this.isGivenUp; await sleep(10)) {
      try {
        return await super.api(...request);
      } catch (error) {
        // A try at a PIN counts before it is checked, so one that a failure cuts off counts as wrong.
        if (!(error instanceof TypeError) && !error.message.endsWith("too_many_tries")) throw error;
      }
    }
    throw new Error("the test is over");
  }
}

/** One database, from format 1 through so many failures. `fail(disk)` says what each does to the disk. */
async function live(failures, fail, { random, syncs }, totals) {
  const folder = fs.mkdtempSync(join(scratch, "disk-"));
  const server = Object.assign(new FailingServer(), { db: join(folder, "parlor.db") });
  fs.writeFileSync(server.db, fs.readFileSync(FORMAT_1));
  const disk = new Disk(folder, join(scratch, "log"), { random, syncs });
  const stops = [];
  let crowd;

  const goesOn = () => failures > 0;
  async function keepFailing() {
    while (goesOn()) {
      const calls = 1 + Math.floor(random() * (server.url ? LONGEST_RUN : UPGRADE_LASTS));
      const env = { LD_PRELOAD: LIBRARY, CUT_FOLDER: folder, CUT_LOG: disk.log, CUT_AFTER: calls };
      await server.restart({ ...env, CUT_AT_SYNC: random() < 0.3 ? "yes" : undefined }).catch(() => {});
      assert.deepEqual(await server.exited, [null, "SIGKILL"], `the database did not open: ${server.log}`);
      if (server.isGivenUp) return;
      assert.deepEqual(crowd?.faults ?? [], []);
      totals.inUpgrade += !server.url;
      failures -= fail(disk);
    }
    await server.restart();
  }
  async function playCups() {
    const people = await enrol(server);
    do await playSwiss([server], people, random);
    while ((totals.cups++, goesOn()));
  }
  const work = () =>
    Promise.all([
      doHomework(server, goesOn),
      playCups(),
      Crowd.start({ after: (stop) => stops.push(stop) }, [server], 8).then((it) => (crowd = it)),
    ]);

  try {
    const [[checkHomework]] = await Promise.all([work(), keepFailing()]);
    await crowd.assertNothingLost(server);
    totals.homework += await checkHomework();
    totals.moves += crowd.shown;
    assert.ok(oldMoves(server.db).startsWith(oldMoves(upgraded)));
    assert.equal(oldMoves(`${server.db}.format-1`), oldMoves(upgraded));
    for (const file of [server.db, `${server.db}.format-1`])
      assert.equal(sqlite(file, "PRAGMA integrity_check"), "('ok',)");
  } finally {
    server.isGivenUp = true;
    await Promise.all([server.kill(), ...stops.map((stop) => stop())]);
    disk.close();
    fs.rmSync(folder, { recursive: true });
  }
}

async function endure(failures, fail, syncs = true) {
  const random = chance(Number(process.env.PARLOR_SEED ?? 1));
  const totals = { inUpgrade: 0, moves: 0, cups: 0, homework: 0 };
  for (let left = failures; left > 0; left -= FAILURES_A_DATABASE)
    await live(Math.min(left, FAILURES_A_DATABASE), fail, { random, syncs }, totals);
  return `${failures} failures: ${JSON.stringify(totals)}`;
}

/** Now and then only the process dies first, and leaves what it had not synced to the next one. */
function cutPower(disk) {
  if (disk.random() < 0.2) return (disk.follow(), 0);
  return (disk.cutPower(), 1);
}

test("power cuts lose nothing that was shown", async (t) => {
  t.diagnostic(await endure(Number(process.env.PARLOR_CUTS ?? 20), cutPower));
});

test("kills lose nothing that was shown", async (t) => {
  t.diagnostic(await endure(Number(process.env.PARLOR_KILLS ?? 10), (disk) => (disk.follow(), 1)));
});

test("with syncing turned off, the same power cuts do lose it", async () => {
  const loss = /did not open|unauthenticated|not_found|store_damaged|was shown/;
  await assert.rejects(
    endure(20, cutPower, false),
    (error) => loss.test(error.message) || assert.fail(error),
  );
});
