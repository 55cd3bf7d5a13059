import { layout } from "../board/layouts/klondike.js";
import { klondike, klondike3 } from "../rules/klondike/index.js";

/** @type {import("./load.js").Playable[]} */
export const variants = [klondike, klondike3].map((rules) => ({ rules, layout }));
