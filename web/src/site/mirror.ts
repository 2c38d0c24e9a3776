import { element } from "./dom.ts";
import { announce } from "./notices.ts";

/** As `match3_ui::Mirror` writes it. */
interface Control {
  id: string;
  role: string | null;
  name: string;
  text: string | null;
  place: [left: number, top: number, width: number, height: number];
  disabled: boolean;
  focused: boolean;
  checked: boolean | null;
  number: number | null;
}

/**
 * Lays an unseen element over each control and text of a canvas, by which a screen reader can read
 * and press it. The pointer goes through them. Returns the function to tell what the canvas shows.
 */
export function mirror(canvas: HTMLCanvasElement): (json: string) => void {
  const layer = element("div", { class: "mirror" });
  layer.style.cssText =
    "position: absolute; inset: 0; overflow: hidden; opacity: 0; pointer-events: none";
  canvas.after(layer);
  let shown = new Map<string, HTMLElement>();
  let focused: string | undefined;

  return (json) => {
    const controls = JSON.parse(json) as Control[];
    // An element that stays is kept, or a screen reader would lose its place at every frame.
    const next = new Map(
      controls.map((control) => [control.id, fill(shown.get(control.id) ?? twin(canvas), control)]),
    );
    for (const [id, old] of shown) if (!next.has(id)) old.remove();
    [...next.values()].forEach((made, place) => {
      if (layer.children[place] !== made) layer.insertBefore(made, layer.children[place] ?? null);
    });
    shown = next;

    // The browser's own focus stays on the canvas, which takes the keys.
    const focus = controls.find((control) => control.focused);
    if (focus && focus.id !== focused) announce(focus.name);
    focused = focus?.id;
    // eframe takes typed text through an unseen field beside the canvas, which has no name.
    canvas.parentElement?.querySelector(":scope > input")?.setAttribute("aria-label", "Keyboard");
  };
}

function twin(canvas: HTMLCanvasElement): HTMLElement {
  const made = element("div");
  made.addEventListener("click", () => {
    const { left, top, width, height } = made.getBoundingClientRect();
    const at = { clientX: left + width / 2, clientY: top + height / 2, bubbles: true };
    for (const type of ["pointerdown", "pointerup"])
      canvas.dispatchEvent(new PointerEvent(type, at));
  });
  return made;
}

function fill(made: HTMLElement, control: Control): HTMLElement {
  const { role, name, text, place, disabled, checked, number } = control;
  const [left, top, width, height] = place;
  const attributes = {
    role,
    "aria-label": role && name,
    "aria-disabled": role && disabled ? true : null,
    "aria-pressed": role === "button" ? checked : null,
    "aria-checked": role === "button" ? null : checked,
    "aria-valuenow": number,
    style: `position: absolute; overflow: hidden; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`,
  };
  for (const [key, value] of Object.entries(attributes)) {
    if (value === null) made.removeAttribute(key);
    else if (made.getAttribute(key) !== String(value)) made.setAttribute(key, String(value));
  }
  const content = role ? (text ?? "") : name;
  if (made.textContent !== content) made.textContent = content;
  return made;
}
