// FreeCell's table: cells and foundations, eight columns, and a caption that gives the run limit.

import { _, ngettext } from "../../language.ts";
import { HOME, SUITS } from "../../rules/cards.ts";
import type { Board } from "../../rules/freecell/board.ts";
import { CELLS, COLUMNS, cardsIn } from "../../rules/freecell/board.ts";
import { movableCards, runLimit } from "../../rules/freecell/moves.ts";
import type { Geometry, Layout, Slot } from "./geometry.ts";
import { CARD_ASPECT, fan, foundation } from "./geometry.ts";

const LONGEST_COLUMN = 19;
/** Cards spread until a column of this many reaches the foot of the table. */
const FULL_COLUMN = 13;
const FULL_UPRIGHT_COLUMN = 9;
const LEAST_STRIP = 12.5;
const LOWEST_BOX = 300;
const CAPTION = 13;

/**
 * Cells and foundations go above the columns, or beside them where that makes the cards larger.
 */
function measure(width: number, height: number): Geometry {
  const gap = width < 520 ? 0.06 : 0.13;
  // In a very low box, room for the longest column would make the cards too small to read.
  const spare = height < LOWEST_BOX ? height : height - (LONGEST_COLUMN - 1) * LEAST_STRIP;
  const above = Math.min(width / (8 + 10 * gap), height / 6.5, (spare - 3 * CAPTION) / 3.2);
  const beside = Math.min(width / 11.1, (height - 3 * CAPTION) / 5.9, (spare - CAPTION) / 1.6);
  const sides = beside > above * 1.15;
  const w = Math.max(Math.floor(Math.min(sides ? beside : above, 160)), 16);
  const h = Math.round(w * CARD_ASPECT);
  const edge = Math.round(w * (sides ? 0.07 : gap * 1.5));
  const caption = Math.max(CAPTION, Math.round(w * 0.2));

  const pitch = sides ? Math.min(width / 10.3, w * 1.2) : Math.min(width / (8 + gap), w * 1.24);
  /** @param place Counted in columns from the first. */
  const across = (place: number) => Math.round(width / 2 + (place - 3.5) * pitch - w / 2);
  const close = (w < 64 ? w + 1 : w * 1.07) / pitch;
  /** @param side -1 for a cell, 1 for a foundation. */
  const corner = (i: number, side: number) =>
    sides
      ? { x: across(3.5 + side * 4.62), y: edge + i * (h + edge) }
      : { x: across(side < 0 ? i * close : 7 - (3 - i) * close), y: edge };
  const top = sides ? caption + 1 : edge + h + caption + edge;
  const bottom = height - (sides ? edge : caption + 3);

  const slots: Slot[] = [
    ...CELLS.map((pile, i) => ({ pile, kind: "cell", row: 0, ...corner(i, -1) })),
    ...[...SUITS].map((suit, i) => ({ pile: HOME, kind: "home", row: 0, suit, ...corner(i, 1) })),
    ...COLUMNS.map((pile, i) => ({ pile, kind: "column", row: 1, x: across(i), y: top })),
  ];
  const small = w < 64;
  // An upright screen has height to spare, and a finger needs it.
  const fullColumn = height > width ? FULL_UPRIGHT_COLUMN : FULL_COLUMN;
  const spread = Math.min(h * 0.85, (bottom - top - h) / (fullColumn - 1));
  const strip = Math.max(spread, w * (small ? 0.5 : 0.33));
  return { width, height, w, h, pitch, bottom, caption, sides, small, strip, slots };
}

export const freecell: Layout<Board> = {
  measure,

  place(geometry, board) {
    const placed = geometry.slots.flatMap((slot) => {
      const { pile, suit } = slot;
      if (!suit) return fan(geometry, slot, cardsIn(board, pile));
      return foundation(geometry, slot, suit, board.foundations[suit]);
    });
    return new Map(placed);
  },

  captions({ slots, sides, h, bottom }, board) {
    const [most, fewer] = [runLimit(board), runLimit(board, true)];
    const { text, spoken } = describeRunLimit(most, fewer);
    // Translators: How many cards can move together. It must fit the width of one card.
    const short = _("%(most)s at once", { most });
    // A limit is written only while some run is too long for it.
    const longest = Math.max(...COLUMNS.map((pile) => movableCards(board, pile).length));
    const empty = longest > fewer ? COLUMNS.filter((pile) => !cardsIn(board, pile).length) : [];
    const lastCell = slots[CELLS.length - 1];
    return {
      text: longest <= fewer ? "" : sides ? short : text,
      at: sides ? { x: lastCell.x, y: lastCell.y + h + 4 } : { x: 0, y: bottom },
      spoken,
      // Translators: In an empty column, how many cards can move there. It must fit a card's width.
      notes: Object.fromEntries(empty.map((pile) => [pile, _("up to %(most)s", { most: fewer })])),
    };
  },

  thumbnail: { ...measure(880, 660), strip: measure(880, 660).w * 0.44 },
};

/** @param fewer The limit into an empty column. */
function describeRunLimit(most: number, fewer: number) {
  if (fewer === most) {
    return {
      text: ngettext("%(count)s card at a time", "Up to %(count)s cards at once", most),
      spoken: _("Cards that can move at once: %(most)s", { most }),
    };
  }
  return {
    // Translators: How many cards can move together. One line on a phone: 48 characters at most.
    text: _("Up to %(most)s cards at once · %(fewer)s into an empty column", { most, fewer }),
    spoken: _("Cards that can move at once: %(most)s, or %(fewer)s into an empty column", {
      most,
      fewer,
    }),
  };
}
