// Whether the game can still be won, for watchers: a meter for now, and a line for the game so far.

import { totalOf } from "../../game/stakes.ts";
import { VERDICT_WORDS } from "../../game/verdict-words.ts";
import { _, pgettext } from "../../language.ts";
import { newId } from "../../net/socket.ts";
import { setPreference } from "../../preferences.ts";
import { variantOf } from "../../rules/index.ts";
import { type Counted, explainsStakes, lossOnShow, meterOf } from "../../state/stakes.ts";
import { verdictOnShow } from "../../state/verdicts.ts";
import { Button } from "../common/buttons.tsx";
import { useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";
import { Meter } from "./meter.tsx";
import { CAVEAT, useExplaining } from "./stakes.tsx";

const WORDS_IN_A_SENTENCE = {
  winnable: pgettext("verdict", "winnable"),
  lost: pgettext("verdict", "lost"),
  unknown: pgettext("verdict", "unclear"),
};

/** The meter, or the verdict's word where the choices are not known. A press explains it. */
export function VerdictButton() {
  const { page, shown } = useRoom();
  const explain = useExplaining();
  const onShow = verdictOnShow(page);
  if (!onShow) return null;
  const { verdict, hidden, outdated, ofGame } = onShow;
  if (hidden) {
    return (
      <Button id="verdict" look="quiet" onPress={() => setPreference("verdictHidden", false)}>
        {_("Show verdict")}
      </Button>
    );
  }
  const isWon = shown.state.status === "won";
  const word = isWon ? _("Won") : verdict ? VERDICT_WORDS[verdict] : _("Judging…");
  if (isWon || !ofGame) {
    return (
      <span id="verdict" data-verdict={verdict}>
        {word}
      </span>
    );
  }
  const [meter, isOpen] = [meterOf(page), explainsStakes(page)];
  const mayUndo = shown.mode === "watch" && lossOnShow(page);
  // Until the solver answers, the position before stays, dimmed, and does not blink.
  return (
    <Button
      id="verdict"
      look={(meter?.outdated ?? outdated) ? "quiet waiting" : "quiet"}
      data-verdict={meter ? undefined : verdict}
      aria-expanded={isOpen}
      title={_("Which moves keep the win? Press to see them.")}
      onPress={() => explain(!isOpen)}
    >
      {meter ? (
        <Meter
          counts={meter.counts}
          words={mayUndo ? _("Lost, unless the host undoes") : undefined}
        />
      ) : (
        word
      )}
    </Button>
  );
}

export function VerdictNote() {
  const { page, shown } = useRoom();
  const applies = verdictOnShow(page)?.hidden === false && variantOf(shown.state).faceDownCards;
  return applies ? (
    <p id="verdict-note" class="muted small">
      {CAVEAT}
    </p>
  ) : null;
}

export function VerdictHistory() {
  const { page } = useRoom();
  const onShow = verdictOnShow(page);
  const { history } = page.verdicts;
  if (!onShow?.ofGame || onShow.hidden || !history.length) return null;
  const spans = history.filter(([, verdict], index) => verdict !== history[index - 1]?.[1]);
  const verdicts = spans
    .map(([, verdict]) => WORDS_IN_A_SENTENCE[verdict])
    // Translators: Verdicts in their order, such as "winnable, then lost".
    .reduce((earlier, later) => _("%(earlier)s, then %(later)s", { earlier, later }));
  const endOf = (index: number) => spans[index + 1]?.[0] ?? page.play.saved.seq + 1;
  return (
    <div id="strip" role="img" aria-label={_("The game so far: %(verdicts)s", { verdicts })}>
      {spans.map(([first, verdict], index) => (
        <span
          key={first}
          data-verdict={verdict}
          style={{ flexGrow: Math.max(1, endOf(index) - first) }}
        />
      ))}
      <Danger history={page.stakes.history} first={spans[0][0]} end={page.play.saved.seq + 1} />
    </div>
  );
}

/** The line under it already says where the game was lost, so those positions have no bar. */
function Danger({ history, first, end }: { history: Counted[]; first: number; end: number }) {
  const open = history.filter(({ safe, unknown }) => safe + unknown);
  const bars = (below: (counts: Counted) => number, height: (counts: Counted) => number) =>
    open
      .filter(height)
      .map((each) => {
        const [from, size] = [below(each) / totalOf(each), height(each) / totalOf(each)];
        return `M${each.seq} ${1 - from}h1v${-size}h-1z`;
      })
      .join("");
  const losing = (counts: Counted) => counts.losing;
  return (
    <svg
      id="danger"
      viewBox={`${first} 0 ${end - first} 1`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path data-choice="losing" d={bars(() => 0, losing)} />
      <path data-choice="unknown" d={bars(losing, (counts) => counts.unknown)} />
    </svg>
  );
}

/** Asks about the watcher's own copy. */
export function JudgeButton() {
  const { shown, client, dispatch } = useRoom();
  async function judge() {
    const [request, { board, variant }] = [newId(), shown.state];
    dispatch({ type: "judgement_asked", request, board });
    await client.ask({ type: "judge", board, variant }, request).catch((error) => {
      dispatch({ type: "judgement_failed", request });
      throw error;
    });
  }
  return (
    <Control
      name="judge"
      icon="help"
      label={_("Winnable?")}
      title={_("Can your copy be won?")}
      keys={["j"]}
      onPress={judge}
    />
  );
}
