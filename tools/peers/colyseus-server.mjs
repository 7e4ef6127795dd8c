// Tic-tac-toe on Colyseus, with a patch for each move and nothing stored. Its one argument is the port.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));
const State = schema({ cells: t.array("uint8"), ply: t.uint32() }, "State");

/** @param {number[]} cells Each is 0 for free, or 1 or 2. */
const isOver = (cells) =>
  LINES.some(([a, b, c]) => cells[a] && cells[a] === cells[b] && cells[a] === cells[c]) ||
  cells.every((cell) => cell);

class Table extends Room {
  maxClients = 2;
  seats = [];

  /** @param {{endless: boolean}} options An endless board clears after each game. */
  onCreate({ endless }) {
    this.state = new State();
    this.state.ply = 0;
    for (let at = 0; at < 9; at++) this.state.cells.push(0);
    // Null would start a timer of 60 Hz for each room.
    this.patchRate = 60_000;
    this.onMessage("mark", (client, at) => {
      const { cells, ply } = this.state;
      if (this.seats[ply % 2] !== client.sessionId || !Number.isInteger(at) || cells[at] !== 0 || this.done)
        return;
      cells[at] = (ply % 2) + 1;
      this.state.ply++;
      if (isOver(cells)) {
        if (endless) for (let at = 0; at < 9; at++) cells[at] = 0;
        else this.done = true;
      }
      this.broadcastPatch();
    });
  }

  /** @param {{sessionId: string}} client */
  onJoin(client) {
    this.seats.push(client.sessionId);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("tictactoe", Table);
await server.listen(Number(process.argv[2]), "127.0.0.1");
console.log("listening");
