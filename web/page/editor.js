// The list in which puzzles are edited. Its items are kept and refilled, so that the keyboard stays where it was.
import { make, part } from "./dom.js";
import { exchange, recaption, reclue, remove, retype, swap } from "./edits.js";
import { say } from "./phrases.js";
import { recall, remember } from "./stored.js";

/** @typedef {import("./engine.js").Puzzle} Puzzle */
/** @typedef {(edit: import("./edits.js").Change, index: number, field?: Element) => void} Apply */

/**
 * @param {HTMLInputElement} field
 * @param {string} value
 */
function fill(field, value) {
  if (field.defaultValue !== value || field !== document.activeElement) field.value = value;
  field.defaultValue = value;
}

/**
 * A clue or a heading is applied when its box is left. Until then the browser keeps it, in case the page is closed.
 * @param {HTMLInputElement} field
 * @param {{ index: number, rung?: number }} place with no rung for a heading
 */
function keepWhileTyped(field, place) {
  field.addEventListener("input", () => remember("typing", { ...place, text: field.value.trim() }));
  for (const sign of ["change", "blur"]) field.addEventListener(sign, () => remember("typing", null));
}

/**
 * Applies what was being typed when the page was last closed.
 * @param {Apply} apply
 */
export function finishTyping(apply) {
  const { index, rung, text } = recall("typing") ?? {};
  if (!text) return;
  remember("typing", null);
  apply(rung === undefined ? recaption(index, text) : reclue(index, rung, text), index);
}

class Item {
  #rungs = make("div");
  #grade = make("small");
  #shownLadder = "";
  /** @type {Pick<Puzzle, "path" | "clues">} */
  #puzzle = { path: [], clues: [] };

  /**
   * @param {number} index
   * @param {Apply} apply
   */
  constructor(index, apply) {
    this.index = index;
    this.apply = apply;
    this.ladder = make("input", { className: "ladder", ariaLabel: say("ladder_of", index + 1), autocapitalize: "none", spellcheck: false });
    this.ladder.onchange = () => apply(retype(index, this.ladder.value), index, this.ladder);
    this.caption = make("input", { className: "caption" });
    this.caption.onchange = () => apply(recaption(index, this.caption.value.trim()), index);
    keepWhileTyped(this.caption, { index });
    this.clues = make("details", { ontoggle: () => this.#fillClues() }, make("summary", {}, say("clues_and_heading")),
      make("label", {}, make("span", {}, say("heading")), this.caption), this.#rungs);
    const buttons = [
      this.#button("swap", say("swap"), () => apply(swap(index), index)),
      this.#button("up", "↑", () => this.#move("up", index - 1)),
      this.#button("down", "↓", () => this.#move("down", index + 1)),
      // The second click of a double click would fall on the next puzzle's button.
      this.#button("remove", "×", (click) => click.detail <= 1 && apply(remove(index), index)),
    ];
    this.element = make("li", {}, make("div", { className: "row" }, make("b", {}, String(index + 1)), this.#grade, ...buttons), this.ladder, this.clues);
  }

  /** @param {Puzzle} puzzle */
  show(puzzle) {
    const { begin, target, path, theme, date, difficulty } = (this.#puzzle = puzzle);
    fill(this.ladder, (path.length > 0 ? path : [begin, target]).join(" ").trim());
    fill(this.caption, theme);
    this.#grade.textContent = [date, begin && target && say(`grade_${difficulty}`)].filter(Boolean).join(" · ");
    this.#fillClues();
  }

  #fillClues() {
    if (!this.clues.open) return;
    const rungs = this.#puzzle.path.slice(1, -1);
    if (rungs.join() !== this.#shownLadder) {
      this.#shownLadder = rungs.join();
      this.#rungs.replaceChildren(...rungs.map((word, rung) => {
        const field = make("input", { className: "clue" });
        field.onchange = () => this.apply(reclue(this.index, rung, field.value.trim()), this.index);
        keepWhileTyped(field, { index: this.index, rung });
        return make("label", {}, make("span", {}, word), field);
      }));
    }
    this.#rungs.querySelectorAll("input").forEach((field, rung) => fill(field, this.#puzzle.clues[rung] ?? ""));
  }

  /**
   * @param {string} className
   * @param {string} text
   * @param {(click: MouseEvent) => unknown} onclick
   */
  #button(className, text, onclick) {
    const label = say(`${className}_label`, this.index + 1);
    return make("button", { type: "button", className, ariaLabel: label, title: label, onclick }, text);
  }

  /**
   * @param {string} className of the button, which the keyboard follows
   * @param {number} to
   */
  #move(className, to) {
    this.apply(exchange(this.index, to), to);
    /** @type {HTMLElement | undefined} */ (items[to]?.element.querySelector(`.${className}`))?.focus();
  }
}

/** @type {Item[]} */
const items = [];

/**
 * @param {Puzzle[]} puzzles
 * @param {Apply} apply
 */
export function drawEditor(puzzles, apply) {
  while (items.length > puzzles.length) {
    const { element } = /** @type {Item} */ (items.pop());
    if (element.contains(document.activeElement)) part("add").focus();
    element.remove();
  }
  while (items.length < puzzles.length) {
    const item = new Item(items.length, apply);
    items.push(item);
    part("puzzles").append(item.element);
  }
  items.forEach((item, index) => item.show(puzzles[index]));
}
