// A Swiss that is played through whatever happens to its servers.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually } from "./client.mjs";
import { chance } from "./crowd.mjs";

const [PLAYERS, ROUNDS] = [16, 8];
const PLAN = { name: "Cup", game: "tictactoe", format: "swiss", rounds: ROUNDS, pause: 0, first_move: 600 };
const KILLS = Number(process.env.PARLOR_KILLS ?? 7);

/** An organiser and the players. */
export const enrol = (server) =>
  Promise.all(Array.from({ length: PLAYERS + 1 }, () => server.player("Player")));

/** `around(round, work)` does the start, as round 0, and then each round. */
export async function playSwiss(servers, [organiser, ...players], random, around = (_, work) => work()) {
  async function insist({ token }, method, path, body) {
    for (const started = Date.now(); ; await sleep(20)) {
      try {
        return await servers[Math.floor(random() * servers.length)].api(method, path, { token, body });
      } catch (error) {
        if (!(error instanceof TypeError || /store_unavailable/.test(error)) || Date.now() - started > 60_000)
          throw error;
      }
    }
  }

  const cup = `tournaments/${(await insist(organiser, "POST", "tournaments", PLAN)).id}`;
  for (const player of players) await insist(player, "POST", `${cup}/join`);
  const [won, boards] = [new Map(players.map(({ id }) => [id, 0])), new Set()];
  const decide = ({ match, players: seats }) => {
    const loser = Math.floor(random() * 2);
    won.set(seats[1 - loser], won.get(seats[1 - loser]) + 1);
    boards.add(match);
    return insist(
      players.find(({ id }) => id === seats[loser]),
      "POST",
      `matches/${match}/resign`,
    );
  };
  await around(0, () => insist(organiser, "POST", `${cup}/start`));
  for (let round = 1; round <= ROUNDS; round++) {
    const pairings = await eventually(`round ${round}`, async () => {
      const { pairings } = await insist(organiser, "GET", `${cup}/pairings?round=${round}`);
      return pairings.length > 0 && pairings;
    });
    assert.equal(new Set(pairings.flatMap((it) => it.players)).size, PLAYERS);
    await around(round, () => Promise.all(pairings.map(decide)));
  }

  const { standings } = await eventually("the end", async () => {
    const shown = await insist(organiser, "GET", cup);
    return shown.status === "over" && shown;
  });
  assert.deepEqual(new Map(standings.map(({ player, points }) => [player, points])), won);
  assert.equal(boards.size, (PLAYERS / 2) * ROUNDS);
  for (const player of players) {
    const { entries } = await insist(player, "GET", "me/matches");
    const own = entries.filter((it) => it.set_by.includes(cup.split("/")[1]));
    assert.deepEqual(
      own.map(({ id }) => boards.has(id)),
      Array(ROUNDS).fill(true),
    );
  }
}

/** Kills one of these servers at random, half of the time just as a round is being paired and opened. */
export async function killDuringSwiss(t, servers) {
  const random = chance(Number(process.env.PARLOR_SEED ?? 1));
  const people = await enrol(servers[0]);
  let kills = 0;
  async function strike(withinMs) {
    if (kills++ >= KILLS) return;
    await sleep(random() * withinMs);
    const server = servers[Math.floor(random() * servers.length)];
    await server.kill();
    await server.restart();
  }
  const around = (round, work) =>
    round > 0 && round % 2 === 0 ? work().then(() => strike(100)) : Promise.all([strike(40), work()]);
  while (kills < KILLS) await playSwiss(servers, people, random, around);
  t.diagnostic(`${KILLS} kills`);
}
