// Names the browser's own classes, methods and properties that the scripts use.

import ts from "typescript";
import { entryOf } from "./support.js";

/**
 * @param {string[]} files @param {ts.CompilerOptions} options
 * @returns {{feature: string, file: string}[]}
 */
export function featuresOfScripts(files, options) {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const found = [];

  /** @param {ts.Node} node */
  function visit(node) {
    const declaration =
      ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
      const receiver = node.parent.name === node && node.parent.expression;
      const owners = receiver ? ownersOf(checker.getTypeAtLocation(receiver)) : [];
      const feature = namesOf(node.text, declaration, owners).find(entryOf);
      if (feature) found.push({ feature, file: node.getSourceFile().fileName });
    }
    // `Object.assign(element, { ariaLabel })` hides from the types whose property it is.
    if (ts.isPropertyAssignment(node) && /^aria[A-Z]/.test(node.name.text)) {
      found.push({ feature: `api.Element.${node.name.text}`, file: node.getSourceFile().fileName });
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return found;
}

/** A type's name and those of its ancestors. MDN lists a mixin's members under one of them. */
function ownersOf(/** @type {ts.Type} */ type) {
  const parents = type.types ?? (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name, ...parents.flatMap(ownersOf)];
}

/**
 * What MDN might call a name of TypeScript's library, the likeliest first.
 * @param {string} name @param {ts.Node} declaration @param {string[]} owners
 */
function namesOf(name, declaration, owners) {
  const holder = ts.findAncestor(declaration.parent, (node) => node.name)?.name.text;
  if (!holder) {
    return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];
  }
  return [holder, ...owners.filter(Boolean)]
    .map((owner) => owner.replace(/^Readonly|Constructor$|Object$(?<=IteratorObject)/g, ""))
    .flatMap((owner) => [
      `javascript.builtins.${owner}.${name}`,
      `javascript.builtins.Intl.${owner}.${name}`,
      `api.${owner}.${name}`,
      `api.${owner}.${name}_static`,
    ]);
}
