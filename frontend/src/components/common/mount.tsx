// The page's one loop: an action changes the state, and the components are drawn from it again.

import { type ComponentChild, render } from "preact";

type Changing = { subscribe(listener: () => void): () => void };

/** Draws `view` in place of what the container holds, once for each burst of actions. */
export function mount(store: Changing, container: Element, view: () => ComponentChild) {
  let isDue = false;
  function draw() {
    isDue = false;
    const refuges = focusRefuges(container);
    render(view(), container);
    // A control that has just gone would leave the keyboard nowhere.
    if (refuges.length && !refuges[0].isConnected) {
      refuges.find(({ isConnected }) => isConnected)?.focus({ preventScroll: true });
    }
  }
  container.replaceChildren();
  const stop = store.subscribe(() => {
    if (!isDue) queueMicrotask(() => isDue && draw());
    isDue = true;
  });
  draw();
  return () => {
    stop();
    isDue = false;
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
