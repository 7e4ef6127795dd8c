// The real binary on SQLite, under kill -9, a bad disk, bad clients and SIGTERM.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { ask, duel, eventually, follow, health, line } from "./support/client.mjs";
import { Crowd } from "./support/crowd.mjs";
import { Server } from "./support/server.mjs";
import { sqlite } from "./support/sqlite.mjs";

const TICTACTOE = { game: "tictactoe" };

/** A server, and a function that spoils its disk and gives one that mends it. */
async function onBadDisk(t) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-disk-"));
  const library = join(folder, "bad_disk.so");
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync("cc", ["-shared", "-fPIC", "-o", library, "tests/e2e/support/bad_disk.c", "-ldl"]);
  const server = await Server.start(t, "--no-rate-limit");
  await server.kill();
  await server.restart({ LD_PRELOAD: library, BAD_DISK: folder });
  const spoil = (fault) => {
    writeFileSync(join(folder, fault), "");
    return () => rmSync(join(folder, fault));
  };
  return { server, spoil };
}

test("a computer that was thinking when the server died moves after the restart, unasked", async (t) => {
  const server = await Server.start(t);
  const ann = await server.player("Ann");
  const { id } = await ann.post("matches", { game: "gomoku", opponent: "bot:3", seat: 0 });
  // Keeps the answer off the disk, however quickly it comes.
  sqlite(
    server.db,
    "CREATE TRIGGER hold BEFORE INSERT ON events WHEN NEW.seq = 4 BEGIN SELECT RAISE(FAIL, 'held'); END",
  );
  await ann.post(`matches/${id}/moves`, { step: 0, move: "h8" });
  await server.kill();
  sqlite(server.db, "DROP TRIGGER hold");
  await server.restart();
  await eventually("the computer's move", async () => (await ann.get("me/matches")).entries[0].awaits_you);
  assert.equal((await line(server, id)).length, 2);
});

test("of twenty moves sent at once for one step, exactly one counts", async (t) => {
  const server = await Server.start(t);
  const { id, ann } = await duel(server, { game: "gomoku" });
  const moves = Array.from({ length: 20 }, (_, n) => `${"ab"[n % 2]}${1 + (n >> 1)}`);
  const answers = await Promise.all(
    moves.map((move) => ask(server, ann, `matches/${id}/moves`, { step: 0, move })),
  );
  assert.deepEqual(answers.map(({ http }) => http).sort(), [200, ...Array(19).fill(409)]);
  assert.deepEqual(await line(server, id), [moves[answers.findIndex(({ http }) => http === 200)]]);
});

test("nobody is shown a move until its sync has returned", async (t) => {
  const { server, spoil } = await onBadDisk(t);
  const { id, ann, bob } = await duel(server, TICTACTOE);
  const opponent = await follow(t, server, id, bob);
  const mend = spoil("stuck");
  const answer = ask(server, ann, `matches/${id}/moves`, { step: 0, move: "5" });
  assert.equal(await Promise.race([answer, sleep(1000, "no answer")]), "no answer");
  assert.equal(opponent.frames.length, 1);
  assert.equal((await bob.get("me/matches")).entries[0].awaits_you, false);
  mend();
  assert.equal((await answer).http, 200);
  await opponent.sees("the move", ({ move }) => move === "5");
});

