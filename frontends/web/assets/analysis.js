// The analysis board: a line of moves that the server draws and the engine comments on.
/** @import { Diagram, Line, Study } from "./types" */
import { Refusal, ask, attempt, pause, send } from "./api.js";
import { announce, byId, copy, data, element, say, shareable } from "./page.js";
import { ensurePlayer } from "./site.js";
import { mountHistory } from "./table/history.js";
import { mountStage } from "./table/stage.js";

/** Stepping quickly through moves should not queue a search for each. */
const SETTLE_MS = 250;
const MOVES_OF_A_LINE = 8;

/** @type {{ study: Study, diagram: Diagram }} */
let { study, diagram } = data("study");
/** The study's moves, and those behind them that were stepped back from. */
let line = study.moves;
/** @type {Line[]} */
let best = [];
let requests = 0;

const drawStage = await mountStage(diagram.scene.kind, { play });
const drawHistory = mountHistory((at) => show({ ...study, moves: line.slice(0, at) }));
const oneSide = byId("one-side");
const options = byId("options", HTMLFormElement);

/**
 * @param {string} move
 * @returns {Promise<boolean>}
 */
function play(move) {
  const staying = oneSide.querySelector("input")?.checked && move !== "pass" ? ["pass"] : [];
  return show({ ...study, moves: [...study.moves, move, ...staying] });
}

/**
 * @param {Study} next
 * @param {string[]} [wholeLine]
 * @returns {Promise<boolean>}
 */
function show(next, wholeLine = line) {
  const request = ++requests;
  return attempt(async () => {
    const drawn = await ask("POST", "studies/diagram", next);
    if (request !== requests) return;
    ({ study, diagram } = drawn);
    line = study.moves.every((move, index) => move === wholeLine[index]) ? wholeLine : study.moves;
    announce(`${study.moves.at(-1) ?? ""} ${diagram.headline}`);
    arrive();
  });
}

/** @returns {string[][]} */
const optionPairs = () => Object.entries(study.options).map(([key, value]) => [key, String(value)]);

function arrive() {
  best = [];
  history.replaceState(
    null,
    "",
    `?${new URLSearchParams([...optionPairs(), ["moves", study.moves.join("_")]])}`,
  );
  for (const [key, value] of optionPairs())
    Object.assign(options.elements.namedItem(`option-${key}`) ?? {}, { value });
  oneSide.hidden = !("actions" in diagram.scene && diagram.scene.actions.some(({ move }) => move === "pass"));
  byId("headline").textContent = diagram.headline;
  drawHistory(line, study.moves.length);
  drawBoard();
  analyse();
}

function drawBoard() {
  const suggested = best.map(({ moves }) => moves[0]);
  drawStage(diagram.scene, { active: diagram.turn !== null, mark: diagram.mark, suggested });
}

/** @param {(string | Node)[]} words */
const note = (...words) => byId("lines").replaceChildren(element("li", { className: "empty" }, ...words));

async function analyse() {
  const asked = study;
  note(diagram.turn === null ? diagram.headline : say("thinking"));
  await pause(SETTLE_MS);
  if (asked !== study || diagram.turn === null) return;
  try {
    const { lines } = await ask("POST", "studies/analysis", asked);
    if (asked !== study) return;
    best = lines;
    byId("lines").replaceChildren(...best.map(lineItem));
    drawBoard();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (asked !== study) return;
    const href = `/m/${error.match}`;
    if (error.match) note(error.message.replace(href, ""), element("a", { href }, say("to-match")));
    else note(error.message);
  }
}

/**
 * @param {Line} line
 * @returns {HTMLElement}
 */
function lineItem({ moves, chance, win_in: end }) {
  const verdict = end
    ? say(end > 0 ? "wins-in" : "loses-in", { number: Math.abs(end) })
    : `${Math.round(chance * 100)} %`;
  const words = [
    element("b", {}, verdict),
    " ",
    element("span", {}, moves.slice(0, MOVES_OF_A_LINE).join(" ")),
  ];
  return element("li", {}, element("button", { onclick: () => play(moves[0]) }, ...words));
}

/** @param {Blob} record */
function load(record) {
  attempt(async () =>
    show(await ask("POST", `games/${study.game}/records?${new URLSearchParams(optionPairs())}`, record), []),
  );
}

options.addEventListener("submit", (event) => event.preventDefault());
options.onchange = () => {
  const chosen = [...new FormData(options)].map(([name, value]) => [name.replace("option-", ""), value]);
  show({ ...study, options: Object.fromEntries(chosen) }, []);
};
byId("clear").onclick = () => show({ ...study, moves: [] }, []);
byId("copy").onclick = () => copy(shareable(location.pathname + location.search));

/**
 * @param {string} id Of a form that only some games have.
 * @param {(fields: FormData) => void} submitted
 */
function onSubmit(id, submitted) {
  const form = document.getElementById(id);
  if (!(form instanceof HTMLFormElement)) return;
  form.onsubmit = (event) => {
    event.preventDefault();
    submitted(new FormData(form));
  };
}

onSubmit("play-on", (fields) => {
  attempt(async () => {
    await ensurePlayer();
    const opponent = `bot:${fields.get("level")}`;
    location.assign(`/m/${(await ask("POST", "matches", { ...study, opponent, seat: diagram.turn })).id}`);
  });
});
onSubmit("paste", (fields) => load(new Blob([String(fields.get("position"))])));
document.getElementById("file")?.addEventListener("change", () => {
  const input = byId("file", HTMLInputElement);
  if (input.files?.[0]) load(input.files[0]);
  input.value = "";
});
for (const button of document.querySelectorAll("button")) {
  const { format } = button.dataset;
  if (!format) continue;
  button.onclick = () =>
    attempt(async () => {
      const href = URL.createObjectURL(
        await (await send("POST", `studies/record?format=${format}`, study)).blob(),
      );
      element("a", { href, download: `${study.game}.${format}` }).click();
      URL.revokeObjectURL(href);
    });
}

arrive();
