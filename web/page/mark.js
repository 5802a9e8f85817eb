// The third tab: pupils' results become the class's grid.
import { addControls, encoding, field, optionsAmong, valuesOf } from "./controls.js";
import { Desk } from "./desk.js";
import { make, part } from "./dom.js";
import { linesOf, optionsFrom } from "./engine.js";
import { onFiles, save, tablesFrom } from "./files.js";
import { worded } from "./messages.js";
import { say } from "./phrases.js";
import { tableOf } from "./table.js";
import { work } from "./work.js";

const form = part("mark-choices");
const desk = new Desk(part("mark"));
/** @type {Map<string, import("./engine.js").Table>} by name: they may come a few at a time, and a mended one again */
const results = new Map();
const command = "check FOLDER --puzzles SET --grid";

/** @param {import("./controls.js").Values} more */
async function check(more) {
  const [own] = await tablesFrom([...(field(form, "puzzles").files ?? [])], command);
  const set = own ? { text: own.name, contents: own.contents } : { text: "set", cells: work()?.cells };
  const options = [{ name: "puzzles", ...set }, ...optionsAmong(valuesOf(form), "encoding map book"), ...optionsFrom(more)];
  return desk.run({ job: "check", files: [...results.values()], options });
}

/**
 * @param {unknown} mark
 * @param {string} column
 */
function classOf(mark, column) {
  if (typeof mark !== "number" || column === "total") return "";
  return mark === 1 ? "right" : mark === 0 ? "wrong" : "partly";
}

async function mark() {
  part("marked").hidden = true;
  if (results.size === 0) return;
  const { output, badRows } = await check({ grid: true, format: "jsonl" });
  part("marked-summary").textContent = say("marked_summary", results.size);
  const rows = (await linesOf(output)).map((line) => JSON.parse(line));
  const ownSet = field(form, "puzzles").files?.[0]?.name;
  part("marked-against").textContent = say("marked_against", ownSet ?? say("present_sheet"));
  if (rows.every((row) => !row.total)) desk.warn(say("nothing_right"));
  part("grid").replaceChildren(tableOf(rows, classOf));
  part("unmarked-rows").replaceChildren(...badRows.map((fault) => make("li", {}, desk.inPlainWords(worded(fault)))));
  part("unmarked").hidden = badRows.length === 0;
  part("marked").hidden = false;
}

/** @param {File[]} files */
async function addResults(files) {
  const names = new Set();
  for (const table of await tablesFrom(files, command)) {
    // Every pupil who gave no name has a results.csv. Any other name that comes again later is a mended file.
    const own = table.name;
    for (let number = 2; names.has(table.name) || (own === "results.csv" && results.has(table.name)); ++number) table.name = `${number} ${own}`;
    if (results.has(table.name)) desk.warn(say("file_replaced", own));
    names.add(table.name);
    results.set(table.name, table);
  }
  await mark();
}

export function markAgain() {
  desk.take(mark, true);
}

export function startMarking() {
  addControls(part("mark-set"), [{ name: "puzzles", kind: "file" }]);
  addControls(part("mark-more"), [encoding, { name: "map", kind: "text" }, { name: "book", kind: "checkbox" }]);
  form.addEventListener("change", markAgain);
  part("save-grid").onclick = () => desk.take(async () => save((await check({ grid: true, excel: true })).output, "class.csv"));
  part("save-attempts").onclick = () => desk.take(async () => save((await check({ excel: true })).output, "attempts.csv"));
  part("clear-results").onclick = () => {
    results.clear();
    markAgain();
  };
  onFiles(part("mark"), part("mark-files"), (files) => desk.take(() => addResults(files)));
}
