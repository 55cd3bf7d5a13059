import { csrfToken } from "../net/api.ts";
import { element } from "./element.ts";

/** Opens the page that a form with these fields would lead to. */
export function postForm(action: string, fields: Record<string, unknown>, target = "_self") {
  const inputs = Object.entries({ ...fields, csrfmiddlewaretoken: csrfToken() }).map(
    ([name, value]) => element("input", { type: "hidden", name, value }),
  );
  const form = element("form", { method: "post", action, target }, inputs);
  // Unlike `submit`, this lets single-submit.ts hold back a second press.
  document.body.appendChild(form).requestSubmit();
  form.remove();
}
