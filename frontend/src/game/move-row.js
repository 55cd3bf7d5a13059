import { HOME, label } from "../rules/index.js";
import { element } from "../ui/element.js";
import { icon } from "../ui/icons.js";

/** @import { Variant } from "../rules/variant.js" */
/** @import { Row } from "./move-outline.js" */
/** @import { Card, Step } from "../rules/types.js" */

/**
 * @typedef {object} Mark What a review says of a move.
 * @property {"losing" | "doubtful"} kind
 * @property {string} text
 */

const DEEPEST_INDENT = 4;

/**
 * One row of the move list.
 * @param {Variant} variant
 * @param {Row} row
 * @param {Mark | undefined} mark
 */
export function moveRow(variant, { node, level, head, within, open }, mark) {
  const { event } = node;
  const said = [
    node.parent && `Move ${event.moves}`,
    variant.describeEvent(event, "spoken"),
    head && "abandoned",
    within > 0 && `${within} more in this branch`,
    event.advised && "advised",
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
      node.parent ? words(variant, event.steps) : "The deal",
    ),
    event.advised && element("span", { class: "badge brass" }, "advised"),
    mark && element("span", { class: `move-mark ${mark.kind}`, title: mark.text }, sign(mark)),
    within > 0 && element("span", { class: "move-fold" }, `+${within}`, icon("forward")),
  );
  for (const shown of row.children) shown.setAttribute("aria-hidden", "true");
  row.append(element("span", { class: "visually-hidden" }, said.filter(Boolean).join(", ")));
  row.style.setProperty("--level", String(Math.min(level, DEEPEST_INDENT)));
  return row;
}

/** @param {Mark} mark As in chess. */
const sign = (mark) => (mark.kind === "losing" ? "??" : "?");

/** @param {Card} card */
const cardName = (card) => element("b", { class: `named-${card[1]}` }, label(card));

/** @param {Variant} variant @param {Step[]} steps */
function words(variant, [{ cards, to }, ...automatic]) {
  const target = to === HOME ? "home" : `to ${variant.describePile(to)}`;
  return [
    cardName(cards[0]),
    ...(cards.length > 1 ? ["–", cardName(cards[cards.length - 1])] : []),
    ` ${target} `,
    automatic.length > 0 && element("small", {}, `+${automatic.length} home`),
  ];
}
