import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const installed = existsSync(new URL("../../node_modules/typescript", import.meta.url));
const skip = !installed && process.env.CI !== "true" && "the tools are not installed: npm ci";

/** @param {string[]} features */
async function tooNew(features) {
  const { lacking } = await import("../../scripts/compatibility/support.js");
  return [...new Set(features)].filter((feature) => lacking(feature).length);
}

const STYLES = {
  "a:has(b){color:red}": ["css.selectors.has"],
  "@container (width<9em){a{color:red}}": ["css.at-rules.container"],
  "a{width:9cqw}": ["css.types.length.container_query_length_units"],
  "a{height:calc(100dvh - 1px)}": ["css.types.length.viewport_percentage_units_dynamic"],
  "a{color:color-mix(in srgb,var(--a),red)}": ["css.types.color.color-mix"],
  "@keyframes k{to{translate:0 1px}}": ["css.properties.translate"],
  "a{grid-template-rows:subgrid}": ["css.properties.grid-template-rows.subgrid"],
  "@supports (height:1dvh){a{height:1dvh}}b{rotate:1deg}": ["css.properties.rotate"],
  "a{height:9vh;height:9dvh}": [],
  'a:is(b):before{content:":has(";inset:0}': [],
};

for (const [css, expected] of Object.entries(STYLES)) {
  test(`${css} is ${expected.length ? "refused" : "allowed"}`, { skip }, async () => {
    const { featuresOfStyles } = await import("../../scripts/compatibility/styles.js");
    assert.deepEqual(await tooNew(featuresOfStyles(css)), expected);
  });
}

test("new methods and properties are found by their types, not their names", {
  skip,
}, async (t) => {
  const { featuresOfScripts } = await import("../../scripts/compatibility/scripts.js");
  const folder = mkdtempSync(join(tmpdir(), "compatibility-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "page.js");
  writeFileSync(
    file,
    `[1].toSorted().findLast(Boolean);
    Promise.withResolvers();
    URL.canParse("");
    document.body.showPopover();
    document.body.ariaHidden = "true";
    Object.assign(document.body, { ariaLabel: "" });
    ({ toReversed() {} }).toReversed();`,
  );
  const found = featuresOfScripts([file], {
    allowJs: true,
    lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
    types: [],
  });
  assert.deepEqual((await tooNew(found.map(({ feature }) => feature))).sort(), [
    "api.Element.ariaHidden",
    "api.Element.ariaLabel",
    "api.HTMLElement.showPopover",
    "api.URL.canParse_static",
    "javascript.builtins.Array.toSorted",
    "javascript.builtins.Promise.withResolvers",
  ]);
});
