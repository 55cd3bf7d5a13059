import { _ } from "../language.js";
import { request } from "../net/api.js";
import { promptDialog } from "../ui/dialog.js";

/**
 * Asks for the name of an imported game, and saves it. An empty one takes the name away.
 * @param {{id: string, title: string}} game @param {(title: string) => void} onSaved
 */
export function nameBoard({ id, title }, onSaved) {
  const question = { title: _("Name this board"), label: _("Name"), action: _("Save") };
  promptDialog({ ...question, value: title }, async (typed) => {
    /** @type {{title: string}} */
    const saved = await request("PATCH", `/api/games/${id}`, { title: typed });
    onSaved(saved.title);
  });
}
