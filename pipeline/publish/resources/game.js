"use strict";
// The page: it reads the set, shows a puzzle, takes the player's words, and remembers them.
/* global WordList, cleanWord, lettersOf */

/** @typedef {{ words: string[], seconds: number, hints: number, saidNoWay?: boolean }} Progress */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement & HTMLInputElement & HTMLTemplateElement} */ (document.getElementById(id));
}

const set = element("set");
const phrases = new Map([...set.content.querySelectorAll("dfn")].map((phrase) => [phrase.title, phrase.innerText]));
const lists = [...set.content.querySelectorAll("data")].map((list) => ({
  source: list,
  words: /** @type {WordList | undefined} */ (undefined),
}));
const puzzles = [...set.content.querySelectorAll("ul")].map((item) => ({
  id: item.dataset.id || "",
  ladder: (item.dataset.ladder || "").split(" "), // only the ends, if there is none
  par: Number(item.dataset.par), // -1 if there is none
  list: lists[Number(item.dataset.list)],
  day: item.dataset.day || "",
  caption: item.title,
  clues: [...item.querySelectorAll("li")].map((clue) => clue.innerText),
}));

const storageKey = `wordladder ${set.dataset.identity}`;
/** @type {{ current?: number, progress: Record<number, Progress> }} */
let saved = { progress: {} };
let current = 0;

// A browser may forbid storage. The game then works until the page is closed.
function load() {
  try {
    saved = JSON.parse(localStorage.getItem(storageKey) || "null") || saved;
  } catch (error) {
    console.warn(error);
  }
}

function save() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(saved));
  } catch (error) {
    console.warn(error);
  }
}

/**
 * @param {string} name
 * @param {(string | number)[]} values
 */
