// What the room says of the stakes: the commentary, and what a tap on the meter explains.

import { describeStakes, isTense } from "../../game/stakes.ts";
import { _, formatList } from "../../language.ts";
import { setPreference } from "../../preferences.ts";
import { spoken, variantOf } from "../../rules/index.ts";
import type { Move } from "../../rules/types.ts";
import {
  choicesOnShow,
  commentOnShow,
  explainsStakes,
  lossOnShow,
  meterOf,
} from "../../state/stakes.ts";
import { byId } from "../../ui/element.ts";
import { Button, IconButton } from "../common/buttons.tsx";
import { useRoom } from "../rooms/context.tsx";
import { CommentPlate } from "./meter.tsx";

export const CAVEAT = _("Verdicts are for a player who knew every card.");

/** A screen reader hears a move that matters and a tense position, and nothing of the calm ones. */
export function Commentary() {
  const { page, shown } = useRoom();
  const [comment, meter] = [commentOnShow(page), meterOf(page)];
  const isTenseNow = meter && !meter.outdated && isTense(meter.counts);
  return (
    <div id="commentary">
      {!explainsStakes(page) && <CommentPlate comment={comment} />}
      <p
        id="spoken-stakes"
        class="visually-hidden"
        aria-live={shown.mode === "watch" ? "polite" : "off"}
      >
        {comment && <span key={shown.state.seq}>{spoken(comment.text)} </span>}
        {isTenseNow && <span key={-shown.state.seq}>{describeStakes(meter.counts)}</span>}
      </p>
    </div>
  );
}

/** Opens or closes the explanation. After a loss it also goes to the move that lost, and back. */
export function useExplaining() {
  const { page, dispatch } = useRoom();
  return (explained: boolean) => {
    const loss = lossOnShow(page);
    dispatch({ type: "stakes_explained", explained });
    if (explained && loss) dispatch({ type: "rewound", seq: loss.at, scrubbed: true });
    else if (loss?.isOnBoard) dispatch({ type: "returned_to_live" });
  };
}

export function StakesExplanation() {
  const { page, shown } = useRoom();
  const explain = useExplaining();
  if (!explainsStakes(page)) return null;
  const loss = lossOnShow(page);
  function close() {
    explain(false);
    byId("verdict").focus();
  }
  function hide() {
    close();
    setPreference("verdictHidden", true);
  }
  return (
    <section id="stakes" aria-label={_("What is at stake")}>
      {loss ? (
        <Loss loss={loss} />
      ) : (
        <div>
          <Legend />
          <p class="muted">
            {_("A computer tries every move. The host is not told.")}{" "}
            {variantOf(shown.state).faceDownCards && CAVEAT}
          </p>
        </div>
      )}
      {loss && !loss.isOnBoard ? (
        <Button look="small" shifts onPress={() => explain(true)}>
          {_("Show me")}
        </Button>
      ) : (
        <Button look="quiet small" shifts onPress={hide} title={_("Hide the verdicts")}>
          {_("Hide")}
        </Button>
      )}
      <IconButton icon="close" label={_("Close")} shifts onPress={close} />
    </section>
  );
}

function Loss({ loss }: { loss: NonNullable<ReturnType<typeof lossOnShow>> }) {
  const { number, board, move, instead, certain, mayName, stillLost } = loss;
  const { describeMove } = variantOf(useRoom().shown.state);
  return (
    <p role="status">
      <b>
        {certain
          ? _("Move %(number)s lost the game.", { number })
          : _("The game was lost at move %(number)s or later.", { number })}
      </b>{" "}
      {mayName &&
        instead &&
        _("The host played “%(move)s”, and “%(instead)s” would have kept the win.", {
          move: describeMove(board, move),
          instead: describeMove(board, instead),
        })}{" "}
      {stillLost && _("The host can still undo.")}
    </p>
  );
}

function Legend() {
  const { page, shown } = useRoom();
  const choices = choicesOnShow(page);
  if (!choices) return <p>{describeWait()}</p>;
  const listed = (moves: Move[]) =>
    formatList(
      moves.map((move) => variantOf(shown.state).describeMove(shown.state.board, move, "spoken")),
    );
  const kinds = [
    ["safe", "✓", _("keeps the win")],
    ["losing", "✕", _("loses the game")],
    ["unknown", "?", _("undecided")],
  ] as const;
  return (
    <ul class="legend">
      {kinds
        .filter(([kind]) => kind !== "unknown" || choices.unknown.length)
        .map(([kind, sign, meaning]) => (
          <li key={kind}>
            <b data-choice={kind} aria-hidden="true">
              {sign}
            </b>{" "}
            {meaning}
            <span class="visually-hidden">: {listed(choices[kind]) || choices[kind].length}</span>
          </li>
        ))}
    </ul>
  );

  function describeWait() {
    if (shown.mode === "watch") return _("Judging…");
    return _("Moves are marked for the positions that you saw live.");
  }
}
