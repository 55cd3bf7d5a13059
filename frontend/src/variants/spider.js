import { layout } from "../board/layouts/spider.js";
import { spider1, spider2, spider4 } from "../rules/spider/index.js";

/** @type {import("./load.js").Playable[]} */
export const variants = [spider1, spider2, spider4].map((rules) => ({ rules, layout }));
