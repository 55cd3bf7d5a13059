// Builds frontend/dist: one script and one style sheet for each page, and a script for each game
// but FreeCell, all lowered and minified. It also writes the types of commands and frames.
// With --check it writes nothing and fails if any is stale. With --watch it builds on each save.

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  watch,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import { bundle } from "lightningcss";
import { OLDEST } from "./browsers.js";
import { protocolTypes } from "./protocol-types.js";

const FRONTEND = fileURLToPath(new URL("../frontend", import.meta.url));
const DIST = join(FRONTEND, "dist");

/** @typedef {[name: string, content: Uint8Array]} Built */

/** @param {string} folder */
function filesIn(folder, suffix = "") {
  const names = readdirSync(join(FRONTEND, folder)).filter((name) => name.endsWith(suffix));
  return names.map((name) => join(FRONTEND, folder, name));
}

/** @param {string[]} entryPoints @param {"esm" | "iife"} format @returns {Built[]} */
function scripts(entryPoints, format) {
  const { outputFiles } = buildSync({
    entryPoints,
    format,
    entryNames: "[name]",
    outdir: DIST,
    target: Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`),
    bundle: true,
    minify: true,
    // A pattern that cannot be lowered would throw only when an older browser came to it.
    logOverride: { "unsupported-regexp": "error" },
    charset: "utf8",
    jsx: "automatic",
    jsxImportSource: "preact",
    // Otherwise a tsconfig.json in any folder above would change the output.
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    write: false,
  });
  return outputFiles.map(({ path, contents }) => [basename(path), contents]);
}

/** @returns {Built[]} */
function styles() {
  // Lightning CSS keeps a major version in the third byte.
  const targets = Object.fromEntries(
    Object.entries(OLDEST).map(([browser, version]) => [browser, version << 16]),
  );
  targets.ios_saf = targets.safari;
  return filesIn("styles/pages", ".css").map((filename) => [
    basename(filename),
    bundle({ filename, targets, minify: true }).code,
  ]);
}

/** The files of dist that are wrong: each with its right content, or null if it is left over. */
function changes() {
  const games = filesIn("src/variants", ".ts").filter((path) => basename(path) !== "load.ts");
  const built = new Map([
    ...scripts([...filesIn("src/pages"), ...games], "esm"),
    ...scripts([join(FRONTEND, "src/theme.ts")], "iife"),
    ...scripts([join(FRONTEND, "src/service-worker/service-worker.ts")], "iife"),
    ...styles(),
  ]);
  const present = existsSync(DIST) ? readdirSync(DIST) : [];
  const outdated = [...built].filter(
    ([name, content]) => !present.includes(name) || !readFileSync(join(DIST, name)).equals(content),
  );
  const leftOver = present.filter((name) => !built.has(name)).map((name) => [name, null]);
  return [...outdated, ...leftOver];
}

function build() {
  mkdirSync(DIST, { recursive: true });
  for (const [name, content] of changes()) {
    if (content) writeFileSync(join(DIST, name), content);
    else rmSync(join(DIST, name));
    console.log(`${content ? "Wrote" : "Removed"} frontend/dist/${name}`);
  }
}

/** @param {string} name */
function reportStale(name) {
  console.error(`frontend/${name} is stale: run \`make build\`.`);
  process.exitCode = 1;
}

function buildAndCarryOn() {
  try {
    build();
  } catch (error) {
    console.error(error.fileName ?? "", error.message);
  }
}

const { values: flags } = parseArgs({
  options: { check: { type: "boolean" }, watch: { type: "boolean" } },
});
for (const [schema, type] of Object.entries({ commands: "ClientCommand", frames: "Frame" })) {
  const [name, types] = [`src/net/${schema}.generated.ts`, await protocolTypes(schema, type)];
  if (!flags.check) writeFileSync(join(FRONTEND, name), types);
  else if (readFileSync(join(FRONTEND, name), "utf8") !== types) reportStale(name);
}
if (flags.check) for (const [name] of changes()) reportStale(`dist/${name}`);
else if (flags.watch) {
  buildAndCarryOn();
  for (const root of ["src", "styles"].map((name) => join(FRONTEND, name))) {
    watch(root, { recursive: true }, buildAndCarryOn);
  }
} else build();
