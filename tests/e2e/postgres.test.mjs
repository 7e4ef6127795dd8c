// The store's suite and real nodes, against a real PostgreSQL.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test, { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { ask, duel, eventually, follow, health, line } from "./support/client.mjs";
import { Crowd } from "./support/crowd.mjs";
import { freePort, PASSWORD, Postgres, serve } from "./support/postgres.mjs";
import { BINARY, Server } from "./support/server.mjs";
import { killDuringSwiss } from "./support/swiss.mjs";

const TICTACTOE = { game: "tictactoe" };
const postgres = await Postgres.create();
after(() => postgres.remove());

async function twoNodes(t, ...flags) {
  const url = postgres.database();
  return [...(await Promise.all([serve(t, url, ...flags), serve(t, url, ...flags)])), url];
}

function parlor(flags, env = {}) {
  const run = spawnSync(BINARY, flags, {
    encoding: "utf8",
    timeout: 60_000,
    env: { ...process.env, ...env },
  });
  const said = run.stdout + run.stderr;
  assert.doesNotMatch(said, /s3cret/);
  return `${run.status} ${said}`.trim();
}

const open = (url, env) => parlor(["players", "list", "--db", url], env);

test("the suites of the store, the host, the groups and the tournaments pass", () => {
  const url = postgres.database();
  const env = { ...process.env, PARLOR_TEST_POSTGRES: url };
  const suites = ["store", "host", "groups", "tournaments"].flatMap((suite) => ["--test", suite]);
  const command = ["test", "--quiet", "--workspace", ...suites, "--", "--test-threads=4"];
  const run = spawnSync("cargo", command, { env, encoding: "utf8" });
  assert.equal(run.status, 0, run.stdout + run.stderr);
  assert.ok(postgres.sql(url, "SELECT count(*) FROM pg_tables WHERE tablename = 'events'") > 60);
});

