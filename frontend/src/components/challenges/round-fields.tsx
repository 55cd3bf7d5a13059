// The fields that describe one new round, and turning what was typed into a request.

import { useEffect, useState } from "preact/hooks";
import { DIFFICULTIES } from "../../game/difficulty.ts";
import { dealName } from "../../game/naming.ts";
import { readRaceLink, readReplayLink } from "../../game/replay-link.ts";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { NewRound } from "../../net/challenges.ts";
import { describeLimit, TIME_LIMITS } from "../../races/standings.ts";
import { badDealMessage, readDealNumber } from "../../rules/index.ts";
import { pageData } from "../../ui/element.ts";
import { toastError } from "../../ui/toast.ts";
import { Field } from "../common/forms.tsx";
import { GameField, listedGames } from "../play/deal-fields.tsx";
import { type Position, readPosition, type SavedBoard, savedBoards } from "../play/positions.ts";

export type Limits = Record<"rounds" | "name" | "title" | "note", number>;
export const limits = (): Limits => pageData("opening").limits;

const GRADES = ["easy", "medium", "hard"] as const;
const SOURCES = {
  number: _("A deal number"),
  saved: _("A saved position"),
  pasted: _("A pasted position"),
  finished: _("A finished race or game"),
};

export type Draft = {
  /** Empty for the game of the whole challenge. */
  variant: string;
  cards: "random" | (typeof GRADES)[number] | keyof typeof SOURCES;
  /** The number, the saved position's id, the board or the link. */
  source: string;
  title: string;
  note: string;
  seconds: number;
  /** In this device's time zone, as a `datetime-local` field gives it. */
  closes: string;
};

export const NEW_DRAFT: Draft = {
  variant: "",
  cards: "random",
  source: "",
  title: "",
  note: "",
  seconds: 3600,
  closes: "",
};

const isGraded = (variant: string) =>
  listedGames().some(({ name, graded }) => graded && name === variant);
const isGrade = (cards: Draft["cards"]): cards is (typeof GRADES)[number] =>
  GRADES.some((grade) => grade === cards);

/** A difficulty that was chosen for another game gives way to a random deal. */
const cardsOf = ({ cards }: Draft, variant: string) =>
  isGrade(cards) && !isGraded(variant) ? "random" : cards;

export function describeCards(draft: Draft, variant: string) {
  const cards = cardsOf(draft, draft.variant || variant);
  return cards === "random"
    ? _("A random deal")
    : isGrade(cards)
      ? DIFFICULTIES[cards]
      : SOURCES[cards];
}

type Props = { draft: Draft; variant: string; onChange: (draft: Draft) => void };

