import type { Exercise } from "./exercise.ts";
import { EXERCISES as freecell } from "./freecell.ts";
import { EXERCISES as klondike } from "./klondike.ts";
import { EXERCISES as pyramid } from "./pyramid.ts";
import { EXERCISES as spider } from "./spider.ts";

/** By family, the positions with which its rules page begins. */
export const EXERCISES: Record<string, Exercise[]> = { freecell, klondike, spider, pyramid };
