import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { ICON_PATHS, type IconName } from "../../ui/icons.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { attempt } from "../../ui/toast.ts";

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICON_PATHS[name]} />
  </svg>
);

/**
 * Runs some work, and says why if it fails. Until the work is done it ignores further presses,
 * which on a slow connection would open a second dialog or offer a line twice.
 */
export function usePress(work: () => unknown) {
  const waiting = useRef(false);
  return async () => {
    if (waiting.current) return;
    await attempt(() => {
      const result = work();
      waiting.current = result instanceof Promise;
      return result;
    });
    waiting.current = false;
  };
}

export type ButtonProps = Omit<ButtonHTMLAttributes, "class"> & {
  /** Its classes beside `button`, such as "quiet small". */
  look?: string;
  icon?: IconName;
  onPress: () => unknown;
  /** Whether pressing it puts something else under the pointer. */
  shifts?: boolean;
  children?: ComponentChildren;
};

export function Button({ look, icon, onPress, shifts, children, ...attributes }: ButtonProps) {
  const press = usePress(() => {
    if (shifts) ignoreSecondPress();
    return onPress();
  });
  return (
    <button
      type="button"
      class={look ? `button ${look}` : "button"}
      onClick={press}
      {...attributes}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A square button that shows only an icon. */
export function IconButton({ label, look = "quiet", ...rest }: ButtonProps & { label: string }) {
  return <Button look={`${look} square`} title={label} aria-label={label} {...rest} />;
}

/** Buttons of which one is chosen. */
export function Segments<Name extends string>(props: {
  label: string;
  id?: string;
  look?: string;
  choices: { name: Name; label: string; id?: string; title?: string }[];
  chosen: Name;
  onChoose: (name: Name) => void;
}) {
  return (
    <div id={props.id} class={`segments ${props.look ?? ""}`} role="group" aria-label={props.label}>
      {props.choices.map(({ name, label, ...attributes }) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === props.chosen}
          onClick={() => props.onChoose(name)}
          {...attributes}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
