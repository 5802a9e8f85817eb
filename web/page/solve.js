// The second tab: a file of puzzles is solved and graded.
import { addControls, addRemove, anagram, dictionary, encoding, field, optionsAmong, rulesIn, valuesOf } from "./controls.js";
import { Desk } from "./desk.js";
import { make, part } from "./dom.js";
import { linesOf, optionsFrom } from "./engine.js";
import { fileName, mostMegabytes, onFiles, save, tablesFrom } from "./files.js";
import { worded } from "./messages.js";
import { say } from "./phrases.js";
import { tableOf } from "./table.js";

const mostRowsShown = 100;
const form = part("solve-choices");
const desk = new Desk(part("solve"));
/** @type {File[]} */
let chosen = [];

async function request() {
  const values = valuesOf(form);
  const [own] = await tablesFrom([...(field(form, "own-dict").files ?? [])], "grade FILE --dict LIST");
  const options = [
    ...(own ? [{ name: "dict", text: own.name, contents: own.contents }] : optionsAmong(values, "dict")),
    ...optionsAmong(values, "encoding delimiter map prefix accept-dict"),
    ...optionsFrom({ "list-encoding": values.encoding, header: values.header === "yes", "no-header": values.header === "no" }),
    ...rulesIn(values),
  ];
  return { job: "grade", files: await tablesFrom(chosen, "grade FILE -o graded.csv"), options };
}

/** @param {Record<string, number>} counts by grade */
function chartOf(counts) {
  const most = Math.max(1, ...Object.values(counts));
  return Object.entries(counts).map(([grade, count]) => {
    const bar = make("div", { className: "bar" });
    bar.style.width = `${(100 * count) / most}%`;
    return make("tr", {}, make("th", { scope: "row" }, say(`grade_${grade}`)), make("td", {}, count.toLocaleString()), make("td", {}, bar));
  });
}

async function solve() {
  if (chosen.length === 0) return;
  part("solved").hidden = true;
  const { options, ...rest } = await request();
  const { value, output, badRows } = await desk.run({ ...rest, options: [...options, ...optionsFrom({ format: "jsonl" })], bytesWanted: 1e5 });
  const rows = (await linesOf(output)).slice(0, mostRowsShown).map((line) => JSON.parse(line));
  part("solved-summary").textContent = say("solved_summary", chosen[0].name, value.rows, value.badRows);
  part("chart").replaceChildren(...chartOf(value.graded));
  part("bad-rows").replaceChildren(...badRows.map((fault) => make("li", {}, desk.inPlainWords(worded(fault)))));
  part("bad").hidden = badRows.length === 0;
  part("solved-rows").replaceChildren(tableOf(rows, (cell, column) => (column === "status" && cell === "error" ? "wrong" : "")));
  part("solved-more").textContent = value.rows > rows.length ? say("first_rows", rows.length) : "";
  part("solved").hidden = false;
}

async function saveGraded() {
  const { options, ...rest } = await request();
  const { output } = await desk.run({ ...rest, options: [...options, ...optionsFrom({ excel: true })] });
  save(output, fileName(chosen[0].name.replace(/\.\w+$/, ""), "-graded.csv"));
}

export function startSolving() {
  addControls(form, [
    { ...dictionary, kind: ["", ...dictionary.kind] },
    { name: "own-dict", kind: "file" },
    encoding,
    { name: "header", kind: ["", "yes", "no"], options: "header no-header" },
    { name: "delimiter", kind: "text" },
    { name: "map", kind: "text" },
    { name: "prefix", kind: "text" },
    addRemove,
    anagram,
    { name: "accept-dict", kind: "checkbox" },
  ]);
  part("solve-limit").textContent = say("size_limit", mostMegabytes);
  form.addEventListener("change", () => desk.take(solve, true));
  part("save-graded").onclick = () => desk.take(saveGraded);
  onFiles(part("solve"), part("solve-file"), (files) => {
    chosen = files.slice(0, 1);
    desk.take(solve, true);
  });
}
