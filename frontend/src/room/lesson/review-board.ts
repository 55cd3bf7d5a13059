import type { LogNode } from "../../game/event-log.ts";
import { EventLog } from "../../game/event-log.ts";
import type { Annotation } from "../../game/move-row.ts";
import { _ } from "../../language.ts";
import { gameEvents, request } from "../../net/api.ts";
import type { State } from "../../rules/types.ts";
import { loadVariant } from "../../variants/load.ts";
import { PrivateBoard } from "../private-board.ts";

export type SavedGame = {
  id: string;
  variant: string;
  deal: number | null;
  status: string;
  mine: boolean;
  assisted: boolean;
  host: { name: string } | null;
};

export async function fetchGame(id: string) {
  const [game, events] = await Promise.all([
    request("GET", `/api/games/${id}`) as Promise<SavedGame>,
    gameEvents(id),
  ]);
  await loadVariant(game);
  return { game, log: new EventLog(events, game) };
}

/**
 * Shows a saved game in a room. The host presents it ("present"), and a watcher follows them
 * ("attend") or looks around alone ("review").
 */
export class ReviewBoard extends PrivateBoard {
  /** The review's losing moves. */
  marks: Map<LogNode, Annotation> = new Map();

  constructor(
    live: State,
    {
      id,
      variant,
      deal,
      assisted = false,
    }: Pick<SavedGame, "id" | "variant" | "deal"> & Partial<SavedGame>,
    log: EventLog,
    onChange: () => void,
  ) {
    super("review", { ...live, game: id, variant, deal, assisted }, onChange, log);
    this.stepper.index = 0;
  }

  /** What the caption under the table begins with. */
  get heading() {
    if (this.mode === "present") return _("Everyone sees this");
    return this.mode === "attend" ? _("Following the host") : _("On your own");
  }

  /** The position on show, as `present` names it. */
  get cursor() {
    const { position, line } = this.stepper;
    return { game: this.start.game, at: position.event.seq, moves: line };
  }

  /** From the start of a line that was tried, a step back goes on through the game. */
  canStep(by: 1 | -1) {
    return super.canStep(by) || (by < 0 && this.stepper.position.event.kind !== "deal");
  }

  step(by: 1 | -1) {
    if (by < 0 && !super.canStep(by)) this.leaveLine();
    this.stepper.step(by);
  }

  leaveLine() {
    this.stepper.showEvent(this.stepper.position.event);
  }
}
