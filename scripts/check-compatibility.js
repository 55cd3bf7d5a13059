// Fails if the front end uses a feature that an oldest supported browser lacks, and that the
// build cannot lower.

import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { featuresOfScripts } from "./compatibility/scripts.js";
import { featuresOfStyles } from "./compatibility/styles.js";
import { lacking } from "./compatibility/support.js";

/** Features that a page can do without, each with what happens where it is missing. */
const OPTIONAL = {
  "api.Navigator.share": "Invite offers no Share button",
  "api.Navigator.wakeLock": "the screen may sleep",
  "api.WakeLock": "the screen may sleep",
  "css.at-rules.media.scripting": "a page without JavaScript also says that it is loading",
  "css.properties.-webkit-tap-highlight-color": "there is no highlight to remove",
  "css.properties.-webkit-touch-callout": "there is no callout to remove",
  "css.properties.anchor-name": "toasts keep their fixed place",
  "css.properties.font-family": "the next font is used",
  "css.properties.font-variant-emoji": "the font decides how a suit is drawn",
  "css.properties.forced-color-adjust": "there are no forced colours",
  "css.properties.overflow-anchor": "there is no scroll anchoring to turn off",
  "css.properties.scrollbar-width": "scroll bars have their usual width",
};

/** @param {string} feature */
const isOptional = (feature) =>
  Object.keys(OPTIONAL).some((name) => `${feature}.`.startsWith(`${name}.`));

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const { config } = ts.readConfigFile(`${ROOT}tsconfig.json`, ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const sheets = readdirSync(`${ROOT}frontend/dist`)
  .filter((name) => name.endsWith(".css"))
  .map((name) => `${ROOT}frontend/dist/${name}`);

const used = [
  ...featuresOfScripts(fileNames, options),
  ...sheets.flatMap((file) =>
    featuresOfStyles(readFileSync(file, "utf8")).map((feature) => ({ feature, file })),
  ),
];
for (const feature of new Set(used.map((use) => use.feature))) {
  const browsers = lacking(feature);
  if (!browsers.length || isOptional(feature)) continue;
  const files = used
    .filter((use) => use.feature === feature)
    .map(({ file }) => relative(ROOT, file));
  console.error(
    `${feature} is missing in ${browsers.join(", ")}: ${[...new Set(files)].join(" ")}`,
  );
  process.exitCode = 1;
}
