import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { controlsOf } from "../../state/controls.ts";
import { verdictOnShow } from "../../state/verdicts.ts";
import { useChange, useResize } from "../common/hooks.ts";
import { PlayerButtons } from "../play/player-buttons.tsx";
import { WatcherButtons } from "../play/watcher-buttons.tsx";
import { VerdictButton } from "../verdicts/verdict.tsx";
import { useRoom } from "./context.tsx";
import { hasLaterPart, LessonButtons, RaceButtons } from "./later.tsx";
import { PanelButton } from "./panel.tsx";

/** From the most words to the fewest. See room/toolbar.css. */
const FITS = ["words", "fewer-words", "icons"];

export const Toolbar = () => (
  <FittedToolbar>
    <PlayerButtons />
    <RaceButtons />
    <WatcherButtons />
    <LessonButtons />
    <VerdictButton />
    <PanelButton />
  </FittedToolbar>
);

export function FittedToolbar({ children }: { children: ComponentChildren }) {
  const { page, shown } = useRoom();
  const toolbar = useRef<HTMLDivElement>(null);
  const bar = useRef<Element | null>(null);
  const refit = () => fit(toolbar.current as HTMLElement);
  // Measuring lays the page out, which a plain move must not wait for.
  const buttons = [hasLaterPart(), ...Object.keys(controlsOf(page))].join();
  useChange([buttons, !verdictOnShow(page), page.panel.open, page.panel.typing, shown.mode], () => {
    bar.current = document.querySelector(".stage-bar");
    refit();
  });
  // The bar changes size with the window, the panel and the text, but never with the toolbar.
  useResize(bar, refit);
  return (
    <div ref={toolbar} id="toolbar" class="toolbar" tabIndex={-1}>
      {children}
    </div>
  );
}

/** How long the words are depends on the language and the size of the text. */
function fit(toolbar: HTMLElement) {
  const allowed = Number(getComputedStyle(toolbar).getPropertyValue("--rows"));
  for (const name of FITS) {
    toolbar.dataset.fit = name;
    const buttons = ([...toolbar.children] as HTMLElement[]).filter((each) => each.offsetWidth);
    if (new Set(buttons.map((button) => button.offsetTop)).size <= allowed) return;
  }
}