for (const fault of ["full", "failing"]) {
  test(`a ${fault} disk refuses moves with 503, shows none of them, and recovers`, async (t) => {
    const { server, spoil } = await onBadDisk(t);
    const crowd = await Crowd.start(t, [server], 5);
    const { id, ann, bob } = await duel(server, TICTACTOE, ["5", "1"]);
    const [mover, opponent] = [await follow(t, server, id, ann), await follow(t, server, id, bob)];
    await crowd.playsOn(20);

    const mend = spoil(fault);
    const { http, code } = await ask(server, ann, `matches/${id}/moves`, { step: 2, move: "2" });
    assert.deepEqual([http, code], [503, "store_unavailable"]);
    mover.play(2, "3");
    await mover.sees("the refusal", (frame) => frame.code === "store_unavailable");
    assert.equal(await health(server), 503);
    assert.deepEqual(await line(server, id), ["5", "1"]);
    assert.equal(opponent.frames.length, 1);

    mend();
    mover.play(2, "4");
    await opponent.sees("the move", ({ move }) => move === "4");
    assert.equal(await health(server), 200);
    await crowd.playsOn(20);
    await server.kill();
    await server.restart();
    assert.deepEqual(await line(server, id), ["5", "1", "4"]);
    await crowd.assertNothingLost(server);
  });
}

test("a client that never reads, or vanishes, holds up nobody", async (t) => {
  const server = await Server.start(t, "--no-rate-limit");
  const { id, ann, bob } = await duel(server, { game: "gomoku", options: { size: 22 } }, ["a1"]);
  const [deaf, vanishing] = [await follow(t, server, id, ann), await follow(t, server, id, bob)];
  // Each repeat is answered with a whole view, until every buffer between the two is full.
  deaf.socket.pause();
  const repeats = 2_000;
  for (let repeat = 0; repeat < repeats; repeat++) deaf.play(0, "a1");
  vanishing.socket._socket.resetAndDestroy();
  const answered = async () =>
    (await (await fetch(`${server.url}/metrics`)).text()).match(/move_seconds_count (\d+)/)[1];
  await eventually("the socket to jam", async () => {
    const before = await answered();
    await sleep(500);
    return before === (await answered());
  });
  assert.ok((await answered()) < repeats);

  const spectator = await follow(t, server, id);
  for (let step = 1; step <= 20; step++) {
    const move = `${"cegikmoqsu"[step % 10]}${step + 1}`;
    await [ann, bob][step % 2].post(`matches/${id}/moves`, { step, move });
  }
  await spectator.sees("the last move", ({ step }) => step === 21);
  deaf.socket.resume();
  await deaf.sees("a fresh view", ({ type, step }) => type === "view" && step === 21);
});

test("a match that panics when it is loaded fails alone", async (t) => {
  const server = await Server.start(t);
  const [broken, sound] = [await duel(server, TICTACTOE, ["5"]), await duel(server, TICTACTOE)];
  await server.kill();
  sqlite(
    server.db,
    `UPDATE events SET body = replace(body, '"seat":0', '"seat":9') WHERE body LIKE '{"move"%'`,
  );
  await server.restart();
  const opponent = await follow(t, server, sound.id, sound.bob);
  await assert.rejects(server.api("GET", `matches/${broken.id}`), /internal/);
  assert.equal(
    (await ask(server, broken.bob, `matches/${broken.id}/moves`, { step: 1, move: "1" })).http,
    500,
  );
  await sound.ann.post(`matches/${sound.id}/moves`, { step: 0, move: "5" });
  await opponent.sees("the move", ({ move }) => move === "5");
});

test("SIGTERM finishes the moves in flight, closes the sockets and exits 0", async (t) => {
  const { server, spoil } = await onBadDisk(t);
  const crowd = await Crowd.start(t, [server], 5);
  const { id, ann, bob } = await duel(server, TICTACTOE);
  const closed = once((await follow(t, server, id, bob)).socket, "close");
  await crowd.playsOn(20);
  const mend = spoil("stuck");
  const answer = ask(server, ann, `matches/${id}/moves`, { step: 0, move: "5" });
  await sleep(1000);
  server.child.kill("SIGTERM");
  assert.equal((await closed)[0], 1012);
  mend();
  assert.equal((await answer).http, 200);
  assert.deepEqual(await server.exited, [0, null]);
  await server.restart();
  assert.deepEqual(await line(server, id), ["5"]);
  await crowd.assertNothingLost(server);
});
