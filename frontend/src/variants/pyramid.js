import { layout } from "../board/layouts/pyramid.js";
import { pyramid } from "../rules/pyramid/index.js";

/** @type {import("./load.js").Playable[]} */
export const variants = [pyramid].map((rules) => ({ rules, layout }));
