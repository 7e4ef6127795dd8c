// A class that does one piece of homework after another, and remembers what it was shown.
import assert from "node:assert/strict";

import { eventually, line } from "./client.mjs";

const MOST_ASSIGNMENTS = 100;
const TASK = { game: "matchsticks", options: { puzzle: "6+4=4" } };

/** Works until `goesOn()` is false, and gives a function that checks all of it again. */
export async function doHomework(server, goesOn) {
  const { id, teacher, pupils } = await server.schoolClass("4b", ["Mia", "Noah", "Zoe"]);
  const done = [];
  do {
    const path = `assignments/${(await teacher.post(`groups/${id}/assignments`, TASK)).id}`;
    const solve = async (pupil) => {
      const match = (await pupil.post(`${path}/start`)).id;
      await pupil.post(`matches/${match}/moves`, { step: 0, move: "0+4=4" });
      return match;
    };
    const matches = await Promise.all(pupils.map(solve));
    const results = await eventually("the homework's results", async () => {
      const { results } = await teacher.get(`${path}/results`);
      return results.filter(({ status }) => status === "over").length === pupils.length && results;
    });
    done.push({ path, matches, results });
  } while (goesOn() && done.length < MOST_ASSIGNMENTS);

  return async () => {
    for (const { path, matches, results } of done) {
      assert.deepEqual((await teacher.get(`${path}/results`)).results, results);
      for (const [nth, pupil] of pupils.entries())
        assert.deepEqual(await line(server, matches[nth], pupil), ["0+4=4"]);
    }
    return done.length;
  };
}
