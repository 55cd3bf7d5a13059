import { layout } from "../board/layouts/klondike.ts";
import { klondike, klondike3 } from "../rules/klondike/index.ts";
import type { Playable } from "./load.ts";

export const variants: Playable[] = [klondike, klondike3].map((rules) => ({ rules, layout }));
