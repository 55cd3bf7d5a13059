// The form that makes a challenge. A title and a number are enough, and each round can be opened.

import { useState } from "preact/hooks";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { type Challenge, challengePath, type NewRound } from "../../net/challenges.ts";
import { messageOf } from "../../ui/toast.ts";
import { Field, Problem, useSubmit } from "../common/forms.tsx";
import { GameField, listedGames } from "../play/deal-fields.tsx";
import {
  type Draft,
  describeCards,
  limits,
  NEW_DRAFT,
  RoundFields,
  roundOf,
} from "./round-fields.tsx";
import { roundName, roundTitle } from "./words.ts";

const USUAL_COUNT = "3";

export function NewChallenge() {
  const [count, setCount] = useState(USUAL_COUNT);
  const [variant, setVariant] = useState(listedGames()[0].name);
  /** By number. A round that the count leaves out keeps what was typed for it. */
  const [drafts, setDrafts] = useState<Record<number, Draft>>({});
  const [opened, setOpened] = useState<number>();
  const [made, setMade] = useState(false);
  const length = Math.min(Math.max(Number(count) || 1, 1), limits().rounds);
  const numbers = Array.from({ length }, (_each, index) => index + 1);

  const { onSubmit, problem } = useSubmit(async (fields) => {
    const rounds: NewRound[] = [];
    for (const number of numbers) {
      try {
        rounds.push(await roundOf(drafts[number] ?? NEW_DRAFT, variant));
      } catch (error) {
        setOpened(number);
        throw new Error(
          _("%(round)s: %(problem)s", { round: roundName(number), problem: messageOf(error) }),
        );
      }
    }
    const title = fields.get("title");
    const { id } = await request<Challenge>("POST", "/api/challenges", { title, rounds });
    setMade(true);
    location.replace(`${challengePath(id)}#invite`);
  });

  return (
    <form class="panel stack" onSubmit={onSubmit}>
      <div class="round-fields">
        <div class="whole">
          <Field label={_("Title")}>
            <input
              class="input"
              name="title"
              required
              autofocus
              autocomplete="off"
              maxLength={limits().title}
            />
          </Field>
        </div>
        <Field label={_("Number of deals")}>
          <input
            class="input"
            type="number"
            name="count"
            required
            min={1}
            max={limits().rounds}
            value={count}
            onInput={({ currentTarget }) => setCount(currentTarget.value)}
          />
        </Field>
        <GameField value={variant} onChange={setVariant} />
      </div>
      <p class="small muted">
        {_(
          "Open a round to choose its cards, or to give it a note or a closing time. You can add more rounds later.",
        )}
      </p>
      <div class="drafts">
        {numbers.map((number) => {
          const draft = drafts[number] ?? NEW_DRAFT;
          const isOpen = opened === number;
          return (
            <div key={number}>
              <button
                type="button"
                aria-expanded={isOpen}
                onClick={() => setOpened(isOpen ? undefined : number)}
              >
                <b class="emoji">{roundTitle({ number, title: draft.title })}</b>
                <span class="small muted">{describeCards(draft, variant)}</span>
              </button>
              {isOpen && (
                <RoundFields
                  draft={draft}
                  variant={variant}
                  onChange={(changed) => setDrafts({ ...drafts, [number]: changed })}
                />
              )}
            </div>
          );
        })}
      </div>
      <Problem text={problem} />
      <p class="row actions">
        <button type="submit" class="button primary large" disabled={made}>
          {_("Make the challenge")}
        </button>
      </p>
    </form>
  );
}
