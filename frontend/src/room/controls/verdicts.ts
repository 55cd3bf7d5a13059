// Whether the game can still be won, for watchers: a word for now, and a strip for the game so far.

import { VERDICT_WORDS } from "../../game/verdict-words.ts";
import { _, pgettext } from "../../language.ts";
import { newId } from "../../net/socket.ts";
import { preferences, setPreference } from "../../preferences.ts";
import type { Board, Verdict } from "../../rules/types.ts";
import { byId, element, setText } from "../../ui/element.ts";
import type { RoomView } from "../view.ts";

const WORDS_IN_A_SENTENCE = {
  winnable: pgettext("verdict", "winnable"),
  lost: pgettext("verdict", "lost"),
  unknown: pgettext("verdict", "unclear"),
};

export function showVerdicts(view: RoomView) {
  const { room, game } = view;
  /** Each lasts until the next seq that has one. */
  let marks: Map<number, Verdict> = new Map();
  let judged = "";
  let dealtAt = 0;
  let asked: { request: string; board: Board; verdict?: Verdict } | null = null;
  const available = () => !room.hosting && room.info.verdicts && view.mode !== "closed";

  const note = element(
    "p",
    { id: "verdict-note", class: "muted small" },
    _("Verdicts are for a player who knew every card."),
  );
  byId("offers").before(note);

  room.on(["state", "strip", "verdict", "judgement"], (frame) => {
    if (judged !== game.state.game) {
      marks = new Map();
      judged = game.state.game;
      dealtAt = game.state.last.kind === "deal" ? game.state.seq : 0;
    }
    if (frame.type === "strip" && frame.game === judged) marks = new Map(frame.spans);
    if (frame.type === "verdict" && frame.seq >= dealtAt) marks.set(frame.seq, frame.verdict);
    if (frame.type === "judgement" && frame.request === asked?.request) {
      asked.verdict = frame.verdict;
      view.table.announce(_("Your copy: %(verdict)s", { verdict: VERDICT_WORDS[frame.verdict] }));
    }
    if (available()) draw();
  });

  view.control("verdict", () => setPreference("verdictHidden", !preferences.verdictHidden));
  view.control("judge", judge, { shown: available, keys: ["j"] });
  view.onDraw(draw);

  async function judge() {
    const question = { request: newId(), board: view.state.board };
    asked = question;
    draw();
    await room.ask({ type: "judge", board: question.board }, question.request).catch((error) => {
      if (asked === question) asked = null;
      draw();
      throw error;
    });
  }

  function draw() {
    const { mode, state } = view;
    const spans = [...marks].sort(([a], [b]) => a - b);
    const ownCopy = mode === "trial" && asked?.board === state.board;
    const ofGame = (mode === "watch" || mode === "rewind") && state.game === judged;
    const hidden = preferences.verdictHidden && !ownCopy;
    const verdict = ownCopy ? asked?.verdict : spans.findLast(([seq]) => seq <= state.seq)?.[1];

    const chip = byId("verdict");
    chip.hidden = !available() || !(ownCopy || ofGame);
    const word =
      state.status === "won" ? _("Won") : verdict ? VERDICT_WORDS[verdict] : _("Judging…");
    setText("verdict", hidden ? _("Show verdict") : word);
    chip.dataset.verdict = hidden ? "" : (verdict ?? "unknown");
    chip.title = hidden ? "" : _("Can the game still be won? The host is not told. Press to hide.");
    note.hidden = chip.hidden || hidden || !game.log.variant.faceDownCards;
    if (!note.hidden) chip.title += ` ${note.textContent}`;
    // Until the solver answers, the word for the position before stays, dimmed, and does not blink.
    chip.classList.toggle("waiting", mode === "watch" && !hidden && !marks.has(state.seq));

    byId("strip").hidden = chip.hidden || hidden || !ofGame || !spans.length;
    if (!byId("strip").hidden) drawStrip(spans, game.state.seq);
  }
}

/** @param seq the newest */
function drawStrip(marks: [number, Verdict][], seq: number) {
  const spans = marks.filter(([, verdict], index) => verdict !== marks[index - 1]?.[1]);
  const parts = spans.map(([first, verdict], index) => {
    const part = element("span", { "data-verdict": verdict });
    part.style.flexGrow = String(Math.max(1, (spans[index + 1]?.[0] ?? seq + 1) - first));
    return part;
  });
  const story = spans
    .map(([, verdict]) => WORDS_IN_A_SENTENCE[verdict])
    // Translators: Verdicts in their order, such as "winnable, then lost".
    .reduce((earlier, later) => _("%(earlier)s, then %(later)s", { earlier, later }));
  byId("strip").replaceChildren(...parts);
  byId("strip").setAttribute("aria-label", _("The game so far: %(verdicts)s", { verdicts: story }));
}
