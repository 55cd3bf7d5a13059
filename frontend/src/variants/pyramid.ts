import { layout } from "../board/layouts/pyramid.ts";
import { pyramid } from "../rules/pyramid/index.ts";
import type { Playable } from "./load.ts";

export const variants: Playable[] = [pyramid].map((rules) => ({ rules, layout }));
