// Every page has FreeCell's code. Each other game is a script beside this file, fetched when needed.

import { LAYOUTS } from "../board/layouts/index.js";
import { _ } from "../language.js";
import { VARIANTS } from "../rules/index.js";
import { toast } from "../ui/toast.js";

/**
 * @typedef {object} Playable One variant, as its game's script lists it in `variants`.
 * @property {import("../rules/variant.js").Variant<any, any>} rules
 * @property {import("../board/layouts/geometry.js").Layout<any>} layout
 */

const LONGEST_PAUSE_MS = 8000;

/** @type {Map<string, Promise<void>>} By the name of the script. */
const loads = new Map();

/**
 * Await this before `variantOf`, a table or a thumbnail gets a position. It never rejects: it says
 * that a load has failed, and tries again. It returns nothing if the code is already here.
 * @param {{variant?: string}} position
 */
export function loadVariant({ variant }) {
  if (!variant || variant in VARIANTS) return undefined;
  // Variants that differ only in a number share a script.
  const script = variant.replace(/\d+$/, "");
  if (!loads.has(script)) loads.set(script, load(script));
  return loads.get(script);
}

/**
 * Passes frames on in their order, and each only once the game that it names is loaded.
 * @template {object} Frame
 * @param {(frame: Frame) => void} receive @returns {(frame: Frame) => void}
 */
export function afterVariantLoads(receive) {
  /** @type {Promise<unknown> | undefined} The delivery of the last frame that had to wait. */
  let last;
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

/** @param {string} script */
async function load(script) {
  for (let failures = 0; ; failures++) {
    // A browser remembers that an import failed, so each attempt has an address of its own.
    const url = new URL(`${script}.js${failures ? `?attempt=${failures}` : ""}`, import.meta.url);
    /** @type {{variants: Playable[]} | null} */
    const loaded = await import(url.href).catch(() => null);
    if (loaded) return loaded.variants.forEach(register);
    toast(_("This game could not be loaded. Trying again…"), "refusal");
    if (await isOutdated()) location.reload();
    await new Promise((done) => setTimeout(done, Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS)));
  }
}

/** @param {Playable} playable */
function register({ rules, layout }) {
  VARIANTS[rules.name] = rules;
  LAYOUTS[rules.name] = layout;
}

/** A server has the files of one version only, so after an upgrade this page's own are gone. */
export async function isOutdated() {
  const own = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return own?.status === 404;
}
