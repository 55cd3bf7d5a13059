/** Safari keeps a page whole for Back, whatever its headers say, and its lists would be stale. */
export function reloadAfterBack() {
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && navigator.onLine) location.reload();
  });
}
