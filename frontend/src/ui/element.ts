import { parseFromServer } from "../friendly-names.ts";

export type Child = Node | string | number | null | undefined | false;
type Value = string | number | boolean | null | undefined | ((event: never) => unknown);

/**
 * Builds an element. Strings among the children become text, never markup. A function under
 * `onclick` and the like listens; `true` is a bare attribute; `false` and null set none.
 */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Value> = {},
  ...children: (Child | Child[])[]
) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      node.addEventListener(name.slice(2), value as EventListener);
    } else if (value !== false && value !== null && value !== undefined) {
      node.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const child of children.flat()) {
    if (child instanceof Node) node.append(child);
    else if (child || child === 0) node.append(String(child));
  }
  return node;
}

/** The element that a template promises, as the given class. */
export function byId<Kind extends HTMLElement = HTMLElement>(
  id: string,
  kind?: new () => Kind,
): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return found as Kind;
}

/** What the view passed through `json_script`. */
export function pageData(id: string) {
  return parseFromServer(byId(id).textContent ?? "");
}

/**
 * Leaves equal text alone, which a screen reader would read again.
 * @param target an element or its id
 */
export function setText(target: string | HTMLElement, text: string | number) {
  const node = typeof target === "string" ? byId(target) : target;
  if (node.textContent !== String(text)) node.textContent = String(text);
}
