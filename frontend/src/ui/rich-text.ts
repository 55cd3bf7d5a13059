import { element } from "./element.ts";

/** @param text What it has between backticks is shown as code. */
export const withCode = (text: string) =>
  text.split("`").map((part, place) => (place % 2 ? element("code", {}, part) : part));
