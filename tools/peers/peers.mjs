// How each server is started, and how a match is opened and played on it.
import { once } from "node:events";
import { join } from "node:path";

import Socket from "ws";

// Both clients then use `ws`.
delete globalThis.WebSocket;
const { Client } = await import("@colyseus/sdk");

/**
 * @typedef {object} Match
 * @property {number} ply
 * @property {number} plies How many moves it has room for.
 * @property {(seat: number) => void} send Makes the next move.
 * @property {(seat: number, ply: number) => void} [saw] Is told how far a seat's socket has come.
 * @property {() => void} close
 *
 * @typedef {object} Peer
 * @property {(port: number, folder: string) => string[]} command
 * @property {(url: string, isLong: boolean) => Promise<Match>} open
 */

const DRAWN_TICTACTOE = [0, 1, 2, 4, 3, 5, 7, 6, 8];
/** A full 20x20 board with no three in a row: pairs of columns alternate, and so do rows. */
const POINTS = [[], []];
for (let y = 0; y < 20; y++)
  for (let x = 0; x < 20; x++) POINTS[((x >> 1) + y) % 2].push(String.fromCharCode(97 + x) + (y + 1));
const DRAWN_GOMOKU = POINTS[0].flatMap((black, nth) => [black, POINTS[1][nth]]);

/** @type {Peer} */
export const colyseus = {
  command: (port) => [process.execPath, join(import.meta.dirname, "colyseus-server.mjs"), `${port}`],
  async open(url, endless) {
    const client = new Client(url);
    const first = await client.create("tictactoe", { endless });
    const rooms = [first, await client.joinById(first.roomId)];
    const match = {
      ply: 0,
      plies: endless ? Infinity : DRAWN_TICTACTOE.length,
      send: (seat) => rooms[seat].send("mark", DRAWN_TICTACTOE[match.ply % 9]),
      close: () => rooms.forEach((room) => room.leave().catch(() => {})),
    };
    for (const [seat, room] of rooms.entries()) {
      room.reconnection.enabled = false;
      if (room.state?.ply === undefined) await new Promise((resolve) => room.onStateChange.once(resolve));
      room.onStateChange((state) => match.saw?.(seat, state.ply));
    }
    return match;
  },
};

/** @type {(binary: string) => Peer} */
export const parlor = (binary) => ({
  command: (port, folder) => [
    ...[binary, "serve", "--listen", `127.0.0.1:${port}`],
    ...["--db", join(folder, "parlor.db"), "--no-rate-limit", "--log", "warn"],
  ],
  async open(url, isLong) {
    async function post(path, body, headers) {
      const answer = await fetch(`${url}/api/v1/${path}`, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
      });
      if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
      return answer.json();
    }
    const players = [];
    for (const name of ["Ann", "Ben"])
      players.push({ authorization: `Bearer ${(await post("players", { name })).token}` });
    const game = isLong ? { game: "gomoku", options: { size: 20 } } : { game: "tictactoe" };
    const { id } = await post("matches", { ...game, opponent: "invite", seat: 0 }, players[0]);
    await post(`matches/${id}/join`, {}, players[1]);
    const address = `${url.replace("http", "ws")}/api/v1/matches/${id}/ws`;
    const sockets = players.map((headers) => new Socket(address, { headers, perMessageDeflate: false }));
    await Promise.all(
      sockets.map((socket) =>
        once(
          socket.on("error", () => {}),
          "message",
        ),
      ),
    );
    const moves = isLong ? DRAWN_GOMOKU : DRAWN_TICTACTOE.map((at) => `${at + 1}`);
    const match = {
      ply: 0,
      plies: moves.length,
      send: (seat) => sockets[seat].send(JSON.stringify({ step: match.ply, move: moves[match.ply] })),
      close: () => sockets.forEach((socket) => socket.close()),
    };
    sockets.forEach((socket, seat) =>
      socket.on("message", (data) => match.saw?.(seat, JSON.parse(data).step)),
    );
    return match;
  },
});