test("what cannot be used is refused, left untouched and explained without the password", async () => {
  const [url, foreign] = [postgres.database(), postgres.database()];
  assert.equal(open(url.replace(/:s3cret.*@/, "@"), { PGPASSWORD: PASSWORD }), "0");
  assert.match(open(url.replace("%2F", "")), /^1 .*password authentication failed/);
  assert.match(open(url.replace(postgres.port, await freePort())), /^1 .*refused/);
  assert.match(open(url.replace("postgres", "mysql")), /^2 .*a file or a postgres:\/\/ URL/);
  postgres.sql(url, "UPDATE parlor_format SET format = 999");
  assert.match(open(url), /^2 .*written by a newer Parlor/);
  postgres.sql(foreign, "CREATE TABLE recipes (name TEXT)");
  assert.match(open(foreign), /^2 .*not a Parlor database/);
  assert.equal(
    postgres.sql(foreign, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"),
    "recipes",
  );
});

test("a Swiss on two nodes opens each match once and counts each result once, whichever is killed", async (t) => {
  await killDuringSwiss(t, (await twoNodes(t)).slice(0, 2));
});

test("opponents on different nodes see each other, and of racing moves one counts", async (t) => {
  const [one, two] = await twoNodes(t);
  const { id, ann, bob } = await duel(one, { game: "gomoku" });
  const seats = [await follow(t, one, id, ann, "?presence=true"), await follow(t, two, id, bob)];
  await seats[0].sees("Bob", ({ connected }) => connected?.[1]);
  for (let step = 0; step < 6; step++) {
    const send = (_, n) =>
      ask([one, two][n % 2], [ann, bob][step % 2], `matches/${id}/moves`, {
        step,
        move: `${"acegikmo"[step]}${n + 1}`,
      });
    const answers = await Promise.all(Array.from({ length: 14 }, send));
    assert.deepEqual(answers.map(({ http }) => http).sort(), [200, ...Array(13).fill(409)]);
  }
  for (const seat of seats) {
    await seat.sees("the last move", ({ type, step }) => type === "change" && step === 6);
    assert.deepEqual(
      seat.frames.flatMap(({ move }) => move ?? []),
      await line(two, id),
    );
  }
  assert.equal(parlor(["players", "rename", bob.id, "Robert", "--db", one.db]), "0 Robert");
  await seats[0].sees("the new name", ({ seats }) => seats?.[1].name === "Robert");
});

// With only the look that a node takes every five seconds, these moves would need five minutes.
test("LISTEN wakes a node, also after it has lost that connection", { timeout: 120_000 }, async (t) => {
  const [one, two, url] = await twoNodes(t);
  const { id, ann, bob } = await duel(one, { game: "gomoku" });
  const spectator = await follow(t, two, id);
  const listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN parlor'";
  await eventually("both to listen", () => postgres.sql(url, `SELECT count(*) ${listeners}`) === "2");
  postgres.sql(url, `SELECT pg_terminate_backend(pid) ${listeners}`);
  for (let step = 0; step < 60; step++) {
    const move = `${"acegikmo"[step % 8]}${1 + (step >> 3) * 2}`;
    await [ann, bob][step % 2].post(`matches/${id}/moves`, { step, move });
    await spectator.sees(move, (frame) => frame.move === move);
  }
});

test("the clocks and computer players of a killed node go on at the other", async (t) => {
  const [one, two, url] = await twoNodes(t);
  const present = await duel(one, TICTACTOE);
  await follow(t, one, present.id, present.bob);
  const watching = await follow(t, two, present.id, present.ann, "?presence=true");
  await watching.sees("Bob", ({ connected }) => connected?.[1]);
  const { id, ann } = await duel(one, { ...TICTACTOE, clock: { base: 4 } }, ["5", "1"]);
  const bot = await ann.post("matches", { game: "gomoku", opponent: "bot:3", seat: 0 });
  // Keeps the answer out of the store, however quickly it comes.
  postgres.sql(
    url,
    `ALTER TABLE events ADD CONSTRAINT hold CHECK (body NOT LIKE '{"move":{"seat":1%') NOT VALID`,
  );
  await ann.post(`matches/${bot.id}/moves`, { step: 0, move: "h8" });
  await one.kill();
  postgres.sql(url, "ALTER TABLE events DROP CONSTRAINT hold");
  watching.frames.length = 0;

  // The list reads summaries, so asking wakes nothing.
  await eventually("the time-out and the computer's move", async () => {
    const [againstComputer, timed] = (await two.api("GET", "me/matches", { token: ann.token })).entries;
    return againstComputer.awaits_you && timed.status === "over";
  });
  const { reason, winner } = (await two.api("GET", `matches/${id}`)).outcome;
  assert.deepEqual([reason, winner], ["time", 1]);
  await watching.sees("Bob to be gone", ({ connected }) => connected?.[1] === false);
});

test("a crowd across two nodes loses nothing when either is killed or frozen", async (t) => {
  const [one, two] = await twoNodes(t);
  const crowd = await Crowd.start(t, [one, two], 10);
  for (const node of [one, two, one]) {
    await crowd.playsOn(50);
    await node.kill();
    await node.restart();
  }
  await crowd.playsOn(50);
  one.child.kill("SIGSTOP");
  await duel(two, TICTACTOE, ["5"]);
  one.child.kill("SIGCONT");
  await crowd.playsOn(50);
  await crowd.assertNothingLost(two);
});

test("nodes ride out a crash of PostgreSQL, with their sockets open and no clock charged", async (t) => {
  const [one, two] = await twoNodes(t);
  const crowd = await Crowd.start(t, [one, two], 5);
  await crowd.playsOn(50);
  const { id, ann, bob } = await duel(one, { ...TICTACTOE, clock: { base: 6 } }, ["5", "1"]);
  const opponent = await follow(t, two, id, bob);
  postgres.crash();
  const move = () => ask(one, ann, `matches/${id}/moves`, { step: 2, move: "2" });
  try {
    assert.deepEqual([(await move()).http, await health(one), await health(two)], [503, 503, 503]);
    await sleep(7000);
  } finally {
    await postgres.start();
  }
  const view = await eventually("the store", () => move().then((answer) => answer.http !== 503 && answer));
  assert.deepEqual([view.http, view.status], [200, "playing"]);
  await opponent.sees("the move", (frame) => frame.move === "2");
  await crowd.playsOn(50);
  assert.deepEqual([await health(one), await health(two)], [200, 200]);
  await crowd.assertNothingLost(one);
});

test("db copy moves a SQLite file into PostgreSQL, once", async (t) => {
  const old = await Server.start(t, "--no-rate-limit");
  const crowd = await Crowd.start(t, [old], 5);
  await crowd.playsOn(600);
  await crowd.stop();
  const { id, ann } = await duel(old, { game: "gomoku" }, ["h8", "i9"]);
  const before = await ann.get(`matches/${id}`);
  const url = postgres.database();
  assert.match(parlor(["db", "copy", url, "--db", old.db]), /^2 .*parlor.db: another process has it open/);
  await old.kill();

  assert.equal(open(url), "0");
  assert.match(parlor(["db", "copy", url, "--db", old.db]), /^0 copied \d+ rows$/);
  assert.match(parlor(["db", "copy", url, "--db", old.db]), /^2 .*already has players/);
  const node = await serve(t, url);
  await crowd.assertNothingLost(node);
  assert.deepEqual(await node.api("GET", `matches/${id}`, { token: ann.token }), before);
  assert.equal((await ask(node, ann, `matches/${id}/moves`, { step: 2, move: "j10" })).http, 200);
  await duel(node, TICTACTOE, ["5"]);
});

test("db copy takes a file of format 1, and leaves it as it is", async (t) => {
  const [url, file] = [postgres.database(), join(postgres.folder, "format-1.db")];
  const original = readFileSync("tests/data/format-1.sqlite");
  writeFileSync(file, original);
  assert.match(parlor(["db", "copy", url, "--db", file]), /^0 copied/);
  assert.ok(readFileSync(file).equals(original));
  const node = await serve(t, url);
  const move = await ask(node, { token: "Ann's token" }, "matches/xv6cxtsm57ve9aji/moves", {
    step: 3,
    move: "reveal",
  });
  assert.deepEqual([move.http, move.step], [200, 4]);
  await duel(node, TICTACTOE, ["5"]);
});
