// The rules of games/rules, for moves that show at once. A differential test holds the two together.

import { freecell } from "./freecell/index.ts";
import type { AnyVariant, Variant } from "./variant.ts";

export * from "./cards.ts";
export * from "./deals.ts";
export * from "./variant.ts";
export * from "./words.ts";

export const VARIANTS: Record<string, AnyVariant> = { freecell };

/** The rules of a State or a game. As in the API, a `variant` that is left out means FreeCell. */
export const variantOf = ({ variant = freecell.name }: { variant?: string }): Variant =>
  VARIANTS[variant];
