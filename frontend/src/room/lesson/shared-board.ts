import type { Marking } from "../../board/marks/layer.ts";
import type { Marks, Presenting } from "../../net/frames.ts";
import type { Room } from "../room.ts";

const HOST_COLOUR = "#e8590c";
/** White names can be read on each of these. */
const WATCHER_COLOURS = ["#7b3fe4", "#1667d9", "#c2257f", "#087f8c", "#5c6f00", "#8a4b1f"];

/** @param someone Every page gives them the same colour. */
export const colourOf = ({ person, host }: { person: string; host: boolean }) =>
  host
    ? HOST_COLOUR
    : WATCHER_COLOURS[Number.parseInt(person.slice(-4), 16) % WATCHER_COLOURS.length];

/** Holds the board that a whole room is looking at, presented or live, and the marks on it. */
export class SharedBoard {
  presenting: Presenting | null = null;
  /** By person. */
  #marks: Map<string, Marks> = new Map();
  #listeners: (() => void)[] = [];
  #room;

  constructor(room: Room) {
    this.#room = room;
    room.on(["marks"], (frame) => this.#marks.set(frame.person, frame));
    room.on(["presenting"], (frame) => this.#present(frame.game ? frame : null));
    room.on(["hello"], () => this.#marks.clear());
    room.on(["status"], async ({ status }) => {
      const before = this.presenting;
      if (status !== "live" || !before) return;
      // A greeting says nothing of a presentation that has ended. This ack comes after all of it.
      const greeted = await room.ask({ type: "ping" }).then(
        () => true,
        () => false,
      );
      if (greeted && this.presenting === before) this.#present(null);
    });
  }

  get position() {
    return this.presenting ?? this.#room.state;
  }

  /** @returns The host's come last, and need no name. */
  get markings(): Marking[] {
    const current = [...this.#marks.values()].filter(({ seq }) => seq === this.#room.state.seq);
    return current
      .sort((a, b) => Number(a.host) - Number(b.host))
      .map((each) => ({ ...each, colour: colourOf(each), name: each.host ? "" : each.name }));
  }

  marksOf(person: string) {
    const frame = this.#marks.get(person);
    return frame?.seq === this.#room.state.seq ? frame.marks : [];
  }

  /** Shows this page's own marks before the server has them. */
  predict(frame: Marks) {
    this.#marks.set(frame.person, frame);
  }

  /** @param listener It is called whenever `presenting` is set. */
  onPresenting(listener: () => void) {
    this.#listeners.push(listener);
  }

  #present(presenting: Presenting | null) {
    this.presenting = presenting;
    for (const listener of this.#listeners) listener();
  }
}
