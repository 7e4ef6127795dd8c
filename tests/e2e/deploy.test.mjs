// What an operator is handed: the proxy's configuration, the systemd unit and the release workflow.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join, resolve } from "node:path";
import test from "node:test";

import WebSocket from "ws";

import { duel, eventually } from "./support/client.mjs";
import { freePort } from "./support/postgres.mjs";
import { BINARY, Server } from "./support/server.mjs";

test("a browser's cookie and socket work through the TLS proxy, and the metrics do not", async (t) => {
  const origin = `https://127.0.0.1:${await freePort()}`;
  const server = await Server.start(t, "--public-url", origin, "--trusted-proxy", "127.0.0.1");
  const cwd = server.folder;
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=proxy -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", `${request} -keyout key.pem -out certificate.pem`.split(" "), {
    cwd,
    stdio: "pipe",
  });
  const site = readFileSync("deploy/Caddyfile", "utf8")
    .replace("games.example.org {", `${origin} {\nbind 127.0.0.1\ntls certificate.pem key.pem`)
    .replace(":8080", `:${server.port}`);
  writeFileSync(
    join(cwd, "Caddyfile"),
    `{\nadmin off\nauto_https disable_redirects\ndefault_sni 127.0.0.1\n}\n${site}`,
  );
  const proxy = spawn("caddy", ["run"], { cwd, env: { PATH: process.env.PATH, HOME: cwd }, stdio: "ignore" });
  t.after(() => proxy.kill("SIGKILL"));

  const ca = readFileSync(join(cwd, "certificate.pem"));
  const status = async (path) => (await once(get(origin + path, { ca }), "response"))[0].resume().statusCode;
  await eventually("the proxy", () => status("/healthz").catch(() => false));
  assert.deepEqual([await status("/"), await status("/metrics")], [200, 404]);

  const { id, ann } = await duel(server, { game: "tictactoe" });
  const headers = { cookie: `parlor_token=${ann.token}` };
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/v1/matches/${id}/ws`, {
    ca,
    origin,
    headers,
  });
  await once(socket, "message");
  socket.send(JSON.stringify({ step: 0, move: "5" }));
  assert.equal(JSON.parse((await once(socket, "message"))[0]).move, "5");
  socket.terminate();
});

test("the systemd unit is sound, and it and the Dockerfile set only what parlor reads", async (t) => {
  const unit = join((await Server.start(t)).folder, "parlor.service");
  const text = readFileSync("deploy/parlor.service", "utf8");
  writeFileSync(unit, text.replace("/usr/local/bin/parlor", resolve(BINARY)));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", unit], { encoding: "utf8" });
  assert.deepEqual([status, stderr.split("\n").filter((line) => line.includes("parlor"))], [0, []]);

  const help = execFileSync(BINARY, ["serve", "--help"], { encoding: "utf8" });
  for (const variable of (text + readFileSync("Dockerfile", "utf8")).match(/PARLOR_\w+/g)) {
    assert.match(help, new RegExp(`${variable}\\b`));
  }
});

test("actionlint accepts the release workflow", () => {
  execFileSync("actionlint", [".github/workflows/release.yml"], { stdio: "inherit" });
});
