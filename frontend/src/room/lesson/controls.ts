// The buttons and keys for going through a game in the room.

import { _ } from "../../language.ts";
import { byId, setText } from "../../ui/element.ts";
import { icon } from "../../ui/icons.ts";
import type { Binding } from "../../ui/shortcuts.ts";
import { addKeys, isOnCursor } from "../../ui/shortcuts.ts";
import { attempt } from "../../ui/toast.ts";
import type { Lesson } from "./lesson.ts";

export function addLessonControls(lesson: Lesson) {
  const { view } = lesson;
  const { room, table } = view;
  const isShown = () => !!view.reviewed;
  const isReady = () => isShown() && !!lesson.panel;
  const canStep = (by: 1 | -1) => isReady() && !!lesson.board?.canStep(by);
  const stepper = () => lesson.board?.stepper;
  const review = () => lesson.panel?.review;

  view.control("lesson-back", () => lesson.board?.step(-1), { can: () => canStep(-1) });
  view.control("lesson-forward", () => lesson.board?.step(1), { can: () => canStep(1) });
  view.control("lesson-play", () => stepper()?.toggle(), { can: isReady, keys: ["k"] });
  view.control("lesson-leave", () => lesson.leave(), { keys: ["l"] });

  const hasTurns = () => isReady() && !!review()?.hasTurningPoints;
  const keys: Binding[] = [
    { keys: ["ArrowLeft"], does: _("Step back"), run: () => lesson.board?.step(-1) },
    { keys: ["ArrowRight"], does: _("Step forward"), run: () => lesson.board?.step(1) },
    { keys: ["Home"], does: _("Go to the deal"), run: () => stepper()?.seek(0) },
    { keys: ["End"], does: _("Go to the end"), run: () => stepper()?.seek(Infinity) },
  ];
  const when = () => isReady() && !table.scene.root.matches(".pointing") && !isOnCursor();
  const stepping = keys.map((binding) => ({ ...binding, when, repeats: true }));
  addKeys(_("Review"), stepping, { first: true });
  const isInLine = () => isReady() && !!stepper()?.inVariation;
  addKeys(_("Review"), [
    {
      keys: ["n"],
      does: _("Next losing move"),
      when: hasTurns,
      run: () => review()?.nextTurningPoint(),
    },
    {
      keys: ["w"],
      does: _("Play the winning line"),
      when: hasTurns,
      run: () => review()?.playWin(),
    },
    {
      keys: ["g"],
      does: _("Back to the game"),
      when: isInLine,
      run: () => lesson.board?.leaveLine(),
    },
  ]);

  // Any link to a game's review opens it here. With a modifier it is a plain link.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("[data-review]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    attempt(() => lesson.open(link.getAttribute("data-review") ?? ""));
  });

  view.onDraw(() => {
    byId("lesson").hidden = !isReady();
    byId("lesson").closest(".room")?.classList.toggle("reviewing", isShown());
    if (!isShown()) return;
    lesson.panel?.update();
    drawPlayButton(!!stepper()?.playing);
    byId("lesson-leave").hidden = view.mode === "attend";
    const follows = !room.hosting && lesson.shared.presenting;
    setText("lesson-leave-text", follows ? _("Follow the host") : _("Back to live"));
  });
}

function drawPlayButton(playing: boolean) {
  const words = playing ? _("Pause") : _("Play");
  if (byId("lesson-play-text").textContent === words) return;
  setText("lesson-play-text", words);
  byId("lesson-play").firstElementChild?.replaceWith(icon(playing ? "pause" : "play"));
}
