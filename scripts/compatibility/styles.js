// Names the features that a built style sheet uses. It is minified, so its shape is regular.

/** @param {string} text @param {RegExp} pattern */
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** @param {string} css @returns {string[]} */
export function featuresOfStyles(css) {
  const features = [];
  // What @supports guards is optional, and quoted text is not code.
  const code = css
    .replace(/"(?:[^"\\]|\\.)*"/g, '""')
    .replace(/@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g, "");
  for (const [, text, end] of code.matchAll(/([^{}]*)([{}])/g)) {
    features.push(...(end === "{" ? ofPrelude(text) : ofDeclarations(text)));
  }
  return features;
}

/** @param {string} prelude A selector, or the start of an at-rule. */
function ofPrelude(prelude) {
  const [rule] = all(prelude, /^@([\w-]+)/g);
  if (!rule) return all(prelude, /:([a-z][\w-]*)/g).map((name) => `css.selectors.${name}`);
  const conditions = all(prelude, /\((?:min-|max-)?([a-z-]+)/g);
  return [rule, ...conditions.map((name) => `${rule}.${name}`)].map(
    (name) => `css.at-rules.${name}`,
  );
}

/** @param {string} block */
function ofDeclarations(block) {
  const seen = new Set();
  return [...block.matchAll(/([\w-]+):([^;]*)/g)].flatMap(([, property, value]) => {
    // A browser that cannot read a value keeps the one before it, unless it holds a variable.
    if (seen.has(property) && !value.includes("var(")) return [];
    seen.add(property);
    return [`css.properties.${property}`, ...ofValue(property, value)];
  });
}

/** @param {string} property @param {string} value */
function ofValue(property, value) {
  const words = all(value, /(?<![\w#.-])([a-z][\w-]*)/g);
  const functions = all(value, /([a-z][\w-]*)\(/g);
  const units = all(value, /(?<![\w#])[\d.]+([a-z]+)/g);
  const properties = property === "grid-template" ? ["grid-template-rows"] : [property];
  return [
    ...properties.flatMap((name) => words.map((word) => `css.properties.${name}.${word}`)),
    ...functions.flatMap((name) =>
      ["", "color.", "gradient.", "image."].map((kind) => `css.types.${kind}${name}`),
    ),
    ...units.map((unit) => `css.types.length.${UNIT_FAMILIES[unit.slice(0, 2)] ?? unit}`),
  ];
}

const UNIT_FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};
