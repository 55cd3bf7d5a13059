/** A thumbnail's height for each unit of its width. */
const ASPECT = 3 / 4;

/**
 * The columns that make the tables largest with all of them in view. If they would then be too
 * small to read, they get the least width and the grid scrolls.
 * @param sizes `captions` is a table's text height
 * @returns with the width of each table
 */
export function layOutGrid(
  count: number,
  box: { width: number; height: number },
  { gap, captions, least }: { gap: number; captions: number; least: number },
): { columns: number; width: number } {
  const share = (length: number, parts: number) => (length - gap * (parts - 1)) / parts;
  let best = { columns: 1, width: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const tallest = share(box.height, Math.ceil(count / columns)) - captions;
    const width = Math.floor(Math.min(share(box.width, columns), tallest / ASPECT));
    if (width > best.width) best = { columns, width };
  }
  if (best.width >= least) return best;
  const columns = Math.max(1, Math.min(count, Math.floor((box.width + gap) / (least + gap))));
  return { columns, width: Math.floor(share(box.width, columns)) };
}
