// The parts of the controls that a game's replay and a race's share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../../language.ts";
import { byId } from "../../ui/element.ts";
import { IconButton } from "../common/buttons.tsx";
import { remInPixels } from "../common/hooks.ts";

/** So that Space plays and pauses, and does not press the last button again. */
export const focusControls = () => byId("play").focus();

/** @param width In rem. */
function fitOf(width: number) {
  if (width > 44) return "wide";
  if (width > 34) return "medium";
  if (width >= 21) return "compact";
  return width > 18 ? "narrow" : "rail";
}

export function Transport({
  disabled,
  children,
}: {
  disabled: boolean;
  children: ComponentChildren;
}) {
  const transport = useRef<HTMLFieldSetElement>(null);
  // This tells controls.css how much room there is. Chromium 103 has no container queries.
  useLayoutEffect(() => {
    const fieldset = transport.current as HTMLElement;
    const measure = () =>
      fieldset.parentElement?.setAttribute("data-fit", fitOf(fieldset.offsetWidth / remInPixels()));
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return (
    <fieldset ref={transport} class="transport" id="transport" disabled={disabled}>
      <legend class="visually-hidden">{_("Playback")}</legend>
      {children}
    </fieldset>
  );
}

export function StepButtons({
  steps,
  playing,
  startLabel,
}: {
  steps: Record<"first" | "back" | "play" | "forward" | "last", () => void>;
  playing: boolean;
  startLabel: string;
}) {
  return (
    <div class="steps">
      <IconButton id="first" icon="first" label={startLabel} onPress={steps.first} />
      <IconButton id="back" icon="back" label={_("Step back")} onPress={steps.back} />
      <IconButton
        id="play"
        look="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? _("Pause") : _("Play")}
        onPress={steps.play}
      />
      <IconButton id="forward" icon="forward" label={_("Step forward")} onPress={steps.forward} />
      <IconButton id="last" icon="last" label={_("Go to the end")} onPress={steps.last} />
    </div>
  );
}

export function SpeedChoice(props: {
  speeds: number[];
  speed: number;
  onChoose: (speed: number) => void;
}) {
  const byPointer = useRef(false);
  return (
    <select
      class="button quiet figures"
      id="speed"
      aria-label={_("Speed")}
      title={_("Speed")}
      autocomplete="off"
      value={props.speed}
      onPointerDown={() => {
        byPointer.current = true;
      }}
      onChange={({ currentTarget }) => {
        props.onChoose(Number(currentTarget.value));
        // A select keeps every key for itself, which only someone who came by keyboard expects.
        if (byPointer.current) focusControls();
        byPointer.current = false;
      }}
    >
      {props.speeds.map((speed) => (
        <option key={speed} value={speed}>
          {speed}×
        </option>
      ))}
    </select>
  );
}
