// A first-time watcher's line above the table, its captions on the table, and the rules.

import type { RefObject } from "preact";
import { useReducer, useRef } from "preact/hooks";
import type { BoardView } from "../../board/board-view.ts";
import { boxAround } from "../../board/layouts/geometry.ts";
import { _ } from "../../language.ts";
import { setPreference } from "../../preferences.ts";
import { variantOf } from "../../rules/index.ts";
import { introductionOf, type Part } from "../../state/introduction.ts";
import { Button, IconButton } from "../common/buttons.tsx";
import { useResize } from "../common/hooks.ts";
import { useRoom } from "./context.tsx";
import { showRules } from "./later.tsx";

/** Pixels that a caption needs above or below its part. */
const CAPTION_HEIGHT = 90;

export function Introduction() {
  const { page, shown, dispatch } = useRoom();
  const introduction = introductionOf(page);
  if (!introduction) return null;
  const { family, goal, part, next } = introduction;
  function dismiss() {
    const known = new Set([...page.view.preferences.introduced.split(" "), family]);
    setPreference("introduced", [...known].join(" ").trim());
    dispatch({ type: "part_explained", part: null });
  }
  const goOn = () =>
    next === null ? showRules(shown.state) : dispatch({ type: "part_explained", part: next });
  return (
    <div id="introduction">
      <p>
        <b class="game-name">{variantOf(shown.state).title} · </b>
        {goal}
      </p>
      <Button look="small" onPress={goOn}>
        {next === null ? _("Rules") : part ? _("Next") : _("Explain")}
      </Button>
      <IconButton icon="close" label={_("Hide this tip")} shifts onPress={dismiss} />
      <span class="visually-hidden" aria-live="polite">
        {part?.text}
      </span>
    </div>
  );
}

export function PartCaption({ view }: { view: RefObject<BoardView> }) {
  const part = introductionOf(useRoom().page)?.part;
  return part && view.current ? <Framed part={part} view={view.current} /> : null;
}

/** Presses go through it to the cards. */
function Framed({ part, view }: { part: Part; view: BoardView }) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useResize(useRef(view.scene.root), () => redraw(undefined));
  const { geometry, placements, root } = view.scene;
  const slots = geometry.slots.filter(({ kind }) => part.kinds.includes(kind));
  const cards = [...placements.values()].filter(({ slot }) => slot && slots.includes(slot));
  const { x, y, width, height } = boxAround(geometry, [...slots, ...cards]);
  const below = geometry.height - y - height;
  const place =
    below > CAPTION_HEIGHT
      ? { top: y + height }
      : { bottom: y > CAPTION_HEIGHT ? geometry.height - y : 0 };
  const across = Math.round((100 * (x + width / 2)) / geometry.width);
  return (
    <div id="part" aria-hidden="true" style={{ top: root.offsetTop, height: geometry.height }}>
      <div style={{ left: x, top: y, width, height }} />
      <p style={{ ...place, "--across": `${across}%` }}>{part.text}</p>
    </div>
  );
}
