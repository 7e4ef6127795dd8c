// Starts matches from the lobby's and the set-up page's forms, and keeps the lobby's lists live.
import { ask, attempt, pause } from "./api.js";
import { ensurePlayer } from "./site.js";

const REFRESH_MS = 1500;

for (const form of document.forms) {
  if (!form.dataset.game) continue;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    if (!(await attempt(() => start(form, new FormData(form, event.submitter))))) form.ariaBusy = null;
  };
  form.onchange = () => showFieldsThatApply(form);
  addEventListener("pageshow", () => {
    form.ariaBusy = null;
    showFieldsThatApply(form);
  });
  showFieldsThatApply(form);
}

/** @param {HTMLFormElement} form */
function showFieldsThatApply(form) {
  const opponent = String(new FormData(form).get("opponent"));
  for (const label of form.querySelectorAll("label")) {
    label.hidden = label.dataset.for?.split(" ").includes(opponent) === false;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 */
async function start(form, fields) {
  await ensurePlayer();
  const opponent = fields.get("opponent") ?? "local";
  const [base, increment] = String(fields.get("clock") ?? "")
    .split("+")
    .map(Number);
  const chosen = [...fields].filter(([name, value]) => name.startsWith("option-") && value !== "");
  const request = {
    game: form.dataset.game,
    options: Object.fromEntries(chosen.map(([name, value]) => [name.replace("option-", ""), value])),
    rated: !fields.has("friendly"),
    clock: base ? { base, increment } : null,
  };
  const names = [...form.querySelectorAll("input")].filter((input) => input.name === "names");
  const view = await (opponent === "pair"
    ? ask("POST", "pairings", request)
    : ask("POST", "matches", {
        ...request,
        daily: opponent === "daily",
        opponent: opponent === "bot" ? `bot:${fields.get("level")}` : opponent,
        seat: fields.get("seat"),
        names: names.map((input) => input.value.trim() || input.placeholder),
      }));
  location.assign(`/m/${view.id}`);
}

/** @param {HTMLElement} lists */
async function keepLive(lists) {
  let shown = "";
  for (;;) {
    await pause(REFRESH_MS);
    if (document.hidden) continue;
    const fresh = await fetch(`/lobby/lists${location.search}`)
      .then((response) => (response.ok ? response.text() : shown))
      .catch(() => shown);
    if (fresh === shown) continue;
    const focused = lists.querySelector(":focus")?.getAttribute("href");
    // The server made this markup, and escaped every name in it.
    lists.innerHTML = shown = fresh;
    [...lists.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
  }
}

const lists = document.getElementById("lists");
if (lists) {
  keepLive(lists);
  // A click on an open seat means it. The same address, opened from anywhere else, only shows the match.
  lists.onclick = async (event) => {
    const seat = event.target instanceof Element ? event.target.closest("#open a") : null;
    if (!(seat instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await attempt(async () => {
      await ensurePlayer();
      await ask("POST", `matches/${seat.pathname.replace("/m/", "")}/join`);
      location.assign(seat.href);
    });
  };
}
