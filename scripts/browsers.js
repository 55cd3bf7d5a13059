/** The oldest browsers that the pages work in. OBS 30's browser source is Chromium 103. */
export const OLDEST = { chrome: 103, firefox: 115, safari: 16 };
