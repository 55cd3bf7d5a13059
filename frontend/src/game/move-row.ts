import { _, ngettext, pgettext } from "../language.ts";
import { CARD_LABEL, cardOfLabel } from "../rules/index.ts";
import type { Step } from "../rules/types.ts";
import type { Variant } from "../rules/variant.ts";
import type { Hidden } from "../rules/words.ts";
import { element } from "../ui/element.ts";
import { icon } from "../ui/icons.ts";
import type { Row } from "./move-outline.ts";

/** What a review says of a move. */
export type Annotation = {
  kind: "losing" | "doubtful";
  text: string;
};

const DEEPEST_INDENT = 4;

/** One row of the move list. */
export function moveRow(
  variant: Variant,
  { node, level, head, within, open }: Row,
  mark: Annotation | undefined,
  hidden: Hidden,
) {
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
  const row = element(
    "div",
    {
      class: `move${level ? " abandoned" : ""}`,
      role: "treeitem",
      "data-node": node.id,
      "aria-level": level + 1,
      "aria-expanded": within > 0 && String(open),
    },
    element("span", { class: "move-number" }, head ? icon("branch") : event.moves || ""),
    element(
      "span",
      { class: "move-words" },
      node.parent ? words(variant, event.steps, hidden) : _("The deal"),
    ),
    event.advised && element("span", { class: "badge brass" }, pgettext("a move", "advised")),
    mark && element("span", { class: `move-mark ${mark.kind}`, title: mark.text }, sign(mark)),
    within > 0 && element("span", { class: "move-fold" }, `+${within}`, icon("forward")),
  );
  for (const shown of row.children) shown.setAttribute("aria-hidden", "true");
  row.append(element("span", { class: "visually-hidden" }, said.filter(Boolean).join(", ")));
  row.style.setProperty("--level", String(Math.min(level, DEEPEST_INDENT)));
  return row;
}

/** @param mark As in chess. */
const sign = (mark: Annotation) => (mark.kind === "losing" ? "??" : "?");

const cardName = (label: string) =>
  element("b", { class: `named-${cardOfLabel(label)[1]}` }, label);

function words(variant: Variant, steps: Step[], hidden: Hidden) {
  const { own, home } = variant.splitTurn(steps);
  const parts = `${variant.describeStep(own, "written", hidden)} `.split(CARD_LABEL);
  return [
    ...parts.map((part, index) => (index % 2 ? cardName(part) : part)),
    // Translators: How many more cards went to the foundations after a move.
    home.length > 0 && element("small", {}, _("+%(cards)s home", { cards: home.length })),
  ];
}
