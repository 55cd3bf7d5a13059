import { _ } from "../../language.ts";
import { Button } from "../common/buttons.tsx";
import { useKeys } from "../common/hooks.ts";

/** A look at what the player cannot see. Its key is listed under `heading`. */
export function SeeThrough(props: { heading: string; isOn: boolean; onToggle: () => void }) {
  const label = _("See through the cards");
  useKeys(props.heading, [{ keys: ["e"], does: label, run: props.onToggle }]);
  return (
    <Button
      id="see-through"
      look="small"
      icon="eye"
      aria-pressed={props.isOn}
      aria-label={label}
      title={_("See through the cards (E)")}
      onPress={props.onToggle}
    >
      <span>{label}</span>
    </Button>
  );
}
