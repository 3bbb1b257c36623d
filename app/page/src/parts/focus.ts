// Keeps the keyboard's place. When the focused element leaves the page, a browser would start again at the top.

const controls = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary, [tabindex='0']";
/** These open over something, and give the focus back to where it came from. */
const overlays = "dialog, .map-card, .choosing";

const controlsIn = (element: Element): HTMLElement[] =>
  [...element.querySelectorAll<HTMLElement>(controls)].filter((control) => control.getClientRects().length > 0);

/** The focused element, and its number among the controls of each of its ancestors, the nearest first. */
let focused: {element: HTMLElement; places: [Element, number][]; isInOverlay: boolean} | undefined;
let opener: HTMLElement | undefined;

function remember(element: HTMLElement): void {
  const places: [Element, number][] = [];
  for (let up = element.parentElement; up && up !== document.body; up = up.parentElement) {
    places.push([up, controlsIn(up).indexOf(element)]);
  }
  focused = {element, places, isInOverlay: element.closest(overlays) !== null};
  if (!focused.isInOverlay) opener = element;
}

/** After a removal from a list, the same number is the same control of the next item. */
function successor({places, isInOverlay}: NonNullable<typeof focused>): HTMLElement | null | undefined {
  const [around, index = 0] = places.find(([up]) => up.isConnected && controlsIn(up).length > 0) ?? [];
  if (isInOverlay && opener?.isConnected && !around?.closest(overlays)) return opener;
  if (!around) return document.querySelector("main");
  const near = controlsIn(around);
  return near[Math.max(0, index)] ?? near.at(-1);
}

export function keepFocus(): void {
  addEventListener("focusin", ({target}) => target instanceof HTMLElement && remember(target));
  addEventListener("pointerdown", () => document.activeElement === document.body && (focused = undefined));
  new MutationObserver(() => {
    if (!focused || focused.element.isConnected || document.activeElement !== document.body) return;
    const next = successor(focused);
    if (next?.matches("main")) next.tabIndex = -1;
    next?.focus({preventScroll: true});
  }).observe(document.body, {childList: true, subtree: true});
}
