import { _, ngettext } from "../../language.ts";
import { type Play, predicted, saveProblemOf } from "../../state/play.ts";
import { isPlaying } from "../../state/shown.ts";
import { Button } from "../common/buttons.tsx";
import { useRoom } from "../rooms/context.tsx";

/** Offers a way on when the game cannot go on without the server. */
export function SaveProblem() {
  const { shown, client } = useRoom();
  const problem = isPlaying(shown) && saveProblemOf(shown.play);
  if (!problem) return null;
  const { title, text, action } = problem === "failing" ? failing(shown.play) : waiting(shown.play);
  return (
    <section class="notice" aria-labelledby="save-problem-title">
      <h2 id="save-problem-title">{title}</h2>
      <p id="save-problem-text" role="alert">
        {text}
      </p>
      <p class="row">
        {problem === "failing" && (
          <Button onPress={() => client.played.retry()}>{_("Try again")}</Button>
        )}
        <Button id="save-problem-withdraw" onPress={() => client.played.withdraw()}>
          {action}
        </Button>
      </p>
    </section>
  );
}

const takeBack = (count: number) =>
  ngettext("Take back %(count)s move", "Take back %(count)s moves", count);

const failing = ({ queue }: Play) => ({
  title: _("Not saved"),
  text: `${queue.delay} ${_("This browser keeps what is unsaved.")}`,
  action: takeBack(queue.unsaved),
});

function waiting(play: Play) {
  const { unpredicted } = predicted(play);
  const title = _("Waiting for the server");
  if (unpredicted.length > 1) {
    const text = _("Your last moves show as soon as the server answers.");
    return { title, text, action: takeBack(unpredicted.length) };
  }
  const text =
    unpredicted[0].type === "deal"
      ? _("The new deal comes as soon as the server answers.")
      : _("That step comes as soon as the server answers.");
  return { title, text, action: _("Stay here") };
}
