/**
 * Whether the server itself gave this answer. While it is off, a proxy answers in its place with
 * any status, and a proxy's 404 does not mean that anything is gone.
 */
export const isOwnAnswer = (response: Response) => response.headers.has("FreeCell-Live");
