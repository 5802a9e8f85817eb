// The first tab: the sheet follows the choices and the edits, and can be printed or saved.
import { controls, firstChoices, gameOptions, generateOptions, hasOwnWords, mostPuzzles, pageChoices, sheetOptions, withPageChoices } from "./choices.js";
import { commandsFor } from "./command.js";
import { addControls, field, optionsAmong, setValues, valuesOf } from "./controls.js";
import { Desk } from "./desk.js";
import { part } from "./dom.js";
import { drawEditor, finishTyping } from "./editor.js";
import { mended, swap } from "./edits.js";
import { Failure, Stopped, optionsFrom } from "./engine.js";
import { fileName, onFiles, save, tablesFrom } from "./files.js";
import { marked, worded } from "./messages.js";
import { say } from "./phrases.js";
import { scrollToPuzzle, showSheet } from "./preview.js";
import { itemFor, recall, remember } from "./stored.js";
import { canRedo, canUndo, commit, loadWork, redo, undo, work } from "./work.js";

/** @typedef {import("./work.js").Work} Work */

const typingMilliseconds = 350;
const form = part("choices");
const desk = new Desk(part("make"));
/** @type {import("./engine.js").Puzzle[]} those of the current set */
let puzzles = [];
let themesDictionary = "";
/** @type {File[]} it is opened again if its encoding is chosen */
let unopened = [];
// The request that was last refused or cancelled. A change of title must not revive it, and replace edited puzzles.
let droppedRequest = "";

/** @param {import("./controls.js").Values} choices */
const requestOf = (choices) => JSON.stringify(generateOptions(choices));

/** @param {string} ending */
const nameFor = (ending) => fileName(String(work()?.choices.title ?? ""), ending);

/**
 * Nothing becomes the current work unless it makes a sheet.
 * @param {Work} next
 */
async function adopt(next, cause = "") {
  const { value, output, badRows } = await desk.run({ job: "worksheet", cells: next.cells, options: sheetOptions(next.choices) });
  desk.note(...badRows.map(worded));
  puzzles = value;
  commit(next, cause);
  await showSheet(await output.text());
  drawEditor(puzzles, edit);
  part("command").textContent = commandsFor(next, nameFor(".csv"));
  part("command-needs-file").hidden = next.source === "choices";
}

/** @param {import("./controls.js").Values} choices */
async function listThemes(choices) {
  if (choices.dict === themesDictionary) return;
  /** @type {string[]} */
  const names = (await desk.run({ job: "themes", options: optionsAmong(choices, "dict") })).value;
  const chooser = field(form, "theme");
  chooser.replaceChildren(...["any", "", ...names].map((name) => new Option(say(`theme_${name}`) || name, name)));
  chooser.value = ["", ...names].includes(String(choices.theme)) ? String(choices.theme) : "any";
  themesDictionary = String(choices.dict);
}

/** @param {import("./controls.js").Values} choices */
async function showChoices(choices) {
  await listThemes(choices);
  setValues(form, choices);
  remember("choices", choices);
}

/**
 * As when they were refused, or the work was stopped.
 * @param {import("./controls.js").Values} choices
 */
function sheetLags(choices = valuesOf(form)) {
  const latest = work();
  return !latest || requestOf(latest.choices) !== requestOf(choices);
}

/** Whether a choice or an edit is on show that the sheet has not taken. Undo takes that back first. */
function hasRefusal() {
  return sheetLags() || Boolean(part("puzzles").querySelector("[aria-invalid]"));
}

/** Only a choice that shapes the puzzles makes new ones. */
async function followChoices(cause = "") {
  await listThemes(valuesOf(form));
  const choices = valuesOf(form);
  remember("choices", choices);
  field(form, "theme").disabled = hasOwnWords(choices);
  const invalid = /** @type {HTMLInputElement | null} */ (form.querySelector("input:invalid"));
  if (invalid) {
    const isTooMany = invalid.name === "count" && invalid.validity.rangeOverflow;
    throw new Failure(`${marked(invalid.name)}: ${isTooMany ? say("too_many", mostPuzzles) : invalid.validationMessage}`);
  }
  const before = work();
  if (before && !sheetLags(choices)) return adopt({ ...before, choices }, cause);
  const keepPuzzles = () => before && adopt({ ...before, choices: withPageChoices(before.choices, choices) }, cause);
  const isEdited = before && before.source !== "choices";
  if (isEdited && requestOf(choices) === droppedRequest) return keepPuzzles();
  try {
    const { value: cells } = await desk.run({ job: "generate", options: generateOptions(choices) });
    await adopt({ choices, cells, source: "choices", discarded: [] }, cause);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    droppedRequest = requestOf(choices);
    await keepPuzzles();
    throw error;
  }
  if (isEdited) desk.note(say("replaced"));
}

/** @type {import("./editor.js").Apply} */
function edit(change, index, typedIn) {
  desk.take(async () => {
    const before = /** @type {Work} */ (work());
    const next = await Promise.resolve(change(before, desk, puzzles)).catch((error) => Promise.reject(Object.assign(error, { field: typedIn })));
    if (next === before) return;
    await adopt({ ...next, source: before.source === "file" ? "file" : "edits" });
    if (!next.choices.book) scrollToPuzzle(index);
  });
}

/**
 * @param {import("./engine.js").Table} table
 * @param {import("./engine.js").Option[]} options
 * @returns {Promise<import("./engine.js").Cells>}
 */
async function cellsIn(table, options = []) {
  return (await desk.run({ job: "open", files: [table], options })).value;
}

