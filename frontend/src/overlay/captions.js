// The row of captions over the overlay's board: the deal and clock, the verdict and the top offer.

import { dealTitle } from "../game/naming.js";
import { Stopwatch } from "../game/stopwatch.js";
import { VERDICT_WORDS } from "../game/verdict-words.js";
import { _, ngettext } from "../language.js";
import { variantOf, writeTime } from "../rules/index.js";
import { byId, element } from "../ui/element.js";

/** @import { Table } from "../board/table.js" */
/** @import { Offer } from "../net/frames.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Verdict } from "../rules/types.js" */

const TICK_MS = 250;

/** @param {Room} room @param {Table} table @param {Set<string>} shown */
export function showCaptions(room, table, shown) {
  const captions = [
    shown.has("deal") && dealAndClock(room),
    shown.has("verdict") && verdict(room),
    shown.has("offer") && topOffer(room, table),
  ];
  if (!captions.some(Boolean)) return;
  const row = element("div", { id: "captions" }, captions);
  byId("board").before(row);
  room.on(["status"], ({ status }) => {
    row.hidden = status === "closed";
  });
}

/** @param {Room} room */
function dealAndClock(room) {
  const [deal, clock] = [element("span"), element("b", { class: "figures" })];
  const stopwatch = new Stopwatch(() => performance.now());
  function draw() {
    const { state } = room;
    stopwatch.follow(state.live_clock);
    deal.textContent = dealTitle(state);
    clock.textContent = writeTime(state.status === "won" ? state.clock : stopwatch.reading);
  }
  room.on(["hello"], ({ now }) => stopwatch.synchronize(now));
  room.on(["state", "game"], draw);
  setInterval(draw, TICK_MS);
  draw();
  return element("p", { id: "deal-caption" }, deal, " ", clock);
}

/** @param {Room} room */
function verdict(room) {
  const caption = element("p", { id: "verdict-caption", hidden: true });
  /** @type {Verdict | undefined} It stays until the next comes, so that the caption does not blink. */
  let latest;
  let { game } = room.state;
  room.on(["state", "strip", "verdict", "room"], (frame) => {
    const { state, info } = room;
    if (state.game !== game) [game, latest] = [state.game, undefined];
    if (frame.type === "strip" && frame.game === game) latest = frame.spans.at(-1)?.[1];
    if (frame.type === "verdict" && frame.seq === state.seq) latest = frame.verdict;
    const won = state.status === "won";
    caption.hidden = !(latest && info.verdicts);
    caption.dataset.verdict = won ? "winnable" : latest;
    caption.textContent = won ? _("Won") : latest ? VERDICT_WORDS[latest] : "";
  });
  return caption;
}

/** @param {Room} room @param {Table} table */
function topOffer(room, table) {
  const caption = element("p", { id: "offer-caption", hidden: true });
  /** @type {{seq: number, offers: Offer[]} | undefined} */
  let latest;
  room.on(["hello", "state", "offers", "presenting"], (frame) => {
    if (frame.type === "offers") latest = frame;
    if (frame.type === "hello") latest = undefined;
    const { state } = room;
    const top = latest?.seq === state.seq ? latest.offers[0] : undefined;
    caption.hidden = !top;
    if ("presenting" in document.body.dataset) return;
    table.showArrows(top ? [{ move: top.moves[0], kind: "offer", votes: top.votes }] : []);
    if (!top) return;
    const move = variantOf(state).describeMove(state.board, top.moves[0]);
    caption.textContent = ngettext(
      "%(count)s vote for %(move)s",
      "%(count)s votes for %(move)s",
      top.votes,
      { move },
    );
  });
  return caption;
}
