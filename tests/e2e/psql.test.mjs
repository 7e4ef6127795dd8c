// URLs, variables and the user's files, each given to Parlor and to psql; and PgBouncer.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import test, { after } from "node:test";

import { duel, eventually, follow } from "./support/client.mjs";
import { freePort, owner, PASSWORD, Postgres, serve } from "./support/postgres.mjs";
import { BINARY } from "./support/server.mjs";

const postgres = await Postgres.create();
after(() => postgres.remove());
const { authority, stranger, folder, port } = postgres;
const url = postgres.database();
const database = url.split("/").at(-1);
const at = (host) => `${url.replace("127.0.0.1", host)}?hostaddr=127.0.0.1`;
const file = (name) => join(folder, name);
const closed = await freePort();

/** `files` are put into an empty home folder. */
function run(program, flags, { files = {}, mode = 0o600, ...variables }) {
  const home = fs.mkdtempSync(file("home-"));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(home, name)), { recursive: true });
    fs.writeFileSync(join(home, name), content, { mode });
  }
  const env = { PATH: process.env.PATH, HOME: home, ...variables };
  const { status, stderr } = spawnSync(program, flags, { env, cwd: home, encoding: "utf8", timeout: 60_000 });
  return { connects: status === 0, said: stderr };
}

function parlor(address, setting = {}) {
  const outcome = run(BINARY, ["players", "list", "--db", address], setting);
  assert.doesNotMatch(outcome.said, /s3cret/);
  return outcome;
}

const psql = (address, setting = {}) => run(postgres.program("psql"), ["-Xwc", "SELECT", address], setting);

/** Who connected to what, and whether with TLS, by the server's log. */
function lastLogin(attempt) {
  const before = fs.statSync(file("log")).size;
  const { connects, said } = attempt();
  const logins = `${fs.readFileSync(file("log")).subarray(before)}`.match(/connection authorized: .*/g);
  const login = logins?.at(-1).replace(/ application_name=(psql|parlor)|, cipher.*/g, "");
  return { login: connects && login, said };
}

function bothConnect(connects, address, setting) {
  const [ours, theirs] = [parlor, psql].map((client) => lastLogin(() => client(address, setting)));
  const story = `${address} ${JSON.stringify(setting)}\n${ours.said}${theirs.said}`;
  assert.deepEqual([ours.login, Boolean(theirs.login)], [theirs.login, connects], story);
}

test("the parts of a URL, the variables, the password file and services", () => {
  const bare = url.replace(/:s3cret.*@/, "@");
  const all = { PGHOST: "127.0.0.1", PGPORT: port, PGUSER: "parlor", PGDATABASE: database };
  const passwords = `# ours\nother:*:*:*:wrong\n127.0.0.1:${port}:*:parlor:${PASSWORD.replace("/", "\\/")}\r\n`;
  const service = `[other]\nport=1\n[games]\n# ours\nhost=127.0.0.1\nport=${port}\nuser=parlor\ndbname=${database}\n`;
  const socket = `postgres://parlor@${encodeURIComponent(folder)}:${port}/${database}`;
  for (const [connects, address, setting] of [
    [true, url.replace("postgres:", "postgresql:")],
    [true, "postgres://", { ...all, PGPASSWORD: PASSWORD }],
    [true, url, { PGHOST: "/nowhere", PGPORT: closed, PGUSER: "x", PGDATABASE: "x", PGPASSWORD: "x" }],
    [true, url.replace(`:${port}`, ""), { PGPORT: port }],
    [true, `${postgres.url("x").replace(port, closed)}?port=${port}&dbname=${database}`],
    [true, url.replace("127.0.0.1", `127.0.0.1:${closed},127.0.0.1`)],
    [true, url.replace("127.0.0.1", ""), { PGHOSTADDR: "127.0.0.1" }],
    [true, `${socket}?sslmode=require`, { PGPASSWORD: PASSWORD }],
    [true, `${url}?application_name=a@b%20c&connect_timeout=0&keepalives_count=3&client_encoding=auto`],
    [true, url, { PGAPPNAME: "games" }],
    [false, url, { PGOPTIONS: "-c no_such_setting=1" }],
    [true, `${url}?gssencmode=disable&target_session_attrs=primary&channel_binding=require`],
    [false, `${url}?gssencmode=require`],
    [false, url, { PGTARGETSESSIONATTRS: "standby" }],
    [false, `${url}?sslmode=disable`, { PGCHANNELBINDING: "require" }],
    [false, `${url}?colour=red`],
    [false, bare],
    [true, bare, { files: { ".pgpass": passwords } }],
    [false, bare, { files: { ".pgpass": passwords }, mode: 0o644 }],
    [false, bare, { files: { ".pgpass": passwords }, PGPASSWORD: "wrong" }],
    [true, bare, { files: { secrets: passwords }, PGPASSFILE: "secrets" }],
    [true, "postgres://?service=games", { files: { ".pg_service.conf": service, ".pgpass": passwords } }],
    [
      true,
      "postgres://",
      { files: { s: service }, PGSERVICE: "games", PGSERVICEFILE: "s", PGPORT: closed, PGPASSWORD: PASSWORD },
    ],
    [false, url, { PGSERVICE: "games" }],
  ])
    bothConnect(connects, address, setting);
});

