"use strict";
// usage: node harness.js SOURCE [FUNCTION], with one case on standard input. See languages.hpp.
// With no function it only checks the syntax.
const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { createRequire } = require("module");

const [source, functionName] = process.argv.slice(2);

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

// Solutions for Programmers export nothing, so the function is taken from the file's own scope.
function compile() {
  const text = fs.readFileSync(source, "utf8").replace(/^#!.*/, "")
    .replace(/^export (default )?(?=function|const|let|var|class)/gm, "")
    .replace(/^export (default |(?=\{))/gm, "module.exports = ");
  const name = functionName || "solution";
  const body = `${text}\n;return typeof ${name} === "function" ? ${name} : module.exports.${name} || module.exports;`;
  return vm.compileFunction(body, ["require", "module", "exports", "__dirname"], { filename: source });
}

function judge() {
  const [begin, target, , ...words] = fs.readFileSync(0, "utf8").trim().split(/\s+/);
  if (functionName === "ladderLength") Object.assign(globalThis, { Queue: LeetCodeQueue });
  const own = { exports: {} };
  const solution = compile()(createRequire(source), own, own.exports, path.dirname(source));
  fs.writeSync(3, typeof solution === "function" ? "called\n" : "missing\n");
  if (typeof solution !== "function") return;
  // LeetCode once gave the words as a set, and said so in its template.
  const wantsSet = /@param\s*\{Set\b[^}]*\}\s*wordList/i.test(fs.readFileSync(source, "utf8"));
  const answer = solution(begin, target, wantsSet ? new Set(words) : words);
  const kind = typeof answer === "number" ? "number" : Array.isArray(answer) ? "ladder" : "other";
  const whole = { maxArrayLength: null, maxStringLength: null, breakLength: Infinity };
  fs.writeSync(3, `${kind}\n${kind === "number" ? String(answer) : util.inspect(answer, whole).slice(0, 60000)}`);
}

try {
  if (functionName) judge();
  else compile();
  process.exit(0);
} catch (error) {
  const lines = (error instanceof Error ? String(error.stack) : "").split("\n");
  const own = lines.filter((line) => line.includes(path.dirname(source))).slice(0, 5);
  console.error([String(error), ...own].join("\n"));
  process.exit(1);
}
