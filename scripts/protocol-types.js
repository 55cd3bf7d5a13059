// Turns the JSON Schemas of the socket's commands and frames, and of challenges, into TypeScript types.

import { readFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

/** The rules have their own types for these, which hold for every game. */
const RULES_TYPES = {
  Board: "Board",
  KlondikeBoard: "Board",
  SpiderBoard: "Board",
  PyramidBoard: "Board",
  Move: "Move",
  CountedMove: "CountedMove",
  Step: "Step",
};

/** @param {string} schemaName @param {string} typeName of the union of them all */
export async function protocolTypes(schemaName, typeName) {
  const file = new URL(`../docs/schemas/${schemaName}.json`, import.meta.url);
  const used = new Set();
  const schema = JSON.parse(readFileSync(file, "utf8"), (key, value) => {
    // A title would give every field a named type of its own.
    if (key === "title" && typeof value === "string") return undefined;
    if (value?.prefixItems) return { ...value, items: value.prefixItems };
    const tsType = RULES_TYPES[value?.$ref?.split("/").at(-1)];
    if (!tsType) return value;
    used.add(tsType);
    return { tsType };
  });
  for (const definition of Object.values(schema.$defs)) simplify(definition);
  const bannerComment = `// \`make build\` writes this from docs/schemas/${schemaName}.json.

    import type { ${[...used].sort().join(", ")} } from "../rules/types.ts";`;
  return compile(schema, typeName, { bannerComment, additionalProperties: false });
}

function simplify(definition) {
  // A move's "either card and to, or draw" would hide the fields that its command adds.
  delete definition.anyOf;
  for (const [name, field] of Object.entries(definition.properties ?? {})) {
    // A field that may be left out is left out, and never null.
    if (field.anyOf && !definition.required?.includes(name)) {
      field.anyOf = field.anyOf.filter(({ type }) => type !== "null");
    }
    // Games are loaded by name, so no page knows them all.
    if (name === "variant") for (const each of field.anyOf ?? [field]) delete each.enum;
    if (!field.prefixItems) delete field.minItems;
  }
}
