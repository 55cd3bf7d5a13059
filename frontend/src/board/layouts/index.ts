import { freecell } from "./freecell.ts";
import type { Layout } from "./geometry.ts";

// biome-ignore lint/suspicious/noExplicitAny: A registry holds games whose boards differ.
export type AnyLayout = Layout<any>;

/** By the name of the variant. */
export const LAYOUTS: Record<string, AnyLayout> = { freecell };
