// The loads that both servers get. Each gives figures by their names.
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @import { Match } from "./peers.mjs"
 * @typedef {{open: (isLong: boolean) => Promise<Match>, microseconds: () => number, mebibytes: () => number}} Server
 */

const AT_ONCE = 25;

/** @param {Match} match Is played until the opponent's socket has shown move number `ply`. */
async function playTo(match, ply) {
  while (match.ply < ply) {
    const mover = match.ply % 2;
    await new Promise((resolve) => {
      match.saw = (seat, seen) => seat !== mover && seen === match.ply + 1 && resolve(match.ply++);
      match.send(mover);
    });
  }
}

/** @type {(server: Server, count: number) => Promise<Match[]>} */
async function openLong(server, count) {
  const all = [];
  while (all.length < count)
    all.push(...(await Promise.all(Array.from({ length: AT_ONCE }, () => server.open(true)))));
  return all;
}

/** @type {Record<string, (server: Server) => Promise<Record<string, number>>>} */
export const LOADS = {
  /** 200 matches at full speed. Colyseus clears its boards; Parlor also pays for opening the next match. */
  async steady(server) {
    let [goesOn, moves] = [true, 0];
    const playing = (await openLong(server, 200)).map(async (match) => {
      for (; goesOn; moves++) {
        if (match.ply === match.plies) {
          match.close();
          match = await server.open(true);
        }
        await playTo(match, match.ply + 1);
      }
      match.close();
    });
    // Node's compiler warms up.
    await sleep(3_000);
    const [before, movesBefore] = [server.microseconds(), moves];
    await sleep(10_000);
    const cost = (server.microseconds() - before) / (moves - movesBefore);
    goesOn = false;
    await Promise.all(playing);
    return { "CPU a move, µs": cost };
  },

  /** Two new players and sockets, nine moves, and leaving. */
  async games(server) {
    async function play(left) {
      const table = async () => {
        while (left-- > 0) {
          const match = await server.open(false);
          await playTo(match, match.plies);
          match.close();
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, table));
    }
    await play(150);
    const before = server.microseconds();
    await play(300);
    return { "CPU a game, µs": (server.microseconds() - before) / 300 };
  },

  /** 1,000 matches of four moves, with 2,000 sockets. */
  async memory(server) {
    await sleep(1_000);
    const [empty, matches] = [server.mebibytes(), await openLong(server, 1_000)];
    await Promise.all(matches.map((match) => playTo(match, 4)));
    await sleep(2_000);
    const before = server.microseconds();
    await sleep(4_000);
    const idle = (server.microseconds() - before) / 4e4;
    const figures = {
      "Memory at the start, MiB": empty,
      "Memory, MiB": server.mebibytes(),
      "Idle, % of a core": idle,
    };
    matches.forEach((match) => match.close());
    return figures;
  },
};
