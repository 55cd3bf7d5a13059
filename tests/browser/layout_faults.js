// Run in a page, this lists what a reader could not see or press: in the open dialog, if there is one.
() => {
  const LEAST_TEXT = 12;
  /** Pixels of rounding that are forgiven. */
  const SLACK = 1.5;
  const CONTROLS = "button, .button, input, select, textarea, summary";
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();

  const nameOf = (element) =>
    `${element.localName}#${element.id} “${element.textContent.trim().slice(0, 24)}”`;
  const lineOf = (element) => (element ? [element, ...lineOf(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".skip, .toasts, option, textarea *") &&
    lineOf(element).every((one) => getComputedStyle(one).clipPath === "none");

  const isSticky = (element) => getComputedStyle(element.parentElement).position === "sticky";

  function linesOfText(element) {
    const range = document.createRange();
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    return [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      .flatMap((node) => {
        range.selectNode(node);
        return [...range.getClientRects()];
      })
      .map(({ left, right, y, height }) => {
        // A line's box is taller than its letters.
        const middle = y + height / 2;
        return { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      });
  }

  /** The part of a box that is in view. It may be cut only by scrolling or with an ellipsis. */
  function inView(element, { left, right, top, bottom }) {
    for (const holder of lineOf(element)) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp, position } =
        getComputedStyle(holder);
      const edge = holder.getBoundingClientRect();
      const cutAside =
        overflowX !== "visible" && (left < edge.left - SLACK || right > edge.right + SLACK);
      const cutBelow =
        overflowY !== "visible" && (top < edge.top - SLACK || bottom > edge.bottom + SLACK);
      const swipes = holder.matches("#offers, .rivals");
      if (cutAside && textOverflow !== "ellipsis" && !swipes)
        faults.add(`Cut off: ${nameOf(element)}`);
      if (cutBelow && overflowY !== "auto" && webkitLineClamp === "none") {
        faults.add(`Cut short: ${nameOf(element)}`);
      }
      if (cutAside) [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      if (cutBelow) [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      if (left >= right || top >= bottom) return [];
      if (holder.matches(CONTROLS) && (left < edge.left - SLACK || right > edge.right + SLACK)) {
        faults.add(`Wider than its control: ${nameOf(element)}`);
      }
      if (position === "fixed") break;
    }
    if (left < -SLACK || right > innerWidth + SLACK)
      faults.add(`Off the screen: ${nameOf(element)}`);
    return [{ element, left, right, top, bottom }];
  }

  const boxes = [...scope.querySelectorAll("*")].filter(isShown).flatMap((element) => {
    const lines = linesOfText(element);
    for (const part of [null, "::before", "::after"]) {
      const { content, fontSize } = getComputedStyle(element, part);
      const hasText = part ? /^".+"$/.test(content) : lines.length > 0;
      if (hasText && Number.parseFloat(fontSize) < LEAST_TEXT) {
        faults.add(`${fontSize}: ${nameOf(element)} ${part ? content : ""}`);
      }
    }
    // The count of unread lines and the slider's thumb lie over their neighbours on purpose.
    if (element.closest(".card-table, #unread, #scrub")) return [];
    const own = element.matches(CONTROLS) ? [element.getBoundingClientRect()] : [];
    return [...own, ...lines].flatMap((box) => inView(element, box));
  });

  for (const [i, a] of boxes.entries()) {
    for (const b of boxes.slice(i + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across <= SLACK || down <= SLACK) continue;
      // What scrolls under the chat box can be scrolled out again.
      if (!a.element.contains(b.element) && isSticky(a.element) === isSticky(b.element)) {
        faults.add(`Overlap: ${nameOf(a.element)} and ${nameOf(b.element)}`);
      }
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("The page scrolls sideways.");
  return [...faults];
};
