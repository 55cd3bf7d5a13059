// The rules of games/rules, for moves that show at once. A differential test holds the two together.

import { freecell } from "./freecell/index.js";

/** @import { Variant } from "./variant.js" */

export * from "./cards.js";
export * from "./deals.js";
export * from "./variant.js";
export * from "./words.js";

/** @type {Record<string, Variant<any, any>>} */
export const VARIANTS = { freecell };

/**
 * The rules of a State or a game. As in the API, a `variant` that is left out means FreeCell.
 * @param {{variant?: string}} game @returns {Variant}
 */
export const variantOf = ({ variant = freecell.name }) => VARIANTS[variant];
