/** The `unsaved` script sends this to the window. A page that is going to reload cancels it. */
export const SAVED = "freecell:saved";

/** Moves that were made offline are saved after the page has come, so its games would be stale. */
export function reloadAfterSaving() {
  addEventListener(SAVED, (event) => {
    event.preventDefault();
    location.reload();
  });
}
