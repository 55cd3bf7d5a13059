import { colourOf, initialOf } from "../../state/people.ts";

/** A person's initial on their colour. The style sheet writes it, so it is no part of any text. */
export const Avatar = (someone: { person: string; name: string; host?: boolean }) => (
  <span
    class="avatar"
    aria-hidden="true"
    data-initial={initialOf(someone.name)}
    style={{ background: colourOf(someone) }}
  />
);
