// Looking into a SQLite file from outside.
import { execFileSync } from "node:child_process";

/** The rows of one statement, as Python prints them. */
export function sqlite(file, statement) {
  const script =
    "import sqlite3, sys; print(*sqlite3.connect(sys.argv[1], isolation_level=None).execute(sys.argv[2]))";
  return execFileSync("python3", ["-c", script, file, statement], { encoding: "utf8" }).trim();
}
