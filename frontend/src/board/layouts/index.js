import { freecell } from "./freecell.js";

/** @type {Record<string, import("./geometry.js").Layout<any>>} By the name of the variant. */
export const LAYOUTS = { freecell };
