// The row of captions over the overlay's board: the deal and clock, the verdict and the top offer.

import type { Table } from "../board/table.ts";
import { dealTitle } from "../game/naming.ts";
import { Stopwatch } from "../game/stopwatch.ts";
import { VERDICT_WORDS } from "../game/verdict-words.ts";
import { _, ngettext } from "../language.ts";
import type { Offer } from "../net/frames.ts";
import type { Room } from "../room/room.ts";
import { variantOf, writeTime } from "../rules/index.ts";
import type { Verdict } from "../rules/types.ts";
import { byId, element } from "../ui/element.ts";

const TICK_MS = 250;

export function showCaptions(room: Room, table: Table, shown: Set<string>) {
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

function dealAndClock(room: Room) {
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

function verdict(room: Room) {
  const caption = element("p", { id: "verdict-caption", hidden: true });
  /** It stays until the next comes, so that the caption does not blink. */
  let latest: Verdict | undefined;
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

function topOffer(room: Room, table: Table) {
  const caption = element("p", { id: "offer-caption", hidden: true });
  let latest: { seq: number; offers: Offer[] } | undefined;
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