test("each sslmode, with the right authority, the wrong one and none", () => {
  for (const [PGSSLMODE, connects] of Object.entries({
    disable: [true, true, true, true],
    allow: [true, true, true, true],
    prefer: [true, true, true, true],
    require: [true, true, false, true],
    "verify-ca": [true, true, false, false],
    "verify-full": [true, false, false, false],
    strict: [false, false, false, false],
  })) {
    const cases = [
      [url, authority],
      [at("other.test"), authority],
      [url, stranger],
      [url, ""],
    ];
    cases.forEach(([address, PGSSLROOTCERT], nth) =>
      bothConnect(connects[nth], address, { PGSSLMODE, PGSSLROOTCERT }),
    );
  }
  const usual = (root) => ({ files: { ".postgresql/root.crt": fs.readFileSync(root, "utf8") } });
  bothConnect(true, `${url}?sslmode=verify-full`, usual(authority));
  bothConnect(false, `${url}?ssl=true`, usual(stranger));
  bothConnect(true, `${at("other.test")}&sslmode=require&sslrootcert=${authority}`);
  bothConnect(true, `${url}?sslmode=disable`, { PGSSLMODE: "verify-full" });
  bothConnect(true, `${url}?ssl_max_protocol_version=TLSv1.2&sslmode=verify-full`, usual(authority));
});

test("where psql would skip a check that the URL asks for, Parlor refuses", () => {
  for (const query of [`sslrootcert=${stranger}`, "sslmode=require&sslrootcert=missing.pem"]) {
    assert.deepEqual(
      [parlor, psql].map((client) => client(`${url}?${query}`).connects),
      [false, true],
    );
  }
});

test("certificates as PostgreSQL's manual makes them", async (t) => {
  const present = (name) =>
    postgres.configure({ ssl_cert_file: file(`${name}.crt`), ssl_key_file: file(`${name}.key`) });
  t.after(() => present("data/server"));
  const request = (name, subject) =>
    `req -new -nodes -out ${name}.csr -keyout ${name}.key -subj /CN=${subject}`;
  const sign = (name, by, days = 2) =>
    `x509 -req -in ${name}.csr -days ${days} -CA ${by}.pem -CAkey ${by}.key -out ${name}.crt`;
  postgres.openssl(
    ...[request("first", "db.test"), sign("first", "authority")],
    ...[request("expired", "db.test"), sign("expired", "authority", -1)],
    "req -x509 -nodes -subj /CN=authority -keyout forger.key -out forger.pem",
    ...[request("forged", "db.test"), sign("forged", "forger")],
    "req -new -x509 -nodes -out own.crt -keyout own.key -subj /CN=db.test",
    "req -x509 -nodes -out named.crt -keyout named.key -subj /CN=db.test -addext subjectAltName=DNS:*.db.test",
  );
  for (const [name, root, connects] of [
    ["first", authority, [true, true, false, false]],
    ["expired", authority, [false, false, false, false]],
    ["forged", authority, [false, false, false, false]],
    ["own", file("own.crt"), [true, true, false, false]],
    ["own", authority, [false, false, false, false]],
    ["named", file("named.crt"), [true, false, true, false]],
  ]) {
    await present(name);
    bothConnect(true, url);
    for (const version of ["TLSv1.2", "TLSv1.3"])
      bothConnect(true, `${url}?sslmode=require`, { PGSSLMAXPROTOCOLVERSION: version });
    bothConnect(connects[0], `${url}?sslmode=verify-ca`, { PGSSLROOTCERT: root });
    for (const [nth, host] of ["db.test", "one.db.test", "127.0.0.1"].entries())
      bothConnect(connects[nth + 1], `${at(host)}&sslmode=verify-full`, { PGSSLROOTCERT: root });
  }
});

