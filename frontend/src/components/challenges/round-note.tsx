import type { ComponentChildren } from "preact";

/** A round's words above the board. The note can be folded away, to give the cards its room. */
export const RoundNote = (props: { title: string; note: string; children?: ComponentChildren }) => (
  <div class="round-note" id="round-note">
    {props.note ? (
      <details open>
        <summary class="emoji">{props.title}</summary>
        <p class="emoji" dir="auto" tabIndex={0}>
          {props.note}
        </p>
      </details>
    ) : (
      <p class="emoji">{props.title}</p>
    )}
    {props.children}
  </div>
);
