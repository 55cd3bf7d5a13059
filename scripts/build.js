// Builds frontend/dist: one script and one style sheet for each page, and a script for each game
// but FreeCell, all lowered and minified. The room's script is in parts, and what a room loads is also
// compressed with Brotli. It writes the types of commands and frames too.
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
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { buildSync } from "esbuild";
import { bundle } from "lightningcss";
import { OLDEST } from "./browsers.js";
import { protocolTypes } from "./protocol-types.js";

const FRONTEND = fileURLToPath(new URL("../frontend", import.meta.url));
const DIST = join(FRONTEND, "dist");
const ROOM = join(FRONTEND, "src/pages/room.tsx");
const CHUNK = /chunk-[A-Z0-9]{8}\.js/g;
const CLASSIC = ["theme.ts", "room-socket.ts", "service-worker/service-worker.ts"];

/** @typedef {[name: string, content: Uint8Array]} Built */

/** @param {string} folder */
function filesIn(folder, suffix = "") {
  const names = readdirSync(join(FRONTEND, folder)).filter((name) => name.endsWith(suffix));
  return names.map((name) => join(FRONTEND, folder, name));
}

/**
 * @param {import("esbuild").BuildOptions["entryPoints"]} entryPoints
 * @param {"esm" | "iife"} format
 * @param {import("esbuild").BuildOptions} options
 * @returns {Built[]}
 */
function scripts(entryPoints, format, options = {}) {
  const { outputFiles } = buildSync({
    ...options,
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

/** room.js, room-later.js, room-shared.js with what both import, and room-board.js. */
function roomScripts() {
  const parts = {
    room: ROOM,
    "room-later": join(FRONTEND, "src/components/rooms/later-part.ts"),
    early: join(FRONTEND, "src/board/early-board.ts"),
  };
  const built = scripts(parts, "esm", { splitting: true, chunkNames: "chunk-[hash]" });
  const texts = new Map(built.map(([name, content]) => [name, Buffer.from(content).toString()]));
  // The early part's own file only imports the chunk that holds its code.
  const [board] = texts.get("early.js").match(CHUNK);
  texts.delete("early.js");
  const renamed = (text) =>
    text.replace(CHUNK, (chunk) => (chunk === board ? "room-board.js" : "room-shared.js"));
  return [...texts].map(([name, text]) => [renamed(name), Buffer.from(renamed(text))]);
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

/** Versions of Node compress differently, so a file that holds the right content is left as it is. */
function compressed(name, content) {
  try {
    const present = readFileSync(join(DIST, name));
    if (brotliDecompressSync(present).equals(content)) return present;
  } catch {
    // It is missing or damaged.
  }
  return brotliCompressSync(content);
}

/** The files of dist that are wrong: each with its right content, or null if it is left over. */
function changes() {
  const games = filesIn("src/variants", ".ts").filter((path) => basename(path) !== "load.ts");
  const pages = filesIn("src/pages").filter((path) => path !== ROOM);
  const classic = CLASSIC.map((name) => join(FRONTEND, "src", name));
  const [ofRoom, ofGames] = [roomScripts(), scripts(games, "esm")];
  const built = new Map([
    ...ofRoom,
    ...ofGames,
    ...scripts(pages, "esm"),
    ...scripts(classic, "iife"),
    ...styles(),
  ]);
  for (const name of ["room.css", ...[...ofRoom, ...ofGames].map(([name]) => name)]) {
    built.set(`${name}.br`, compressed(`${name}.br`, built.get(name)));
  }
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
for (const [schema, type] of Object.entries({
  commands: "ClientCommand",
  frames: "Frame",
  challenges: "ChallengePart",
})) {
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