test("servers that want TLS, refuse it, or want a client's certificate", async (t) => {
  const admit = (rule) => {
    fs.writeFileSync(file("data/pg_hba.conf"), `local all all scram-sha-256\n${rule}\n`);
    return postgres.configure({ ssl_ca_file: authority });
  };
  t.after(() => admit("host all all 127.0.0.1/32 scram-sha-256"));
  for (const kind of ["hostssl", "hostnossl"]) {
    await admit(`${kind} all all 127.0.0.1/32 scram-sha-256`);
    for (const mode of ["allow", "prefer"]) bothConnect(true, `${url}?sslmode=${mode}`);
    bothConnect(kind === "hostssl", `${url}?sslmode=require`);
    bothConnect(kind === "hostnossl", `${url}?sslmode=disable`);
  }
  postgres.openssl(
    "req -new -nodes -out client.csr -keyout client.key -subj /CN=parlor",
    "x509 -req -in client.csr -CA authority.pem -CAkey authority.key -out client.crt",
  );
  await admit("hostssl all all 127.0.0.1/32 cert");
  const [crt, key] = ["crt", "key"].map((it) => fs.readFileSync(file(`client.${it}`), "utf8"));
  bothConnect(false, url);
  bothConnect(true, `${url}?sslcert=crt&sslkey=key`, { files: { crt, key } });
  bothConnect(true, url, { files: { ".postgresql/postgresql.crt": crt, ".postgresql/postgresql.key": key } });
});

async function behindBouncer(t, settings) {
  const [own, direct] = [await freePort(), postgres.database()];
  fs.writeFileSync(file("users.txt"), `"parlor" "${PASSWORD}"\n`);
  fs.writeFileSync(
    file("bouncer.ini"),
    `[databases]\n* = host=127.0.0.1 port=${port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${own}\n` +
      `unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users.txt\n${settings.join("\n")}\n`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const bouncer = spawn("pgbouncer", ["bouncer.ini"], { ...owner(), cwd: folder, env, stdio: "ignore" });
  const exited = once(bouncer, "exit");
  t.after(() => bouncer.kill("SIGKILL") && exited);
  const pooled = direct.replace(`:${port}`, `:${own}`);
  await eventually("PgBouncer", () => psql(pooled).connects);
  return pooled;
}

test("two nodes play behind PgBouncer in session mode", async (t) => {
  const pooled = await behindBouncer(t, ["pool_mode = session"]);
  const [one, two] = [await serve(t, pooled), await serve(t, pooled)];
  const { id, ann } = await duel(one, { game: "tictactoe" });
  const spectator = await follow(t, two, id);
  await ann.post(`matches/${id}/moves`, { step: 0, move: "5" });
  await spectator.sees("the move", ({ move }) => move === "5");
});

for (const [why, ...settings] of [
  [/pool_mode = session/, "pool_mode = transaction"],
  [/pool_mode = session/, "pool_mode = transaction", "server_round_robin = 1", "min_pool_size = 10"],
  [/pool_mode = session/, "pool_mode = statement"],
  [/needs 6 connections and got 4/, "default_pool_size = 4", "query_wait_timeout = 1"],
]) {
  test(`behind PgBouncer with ${settings.join(" and ")}, the start says why it cannot work`, async (t) => {
    const pooled = await behindBouncer(t, settings);
    const { connects, said } = parlor(pooled);
    assert.deepEqual([connects, why.test(said)], [false, true], said);
    assert.equal(postgres.sql(pooled, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), "0");
  });
}
