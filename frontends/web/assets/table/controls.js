// The buttons for all that is not a move: offers, their answers, resigning and claiming.
/** @import { View } from "../types" */
import { byId, confirmed, element, fill, say } from "../page.js";
import { asClock } from "./seats.js";

/** @typedef {(command: string, body?: object) => void} Command */

/**
 * @param {string} key
 * @param {() => void} onclick
 * @param {string} [className]
 * @returns {HTMLButtonElement}
 */
const button = (key, onclick, className = "") => element("button", { onclick, className }, say(key));

/**
 * @param {View} view
 * @param {Command} command
 */
export function drawAbilities(view, command) {
  const solo = view.seats.length === 1;
  const needsNoAnswer = /^(bot:|local)/.test(view.opponent);
  const resign = solo ? "give-up" : "resign";
  /** @type {Record<string, () => HTMLElement>} */
  const buttons = {
    hint: () => button("hint", () => command("hint")),
    takeback: () => button(needsNoAnswer ? "undo" : "takeback", () => command("offer", { kind: "takeback" })),
    draw: () => button("draw", () => command("offer", { kind: "draw" })),
    abort: () => button(view.can.includes("join") ? "decline" : "abort", () => command("abort")),
    resign: () =>
      button(resign, async () => (await confirmed(say("resign-sure"), say(resign))) && command("resign")),
    rematch: () => button(solo ? "again" : "rematch", () => command("offer", { kind: "rematch" }), "primary"),
  };
  const needless = [view.offer?.kind, view.can.includes("abort") && "resign"];
  const offered = view.can.filter((ability) => ability in buttons && !needless.includes(ability));
  const shown = offered.map((ability) => buttons[ability]());
  if (view.rematch)
    shown.push(element("a", { className: "button", href: `/m/${view.rematch}` }, say("to-rematch")));
  if (view.status === "over") shown.push(element("a", { className: "button", href: "/" }, say("to-lobby")));
  fill(byId("abilities"), shown);
}

/**
 * @param {View} view
 * @returns {string | null}
 */
export const offerInWords = ({ offer, seats }) =>
  offer && say(`offers-${offer.kind}`, { name: seats[offer.by]?.name });

/**
 * What awaits the viewer's answer: an offer, or an opponent who has left.
 * @param {View} view
 * @param {number | null} claimIn Milliseconds.
 * @param {Command} command
 */
export function drawQuestion(view, claimIn, command) {
  const { offer, you } = view;
  let words = you === null ? null : offerInWords(view);
  /** @type {HTMLElement[]} */
  let answers = [];
  if (you !== null && claimIn !== null && view.status === "playing") {
    const name = view.seats[1 - you]?.name;
    words = claimIn > 0 ? say("claim-in", { name, other: asClock(claimIn) }) : say("has-left", { name });
    answers = claimIn > 0 ? [] : [button("claim", () => command("claim"), "primary")];
  } else if (offer?.by === you) {
    answers = [button("withdraw", () => command("withdraw"))];
  } else if (offer) {
    const accept = button("accept", () => command("accept", { kind: offer.kind }), "primary");
    answers = [accept, button("decline", () => command("decline"))];
  }
  byId("offer").hidden = !words;
  fill(
    byId("offer"),
    words ? [element("p", {}, words), element("div", { className: "buttons" }, ...answers)] : [],
  );
}
