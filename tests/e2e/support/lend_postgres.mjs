// For the tests in Python: prints the URL of an empty database, which lasts until standard input closes.
import { once } from "node:events";

import { Postgres } from "./postgres.mjs";

const postgres = await Postgres.create();
console.log(postgres.database());
await once(process.stdin.resume(), "end");
postgres.remove();
