// A program at a match's WebSocket, and waiting for what cannot be awaited.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

const PATIENCE_MS = 60_000;

/** The first truthy result of `look`. */
export async function eventually(what, look) {
  for (const started = Date.now(); Date.now() - started < PATIENCE_MS; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${what}`);
}

export function connect(server, id, player, query = "") {
  const headers = player ? { authorization: `Bearer ${player.token}` } : {};
  return new WebSocket(`${server.url.replace("http", "ws")}/api/v1/matches/${id}/ws${query}`, { headers });
}

/** A socket that keeps its `frames`, once the first view has come. */
export async function follow(t, server, id, player, query) {
  const socket = connect(server, id, player, query);
  const frames = [];
  socket.on("message", (data) => frames.push(JSON.parse(data))).on("error", () => {});
  t.after(() => socket.terminate());
  await once(socket, "message");
  return {
    socket,
    frames,
    play: (step, move) => socket.send(JSON.stringify({ step, move })),
    sees: (what, wanted) => eventually(what, () => frames.find(wanted)),
  };
}

/** The status of a request in a player's name, with the answer's fields. */
export async function ask(server, player, path, body = {}) {
  const headers = { authorization: `Bearer ${player.token}` };
  const response = await fetch(`${server.url}/api/v1/${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  return { ...(await response.json()), http: response.status };
}

export const line = async (server, id, { token } = {}) =>
  (await server.api("GET", `matches/${id}/moves`, { token })).moves;
export const health = async (server) => (await fetch(`${server.url}/healthz`)).status;

/** A match of Ann, in the first seat, and Bob, with these moves made. */
export async function duel(server, terms, moves = []) {
  const players = [await server.player("Ann"), await server.player("Bob")];
  const { id } = await players[0].post("matches", { seat: 0, ...terms });
  await players[1].post(`matches/${id}/join`);
  for (const [step, move] of moves.entries())
    await players[step % 2].post(`matches/${id}/moves`, { step, move });
  return { id, ann: players[0], bob: players[1] };
}
