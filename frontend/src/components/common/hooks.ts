import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { addKeys, type Binding } from "../../ui/shortcuts.ts";

/** Gives a listener that was added once the values of the newest drawing. */
export function useLatest<Value>(value: Value) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** These keys work, and are listed under the heading, for as long as the component is on show. */
export function useKeys(heading: string, bindings: Binding[], { first = false } = {}) {
  const latest = useLatest(bindings);
  useLayoutEffect(() => addKeys(heading, () => latest.current, { first }), [heading, first]);
}

/** Draws the component again at this interval, for what depends on the time. Null stops that. */
export function useTicks(ms: number | null) {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (ms === null) return;
    const timer = setInterval(() => tick(undefined), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

export function useResize(element: RefObject<Element>, onResize: () => void) {
  const latest = useLatest(onResize);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => latest.current());
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
}

/** Calls `onChange` after each drawing in which one of the values differs, and after the first. */
export function useChange(values: unknown[], onChange: () => void) {
  const before = useRef<unknown[]>();
  useLayoutEffect(() => {
    const isSame = before.current?.every((value, place) => value === values[place]);
    before.current = values;
    if (!isSame) onChange();
  });
}

export const remInPixels = () =>
  Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
