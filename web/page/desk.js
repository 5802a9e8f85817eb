// Where one tab's work is done: its own engine, its progress, and what it has to say.
import { make } from "./dom.js";
import { Cancelled, Engine, Failure, Stopped } from "./engine.js";
import { isShortfall, optionMark, worded } from "./messages.js";
import { say } from "./phrases.js";

const quietMilliseconds = 300;

export class Desk {
  #count = make("span");
  #engine = new Engine((rows) => (this.#count.textContent = rows > 0 ? say("rows_done", rows) : ""));
  #progress = make("p", { className: "progress", hidden: true });
  #trouble = make("div", { className: "trouble", role: "alert" });
  #notices = make("ul", { className: "notices", ariaLive: "polite" });
  #queue = Promise.resolve();
  #waiting = 0;
  #isReplaceable = false;
  /** @type {string[]} */
  #said = [];
  /** @type {string[]} */
  #warned = [];

  /** @param {HTMLElement} section it has the controls, and an element of class `desk` for the messages */
  constructor(section) {
    this.section = section;
    const cancel = make("button", { type: "button", className: "cancel", onclick: () => this.#cancel() }, say("cancel"));
    this.#progress.append(make("progress", { ariaLabel: say("working") }), say("working"), this.#count, cancel);
    section.querySelector(".desk")?.append(this.#progress, this.#trouble, this.#notices);
  }

  /**
   * Tasks are done in turn, so that no edit is lost. One that `isReplaceable` gives way to the next of its kind.
   * @param {() => Promise<unknown>} task
   */
  take(task, isReplaceable = false) {
    if (isReplaceable && this.#isReplaceable) this.#engine.stop();
    this.section.ariaBusy = String(++this.#waiting > 0);
    this.#queue = this.#queue.then(async () => {
      this.#isReplaceable = isReplaceable;
      await this.#perform(task);
      this.#isReplaceable = false;
      this.section.ariaBusy = String(--this.#waiting > 0);
    });
  }

  /**
   * For printing or saving. A click on that button also ends any typing, and if that text is refused, this waits.
   * @param {() => Promise<unknown>} task
   */
  takeUnlessRefused(task) {
    const wasBusy = this.#waiting > 0;
    this.#queue = this.#queue.then(() => {
      if (!wasBusy || !this.#trouble.hasChildNodes()) this.take(task);
    });
  }

  /**
   * For inside a task. Its notices are shown when that ends.
   * @param {import("./engine.js").Request} request
   */
  async run(request) {
    const outcome = await this.#engine.run(request);
    for (const notice of outcome.notices) (isShortfall(notice) ? this.#warned : this.#said).push(worded(notice));
    this.#warned.push(...outcome.warnings.map(worded));
    return outcome;
  }

  /** @param {string[]} messages */
  note(...messages) {
    this.#said.push(...messages);
  }

  /** @param {string} message a notice that must not be missed */
  warn(message) {
    this.#warned.push(message);
  }

  /**
   * A message, with a button that leads to the control of each option in it.
   * @param {string} message
   */
  inPlainWords(message) {
    const parts = message.split(optionMark).map((text, at) => (at % 2 === 1 ? this.#pointerTo(text) : text));
    return make("span", { className: "message" }, ...parts);
  }

  /** @param {string} option */
  #controlFor(option) {
    return /** @type {HTMLElement | null} */ (this.section.querySelector(`[data-options~="${option}"]`));
  }

  /** @param {string} option */
  #pointerTo(option) {
    const control = this.#controlFor(option);
    if (!control) return option.replaceAll("-", " ");
    const reach = () => {
      control.dispatchEvent(new Event("wanted", { bubbles: true }));
      control.focus();
    };
    return make("button", { type: "button", className: "pointer", onclick: reach }, say(control.getAttribute("name") ?? ""));
  }

  #cancel() {
    this.#engine.stop(new Stopped(say("cancelled")));
  }

  /** @param {() => Promise<unknown>} task */
  async #perform(task) {
    this.#said = [];
    this.#warned = [];
    this.#count.textContent = "";
    const timer = setTimeout(() => (this.#progress.hidden = false), quietMilliseconds);
    try {
      await task();
      this.#complain(null);
    } catch (error) {
      if (!(error instanceof Cancelled)) this.#complain(error instanceof Failure ? error : new Failure(say("broke", String(error))));
    }
    clearTimeout(timer);
    this.#progress.hidden = true;
    const warnings = this.#warned;
    this.#notices.replaceChildren(...[...new Set([...warnings, ...this.#said])].map((message) =>
      make("li", { className: warnings.includes(message) ? "warning" : "" }, this.inPlainWords(message))));
    this.section.dispatchEvent(new Event("done"));
  }

  /** @param {Failure | null} failure */
  #complain(failure) {
    for (const control of this.section.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
    this.#trouble.replaceChildren();
    if (!failure) return;
    failure.field?.setAttribute("aria-invalid", "true");
    const settings = failure.settings.filter((option) => this.#controlFor(option));
    const named = failure.message.split(optionMark).filter((_, at) => at % 2 === 1);
    for (const option of [...settings, ...named]) this.#controlFor(option)?.setAttribute("aria-invalid", "true");
    if (settings.length > 0) this.#trouble.append(make("p", {}, make("b", {}, say("unmet")), " ", ...settings.map((option) => this.#pointerTo(option))));
    this.#trouble.append(make("p", {}, this.inPlainWords(failure.message)));
    const count = this.#controlFor("count");
    if (!failure.found || !count) return;
    const settle = () => Object.assign(count, { value: failure.found }).dispatchEvent(new Event("input", { bubbles: true }));
    this.#trouble.append(make("button", { type: "button", className: "settle", onclick: settle }, say("settle", failure.found)));
  }
}
