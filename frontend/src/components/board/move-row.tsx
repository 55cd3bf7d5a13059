import type { Row } from "../../game/move-outline.ts";
import type { Moment } from "../../game/review.ts";
import type { Annotation } from "../../game/review-words.ts";
import { _, ngettext, pgettext } from "../../language.ts";
import { CARD_LABEL, cardOfLabel } from "../../rules/index.ts";
import type { Step } from "../../rules/types.ts";
import type { Variant } from "../../rules/variant.ts";
import type { Hidden } from "../../rules/words.ts";
import { Icon } from "../common/buttons.tsx";

const DEEPEST_INDENT = 4;
/** As in chess. */
const SIGNS = { losing: "??", doubtful: "?", find: "!" };

/** One row of the move list, which has the keys for all of them. */
export function MoveRow(props: {
  variant: Variant;
  row: Row;
  mark: Annotation | undefined;
  hidden: Hidden;
  isSelected: boolean;
  onSelect: () => void;
  onFold: () => void;
  onDetour?: (detour: Moment) => void;
}) {
  const { variant, mark, hidden } = props;
  const { node, level, head, within, open } = props.row;
  const { event } = node;
  const said = [
    node.parent && _("Move %(number)s", { number: event.moves }),
    variant.describeEvent(event, "spoken", hidden),
    head && pgettext("a line of moves", "abandoned"),
    within > 0 &&
      ngettext("%(count)s more in this branch", "%(count)s more in this branch", within),
    event.advised && pgettext("a move", "advised"),
    mark?.text,
  ];
  const detour = mark?.starts;
  function onClick({ target }: MouseEvent) {
    if ((target as Element).closest(".move-fold")) props.onFold();
    else if (detour && (target as Element).closest(".move-detour")) props.onDetour?.(detour);
    else props.onSelect();
  }
  return (
    // biome-ignore lint/a11y: The list keeps the focus, and points here by aria-activedescendant.
    <div
      id={`move-${node.id}`}
      class={level ? "move abandoned" : "move"}
      role="treeitem"
      data-node={node.id}
      data-mark={mark?.kind}
      aria-level={level + 1}
      aria-expanded={within > 0 ? open : undefined}
      aria-selected={props.isSelected}
      style={{ "--level": Math.min(level, DEEPEST_INDENT) }}
      onClick={onClick}
    >
      <span class="move-number" aria-hidden="true">
        {head ? <Icon name="branch" /> : event.moves || ""}
      </span>
      <span class="move-words" aria-hidden="true">
        {node.parent ? words(variant, event.steps, hidden) : _("The deal")}
      </span>
      {event.advised && (
        <span class="badge brass" aria-hidden="true">
          {pgettext("a move", "advised")}
        </span>
      )}
      {detour && (
        <span class="move-detour" title={mark.text} aria-hidden="true">
          <Icon name="play" />
          {detour.line.length ? _("Shorter way") : _("Skip it")}
        </span>
      )}
      {mark && mark.kind !== "detour" && (
        <span class={`move-mark ${mark.kind}`} title={mark.text} aria-hidden="true">
          {SIGNS[mark.kind]}
        </span>
      )}
      {within > 0 && (
        <span class="move-fold" aria-hidden="true">
          +{within}
          <Icon name="forward" />
        </span>
      )}
      <span class="visually-hidden">{said.filter(Boolean).join(", ")}</span>
    </div>
  );
}

function words(variant: Variant, steps: Step[], hidden: Hidden) {
  const { own, home } = variant.splitTurn(steps);
  const parts = `${variant.describeStep(own, "written", hidden)} `.split(CARD_LABEL);
  // Translators: How many more cards went to the foundations after a move.
  const sentHome = _("+%(cards)s home", { cards: home.length });
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? (
          <b key={part} class={`named-${cardOfLabel(part)[1]}`}>
            {part}
          </b>
        ) : (
          part
        ),
      )}
      {home.length > 0 && <small>{sentHome}</small>}
    </>
  );
}
