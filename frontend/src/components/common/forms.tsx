// The parts of dialogs and their forms.

import type { ComponentChildren, InputHTMLAttributes, TargetedEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { IconName } from "../../ui/icons.ts";
import { attempt, messageOf } from "../../ui/toast.ts";
import { Icon } from "./buttons.tsx";
import { withCode } from "./text.tsx";

export const Field = ({ label, children }: { label: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: The control is the child.
  <label class="field">
    {label}
    {children}
  </label>
);

export const Check = ({ label, ...attributes }: InputHTMLAttributes & { label: string }) => (
  <label class="check">
    <input type="checkbox" {...attributes} />
    {label}
  </label>
);

/** A text to copy, which selects itself. */
export const ReadOnly = ({ value }: { value: string }) => (
  <input class="input" readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
);

/** A row of a dialog, which closes the dialog and does its work. */
export function MenuItem(props: {
  icon: IconName;
  onPress: () => unknown;
  children: ComponentChildren;
}) {
  function onClick({ currentTarget }: TargetedEvent<HTMLButtonElement>) {
    currentTarget.closest("dialog")?.close();
    attempt(props.onPress);
  }
  return (
    <button type="button" class="button quiet" onClick={onClick}>
      <Icon name={props.icon} />
      {props.children}
    </button>
  );
}

/** Sends a form once at a time. If `submit` throws, `problem` says why and nothing typed is lost. */
export function useSubmit(submit: (fields: FormData) => unknown) {
  const [problem, setProblem] = useState("");
  const waiting = useRef(false);
  async function onSubmit(event: TargetedEvent<HTMLFormElement>) {
    event.preventDefault();
    if (waiting.current) return;
    waiting.current = true;
    setProblem("");
    try {
      await submit(new FormData(event.currentTarget));
    } catch (error) {
      setProblem(messageOf(error));
    }
    waiting.current = false;
  }
  return { onSubmit, problem, setProblem };
}

export const Problem = ({ text }: { text: string }) => (
  <p class="error small" role="alert">
    {text && withCode(text)}
  </p>
);
