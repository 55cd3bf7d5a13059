// Every page has FreeCell's code. Each other game is a script beside this file, fetched when needed.

import type { AnyLayout } from "../board/layouts/index.ts";
import { LAYOUTS } from "../board/layouts/index.ts";
import { _ } from "../language.ts";
import { importScript } from "../net/scripts.ts";
import { VARIANTS } from "../rules/index.ts";
import type { AnyVariant } from "../rules/variant.ts";
import { toast } from "../ui/toast.ts";

/** One variant, as its game's script lists it in `variants`. */
export type Playable = {
  rules: AnyVariant;
  layout: AnyLayout;
};

/** By the name of the script. */
const loads: Map<string, Promise<void>> = new Map();

/**
 * Await this before `variantOf`, a table or a thumbnail gets a position. It never rejects: it says
 * that a load has failed, and tries again. It returns nothing if the code is already here.
 */
export function loadVariant({ variant }: { variant?: string }) {
  if (!variant || variant in VARIANTS) return undefined;
  // Variants that differ only in a number share a script.
  const script = variant.replace(/\d+$/, "");
  if (!loads.has(script)) loads.set(script, load(script));
  return loads.get(script);
}

/** Passes frames on in their order, and each only once the game that it names is loaded. */
export function afterVariantLoads<Frame extends object>(
  receive: (frame: Frame) => void,
): (frame: Frame) => void {
  /** The delivery of the last frame that had to wait. */
  let last: Promise<unknown> | undefined;
  return (frame) => {
    const loading = loadVariant(frame);
    if (!loading && !last) return receive(frame);
    const delivery = Promise.allSettled([last, loading]).then(() => {
      if (last === delivery) last = undefined;
      receive(frame);
    });
    last = delivery;
  };
}

async function load(script: string) {
  const mention = () => toast(_("This game could not be loaded. Trying again…"), "refusal");
  const url = new URL(`${script}.js`, import.meta.url);
  const { variants } = await importScript<{ variants: Playable[] }>(url, mention);
  variants.forEach(register);
}

function register({ rules, layout }: Playable) {
  VARIANTS[rules.name] = rules;
  LAYOUTS[rules.name] = layout;
}
