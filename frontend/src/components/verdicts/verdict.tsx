// Whether the game can still be won, for watchers: a word for now, and a line for the game so far.

import { VERDICT_WORDS } from "../../game/verdict-words.ts";
import { _, pgettext } from "../../language.ts";
import { newId } from "../../net/socket.ts";
import { setPreference } from "../../preferences.ts";
import { variantOf } from "../../rules/index.ts";
import { verdictOnShow } from "../../state/verdicts.ts";
import { Button } from "../common/buttons.tsx";
import { useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";

const WORDS_IN_A_SENTENCE = {
  winnable: pgettext("verdict", "winnable"),
  lost: pgettext("verdict", "lost"),
  unknown: pgettext("verdict", "unclear"),
};

const CAVEAT = _("Verdicts are for a player who knew every card.");

export function VerdictButton() {
  const { page, shown } = useRoom();
  const onShow = verdictOnShow(page);
  if (!onShow) return null;
  const { verdict, hidden, outdated } = onShow;
  const word =
    shown.state.status === "won" ? _("Won") : verdict ? VERDICT_WORDS[verdict] : _("Judging…");
  const title = [
    _("Can the game still be won? The host is not told. Press to hide."),
    variantOf(shown.state).faceDownCards && CAVEAT,
  ];
  // Until the solver answers, the word for the position before stays, dimmed, and does not blink.
  return (
    <Button
      id="verdict"
      look={outdated && !hidden ? "quiet waiting" : "quiet"}
      data-verdict={hidden ? "" : (verdict ?? "unknown")}
      title={hidden ? undefined : title.filter(Boolean).join(" ")}
      onPress={() => setPreference("verdictHidden", !page.view.preferences.verdictHidden)}
    >
      {hidden ? _("Show verdict") : word}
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
    </div>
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
