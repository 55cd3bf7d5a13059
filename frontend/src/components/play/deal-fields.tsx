// The fields that choose a game and a deal, for a new deal and for a race.

import { useRef } from "preact/hooks";
import { _ } from "../../language.ts";
import { badDealMessage, readDealNumber } from "../../rules/index.ts";
import { pageData } from "../../ui/element.ts";
import { Field } from "../common/forms.tsx";
import { useChange } from "../common/hooks.ts";

/** The server lists the games, so that none has to be loaded for it. */
export const listedGames = (): { name: string; title: string; graded: boolean }[] =>
  pageData("games");

export function GameField(props: { value: string; onChange: (variant: string) => void }) {
  return (
    <Field label={_("Game")}>
      <select
        class="input"
        name="variant"
        aria-label={_("Game")}
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
      >
        {listedGames().map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A digit that is typed anywhere in the dialog goes here, wherever the focus began. */
export function DealNumberField({ label, isInvalid }: { label: string; isInvalid: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  useChange([], () =>
    input.current?.form?.addEventListener("keydown", ({ key, target }) => {
      if (/^\d$/.test(key) && target instanceof HTMLButtonElement) input.current?.focus();
    }),
  );
  return (
    <Field label={label}>
      <input
        ref={input}
        class="input"
        name="deal"
        inputMode="numeric"
        placeholder={_("Random")}
        autocomplete="off"
        maxLength={40}
        aria-invalid={isInvalid || undefined}
      />
    </Field>
  );
}

/** An empty field gives no number. It throws if what was typed is not one. */
export function dealNumberIn(fields: FormData) {
  const typed = String(fields.get("deal"));
  const deal = typed.trim() ? readDealNumber(typed) : undefined;
  if (deal === null) throw new Error(badDealMessage(typed));
  return deal;
}
