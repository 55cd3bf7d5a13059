// The page's one loop: an action changes the state, and the components are drawn from it again.

import { type ComponentChild, render } from "preact";

type Changing<Action> = { subscribe(listener: (action: Action) => void): () => void };

const LONGEST_WAIT_MS = 200;

/**
 * Draws `view` in place of what the container holds, once for each burst of actions.
 * @param canWait It picks the actions that come too often to be drawn one by one.
 */
export function mount<Action>(
  store: Changing<Action>,
  container: Element,
  view: () => ComponentChild,
  canWait: (action: Action) => boolean = () => false,
) {
  let isDue = false;
  let timer = 0;
  function draw() {
    isDue = false;
    clearTimeout(timer);
    timer = 0;
    const refuges = focusRefuges(container);
    render(view(), container);
    // A control that has just gone would leave the keyboard nowhere.
    if (refuges.length && !refuges[0].isConnected) {
      refuges.find(({ isConnected }) => isConnected)?.focus({ preventScroll: true });
    }
  }
  container.replaceChildren();
  const stop = store.subscribe((action) => {
    if (canWait(action)) {
      timer ||= setTimeout(draw, LONGEST_WAIT_MS);
      return;
    }
    if (!isDue) queueMicrotask(() => isDue && draw());
    isDue = true;
  });
  draw();
  return () => {
    stop();
    isDue = false;
    clearTimeout(timer);
    render(null, container);
  };
}

/** The focused element, then what can take the focus around it, then the toolbar. */
function focusRefuges(container: Element) {
  const focused = document.activeElement as HTMLElement;
  if (!container.contains(focused)) return [];
  const around = focused.parentElement?.closest<HTMLElement>("[tabindex]");
  return [focused, around, document.getElementById("toolbar")].flatMap((each) => each ?? []);
}

/** A part of the full-screen layout that stage.html draws. */
export const region = (name: "table" | "controls" | "side") =>
  document.querySelector(`.stage-${name}`) as Element;
