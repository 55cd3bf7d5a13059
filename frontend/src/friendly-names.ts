// Shows the names that the server gave people in the page's language. The twin of `display_name`.

import { _, catalog } from "./language.ts";

/** `JSON.parse` for what the server sends. Each `{person, name}` in it has a name fit to show. */
export const parseFromServer = (text: string) =>
  JSON.parse(text, catalog.animals.length ? withDisplayName : undefined);

function withDisplayName(_key: string, value: { person?: unknown; name?: string } | null) {
  if (typeof value?.person === "string" && value.name) {
    value.name = displayName(value.person, value.name);
  }
  return value;
}

/** A given name follows from its person's id, which tells it from a chosen one. */
function displayName(person: string, name: string) {
  if (name === "Anonymous") return _("Anonymous");
  if (!/^[\da-f]+$/.test(person)) return name;
  const { adjectives, animals } = catalog;
  const [id, count] = [BigInt(`0x${person}`), BigInt(adjectives.length)];
  const [adjective, forms] = adjectives[Number(id % count)];
  const [animal, pattern] = animals[Number((id / count) % BigInt(animals.length))];
  if (name !== `${adjective} ${animal}` || !pattern) return name;
  const each = (forms || adjective).split("|");
  return pattern.replace(/\{(\d)\}/, (_match, form) => each[(form - 1) % each.length]);
}
