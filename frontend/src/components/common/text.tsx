// Sentences that hold elements. Each stays one message, so that a translation can reorder it.

import type { ComponentChild } from "preact";

/** The value for a message's placeholder whose place `withSlot` then gives to an element. */
export const SLOT = "\ufffc";

export function withSlot(text: string, filling: ComponentChild) {
  const [before, after] = text.split(SLOT);
  return [before, filling, after];
}

/** What the text has between backticks is shown as code. */
export const withCode = (text: string) =>
  text.split("`").map((part, place) => (place % 2 ? <code key={part}>{part}</code> : part));

/** What a label has between braces gets this class, by which a narrow screen drops it. */
export const withOptional = (label: string, look: string) =>
  label.split(/[{}]/).map((part, place) =>
    place % 2 ? (
      <span key={part} class={look}>
        {part}
      </span>
    ) : (
      part
    ),
  );

/** Someone's name, which may be in any script and direction. */
export const Name = ({ children }: { children: string }) => <bdi class="emoji">{children}</bdi>;
