// Pointing in a room: sending this person's marks, and showing and speaking everyone's.

import { MarkInput } from "../../board/marks/input.ts";
import type { Mark } from "../../board/marks/layer.ts";
import { isInView, MarkLayer } from "../../board/marks/layer.ts";
import type { Scene } from "../../board/render/scene.ts";
import { _ } from "../../language.ts";
import { deepEqual, describeCard } from "../../rules/index.ts";
import { byId } from "../../ui/element.ts";
import { addKeys } from "../../ui/shortcuts.ts";
import { toast, toastError } from "../../ui/toast.ts";
import type { Lesson } from "./lesson.ts";
import { colourOf } from "./shared-board.ts";

const MOST_MARKS = 8;
const SHARED_MODES = ["host", "watch", "present", "attend"];

export function addPointing({ view, shared, presenter }: Lesson) {
  const { room, table } = view;
  const layer = new MarkLayer(table.scene);
  // Marks cannot be sent without a connection, and the bar then needs the button's place.
  const allowed = () =>
    room.socket.status === "live" &&
    !view.game.outbox.delay &&
    SHARED_MODES.includes(view.mode) &&
    (room.hosting || (room.mayChat && room.info.advice !== "off"));
  const input = new MarkInput(table, { allowed, onMark, onDraft: draw });
  const me = () => ({ person: "", name: "", ...room.you, host: room.hosting });
  // The host's page runs ahead of the server, whose marks are then for another board.
  const isShared = () =>
    [...SHARED_MODES, "review"].includes(view.mode) &&
    deepEqual(table.board, shared.position.board);
  let { board } = table;
  let explained = false;
  /** Each person's last marks, which are not spoken again. */
  const heard: Map<string, Mark[]> = new Map();

  view.control("point", () => setPointing(!input.pointing), { shown: allowed, keys: ["m"] });
  addKeys(_("Pointing"), input.bindings(), { first: true });
  addKeys(_("Pointing"), [
    {
      keys: ["Backspace", "Delete"],
      does: _("Clear your marks"),
      run: () => onMark(null),
      when: allowed,
    },
  ]);
  const leave = { keys: ["Escape"], does: _("Stop pointing"), when: () => input.pointing };
  addKeys(_("Pointing"), [{ ...leave, run: () => setPointing(false) }], { first: true });

  view.onDraw(() => {
    if (board !== table.board) input.cancel();
    board = table.board;
    if (input.pointing && !allowed()) setPointing(false);
    draw();
  });
  room.on(["marks"], ({ person, name, marks }) => {
    draw();
    const known = heard.get(person) ?? [];
    heard.set(person, marks);
    const fresh = marks.filter((mark) => !known.some((each) => deepEqual(each, mark)));
    const shown = isShared() ? fresh.filter(({ card }) => isInView(table.scene, card)) : [];
    const words = shown.map((mark) => describeMark(table.scene, name, mark));
    if (words.length) table.announce(words.join(" "));
  });

  function setPointing(pointing: boolean) {
    input.setPointing(pointing);
    byId("point").setAttribute("aria-pressed", String(pointing));
    if (!pointing || explained) return;
    explained = true;
    toast(_("Tap a card for a ring, or drag it for an arrow. Tap the table to clear your marks."));
  }

  /** @param mark One that is drawn a second time is taken away. */
  async function onMark(mark: Mark | null) {
    const before = isShared() ? shared.marksOf(me().person) : [];
    const others = before.filter(({ card, to }) => card !== mark?.card || to !== mark.to);
    if (!mark && !before.length) return;
    const added = mark && others.length === before.length ? [mark] : [];
    const marks = mark ? [...others, ...added].slice(-MOST_MARKS) : [];
    const frame = { type: "marks" as const, ...me(), seq: view.game.state.seq };
    shared.predict({ ...frame, marks });
    draw();
    try {
      await presenter.sent;
      await room.ask({ type: "point", marks });
    } catch (error) {
      shared.predict({ ...frame, marks: before });
      draw();
      toastError(error);
    }
  }

  function draw() {
    const drafts = input.draft ? [{ marks: [input.draft], colour: colourOf(me()) }] : [];
    layer.show([...(isShared() ? shared.markings : []), ...drafts]);
  }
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
