// `--lan` between two computers, which are network namespaces of the test's own with one cable between them.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";

import { eventually } from "./support/client.mjs";
import { BINARY } from "./support/server.mjs";

const skip = process.getuid() !== 0 && "only root can make network namespaces";
const ADDRESS = "http://192.168.77.5:8080";
let made = 0;

function computer(t) {
  const name = `parlor-${process.pid}-${made++}`;
  const folder = mkdtempSync(join(tmpdir(), "parlor-lan-"));
  const env = { PATH: process.env.PATH, HOME: folder, PARLOR_LANG: "en" };
  const within = (command) => ["netns", "exec", name, ...command];
  execFileSync("ip", ["netns", "add", name]);
  const ip = (...commands) => commands.forEach((it) => execFileSync("ip", ["-n", name, ...it.split(" ")]));
  ip("link set lo up");
  const running = [];
  t.after(async () => {
    await Promise.all(running.map((stop) => stop()));
    execFileSync("ip", ["netns", "delete", name]);
    rmSync(folder, { recursive: true });
  });
  return {
    name,
    ip,
    run(command, input) {
      const ran = spawnSync("ip", within(command), { env, input, encoding: "utf8", timeout: 60_000 });
      return `${ran.status} ${ran.stdout}${ran.stderr}`;
    },
    async serve(...flags) {
      const child = spawn("ip", within([BINARY, "serve", ...flags]), { env });
      const exited = once(child, "exit");
      running.push(() => child.kill("SIGKILL") && exited);
      return `${(await once(child.stdout, "data"))[0]}`;
    },
  };
}

/** The teacher's computer has a container's network too, which leads nowhere. */
async function classroom(t) {
  const [teacher, pupil] = [computer(t), computer(t)];
  teacher.ip("link add docker0 type veth peer name veth0", "address add 172.17.0.1/16 dev docker0");
  teacher.ip(`link add wlan0 type veth peer name eth0 netns ${pupil.name}`);
  teacher.ip(
    "address add 192.168.77.5/24 dev wlan0",
    ...["docker0", "veth0", "wlan0"].map((it) => `link set ${it} up`),
  );
  pupil.ip("address add 192.168.77.23/24 dev eth0", "link set eth0 up");
  await eventually("the cables", () => teacher.run(["ip", "link"]).match(/state UP/g)?.length === 3);
  return { teacher, pupil };
}

const curl = (at, ...words) => at.run(["curl", "--silent", "--write-out", "\n%{http_code}", ...words]);

test("with --lan a pupil opens the printed address and plays, but reads no metrics", { skip }, async (t) => {
  const { teacher, pupil } = await classroom(t);
  assert.deepEqual((await teacher.serve("--lan", "--tcpcom")).trimEnd().split("\n"), [
    "listening on http://0.0.0.0:8080",
    "tcpcom on 0.0.0.0:5000",
    `Everyone on this network can open ${ADDRESS}`,
    "If they cannot, start again with --lan --public-url http://172.17.0.1:8080",
    "In their tcpcom clients, pupils set:",
    '    host = "192.168.77.5"',
  ]);
  assert.match(curl(pupil, ADDRESS), /id="signpost".*192\.168\.77\.5:8080.*\n200$/s);
  const flags = ["--game", "tictactoe", "--vs", "local", "--name", "Mia", "--plain"];
  assert.match(pupil.run([BINARY, "join", ADDRESS, ...flags], "1\n4\n2\n5\n3\n"), /^0 .*wins with three/s);
  assert.equal(pupil.run(["bash", "-c", ": </dev/tcp/192.168.77.5/5000"]), "0 ");
  assert.match(curl(pupil, `${ADDRESS}/metrics`), /\n404$/);
  assert.match(curl(teacher, `${ADDRESS}/metrics`), /\n200$/);
  assert.match(curl(teacher, "http://127.0.0.1:8080"), /\n200$/);
});

test("without --lan the pupil cannot connect", { skip }, async (t) => {
  const { teacher, pupil } = await classroom(t);
  await teacher.serve();
  assert.equal(curl(pupil, ADDRESS), "7 \n000");
  assert.match(curl(teacher, "http://127.0.0.1:8080"), /\n200$/);
});

test("--lan with no network says so", { skip }, (t) => {
  assert.match(computer(t).run([BINARY, "serve", "--lan"]), /^1 parlor: --lan needs a network/);
});
