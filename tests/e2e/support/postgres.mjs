// A real PostgreSQL on loopback, with a password and a certificate of its own, and nodes on it.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chownSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { Server } from "./server.mjs";

export const PASSWORD = "s3cret/word";
const DEBIAN = "/usr/lib/postgresql";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** PostgreSQL refuses to run as root. */
export function owner() {
  if (process.getuid() !== 0) return { uid: process.getuid(), gid: process.getgid() };
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "postgres"])));
  return { uid, gid };
}

export class Postgres {
  #databases = 0;
  #owner = owner();
  #programs = process.env.POSTGRES_BIN ?? join(DEBIAN, `${Math.max(...readdirSync(DEBIAN))}`, "bin");
  folder = mkdtempSync(join(tmpdir(), "parlor-postgres-"));
  authority = join(this.folder, "authority.pem");
  /** An authority that has signed nothing. */
  stranger = join(this.folder, "stranger.pem");

  static async create() {
    const postgres = new Postgres();
    postgres.port = await freePort();
    postgres.#initialise();
    await postgres.start();
    return postgres;
  }

  #run(program, flags) {
    const env = { ...process.env, LC_ALL: "C", PGPASSWORD: PASSWORD };
    return execFileSync(program, flags, {
      ...this.#owner,
      cwd: this.folder,
      env,
      encoding: "utf8",
      stdio: "pipe",
    });
  }

  #initialise() {
    chownSync(this.folder, this.#owner.uid, this.#owner.gid);
    writeFileSync(join(this.folder, "password"), PASSWORD);
    const initdb = "-D data -U parlor --pwfile password -A scram-sha-256 -E UTF8 --no-sync";
    this.#run(this.program("initdb"), initdb.split(" "));
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
    for (const certificate of [
      "-subj /CN=authority -keyout authority.key -out authority.pem",
      "-subj /CN=stranger -keyout stranger.key -out stranger.pem",
      "-subj /CN=server -keyout data/server.key -out data/server.crt -CA authority.pem -CAkey authority.key" +
        " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    ]) {
      this.openssl(`${request} ${certificate}`);
    }
    const places = { listen_addresses: "127.0.0.1", port: this.port, unix_socket_directories: this.folder };
    this.#set({ ...places, ssl: "on", log_connections: "on" });
  }

  #set(settings) {
    const lines = Object.entries(settings).map(([name, value]) => `${name} = '${value}'\n`);
    appendFileSync(join(this.folder, "data/postgresql.conf"), lines.join(""));
  }

  async configure(settings) {
    this.#set(settings);
    this.#run(this.program("pg_ctl"), ["-D", "data", "--mode", "fast", "--wait", "stop"]);
    await this.start();
  }

  program(name) {
    return join(this.#programs, name);
  }

  openssl(...commands) {
    for (const command of commands) this.#run("openssl", command.split(" "));
  }

  async start() {
    const flags = ["-D", "data", "-l", "log", "--wait", "--timeout", "300", "start"];
    await promisify(execFile)(this.program("pg_ctl"), flags, { ...this.#owner, cwd: this.folder });
  }

  /** As in a power cut: it must recover from its log. */
  crash() {
    this.#run(this.program("pg_ctl"), ["-D", "data", "--mode", "immediate", "--wait", "stop"]);
  }

  remove() {
    this.crash();
    rmSync(this.folder, { recursive: true });
  }

  url(database) {
    return `postgres://parlor:${encodeURIComponent(PASSWORD)}@127.0.0.1:${this.port}/${database}`;
  }

  sql(url, statement) {
    return this.#run(this.program("psql"), ["-XAtc", statement, url]).trim();
  }

  /** The URL of a new, empty database. */
  database() {
    const name = `test_${this.#databases++}`;
    this.sql(this.url("postgres"), `CREATE DATABASE ${name}`);
    return this.url(name);
  }
}

/** `parlor serve` on a database that exists, until the test `t` ends. */
export async function serve(t, db, ...flags) {
  const server = Object.assign(new Server(), { db, flags: ["--no-rate-limit", ...flags], port: 0 });
  t.after(() => server.kill());
  await server.restart();
  return server;
}
