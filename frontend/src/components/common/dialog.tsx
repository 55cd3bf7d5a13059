import type { ComponentChild } from "preact";
import { openDialog } from "../../ui/dialog.ts";
import { element } from "../../ui/element.ts";
import { mount } from "./mount.tsx";

const UNCHANGING = { subscribe: () => () => {} };

/** Shows components in a modal dialog. With a store they follow its state while it is open. */
export function showDialog(
  title: string,
  content: (close: () => void) => ComponentChild,
  store: Parameters<typeof mount>[0] = UNCHANGING,
) {
  const holder = element("div", { class: "stack" });
  const unmount = mount(store, holder, () => content(() => holder.closest("dialog")?.close()));
  openDialog(title, holder).addEventListener("close", unmount);
}