function phrase(name, ...values) {
  return (phrases.get(name) || "").replace(/\{(\d)\}/g, (_, number) => String(values[number - 1]));
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {number} number */
function isOpen(number) {
  return number in puzzles && puzzles[number].day <= today();
}

/** Where the player stands in a puzzle. */
function position(number = current) {
  const puzzle = puzzles[number];
  const progress = saved.progress[number] || { words: [], seconds: 0, hints: 0 };
  const climbed = [puzzle.ladder[0], ...progress.words];
  const standing = climbed[climbed.length - 1];
  const target = puzzle.ladder[puzzle.ladder.length - 1];
  return { puzzle, progress, climbed, standing, target, isDone: standing === target || Boolean(progress.saidNoWay) };
}

function wordList() {
  const { list } = puzzles[current];
  list.words = list.words || new WordList(list.source.value, (list.source.dataset.rules || "").split(" "));
  return list.words;
}

/** @param {(progress: Progress) => unknown} change */
function record(change) {
  const { progress } = position();
  change(progress);
  saved.progress[current] = progress;
  save();
}

/**
 * @param {string} word
 * @param {"end" | "found" | "blank"} style
 * @param {string} before the word above it, to mark what is new
 * @param {string} clue
 */
function rung(word, style, before, clue) {
  const item = document.createElement("li");
  const boxes = item.appendChild(document.createElement("div"));
  boxes.className = `boxes ${style}`;
  boxes.setAttribute("role", "img"); // so that it is read as a word, and not box by box
  boxes.setAttribute("aria-label", style === "blank" ? phrase("blank") : word);
  const letters = lettersOf(word);
  const earlier = lettersOf(before);
  letters.forEach((letter, place) => {
    const box = boxes.appendChild(document.createElement("span"));
    box.textContent = style === "blank" ? "" : letter;
    if (earlier.length === letters.length && earlier[place] !== letter) box.className = "new";
  });
  if (clue) item.appendChild(document.createElement("small")).textContent = clue;
  return item;
}

function drawLadder() {
  const { puzzle, climbed, standing, target, isDone } = position();
  /** @param {string} word */
  const clueOf = (word) => puzzle.clues[puzzle.ladder.indexOf(word) - 1] || "";
  element("climbed").replaceChildren(
    ...climbed.map((word, at) => rung(word, at === 0 || word === target ? "end" : "found", climbed[at - 1] || "", clueOf(word))),
  );
  // Off the shown ladder, its clues no longer apply, and its rungs only say how far there is to go.
  const onLadder = puzzle.ladder.lastIndexOf(standing);
  const [next = "", ...later] = puzzle.ladder.slice((onLadder < 0 ? climbed.length - 1 : onLadder) + 1, -1);
  element("clue").textContent = onLadder >= 0 && next ? clueOf(next) : "";
  const blanks = later.map((word) => rung(word, "blank", "", onLadder < 0 ? "" : clueOf(word)));
  element("ahead").replaceChildren(...(standing === target ? [] : [...blanks, rung(target, "end", "", "")]));
  element("entry").hidden = isDone;
}

function verdict() {
  const { puzzle, progress } = position();
  if (progress.saidNoWay) return phrase("right_none");
  const steps = phrase(progress.words.length === 1 ? "one_step" : "steps", progress.words.length);
  if (progress.words.length <= puzzle.par) return phrase("shortest", steps);
  const followsClues = puzzle.clues.length > 0 && progress.words.join() === puzzle.ladder.slice(1).join();
  return phrase(followsClues ? "by_clues" : "longer", steps, puzzle.par);
}

function draw(message = "", isRefusal = false) {
  const { puzzle, progress, isDone } = position();
  const isClosed = "closed" in puzzle.list.source.dataset;
  const mayHaveNone = puzzles.some((other) => other.par < 0);
  const options = puzzles.map(({ ladder, day }, number) => {
    const label = isOpen(number) ? `${ladder[0]} → ${ladder[ladder.length - 1]}${position(number).isDone ? " ✓" : ""}` : "";
    const option = new Option(`${number + 1}. ${day} ${label}`, String(number), false, number === current);
    option.disabled = !isOpen(number);
    return option;
  });
  element("choice").replaceChildren(...options);
  element("previous").disabled = !isOpen(current - 1);
  element("next").disabled = !isOpen(current + 1);
  element("heading").textContent = [puzzle.par < 0 ? "" : phrase("par", puzzle.par), puzzle.caption].filter(Boolean).join(" · ") || phrase("puzzle");
  element("instructions").textContent = `${phrase("task")} ${puzzle.list.source.innerText}`;
  drawLadder();
  element("status").textContent = isDone ? verdict() : message;
  element("status").className = isDone ? "done" : isRefusal ? "refused" : "";
  element("undo").disabled = progress.words.length === 0 && !progress.saidNoWay;
  element("hint").disabled = element("no-way").disabled = isDone;
  element("no-way").hidden = !mayHaveNone;
  element("bank").hidden = !isClosed;
  element("bank-words").textContent = isClosed ? [...wordList().kinds.keys()].sort().join(" ") : "";
}

/** Draws, and puts the keyboard where the player will want it. */
function answer(message = "", isRefusal = false) {
  draw(message, isRefusal);
  element(!position().isDone ? "word" : isOpen(current + 1) ? "next" : "download").focus();
}

/** @param {number} number */
function openPuzzle(number) {
  saved.current = current = number;
  element("word").value = "";
  save();
}

function takeWord() {
  const { puzzle, standing, target } = position();
  const word = cleanWord(element("word").value, set.dataset.keptLetters, set.dataset.case) || (wordList().fault(standing, target) ? "" : target);
  if (!word) return;
  const fault = wordList().fault(standing, word);
  if (fault) {
    answer(`${phrase(fault, word, standing)} ${fault === "illegal_step" ? puzzle.list.source.innerText : ""}`, true);
    element("word").select();
    return;
  }
  record((progress) => progress.words.push(word));
  element("word").value = "";
  const leavesClues = puzzle.clues.length > 0 && puzzle.ladder.includes(standing) && !puzzle.ladder.includes(word);
  const taken = phrase("taken", position().progress.words.length, word);
  answer(`${taken} ${wordList().fault(word, target) ? (leavesClues ? phrase("off_clues") : "") : phrase("one_left", target)}`);
}

function undo() {
  record((progress) => (progress.saidNoWay ? (progress.saidNoWay = false) : progress.words.pop()));
  answer(phrase("undone", position().standing));
}

function giveHint() {
  const { puzzle, standing, target } = position();
  const word = wordList().hint(standing, target, puzzle.clues.length > 0 ? puzzle.ladder : []);
  record((progress) => ++progress.hints);
  answer(word ? phrase("try", word) : phrase("no_hint"));
}

function sayNoWay() {
  if (puzzles[current].par < 0) record((progress) => Object.assign(progress, { words: [], saidNoWay: true }));
  answer(phrase("there_is_one"), true);
}

function download() {
  // As in every file of wordladder's, what a spreadsheet would run gets an apostrophe.
  /** @param {string} text */
  const cell = (text) => text.replace(/^[-=+@＝＋－＠]/, "'$&").replace(/^.*[",\r\n].*$/s, (all) => `"${all.replace(/"/g, '""')}"`);
  const rows = Object.keys(saved.progress).map((number) => {
    const { puzzle, progress, climbed } = position(Number(number));
    return `${cell(puzzle.id)},${progress.words.length > 0 ? climbed.join(" ") : ""},${progress.seconds},${progress.hints}\n`;
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["id,attempt,seconds,hints\n", ...rows], { type: "text/csv" }));
  link.download = "results.csv";
  link.click();
}

/** Today's puzzle, or the last before today; in a set with no dates, the one last seen. */
function firstToShow() {
  const days = puzzles.map(({ day }) => day);
  const latest = days.filter((day) => day <= today()).sort().pop();
  if (latest === undefined) return -1;
  return saved.current !== undefined && days[saved.current] === latest ? saved.current : days.indexOf(latest);
}

function start() {
  load();
  const first = firstToShow();
  element("game").hidden = first < 0;
  element("waiting").hidden = first >= 0;
  element("waiting").textContent = phrase("opens_on", puzzles.map(({ day }) => day).sort()[0]);
  if (first < 0) return;
  openPuzzle(first);
  answer();

  element("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    takeWord();
  });
  element("choice").addEventListener("change", () => {
    openPuzzle(Number(element("choice").value));
    draw();
  });
  for (const [id, step] of Object.entries({ previous: -1, next: 1 })) {
    element(id).addEventListener("click", () => {
      openPuzzle(current + step);
      answer(element("choice").querySelectorAll("option")[current].text);
    });
  }
  for (const [id, action] of Object.entries({ undo, hint: giveHint, "no-way": sayNoWay, download })) {
    element(id).addEventListener("click", action);
  }
  window.addEventListener("storage", load); // another tab has the same set
  setInterval(() => document.hidden || position().isDone || record((progress) => ++progress.seconds), 1000);
}

start();
