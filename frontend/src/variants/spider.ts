import { layout } from "../board/layouts/spider.ts";
import { spider1, spider2, spider4 } from "../rules/spider/index.ts";
import type { Playable } from "./load.ts";

export const variants: Playable[] = [spider1, spider2, spider4].map((rules) => ({ rules, layout }));
