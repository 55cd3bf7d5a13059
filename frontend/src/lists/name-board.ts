import { _ } from "../language.ts";
import { request } from "../net/api.ts";
import { promptDialog } from "../ui/dialog.ts";

/** Asks for the name of an imported game, and saves it. An empty one takes the name away. */
export function nameBoard(
  { id, title }: { id: string; title: string },
  onSaved: (title: string) => void,
) {
  const question = { title: _("Name this board"), label: _("Name"), action: _("Save") };
  promptDialog({ ...question, value: title }, async (typed) => {
    const saved: { title: string } = await request("PATCH", `/api/games/${id}`, { title: typed });
    onSaved(saved.title);
  });
}