/** @param {File[]} files */
async function open(files) {
  unopened = files;
  const { choices, source } = /** @type {Work} */ (work());
  const [table] = await tablesFrom(files.slice(0, 1), "worksheet FILE");
  const options = optionsAmong(valuesOf(form), "encoding");
  // Pairs that name no dictionary are played over the chosen one. A set that names its own refuses any other.
  const cells = await cellsIn(table, [...options, ...optionsAmong(choices, "dict")])
    .catch((error) => (error instanceof Failure && !(error instanceof Stopped) ? cellsIn(table, options) : Promise.reject(error)));
  if (cells.rows.length > mostPuzzles) throw new Failure(say("too_many", mostPuzzles));
  // If it was saved from this sheet, the choices still go with it.
  const ids = new Set(puzzles.map(({ id }) => id));
  /** @type {import("./engine.js").Puzzle[]} */
  const opened = (await desk.run({ job: "puzzles", cells, options: [] })).value;
  const isThisSheet = source !== "file" && opened.some(({ id }) => ids.has(id));
  await adopt({ choices, cells: await mended(desk, cells, choices), source: isThisSheet ? "edits" : "file", discarded: [] });
  if (!isThisSheet) desk.note(say("opened"));
  unopened = [];
  showPane("edit");
}

async function restore() {
  const latest = /** @type {Work} */ (work());
  await adopt(latest);
  await showChoices(latest.choices);
}

/** @param {string} name */
function showPane(name) {
  for (const pane of ["choose", "edit"]) {
    part(`${pane}-pane`).hidden = pane !== name;
    part(`${pane}-button`).ariaPressed = String(pane === name);
  }
}

/**
 * @param {string} job
 * @param {(work: Work) => import("./engine.js").Option[]} optionsFor
 * @param {string} ending
 */
function saveResult(job, optionsFor, ending) {
  desk.takeUnlessRefused(async () => {
    const latest = /** @type {Work} */ (work());
    const { output, badRows } = await desk.run({ job, cells: latest.cells, options: optionsFor(latest) });
    save(output, nameFor(ending));
    desk.note(say("saved", nameFor(ending)), ...badRows.map(worded));
  });
}

function listenToChoices() {
  let timer = 0;
  /** @param {string} cause */
  const followNow = (cause) => {
    clearTimeout(timer);
    timer = 0;
    desk.take(() => followChoices(cause), true);
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("wanted", () => showPane("choose"));
  /** @param {Event} event */
  const follow = (event) => {
    const { name, type } = /** @type {HTMLInputElement} */ (event.target);
    const isTyped = type !== "checkbox" && type !== "select-one";
    // Leaving the box ends the wait for more typing, so that Print or Save comes after it.
    if (isTyped && event.type === "change" && timer) followNow(name);
    if (event.type !== (isTyped ? "input" : "change")) return;
    if (name === "encoding" && unopened.length > 0) return desk.take(() => open(unopened));
    remember("choices", valuesOf(form));
    if (!pageChoices.includes(name)) droppedRequest = "";
    clearTimeout(timer);
    timer = window.setTimeout(() => followNow(isTyped ? name : ""), isTyped ? typingMilliseconds : 0);
  };
  for (const sign of ["input", "change"]) form.addEventListener(sign, follow);
}

export function startMaking() {
  for (const [place, list] of Object.entries(controls)) addControls(part(place), list);
  listenToChoices();
  const clicks = {
    "choose-button": () => showPane("choose"),
    "edit-button": () => showPane("edit"),
    another() {
      field(form, "seed").value = String(Math.floor(Math.random() * 1e5));
      desk.take(followChoices, true);
    },
    add: () => edit((...state) => swap(puzzles.length)(...state), puzzles.length),
    undo: () => desk.take(async () => {
      if (!hasRefusal()) undo();
      await restore();
    }),
    redo: () => desk.take(async () => {
      redo();
      await restore();
    }),
    print: () => desk.takeUnlessRefused(async () => print()),
    "save-game": () => saveResult("play", ({ choices }) => gameOptions(choices), "-game.html"),
    "save-set": () => saveResult("copy", () => optionsFrom({ excel: true }), ".csv"),
    open: () => part("set-file").click(),
  };
  for (const [id, action] of Object.entries(clicks)) part(id).addEventListener("click", action);
  part("make").addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (isTyping || !(event.ctrlKey || event.metaKey)) return;
    const key = event.key.toLowerCase();
    if (key === "z") part(event.shiftKey ? "redo" : "undo").click();
    if (key === "y" && event.ctrlKey) part("redo").click();
  });
  part("make").addEventListener("done", () => {
    part("lags").hidden = !work() || !sheetLags() || Boolean(part("make").querySelector(".desk .trouble > *"));
    part("undo").disabled = !work() || (!canUndo() && !hasRefusal());
    part("redo").disabled = !canRedo();
  });
  onFiles(part("make"), part("set-file"), (files) => desk.take(() => open(files)));
  addEventListener("storage", ({ key }) => key === itemFor("work") && desk.take(async () => {
    await loadWork(cellsIn);
    await restore();
  }));

  const choices = recall("choices") ?? firstChoices;
  setValues(form, choices);
  desk.take(async () => {
    await loadWork(cellsIn);
    if (work()) await adopt(/** @type {Work} */ (work()));
    await showChoices(choices);
    if (sheetLags()) droppedRequest = requestOf(valuesOf(form));
    await followChoices();
    finishTyping(edit);
  });
}
