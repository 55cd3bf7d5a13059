import { _ } from "../language.ts";
import type { Child } from "./element.ts";
import { element } from "./element.ts";
import { iconButton } from "./icons.ts";
import { ignoreSecondPress } from "./second-press.ts";
import { messageOf } from "./toast.ts";

/**
 * Shows a modal dialog, which leaves the page when it closes. Mark a child `autofocus` to start there.
 */
export function openDialog(title: string, ...content: (Child | Child[])[]) {
  const dialog = element("dialog", { class: "dialog", "aria-label": title });
  const close = iconButton("close", _("Close"), () => dialog.close());
  dialog.append(
    element("header", {}, element("h2", {}, title), close),
    element("div", { class: "stack" }, ...content),
  );
  dialog.addEventListener("close", () => {
    document.body.append(...dialog.querySelectorAll("#toasts"));
    dialog.remove();
    ignoreSecondPress();
  });
  // Only the backdrop belongs to the dialog itself: its children cover the rest.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    // The table listens for keys on the whole page, and must not hear these.
    event.stopPropagation();
    // The Enter that opened the dialog may still be held down.
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  document.body.append(dialog);
  dialog.showModal();
  ignoreSecondPress();
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param option a further choice, for the caller to read afterwards
 */
export function confirmDialog(
  {
    title,
    text,
    action,
    danger = false,
    signal,
  }: { title: string; text: string; action: string; danger?: boolean; signal?: AbortSignal },
  option?: Node,
): Promise<boolean> {
  const agree = { class: `button ${danger ? "danger" : "primary"}`, value: "yes" };
  const dialog = openDialog(
    title,
    element("p", {}, text),
    option,
    element(
      "form",
      { method: "dialog", class: "row actions" },
      element("button", { class: "button quiet", autofocus: true }, _("Cancel")),
      element("button", agree, action),
    ),
  );
  signal?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * Asks for one line of text. If `submit` throws, the dialog stays and shows the error's message.
 */
export function promptDialog(
  {
    title,
    label,
    action,
    value,
    maxLength,
  }: { title: string; label: string; action: string; value?: string; maxLength?: number },
  submit: (text: string) => unknown,
) {
  const input = element("input", {
    class: "input",
    value,
    maxlength: maxLength,
    autofocus: true,
    autocomplete: "off",
  });
  const problem = element("p", { class: "error small", role: "alert" });
  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    try {
      await submit(input.value);
      dialog.close();
    } catch (error) {
      problem.textContent = messageOf(error);
      input.setAttribute("aria-invalid", "true");
    }
  }
  const dialog = openDialog(
    title,
    element(
      "form",
      { class: "stack", onsubmit },
      element("label", { class: "field" }, label, input),
      problem,
      element(
        "p",
        { class: "row actions" },
        element("button", { class: "button primary" }, action),
      ),
    ),
  );
  input.select();
  return dialog;
}
