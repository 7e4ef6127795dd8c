// Pairs who play tic-tac-toe as fast as they can, come back after any failure, and remember every move
// that they were shown.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import { connect, eventually, line } from "./client.mjs";

/** Seeded numbers from 0 to below 1. */
export function chance(seed) {
  return () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

export class Crowd {
  /** By match: its players, and the moves shown at each step. */
  matches = new Map();
  shown = 0;
  faults = [];
  #random = chance(1);
  #sockets = new Set();

  /** The first of a pair sits at `servers[0]` and the second at the last of them. */
  static async start(t, servers, pairs) {
    const crowd = new Crowd();
    const seats = [servers[0], servers.at(-1)];
    const pair = () => Promise.all(seats.map((server) => server.player("Player")));
    crowd.pairs = await Promise.all(Array.from({ length: pairs }, pair));
    crowd.playing = crowd.pairs.map((players) => crowd.#keepPlaying(seats, players));
    t.after(() => crowd.stop());
    return crowd;
  }

  async stop() {
    this.stopped = true;
    for (const socket of this.#sockets) socket.terminate();
    await Promise.all(this.playing);
  }

  /** Waits until so many more moves have been shown. */
  async playsOn(moves) {
    const goal = this.shown + moves;
    await eventually("play to go on", () => this.shown >= goal);
  }

  /** Every match loads with every move that was shown, and every result has counted exactly once. */
  async assertNothingLost(server) {
    await this.stop();
    assert.deepEqual(this.faults, []);
    for (const [id, shown] of this.matches) {
      const stored = await line(server, id);
      shown.forEach((move, step) => assert.equal(stored[step], move, `step ${step} of ${id}`));
    }
    for (const player of this.pairs.flat()) {
      const { token } = player;
      let finished = 0;
      for (let before = ""; before !== null;) {
        const page = await server.api("GET", `me/matches${before}`, { token });
        for (const { id } of page.entries) {
          finished += (await server.api("GET", `matches/${id}`)).status === "over";
        }
        before = page.next === null ? null : `?before=${page.next}`;
      }
      const [{ wins = 0, draws = 0, losses = 0 } = {}] = (await server.api("GET", `players/${player.id}`))
        .ratings;
      assert.equal(wins + draws + losses, finished);
    }
  }

  async #retry(attempt) {
    while (!this.stopped) {
      const result = await attempt().catch(() => undefined);
      if (result) return result;
      await sleep(30);
    }
  }

  async #keepPlaying(servers, players) {
    const post = (seat, path, body) =>
      this.#retry(() => servers[seat].api("POST", path, { token: players[seat].token, body }));
    while (!this.stopped) {
      const { id } = (await post(0, "matches", { game: "tictactoe", seat: 0 })) ?? {};
      if (!id) return;
      this.matches.set(id, []);
      await post(1, `matches/${id}/join`);
      await Promise.all(
        [0, 1].map((seat) => this.#retry(() => this.#sit(servers[seat], id, players[seat], seat))),
      );
    }
  }

  #note(id, step, move) {
    const shown = this.matches.get(id);
    if (shown[step] === undefined) this.shown += 1;
    else if (shown[step] !== move) this.faults.push(`step ${step} of ${id} was ${shown[step]} and ${move}`);
    shown[step] = move;
  }

  /** Plays until the socket closes, and says whether the match is over. */
  async #sit(server, id, player, seat) {
    const [known, socket] = [this.matches.get(id).length, connect(server, id, player)];
    const state = {};
    this.#sockets.add(socket);
    socket.on("message", (data) => {
      const frame = JSON.parse(data);
      if (frame.type === "error") {
        // A move that was lost in flight may land after its sender has come back.
        if (!["store_unavailable", "stale_step", "match_over"].includes(frame.code)) this.faults.push(frame);
        return socket.terminate();
      }
      if (frame.type === "view") {
        state.free = frame.scene.cells.flatMap((cell) => cell.move ?? []);
        if (frame.step < known)
          this.faults.push(`${id} is back at step ${frame.step}, and ${known} was shown`);
        if (frame.last_move) this.#note(id, frame.step - 1, frame.last_move);
      } else if (frame.seq !== state.seq + 1) {
        this.faults.push(`${id} went from event ${state.seq} to ${frame.seq}`);
      }
      if (frame.move) {
        this.#note(id, frame.step - 1, frame.move);
        state.free = state.free.filter((move) => move !== frame.move);
      }
      Object.assign(state, frame);
      if (state.status === "over") return socket.terminate();
      const move = state.free[Math.floor(this.#random() * state.free.length)];
      if (state.turn === seat) socket.send(JSON.stringify({ step: state.step, move }));
    });
    socket.on("error", () => {});
    await once(socket, "close").finally(() => this.#sockets.delete(socket));
    return state.status === "over";
  }
}
