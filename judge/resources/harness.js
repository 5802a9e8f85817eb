"use strict";
// usage: node harness.js SOURCE FUNCTION SITE, with one case on standard input. SITE is "leetcode" or empty.
// It reports as harness_report.hpp says.
const fs = require("fs");
const path = require("path");
const util = require("util");
const { createRequire } = require("module");
const { pathToFileURL } = require("url");

const [source, functionName, site] = process.argv.slice(2);

/** The queue that LeetCode supplies. */
class LeetCodeQueue {
  /** @param {unknown[]} items */
  constructor(items = []) { this.items = [...items]; }
  /** @param {unknown} item */
  enqueue(item) { this.items.push(item); return this; }
  /** @param {unknown} item */
  push(item) { return this.enqueue(item); }
  dequeue() { return this.items.shift(); }
  pop() { return this.dequeue(); }
  front() { return this.items[0]; }
  size() { return this.items.length; }
  isEmpty() { return this.items.length === 0; }
}

/** @param {string} text */
function report(text) {
  fs.writeFileSync(3, text);
}

/** @returns {Promise<any>} What the file exports. */
async function load() {
  try {
    if (!source.endsWith(".mjs")) return require(source);
    // Students mix the two kinds of module.
    Object.assign(globalThis, { require: createRequire(source), module: {} });
    return await import(pathToFileURL(source).href);
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (Object(error));
    if (code?.endsWith("MODULE_NOT_FOUND")) report(`unloaded\nimport\n${path.basename(message.split("'")[1] ?? "")}`);
    throw error;
  }
}

/** @param {any} exported */
function findFunction(exported) {
  const [own, Solution] = Reflect.get(globalThis, "wordladderScope")?.() ?? [];
  if (own) return own;
  if (Solution?.prototype?.[functionName]) return Solution.prototype[functionName].bind(new Solution());
  return [Solution?.[functionName], exported?.[functionName], exported?.default, exported].find((one) => typeof one === "function");
}

/** @param {unknown} answer */
function describe(answer) {
  if (typeof answer === "number") return `number\n${answer}`;
  const text = util.inspect(answer, { maxArrayLength: null, maxStringLength: null, breakLength: Infinity });
  if (!Array.isArray(answer)) return `other\n${text}`;
  if (answer.length === 0) return "empty\n[]";
  return `${answer.every((item) => Array.isArray(item) && item.length > 0) ? "ladders" : "ladder"}\n${text}`;
}

async function judge() {
  const [begin, target, , ...words] = fs.readFileSync(0, "utf8").trim().split(/\s+/);
  if (site === "leetcode") Object.assign(globalThis, { Queue: LeetCodeQueue });
  const solution = findFunction(await load());
  report(solution ? "called\n" : "missing\n");
  if (!solution) return;
  // LeetCode once gave the words as a set, and said so in its template.
  const wantsSet = /@param\s*\{Set\b[^}]*\}\s*wordList/i.test(fs.readFileSync(source, "utf8"));
  report(describe(await solution(begin, target, wantsSet ? new Set(words) : words)));
}

judge().then(() => process.exit(0), (error) => {
  const lines = (error instanceof Error ? String(error.stack) : "").split("\n");
  const own = lines.filter((line) => line.includes(path.dirname(source))).slice(0, 5);
  console.error([String(error).split("\nRequire stack")[0], ...own].join("\n"));
  process.exit(1);
});
