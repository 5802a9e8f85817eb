// The engine, in a worker. binding/module.cpp has the jobs.
import { unpack } from "./dom.js";
import { worded } from "./messages.js";

/**
 * An option is as the command line takes it. Where `text` names a file, `contents` or `cells` stands for that.
 * @typedef {{ name: string, text: string, contents?: string | ArrayBuffer, cells?: Cells }} Option
 * @typedef {{ name: string, contents: string | ArrayBuffer }} Table
 * @typedef {{ headings: string[], rows: string[][] }} Cells a set, whose cells only the engine reads
 * @typedef {{ id: string, begin: string, target: string, path: string[], clues: string[], theme: string, date: string, difficulty: string }} Puzzle
 * @typedef {{ kind: string, row: number, text: string, index: number }} Edit as in wordladder/set.hpp
 * @typedef {{ code: string, fields: Record<string, string>, file: string, row?: number, cause: string, message: string }} Problem
 * @typedef {{ job: string, options: Option[], files?: Table[], cells?: Cells, edit?: Edit, bytesWanted?: number }} Request
 * @typedef {{ value: any, output: Blob, notices: Problem[], warnings: Problem[], badRows: Problem[] }} Outcome
 */

export class Cancelled extends Error {}

export class Failure extends Error {
  /** @type {Element | undefined} where the user typed what is wrong, if that is no option's control */
  field;

  /**
   * @param {string} message
   * @param {string[]} settings the options that bind, if it is a request that cannot be met
   * @param {number} found and how many puzzles it has
   */
  constructor(message, settings = [], found = 0) {
    super(message);
    this.settings = settings;
    this.found = found;
  }
}

/** The user pressed Cancel. */
export class Stopped extends Failure {}

/** @type {Promise<[string, WebAssembly.Module]> | undefined} */
let loading;

function load() {
  return (loading ??= Promise.all([
    unpack("worker").text().then((script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }))),
    unpack("engine").arrayBuffer().then(WebAssembly.compile),
  ]));
}

/** It takes one request at a time. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {(error: Error) => void} */
  #reject = () => {};

  /** @param {(rows: number) => void} onProgress */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Outcome>}
   */
  async run(request) {
    const [script, module] = await load();
    if (!this.#worker) (this.#worker = new Worker(script)).postMessage(module);
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      worker.onerror = ({ message }) => this.stop(new Error(message));
      worker.onmessage = ({ data }) => {
        if (!data.output) this.onProgress(data.rows);
        else if ("failure" in data) reject(new Failure(worded(data.failure), data.settings, data.found));
        else resolve(data);
      };
      worker.postMessage(request);
    });
  }

  /** A worker hears nothing while it works, so it is ended, and the next request starts another. */
  stop(/** @type {Error} */ why = new Cancelled()) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#reject(why);
  }
}

/**
 * @param {Record<string, string | boolean>} values by option; one that is empty or false is left out
 * @returns {Option[]}
 */
export function optionsFrom(values) {
  return Object.entries(values).filter(([, value]) => value).map(([name, value]) => ({ name, text: value === true ? "" : String(value) }));
}

/** @param {Blob} output of JSON Lines */
export async function linesOf(output) {
  return (await output.text()).split("\n").filter(Boolean);
}