export function RoundFields({ draft, variant: usual, onChange }: Props) {
  const variant = draft.variant || usual;
  const cards = cardsOf(draft, variant);
  const kinds = [
    "random",
    ...(isGraded(variant) ? GRADES : []),
    ...Object.keys(SOURCES),
  ] as Draft["cards"][];
  const bound = (name: "source" | "title" | "note" | "closes") => ({
    class: "input",
    value: draft[name],
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange({ ...draft, [name]: event.currentTarget.value }),
  });
  return (
    <div class="round-fields">
      <Field label={_("Cards")}>
        <select
          class="input"
          name="cards"
          value={cards}
          onChange={({ currentTarget }) =>
            onChange({ ...draft, cards: currentTarget.value as Draft["cards"], source: "" })
          }
        >
          {kinds.map((kind) => (
            <option key={kind} value={kind}>
              {describeCards({ ...draft, cards: kind }, variant)}
            </option>
          ))}
        </select>
      </Field>
      {cards !== "saved" && cards !== "finished" && (
        <GameField value={variant} onChange={(variant) => onChange({ ...draft, variant })} />
      )}
      {cards === "number" && (
        <Field label={_("Deal number")}>
          <input {...bound("source")} inputMode="numeric" maxLength={40} />
        </Field>
      )}
      {cards === "saved" && (
        <SavedChoice chosen={draft.source} onChoose={(source) => onChange({ ...draft, source })} />
      )}
      {cards === "pasted" && (
        <div class="whole">
          <Field label={_("Paste a board, or a link to a replay")}>
            <textarea
              {...bound("source")}
              class="input pasted-board"
              rows={6}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
            />
          </Field>
        </div>
      )}
      {cards === "finished" && (
        <div class="whole">
          <Field
            label={_("A link to a race, or to a game of yours. The round starts with its results.")}
          >
            <input {...bound("source")} inputMode="url" />
          </Field>
        </div>
      )}
      <div class="whole">
        <Field label={_("Title (optional)")}>
          <input {...bound("title")} maxLength={limits().title} />
        </Field>
      </div>
      <div class="whole">
        <Field label={_("Note (optional)")}>
          <textarea {...bound("note")} rows={2} maxLength={limits().note} />
        </Field>
      </div>
      <Field label={_("Time limit")}>
        <select
          class="input"
          value={draft.seconds}
          onChange={({ currentTarget }) =>
            onChange({ ...draft, seconds: Number(currentTarget.value) })
          }
        >
          {TIME_LIMITS.map((limit) => (
            <option key={limit} value={limit}>
              {describeLimit(limit)}
            </option>
          ))}
        </select>
      </Field>
      <Field label={_("Closes, in your time (optional)")}>
        <input {...bound("closes")} type="datetime-local" max="2999-01-01T00:00" />
      </Field>
    </div>
  );
}

function SavedChoice({ chosen, onChoose }: { chosen: string; onChoose: (id: string) => void }) {
  const [boards, setBoards] = useState<SavedBoard[]>();
  useEffect(() => void savedBoards().then(setBoards, toastError), []);
  return (
    <Field label={_("Your imported boards")}>
      <select
        class="input"
        value={chosen}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        <option value="">{boards?.length === 0 ? _("You have none yet") : "…"}</option>
        {boards?.map((board) => (
          <option key={board.id} value={board.id}>
            {dealName(board)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** It throws a sentence that says what is wrong with the draft. */
export async function roundOf(draft: Draft, usual: string): Promise<NewRound> {
  const { title, note, seconds } = draft;
  const closes = draft.closes ? new Date(draft.closes) : undefined;
  if (closes && closes.getTime() <= Date.now()) throw new Error(_("That closing time has passed."));
  const cards = await chosenCards(draft, draft.variant || usual);
  return { ...cards, title, note, seconds, closes_at: closes?.toISOString() };
}

async function chosenCards(draft: Draft, variant: string): Promise<NewRound> {
  const [cards, source] = [cardsOf(draft, variant), draft.source.trim()];
  if (cards === "random") return { variant };
  if (isGrade(cards)) return { variant, difficulty: cards };
  if (!source) throw new Error(_("Say which cards to play."));
  switch (cards) {
    case "number": {
      const deal = readDealNumber(source);
      if (deal === null) throw new Error(badDealMessage(source));
      return { variant, deal };
    }
    case "saved":
      return startOf(await request<Position>("GET", `/api/games/${source}`));
    case "pasted":
      return startOf(await readOnce(draft.source, variant, draft.title));
    case "finished": {
      const [race, game] = [readRaceLink(source), readReplayLink(source)?.id];
      if (!race && !game) throw new Error(_("That is not a link to a race or a replay."));
      return { race, game };
    }
  }
}

const pasted = new Map<string, Position>();

/** Reading a board saves it among the player's own, so sending the form again must not repeat that. */
async function readOnce(text: string, variant: string, title: string) {
  const key = `${variant}\n${text}`;
  const position = pasted.get(key) ?? (await readPosition(text, variant, title));
  pasted.set(key, position);
  return position;
}

const startOf = ({ variant, deal, start }: Position) =>
  deal ? { variant, deal } : { variant, board: start };
