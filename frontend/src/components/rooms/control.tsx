import type { ComponentChildren } from "preact";
import { _ } from "../../language.ts";
import { type ControlName, controlsOf } from "../../state/controls.ts";
import { Button, type ButtonProps, usePress } from "../common/buttons.tsx";
import { useKeys } from "../common/hooks.ts";
import { useRoom } from "./context.tsx";

type Props = Omit<ButtonProps, "name"> & {
  name: ControlName;
  /** Its words, and what its keys are listed as. */
  label: string;
  /** They work while it is on show. */
  keys?: string[];
  repeats?: boolean;
  /** They stand in for the label on the button. */
  children?: ComponentChildren;
};

/** A button that is on show, and can be pressed, when `controlsOf` says so. */
export function Control(props: Props) {
  const isEnabled = controlsOf(useRoom().page)[props.name];
  return isEnabled === undefined ? null : <ShownControl {...props} isEnabled={isEnabled} />;
}

function ShownControl(props: Props & { isEnabled: boolean }) {
  const { name, label, keys, repeats, isEnabled, onPress, children, ...rest } = props;
  const { client } = useRoom();
  // A key that repeats may come before the next drawing.
  const run = usePress(() => controlsOf(client.page)[name] && onPress());
  useKeys(_("Room"), keys ? [{ keys, does: label, run, repeats }] : []);
  return (
    <Button id={name} look="quiet" aria-disabled={!isEnabled} onPress={() => void run()} {...rest}>
      {children ?? <span>{label}</span>}
    </Button>
  );
}
