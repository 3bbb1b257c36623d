import type {Choice} from "answers";
import type {ComponentChildren, JSX} from "preact";
import {useEffect, useId, useRef, useState} from "preact/hooks";
import {words} from "../core/words";
import {Icon, type IconName} from "./icon";

const t = words("controls");

interface ChoiceProps<Option> {
  label: string;
  value: string;
  choices: Option[];
  onChange: (value: string) => void;
  name?: string;
}

/** A value that is none of the choices, as from an imported file, is offered as it is. */
export function Select({label, value, choices, onChange, name}: ChoiceProps<Choice>): JSX.Element {
  const all = choices.some((choice) => choice.value === value) ? choices : [...choices, {value, label: value}];
  return (
    <select name={name} aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {all.map((choice) => (
        <option value={choice.value}>{choice.label}</option>
      ))}
    </select>
  );
}

/** A control with its name before it. A click on the name does what a click on the control does. */
export function Row({label, children}: {label: string; children: ComponentChildren}): JSX.Element {
  const openList = ({currentTarget: name}: {currentTarget: Element}): void => {
    const list = name.nextElementSibling;
    if (list instanceof HTMLSelectElement && "showPicker" in list) list.showPicker();
  };
  return (
    <label class="row">
      <span onClick={openList}>{label}</span>
      {children}
    </label>
  );
}

export function Segments({label, value, choices, onChange}: ChoiceProps<Choice & {icon?: IconName}>): JSX.Element {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label>
          <input type="radio" name={group} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          {choice.icon && <Icon name={choice.icon} />}
          {choice.label}
        </label>
      ))}
    </div>
  );
}

interface NumberProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
}

/** Reports when typing ends. Takes a decimal comma too, and leaves all judging to the server. */
export function NumberInput({label, value, onChange, placeholder}: NumberProps): JSX.Element {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      class="number"
      inputMode="decimal"
      aria-label={label}
      placeholder={placeholder}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={() => setDraft(undefined)}
      onChange={(event) => onChange(event.currentTarget.value.trim().replaceAll(",", "."))}
    />
  );
}

export function Fold(props: {title: string; opens?: boolean; children: ComponentChildren}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => void (props.opens && setOpen(true)), [props.opens]);
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {props.title}
        <Icon name="down" />
      </summary>
      {isOpen && <div class="stack">{props.children}</div>}
    </details>
  );
}

export function Menu(props: {icon: IconName; label: string; children: ComponentChildren}): JSX.Element {
  const element = useRef<HTMLDetailsElement>(null);
  const close = (): void => {
    if (element.current?.contains(document.activeElement)) element.current.querySelector("summary")?.focus();
    element.current?.removeAttribute("open");
  };
  useEffect(() => {
    const onClick = ({target}: MouseEvent): void => {
      if (!element.current?.querySelector("summary")?.contains(target as Node)) close();
    };
    addEventListener("click", onClick);
    return () => removeEventListener("click", onClick);
  }, []);
  return (
    <details class="menu" ref={element} onKeyDown={({key}) => key === "Escape" && close()}>
      <summary class="icon-button" title={props.label} aria-label={props.label}>
        <Icon name={props.icon} />
      </summary>
      <div class="menu-items" onClickCapture={close}>
        {props.children}
      </div>
    </details>
  );
}

interface CopyProps {
  text: string;
  label?: string;
  quiet?: boolean;
  /** Gives what the player must copy by hand where the browser forbids the button. */
  shownIn: (button: Element) => Element | null;
}

export function CopyButton({text, label = t.copy, quiet, shownIn}: CopyProps): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "byHand">();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  useEffect(() => setOutcome(undefined), [text]);
  const copy = async (button: Element): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      getSelection()?.selectAllChildren(shownIn(button) ?? button);
      setOutcome("byHand");
    }
  };
  return (
    <button
      class={`button copy ${quiet ? "" : "primary"}`}
      aria-live="polite"
      onClick={(event) => void copy(event.currentTarget)}
    >
      <Icon name={outcome === "copied" ? "check" : "copy"} />
      {outcome ? t[outcome] : label}
    </button>
  );
}

/** Shows `text` with a button that copies it. */
export function Copyable({text, class: kind, quiet}: {text: string; class: string; quiet?: boolean}): JSX.Element {
  return (
    <>
      <span class={kind}>{text}</span>
      <CopyButton text={text} quiet={quiet} shownIn={(button) => button.previousElementSibling} />
    </>
  );
}

/** Many buttons or links as one tab stop: the arrow keys move among them. */
export function Roving(props: {class: string; label: string; children: ComponentChildren}): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] => [...(element.current?.querySelectorAll<HTMLElement>("button, a") ?? [])];
  const offer = (stop?: EventTarget | null): void =>
    items().forEach((item) => (item.tabIndex = item === stop ? 0 : -1));
  useEffect(() => offer(items().find((item) => item.getAttribute("tabindex") === "0") ?? items()[0]));
  const onKeyDown = (event: KeyboardEvent): void => {
    const all = items();
    const index = all.indexOf(event.target as HTMLElement);
    const left = all[index]?.offsetLeft;
    const next = {
      ArrowLeft: all[index - 1],
      ArrowRight: all[index + 1],
      ArrowUp: all.findLast((item, i) => i < index && item.offsetLeft === left),
      ArrowDown: all.find((item, i) => i > index && item.offsetLeft === left),
      Home: all[0],
      End: all.at(-1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
  };
  return (
    <div
      class={props.class}
      role="toolbar"
      aria-label={props.label}
      ref={element}
      onKeyDown={onKeyDown}
      onFocusCapture={({target}) => offer(target)}
    >
      {props.children}
    </div>
  );
}
