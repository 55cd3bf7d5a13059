// Looks features up in MDN's compatibility data, by names such as `css.selectors.has`.

import { createRequire } from "node:module";
import { OLDEST } from "../browsers.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} feature */
export const entryOf = (feature) => feature.split(".").reduce((entry, key) => entry?.[key], data);

/**
 * The oldest supported browsers that lack a feature. A name that MDN does not know lacks nothing.
 * @param {string} feature @returns {string[]}
 */
export function lacking(feature) {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser]].flat().some((one) => covers(one, version)))
    .map(([browser, version]) => `${browser} ${version}`);
}

/**
 * A prefixed feature counts, because the build adds prefixes.
 * @param {import("@mdn/browser-compat-data").SimpleSupportStatement} statement
 * @param {number} version
 */
function covers({ version_added, version_removed, flags, alternative_name }, version) {
  const reached = (release) => Number.parseFloat(String(release).replace("≤", "")) <= version;
  return reached(version_added) && !reached(version_removed) && !flags && !alternative_name;
}
