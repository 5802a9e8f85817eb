// The changes that can be made to one puzzle. The engine makes each, and fills in what the row then lacks.
import { blocklistOptions, clueOptions, mostPuzzles, puzzleOptions } from "./choices.js";
import { Failure, Stopped, optionsFrom } from "./engine.js";
import { worded } from "./messages.js";
import { say } from "./phrases.js";

/**
 * @typedef {import("./work.js").Work} Work
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {(work: Work, desk: Desk, puzzles: import("./engine.js").Puzzle[]) => Promise<Work> | Work} Change
 */

/**
 * @param {Desk} desk
 * @param {Work} work
 * @param {{ kind: string, row: number, text?: string, index?: number }} edit
 * @param {import("./engine.js").Option[]} options
 * @returns {Promise<Work>}
 */
async function edited(desk, work, edit, options = []) {
  const seed = optionsFrom({ seed: String(work.discarded.length) });
  const request = { job: "edit", cells: work.cells, edit: { text: "", index: 0, ...edit }, options: [...options, ...seed] };
  const { value, badRows } = await desk.run(request);
  if (badRows.length > 0) throw new Failure(worded(badRows[0]));
  return { ...work, cells: value };
}

/**
 * Fills in what was left blank in a spreadsheet. If that cannot be done, the set is left as it is.
 * @param {Desk} desk
 * @param {import("./engine.js").Cells} cells
 * @param {import("./controls.js").Values} choices
 * @returns {Promise<import("./engine.js").Cells>}
 */
export async function mended(desk, cells, choices) {
  try {
    const { value, badRows } = await desk.run({ job: "compose", cells, options: blocklistOptions(choices) });
    for (const fault of badRows) desk.warn(worded(fault));
    return value;
  } catch (error) {
    if (!(error instanceof Failure) || error instanceof Stopped) throw error;
    desk.warn(error.message);
    return cells;
  }
}

/**
 * Just past the last, it adds one.
 * @param {number} row
 * @returns {Change}
 */
export const swap = (row) => (work, desk, puzzles) => {
  if (row === mostPuzzles) throw new Failure(say("too_many", mostPuzzles));
  const { begin, target } = puzzles[row] ?? {};
  const discarded = begin && target ? [...work.discarded, `${begin},${target}`] : work.discarded;
  const earlier = { name: "exclude", text: "swapped.csv", contents: ["begin,target", ...discarded, ""].join("\n") };
  const options = [...(work.source === "file" ? [] : puzzleOptions(work.choices)), earlier];
  return edited(desk, { ...work, discarded }, { kind: "new_puzzle", row }, options);
};

/**
 * Two words are its ends, and more are its ladder; with none it gets a new ladder. A rung that stays keeps its clue.
 * @param {number} row
 * @param {string} text
 * @returns {Change}
 */
export const retype = (row, text) => (work, desk) => edited(desk, work, { kind: "ladder", row, text }, clueOptions(work.choices));

/**
 * An empty one is replaced with another of the word's.
 * @param {number} row
 * @param {number} index of the rung, from 0, among those between the ends
 * @param {string} text
 * @returns {Change}
 */
export const reclue = (row, index, text) => (work, desk) =>
  edited(desk, work, { kind: "clue", row, index, text }, text ? [] : clueOptions({ ...work.choices, clued: true }));

/**
 * @param {number} row
 * @param {string} text
 * @returns {Change}
 */
export const recaption = (row, text) => (work, desk) => edited(desk, work, { kind: "caption", row, text });

/**
 * The two change places, but their dates do not.
 * @param {number} row
 * @param {number} index
 * @returns {Change}
 */
export const exchange = (row, index) => (work, desk, puzzles) =>
  (row in puzzles && index in puzzles ? edited(desk, work, { kind: "exchange", row, index }) : work);

/**
 * @param {number} row
 * @returns {Change}
 */
export const remove = (row) => (work, desk, puzzles) =>
  (puzzles.length > 1 && row in puzzles ? edited(desk, work, { kind: "remove", row }) : work);
