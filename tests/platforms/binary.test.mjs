// What could differ on another system or processor. $PARLOR is that binary, and $NATIVE_PARLOR this machine's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { duel, eventually, follow, line } from "../e2e/support/client.mjs";
import { Crowd } from "../e2e/support/crowd.mjs";
import { BINARY, Server } from "../e2e/support/server.mjs";

const NATIVE = process.env.NATIVE_PARLOR;
const run = (binary, words, options) =>
  execFileSync(binary, words.split(" "), { encoding: "utf8", timeout: 120_000, ...options });

test("it serves its pages, and a match over sockets and one against the computer", async (t) => {
  const server = await Server.start(t);
  for (const path of ["/", "/assets/any/scenes/grid.js", "/new/gomoku?lang=ko", "/api/v1/openapi.json"])
    assert.equal((await fetch(server.url + path)).status, 200, path);
  const { id, ann, bob } = await duel(server, { game: "tictactoe" }, ["1", "4", "2", "5"]);
  const seats = [await follow(t, server, id, ann), await follow(t, server, id, bob)];
  seats[0].play(4, "3");
  await seats[1].sees("the end", ({ outcome }) => outcome?.winner === 0);

  const against = await ann.post("matches", { game: "gomoku", opponent: "bot:5", seat: 0 });
  await ann.post(`matches/${against.id}/moves`, { step: 0, move: "h8" });
  await eventually("the computer's move", async () => (await line(server, against.id)).length === 2);
  assert.equal((await server.schoolClass("4b", ["Zoë"])).pupils.length, 1);
});

test("each of the two binaries plays on the other's server", async (t) => {
  const server = await Server.start(t);
  const join = (binary) => {
    const words = `join ${server.url} --game tictactoe --vs local --name Mia --lang en --player-file players.json`;
    assert.match(run(binary, words, { cwd: server.folder, input: "1\n4\n2\n5\n3\n" }), /wins with three/);
  };
  join(NATIVE);
  await server.kill();
  server.binary = NATIVE;
  await server.restart();
  join(BINARY);
});

test("a kill loses nothing, and a backup beside the server is whole", async (t) => {
  const server = await Server.start(t, "--no-rate-limit");
  const crowd = await Crowd.start(t, [server], 4);
  for (let kill = 0; kill < 3; kill++) {
    await crowd.playsOn(40);
    await server.kill();
    await server.restart();
  }
  await crowd.assertNothingLost(server);
  const cwd = server.folder;
  run(BINARY, "db backup copy.db --db parlor.db", { cwd });
  assert.match(run(NATIVE, "db check --db copy.db", { cwd }), /^(\d\d+) of \1 matches can be read/);
  assert.deepEqual(
    readdirSync(cwd).filter((name) => name.startsWith(".")),
    [],
  );
});

test("it upgrades format 1, and computes what this machine does", async (t) => {
  const cwd = (await Server.start(t)).folder;
  copyFileSync("tests/data/format-1.sqlite", join(cwd, "old.db"));
  assert.match(run(BINARY, "players list Ann --db old.db", { cwd }), /\tAnn/);
  assert.match(run(BINARY, "db check --db old.db", { cwd }), /^20 of 20/);

  const analysis = (binary) => {
    const { nodes } = JSON.parse(run(binary, "gomoku bench --nodes 20000 --json"));
    const words = "play gomoku --vs bot:4 --seed 7 --think-ms 20000 --name Ann --lang ja --db play.db";
    return [nodes, run(binary, words, { cwd, input: "h8\na1\no15\na15\n" }).match(/\b[a-o]\d\d?\b/g)];
  };
  assert.deepEqual(analysis(BINARY), analysis(NATIVE));
  for (const words of [
    "gomoku puzzles --count 1 --seed 3 --level 2 --json",
    "matchsticks generate --seed 3 --level 3 --json",
    "dungeon simulate --runs 5 --json",
  ])
    assert.equal(run(BINARY, words), run(NATIVE, words));
});
