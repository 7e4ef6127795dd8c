// A match's page. It draws what the host says and sends what the player does; it judges nothing.
/** @import { Diagram, Presence, Review, View } from "./types" */
import { ask, attempt, insist } from "./api.js";
import { announce, byId, copy, data, say, shareable, toast } from "./page.js";
import { ensurePlayer } from "./site.js";
import { Connection } from "./table/connection.js";
import { drawAbilities, drawQuestion, offerInWords } from "./table/controls.js";
import { cueInTitle, knock } from "./table/cues.js";
import { mountHistory } from "./table/history.js";
import { awaitReview, drawReview } from "./table/review.js";
import { drawClocks, drawSeats } from "./table/seats.js";
import { mountStage } from "./table/stage.js";

/** A reload or a short drop is not worth telling the opponent about. */
const CLAIM_SHOWN_FROM_MS = 110_000;

/** @type {View} */
const first = data("view");
const path = `matches/${first.id}`;
const solo = first.seats.length === 1;

/** @type {string[]} */
let moves = [];
/** @type {{ at: number, diagram: Diagram } | null} The earlier position that is being looked at. */
let earlier = null;
let wanted = 0;
/** @type {Presence | null} */
let presence = null;
let presenceArrived = 0;
/** @type {string[]} */
let hinted = [];
/** @type {{ review: Review, moveCursor(at: number): void } | null} */
let reviewed = null;
let sending = false;
let lastCommand = "";

const drawStage = await mountStage(first.scene.kind, { play });
const drawHistory = mountHistory(lookAt);
const connection = new Connection(first, {
  changed,
  presence(fresh) {
    [presence, presenceArrived] = [fresh, performance.now()];
    drawSeats(connection.view, presence);
  },
  online: (is) => (byId("offline").hidden = is),
});

/**
 * @param {View} view
 * @returns {boolean}
 */
const isMyTurn = (view) => view.turn !== null && view.turn === view.you;

/**
 * @param {string} move
 * @returns {Promise<boolean>}
 */
async function play(move) {
  if (sending) return false;
  sending = true;
  // Naming the step makes the move safe to send again until the server is back.
  const request = { step: connection.view.step, move };
  const accepted = await attempt(async () =>
    connection.offer(await insist(() => ask("POST", `${path}/moves`, request))),
  );
  sending = false;
  if (!accepted) draw();
  return accepted;
}

/** @type {import("./table/controls.js").Command} */
function command(name, body) {
  lastCommand = name;
  attempt(async () => {
    const step = connection.view.step;
    const answer = await ask("POST", `${path}/${name}`, name === "offer" ? { ...body, step } : body);
    if (name !== "hint") return connection.offer(answer);
    if (step !== connection.view.step) return;
    hinted = [answer.move];
    toast(say("hint-is", { move: answer.move }));
    draw();
  });
}

/**
 * @param {View} view
 * @param {View} before
 */
function changed(view, before) {
  if (view.rematch && !before.rematch && (view.you !== null || view.opponent === "local")) {
    return location.assign(`/m/${view.rematch}`);
  }
  const moved = view.step === before.step + 1 && view.moves === before.moves + 1;
  if (view.step !== before.step) [earlier, hinted] = [null, []];
  if (moved && !solo && moves.length === before.moves) moves.push(view.last_move ?? "");
  else if (view.step !== before.step) loadMoves();

  if (view.seq > before.seq && !solo) {
    const name = before.seats[before.turn ?? 0]?.name;
    const played = moved && say("played", { name, move: view.last_move ?? "" });
    announce([played, offerInWords(view), view.headline].filter(Boolean).join(" "));
    if (isMyTurn(view) && !isMyTurn(before)) knock();
  }
  const turnedDown = before.offer?.by === view.you && !view.offer && view.step === before.step;
  if (turnedDown && view.status === before.status && lastCommand !== "withdraw") toast(say("declined"));
  if (view.status === "over" && before.status !== "over") {
    announce(view.headline);
    loadReview();
  }
  draw();
}

