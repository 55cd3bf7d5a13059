import { _, ngettext, pgettext } from "../language.js";
import { CARD_LABEL, cardOfLabel } from "../rules/index.js";
import { element } from "../ui/element.js";
import { icon } from "../ui/icons.js";

/** @import { Variant } from "../rules/variant.js" */
/** @import { Row } from "./move-outline.js" */
/** @import { Step } from "../rules/types.js" */
/** @import { Hidden } from "../rules/words.js" */

/**
 * @typedef {object} Annotation What a review says of a move.
 * @property {"losing" | "doubtful"} kind
 * @property {string} text
 */

const DEEPEST_INDENT = 4;

/**
 * One row of the move list.
 * @param {Variant} variant
 * @param {Row} row
 * @param {Annotation | undefined} mark
 * @param {Hidden} hidden
 */
export function moveRow(variant, { node, level, head, within, open }, mark, hidden) {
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

/** @param {Annotation} mark As in chess. */
const sign = (mark) => (mark.kind === "losing" ? "??" : "?");

/** @param {string} label */
const cardName = (label) => element("b", { class: `named-${cardOfLabel(label)[1]}` }, label);

/** @param {Variant} variant @param {Step[]} steps @param {Hidden} hidden */
function words(variant, steps, hidden) {
  const { own, home } = variant.splitTurn(steps);
  const parts = `${variant.describeStep(own, "written", hidden)} `.split(CARD_LABEL);
  return [
    ...parts.map((part, index) => (index % 2 ? cardName(part) : part)),
    // Translators: How many more cards went to the foundations after a move.
    home.length > 0 && element("small", {}, _("+%(cards)s home", { cards: home.length })),
  ];
}
