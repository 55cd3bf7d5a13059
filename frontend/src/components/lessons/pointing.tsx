// Pointing in a room: drawing and sending this person's marks, and speaking everyone's.

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BoardView } from "../../board/board-view.ts";
import { MarkInput } from "../../board/marks/input.ts";
import { isInView, type Mark, type Marking } from "../../board/marks/layer.ts";
import type { Scene } from "../../board/render/scene.ts";
import type { RoomClient } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import { deepEqual, describeCard } from "../../rules/index.ts";
import { showsSharedBoard } from "../../state/board.ts";
import { currentMarks } from "../../state/lessons.ts";
import type { Page } from "../../state/page.ts";
import { colourOf } from "../../state/people.ts";
import { predicted } from "../../state/play.ts";
import { isHost } from "../../state/rooms.ts";
import { mayPoint } from "../../state/view.ts";
import { addKeys } from "../../ui/shortcuts.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { announce } from "../board/board.tsx";
import { useChange } from "../common/hooks.ts";
import { useAction, useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";

const MOST_MARKS = 8;

const me = (page: Page) => {
  const { person = "", name = "" } = page.room.you ?? {};
  return { person, name, host: isHost(page) };
};

export function PointButton() {
  const { page, dispatch } = useRoom();
  return (
    <Control
      name="point"
      icon="point"
      label={_("Point")}
      title={_("Draw rings and arrows (M), or drag with the right button")}
      aria-pressed={page.view.pointing}
      keys={["m"]}
      onPress={() => dispatch({ type: "pointing_toggled" })}
    >
      <span class="label">{_("Point")}</span>
    </Control>
  );
}

/** Reads marks from the board. It returns the one that is being drawn. */
export function usePointing(view: RefObject<BoardView>): Marking[] {
  const { page, shown, client } = useRoom();
  const input = useRef<MarkInput>();
  const [draft, setDraft] = useState<Mark | null>(null);
  const explained = useRef(false);
  const { pointing } = page.view;

  useChange([], () => {
    input.current = readMarks(view.current as BoardView, client, setDraft);
  });
  useChange([view.current?.board, shown.state.seq], () => input.current?.cancel());
  useChange([pointing], () => {
    input.current?.setPointing(pointing);
    if (!pointing || explained.current) return;
    explained.current = true;
    toast(_("Tap a card for a ring, or drag it for an arrow. Tap the table to clear your marks."));
  });

  useSpokenMarks(view);
  return draft ? [{ marks: [draft], colour: colourOf(me(page)) }] : [];
}

function readMarks(view: BoardView, client: RoomClient, onDraft: (draft: Mark | null) => void) {
  const allowed = () => mayPoint(client.page);
  const onMark = (mark: Mark | null) => send(client, mark);
  const input: MarkInput = new MarkInput(view, {
    allowed,
    onMark,
    onDraft: () => onDraft(input.draft),
  });
  const stop = () => client.dispatch({ type: "pointing_toggled" });
  const leave = {
    keys: ["Escape"],
    does: _("Stop pointing"),
    when: () => input.pointing,
    run: stop,
  };
  addKeys(_("Pointing"), [...input.bindings(), leave], { first: true });
  addKeys(_("Pointing"), [
    {
      keys: ["Backspace", "Delete"],
      does: _("Clear your marks"),
      run: () => onMark(null),
      when: allowed,
    },
  ]);
  return input;
}

/** A mark that is drawn a second time is taken away, and null takes them all. */
async function send(client: RoomClient, mark: Mark | null) {
  const { page } = client;
  const own = currentMarks(page).find(({ person }) => person === me(page).person);
  const before = (showsSharedBoard(page) && own?.marks) || [];
  const others = before.filter(({ card, to }) => card !== mark?.card || to !== mark.to);
  if (!mark && !before.length) return;
  const added = mark && others.length === before.length ? [mark] : [];
  const marks = mark ? [...others, ...added].slice(-MOST_MARKS) : [];
  const frame = { type: "marks", ...me(page), seq: predicted(page.play).state.seq } as const;
  client.dispatch({ type: "marks_drawn", marks: { ...frame, marks } });
  try {
    await client.lessons.sent;
    await client.ask({ type: "point", marks });
  } catch (error) {
    client.dispatch({ type: "marks_drawn", marks: { ...frame, marks: before } });
    toastError(error);
  }
}

function useSpokenMarks(view: RefObject<BoardView>) {
  /** Each person's last marks, which are not spoken again. */
  const heard = useRef(new Map<string, Mark[]>()).current;
  useAction((action, _before, page) => {
    const scene = view.current?.scene;
    if (action.type !== "marks" || !scene) return;
    const known = heard.get(action.person) ?? [];
    heard.set(action.person, action.marks);
    const words = (showsSharedBoard(page) ? action.marks : [])
      .filter((mark) => isInView(scene, mark.card) && !known.some((each) => deepEqual(each, mark)))
      .map((mark) => describeMark(scene, action.name, mark));
    if (words.length) announce(words.join(" "));
  });
}

function describeMark({ variant, board, placements }: Scene, name: string, mark: Mark) {
  const card = describeCard(mark.card, "spoken");
  if (!mark.to) {
    const pile = variant.describePile(variant.pileOf(board, mark.card));
    return _("%(name)s points at the %(card)s, in %(pile)s.", { name, card, pile });
  }
  const target = placements.has(mark.to)
    ? describeCard(mark.to, "spoken")
    : variant.describePile(mark.to);
  return _("%(name)s points from the %(card)s to %(target)s.", { name, card, target });
}
