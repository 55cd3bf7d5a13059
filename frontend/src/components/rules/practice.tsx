// The positions to play with which a rules page begins.

import { _ } from "../../language.ts";
import type { Exercise } from "../../practice/exercise.ts";
import {
  isReached,
  nextPlace,
  openPractice,
  type Practice,
  type PracticeAction,
  reducePractice,
} from "../../state/practice.ts";
import { Store } from "../../state/store.ts";
import { Board } from "../board/board.tsx";
import { Button, Icon } from "../common/buttons.tsx";
import { mount } from "../common/mount.tsx";
import { usePlayback } from "../replay/timeline.tsx";

type Props = { practice: Practice; dispatch: (action: PracticeAction) => void };

export function startPractice(holder: HTMLElement, exercises: Exercise[]) {
  const store = new Store(reducePractice, openPractice(exercises));
  mount(store, holder, () => <Positions practice={store.state} dispatch={store.dispatch} />);
  // The table listens for keys on the whole page, where they must still scroll the rules.
  document.addEventListener("keydown", (event) => {
    const scrolls = /^(Arrow| )/.test(event.key);
    if (scrolls && !holder.contains(event.target as Node)) event.stopPropagation();
  });
}

function Positions(props: Props) {
  const { practice, dispatch } = props;
  const { exercises, place, replay, isShown, done } = practice;
  const { title, task, variant } = exercises[place];
  const { position, travel } = replay.stepper;
  usePlayback(replay.stepper, dispatch);
  return (
    <>
      <header>
        <h2 id="exercise-title">{title}</h2>
        <div class="segments" role="group" aria-label={_("Positions")}>
          {exercises.map((each, index) => (
            <button
              key={each.title}
              type="button"
              aria-pressed={index === place}
              title={each.title}
              onClick={() => dispatch({ type: "exercise_chosen", place: index })}
            >
              {done.includes(index) ? <Icon name="check" /> : index + 1}
              <span class="visually-hidden">
                {" "}
                {done.includes(index) ? _("%(title)s, done", { title: each.title }) : each.title}
              </span>
            </button>
          ))}
        </div>
      </header>
      <p id="exercise-task" aria-live="polite">
        {task}
      </p>
      <div class="practice-table on-table">
        <Board
          id="table"
          position={{ game: String(place), variant, board: position.board }}
          change={position.change}
          travel={travel}
          movable={!isShown && !isReached(practice)}
          onMove={(move) => dispatch({ type: "move_tried", move })}
        />
      </div>
      <footer tabIndex={-1}>
        <p id="exercise-result" role="status">
          {resultOf(practice)}
        </p>
        <Buttons {...props} />
      </footer>
    </>
  );
}

function resultOf(practice: Practice) {
  if (practice.isShown || !isReached(practice)) return "";
  return nextPlace(practice) === null ? _("You are ready to play.") : _("Well done.");
}

function Buttons({ practice, dispatch }: Props) {
  const { place, replay, isShown } = practice;
  const choose = (place: number) => () => dispatch({ type: "exercise_chosen", place });
  const next = nextPlace(practice);
  if (isShown) {
    return (
      <Button look="primary" shifts onPress={choose(place)}>
        {_("Now you try")}
      </Button>
    );
  }
  if (!isReached(practice)) {
    return (
      <>
        <Button
          icon="undo"
          disabled={!replay.stepper.index}
          onPress={() => dispatch({ type: "stepped", by: -1 })}
        >
          {_("Undo")}
        </Button>
        <Button key="show" shifts onPress={() => dispatch({ type: "solution_asked" })}>
          {_("Show me")}
        </Button>
      </>
    );
  }
  return next === null ? (
    <button
      type="submit"
      class="button primary"
      form="host"
      name="variant"
      value={practice.exercises[place].variant}
    >
      {_("Host a game")}
    </button>
  ) : (
    <Button look="primary" shifts onPress={choose(next)}>
      {_("Next position")}
    </Button>
  );
}
