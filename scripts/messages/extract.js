// Prints every message of frontend/src as JSON, and fails on one that is not a plain literal.

import { readFileSync } from "node:fs";
import ts from "typescript";

/** What the leading arguments of each function are. */
const ARGUMENTS = new Map([
  ["_", ["text"]],
  ["pgettext", ["context", "text"]],
  ["ngettext", ["text", "plural"]],
]);

/** @param {string} path */
function messagesIn(path) {
  const source = readFileSync(path, "utf8");
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
  const lines = source.split("\n");
  /** @type {object[]} */
  const found = [];
  /** @param {ts.Node} node */
  const visit = (node) => {
    if (ts.isCallExpression(node)) {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      const parts = ARGUMENTS.get(node.expression.getText())?.map((name, i) => {
        const argument = node.arguments[i];
        if (argument && ts.isStringLiteralLike(argument)) return [name, argument.text];
        console.error(`${path}:${line + 1}: a message must be a plain string literal.`);
        return process.exit(1);
      });
      const note = /\/\/ Translators: (.*)/.exec(lines[line - 1] ?? "")?.[1] ?? "";
      if (parts) found.push({ path, note, ...Object.fromEntries(parts) });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

console.log(JSON.stringify(process.argv.slice(2).flatMap(messagesIn)));
