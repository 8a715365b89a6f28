// Elements that stand for what is on the canvas: unseen ones for screen readers, and a real field
// for text, which brings a phone's keyboard and input methods.

import { element } from "./elements.js";

/**
 * @typedef {object} Part As in `mirror.rs`.
 * @property {string} id
 * @property {"button" | "field" | "status" | "switch" | "text"} kind
 * @property {string} label
 * @property {number[]} place
 * @property {boolean | null} checked
 * @property {boolean} disabled
 * @property {boolean} focused
 * @typedef {{ prompt: string, text: string, is_move: boolean }} TypedLine
 */

const ROLES = { button: "button", field: "note", status: "status", switch: "checkbox", text: "note" };
/** The keys that the flow hears from within the field, with its names for them. @type {Record<string, string>} */
const FLOW_KEYS = { Enter: "Enter", Escape: "Escape", ArrowUp: "Up", ArrowDown: "Down" };

/** @param {HTMLElement} target @param {number[]} place */
function put(target, [left, top, width, height]) {
  target.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

export class Mirror {
  canvas = element("#canvas", HTMLCanvasElement);
  list = element("#mirror", HTMLElement);
  field = element("#field", HTMLInputElement);
  /** @type {Map<string, { target: HTMLElement, listed: string }>} */
  known = new Map();
  /** @type {TypedLine | null} */
  line = null;

  /**
   * @param {(id: string) => void} press
   * @param {(command: unknown) => void} send
   */
  constructor(press, send) {
    this.list.onclick = ({ target }) => target instanceof HTMLElement && press(target.id);
    this.field.oninput = () => send({ Typed: this.field.value });
    this.field.onkeydown = (event) => {
      if (!(event.key in FLOW_KEYS) || event.isComposing) return;
      event.preventDefault();
      send({ Key: [FLOW_KEYS[event.key], "Press"] });
    };
  }

  /** Takes the flow's line, at a time when it has heard all that was typed. @param {TypedLine | null} line */
  setLine(line) {
    this.line = line?.is_move ? null : line;
    if (this.line && this.field.value !== this.line.text) this.field.value = this.line.text;
  }

  /** @param {Part[]} parts */
  show(parts) {
    const ids = new Set(parts.map((part) => part.id));
    for (const [id, { target }] of this.known) {
      if (!ids.has(id) && this.known.delete(id)) target.remove();
    }
    parts.forEach((part, index) => {
      const target = this.elementFor(part);
      if (this.list.children[index] !== target) this.list.insertBefore(target, this.list.children[index] ?? null);
    });
    this.canvas.setAttribute("aria-activedescendant", parts.find((part) => part.focused)?.id ?? "");
    this.showField(parts.find((part) => part.kind === "field" && this.line?.prompt === part.label));
  }

  /** @param {Part} part */
  elementFor(part) {
    const [known, listed] = [this.known.get(part.id), JSON.stringify(part)];
    const target = known?.target ?? document.createElement("div");
    if (known?.listed !== listed) {
      Object.assign(target, { id: part.id, role: ROLES[part.kind], ariaDisabled: part.disabled || null });
      target.ariaChecked = part.checked === null ? null : String(part.checked);
      if (target.textContent !== part.label) target.textContent = part.label;
      put(target, part.place);
      this.known.set(part.id, { target, listed });
    }
    return target;
  }

  /** @param {Part | undefined} part */
  showField(part) {
    const hadFocus = document.activeElement === this.field;
    const appears = this.field.hidden && part;
    this.field.hidden = !part;
    if (part) {
      put(this.field, part.place);
      this.field.placeholder = this.field.ariaLabel = part.label;
    }
    if (appears) this.field.focus();
    if (hadFocus && !part) this.canvas.focus();
  }
}
