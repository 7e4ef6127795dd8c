// A disk that keeps only what it must: what was synced stays, and the rest may be dropped, reordered or torn.
// It follows the log of power_cut.c.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";

const [WRITE, TRUNCATE, SYNC, NAME, FOLDER_SYNC] = [0, 1, 2, 3, 4];
const SECTOR = 512;

/** A write has `bytes`. Without them, the file is cut or stretched to end `at` there. */
function changed(content, changes) {
  const ends = changes.map(({ at, bytes }) => at + (bytes?.length ?? 0));
  const result = Buffer.alloc(ends.reduce((a, b) => Math.max(a, b), content.length));
  let length = content.copy(result);
  for (const { at, bytes } of changes) {
    if (bytes) length = Math.max(length, at + bytes.copy(result, at));
    else result.fill(0, (length = at));
  }
  return result.subarray(0, length);
}

function* sectors({ at, bytes }) {
  if (!bytes) return yield { at };
  for (let start = at, end; start < at + bytes.length; start = end) {
    end = start - (start % SECTOR) + SECTOR;
    yield { at: start, bytes: bytes.subarray(start - at, end - at) };
  }
}

export class Disk {
  /** Each file is its `synced` content and the changes since that are `loose`. */
  #byInode = new Map();
  #syncedNames;
  #pins = [];

  constructor(folder, log, { random, syncs }) {
    Object.assign(this, { folder, log, random, syncs });
    this.#takeAsSynced();
  }

  /** The files' names, with their inodes. SQLite maps `-shm` into memory, and trusts none that it finds. */
  #list() {
    const names = fs.readdirSync(this.folder).filter((name) => !name.endsWith("-shm"));
    const found = names.map((name) => [name, fs.statSync(join(this.folder, name))]);
    return found.filter(([, it]) => it.isFile()).map(([name, { ino }]) => [name, ino]);
  }

  #file(inode) {
    if (!this.#byInode.has(inode)) this.#byInode.set(inode, { synced: Buffer.alloc(0), loose: [] });
    return this.#byInode.get(inode);
  }

  /** While a file is open here, no other gets its inode. */
  #pin(listed) {
    this.close();
    this.#pins = listed.map(([name]) => fs.openSync(join(this.folder, name)));
    this.#byInode = new Map(listed.map(([, inode]) => [inode, this.#file(inode)]));
    fs.writeFileSync(this.log, "");
  }

  close() {
    for (const pin of this.#pins.splice(0)) fs.closeSync(pin);
  }

  #takeAsSynced() {
    const listed = this.#list();
    this.#byInode.clear();
    this.#pin(listed);
    for (const [name, inode] of listed) this.#file(inode).synced = fs.readFileSync(join(this.folder, name));
    this.#syncedNames = new Map(listed.map(([name, inode]) => [name, this.#file(inode)]));
  }

  /** Takes in what a process did before it died, and gives the files by name. Nothing is lost yet. */
  follow() {
    const log = fs.readFileSync(this.log);
    for (let offset = 0, names = new Map(); offset < log.length;) {
      const [kind, inode, at, count] = [0, 8, 16, 24].map((it) => Number(log.readBigUInt64LE(offset + it)));
      const [bytes, file] = [log.subarray(offset + 32, (offset += 32 + count)), this.#file(inode)];
      if (kind === WRITE) file.loose.push({ at, bytes });
      if (kind === TRUNCATE) file.loose.push({ at });
      if (!this.syncs) continue;
      if (kind === SYNC) file.synced = changed(file.synced, file.loose.splice(0));
      if (kind === NAME && !`${bytes}`.endsWith("-shm")) names.set(`${bytes}`, file);
      if (kind === FOLDER_SYNC) [this.#syncedNames, names] = [names, new Map()];
    }
    const listed = this.#list();
    this.#pin(listed);
    const present = new Map(listed.map(([name, inode]) => [name, this.#file(inode)]));
    for (const [name, { synced, loose }] of present) {
      const real = fs.readFileSync(join(this.folder, name));
      assert.ok(changed(synced, loose).equals(real), `${name} was written in a way that is not followed`);
    }
    return present;
  }

  cutPower() {
    const present = this.follow();
    for (const name of new Set([...present.keys(), ...this.#syncedNames.keys()])) {
      const file = (this.random() < 0.5 ? present : this.#syncedNames).get(name);
      fs.rmSync(join(this.folder, name), { force: true });
      if (file) fs.writeFileSync(join(this.folder, name), changed(file.synced, this.#surviving(file.loose)));
    }
    this.#takeAsSynced();
  }

  /** Nothing, everything, a beginning, or sectors at random, of which a few hold noise. */
  #surviving(loose) {
    const pieces = loose.flatMap((change) => [...sectors(change)]);
    const way = this.random();
    if (way < 0.25) return [];
    if (way < 0.4) return pieces;
    if (way < 0.6) return pieces.slice(0, this.random() * pieces.length);
    const kept = this.random() ** 0.2;
    const torn = ({ at, bytes }) => ({ at, bytes: bytes?.map(() => this.random() * 256) });
    return pieces.filter(() => this.random() < kept).map((it) => (this.random() < 0.03 ? torn(it) : it));
  }
}
