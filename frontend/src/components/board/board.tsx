import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Arrow, BoardView } from "../../board/board-view.ts";
import { type Marking, MarkLayer } from "../../board/marks/layer.ts";
import { deepEqual } from "../../rules/index.ts";
import type { Card, Change, Move, Position } from "../../rules/types.ts";
import { toast } from "../../ui/toast.ts";
import { useLatest } from "../common/hooks.ts";

export type BoardProps = {
  id: string;
  class?: string;
  mode?: string;
  hidden?: boolean;
  transparent?: boolean;
  /** It makes no sound, whatever the visitor's preferences. */
  silent?: boolean;
  /** Cards do not travel between two games' boards, except to be dealt. */
  position: Position & { game?: string };
  /** What led to the position. Its cards are marked. */
  change?: Change | null;
  /** How the cards travel from the board before. It is `change`, unless it is given. */
  travel?: Change | null;
  /** What a screen reader is told when the board changes, in place of the change itself. */
  spoken?: string;
  movable?: boolean;
  /** Whether a move is only a guess at someone else's. */
  guessing?: boolean;
  seeThrough?: boolean;
  arrows?: Arrow[];
  /** The card that someone else has picked up. */
  held?: Card | null;
  markings?: Marking[];
  onMove?: (move: Move) => void;
  onHold?: (card: Card | null) => void;
  /** It is given the widget, for input that is read from the cards. */
  viewRef?: RefObject<BoardView>;
};

let current: BoardView | undefined;

/** Says something to screen readers alone. */
export const announce = (text: string) => current?.announce(text);

/** The one way to the board's widget. A page has one, and keeps it for as long as it lasts. */
export function Board(props: BoardProps) {
  const holder = useRef<HTMLDivElement>(null);
  const latest = useLatest(props);
  const draw = useRef<(props: BoardProps) => void>();
  useLayoutEffect(() => {
    draw.current ??= setUp(holder.current as HTMLElement, latest);
    draw.current(props);
  });
  return (
    <div
      ref={holder}
      id={props.id}
      class={props.class}
      hidden={props.hidden}
      data-mode={props.mode}
    />
  );
}

function setUp(holder: HTMLElement, latest: { current: BoardProps }) {
  const { transparent, silent } = latest.current;
  const view = new BoardView(holder, { transparent, silent });
  const marks = new MarkLayer(view.scene);
  current = view;
  if (latest.current.viewRef) latest.current.viewRef.current = view;
  /** It goes when the board changes. */
  let refusal: HTMLElement | undefined;
  view.onMove((move) => latest.current.onMove?.(move));
  view.onHold((card) => latest.current.onHold?.(card));
  view.onRefusal((message) => {
    refusal?.remove();
    refusal = toast(message, "refusal");
  });

  let before: BoardProps | undefined;
  return (props: BoardProps) => {
    const { position, change, travel = change, spoken, arrows = [], markings = [] } = props;
    const boardBefore = view.board;
    const isNext = !before || before.position.game === position.game || travel?.kind === "deal";
    const animate = isNext && !!travel;
    view.seeThrough = !!props.seeThrough;
    view.guessing = !!props.guessing;
    if (position.board !== before?.position.board || change !== before.change) {
      view.show(position, travel, { animate, announce: animate && spoken === undefined });
      // A step back travels like an undo, but the move to mark is the one that led here.
      if (travel !== change) view.show(position, change);
    }
    const moved = view.board !== boardBefore;
    if (moved) refusal?.remove();
    if (moved && before && spoken) view.announce(spoken);
    view.playable = !!props.movable;

    // Drawing the same again would restart an animation, and cost every move a layout.
    const relaid = moved || props.seeThrough !== before?.seeThrough;
    if (moved || props.held !== before?.held) view.showHeld(props.held ?? null);
    if (relaid || !deepEqual(arrows, before?.arrows ?? [])) view.showArrows(arrows);
    if (relaid || !deepEqual(markings, before?.markings ?? [])) marks.show(markings);
    before = props;
  };
}