async function loadMoves() {
  if (solo) return;
  const { step, moves: length } = connection.view;
  /** @type {string[]} */
  const line = [];
  while (line.length < length && step === connection.view.step) {
    const page = await insist(() => ask("GET", `${path}/moves?from=${line.length}`));
    if (page.moves.length === 0) break;
    line.push(...page.moves);
  }
  if (step !== connection.view.step) return;
  moves = line.slice(0, length);
  draw();
}

async function loadReview() {
  const panel = document.getElementById("review");
  if (!panel || connection.view.moves === 0) return;
  panel.hidden = false;
  await attempt(async () => {
    const review = await awaitReview(first.id);
    reviewed = { review, moveCursor: drawReview(review, connection.view, lookAt) };
    draw();
  });
}

/** @param {number} at */
async function lookAt(at) {
  wanted = at;
  await attempt(async () => {
    const looked =
      at < connection.view.moves ? { at, diagram: await ask("GET", `${path}/positions/${at}`) } : null;
    if (wanted !== at) return;
    earlier = looked;
    announce(`${say("earlier", { number: at })} ${moves[at - 1] ?? ""}`);
    draw();
  });
}

function draw() {
  const { view } = connection;
  const at = earlier?.at ?? view.moves;
  const remarks = reviewed?.review.remarks ?? [];
  if (earlier) {
    const suggested = remarks.filter(({ number }) => number === at + 1).map(({ better }) => better);
    drawStage(earlier.diagram.scene, { active: false, suggested: suggested.slice(0, 1) });
  } else {
    const mark = view.seats[view.you ?? 0]?.mark;
    drawStage(view.scene, { active: isMyTurn(view), mark, suggested: hinted, view });
  }
  const headline = byId("headline");
  headline.textContent = earlier ? say("earlier", { number: at }) : view.headline;
  headline.className = earlier ? "earlier" : view.status === "over" ? "over" : isMyTurn(view) ? "mine" : "";
  byId("terms").textContent = ` · ${view.daily ?? say(view.ranked ? "ranked" : "unranked")}`;
  byId("terms").hidden = solo && !view.daily;
  byId("invitation").hidden = view.status !== "waiting" || view.you === null;
  byId("seat-offer").hidden = !view.can.includes("join");
  Object.assign(byId("notice"), { textContent: view.notice, hidden: !view.notice });
  cueInTitle(isMyTurn(view) && view.opponent !== "local" ? view.headline : null);
  drawSeats(view, presence);
  drawAbilities(view, command);
  drawTimed();
  // The moves of a game for one are many and mean little without their scenes.
  const line = !solo ? moves : view.status === "over" ? view.moves : 0;
  drawHistory(
    line,
    at,
    remarks.map(({ number }) => number),
  );
  reviewed?.moveCursor(at);
  const options = Object.entries(view.options).map(([key, value]) => [key, String(value)]);
  const study = new URLSearchParams([...options, ["moves", moves.slice(0, at).join("_")]]);
  document.getElementById("analyse")?.setAttribute("href", `/analysis/${view.game}?${study}`);
}

function drawTimed() {
  const told = presence?.step === connection.view.step ? presence.claim_in : null;
  const claimIn = told === null ? Infinity : told - (performance.now() - presenceArrived);
  drawQuestion(connection.view, claimIn < CLAIM_SHOWN_FROM_MS ? claimIn : null, command);
  drawClocks();
}

const link = byId("link", HTMLInputElement);
link.value = shareable(`/m/${first.id}`);
byId("only-here").hidden = !/^(localhost|127\.|\[::1\])/.test(new URL(link.value).hostname);
link.onfocus = () => link.select();
byId("copy").onclick = () => copy(link.value);
byId("join").onclick = () =>
  attempt(async () => {
    await ensurePlayer();
    // Opened anew as the player, and before the seat is taken, so that no frame is a spectator's.
    connection.open();
    connection.offer(await ask("POST", `${path}/join`));
  });

draw();
setInterval(drawTimed, 200);
loadMoves();
if (first.status === "over") loadReview();
