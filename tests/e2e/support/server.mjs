// The real binary on a scratch database, and a small client of its API.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const BINARY = resolve(process.env.PARLOR ?? "target/debug/parlor");

export class Server {
  binary = BINARY;

  /** Starts `parlor serve` on a free loopback port, and stops it when the test `t` ends. */
  static async start(t, ...flags) {
    const server = new Server();
    server.folder = mkdtempSync(join(tmpdir(), "parlor-"));
    server.db = join(server.folder, "parlor.db");
    server.flags = flags;
    server.port = 0;
    t.after(async () => {
      await server.kill();
      rmSync(server.folder, { recursive: true });
    });
    await server.restart();
    return server;
  }

  /** Starts it again on the same port and database. `output` holds the lines that it has printed, and `log` its log. */
  async restart(variables = {}) {
    const flags = [
      "serve",
      "--listen",
      `127.0.0.1:${this.port}`,
      "--db",
      this.db,
      "--log",
      "warn",
      ...this.flags,
    ];
    const env = { ...process.env, DISCORD_TOKEN: undefined, ...variables };
    this.child = spawn(this.binary, flags, { env, stdio: ["ignore", "pipe", "pipe"] });
    this.log = "";
    this.child.stderr.on("data", (text) => (this.log += text)).pipe(process.stderr);
    this.exited = once(this.child, "exit");
    this.output = [];
    this.url = await new Promise((resolve, reject) => {
      createInterface(this.child.stdout).on("line", (line) => {
        this.output.push(line);
        if (line.startsWith("listening on ")) resolve(line.slice("listening on ".length));
      });
      this.exited.then(() => reject(new Error("the server ended before it listened")), reject);
    });
    this.port = new URL(this.url).port;
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.exited;
  }

  /** The answer's JSON. A refusal throws. */
  async api(method, path, { token, body } = {}) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${this.url}/api/v1/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${answer.code}`);
    return answer;
  }

  /** Seats two players in this order, plays the moves, and gives the match's id. */
  async duel(players, request, moves) {
    const { id } = await players[0].post("matches", { ...request, seat: 0 });
    await players[1].post(`matches/${id}/join`);
    for (const [step, move] of moves.split(" ").filter(Boolean).entries()) {
      await players[step % 2].post(`matches/${id}/moves`, { step, move });
    }
    return id;
  }

  /** A new player, with `post(path, body)` and `get(path)` in their name. */
  async player(name) {
    return this.#signedIn(await this.api("POST", "players", { body: { name } }));
  }

  /** A class of these pupils, each signed in by their card, and its teacher. */
  async schoolClass(name, names, teacher) {
    teacher ??= await this.player("Ms Park");
    const { id, code } = await teacher.post("groups", { name, kind: "class" });
    const { members } = await teacher.post(`groups/${id}/roster`, { names });
    const enter = async ({ name, pin }) => ({
      pin,
      ...this.#signedIn(await this.api("POST", "sign-ins", { body: { code, name, pin } })),
    });
    return { id, code, teacher, pupils: await Promise.all(members.map(enter)) };
  }

  #signedIn({ id, token }) {
    const post = (path, body) => this.api("POST", path, { token, body });
    return { id, token, post, get: (path) => this.api("GET", path, { token }) };
  }
}
