// Which puzzles are open, by the player's own clock, and the streak.
/* global phrase, puzzles, recall, remember, store */
/* exported dayCaption, isOpen, latestDay, nextDay, streak, today, winDay */

const days = [...new Set(puzzles.map(({ day }) => day))].filter(Boolean).sort();

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {Puzzle | undefined} puzzle */
function isOpen(puzzle, now = today()) {
  return puzzle !== undefined && puzzle.day <= now;
}

/** That of the puzzle of the day, which stays so until the next opens. Empty if there is none. */
function latestDay(now = today()) {
  return days.filter((day) => day <= now).pop() ?? "";
}

function nextDay(now = today()) {
  return days.find((day) => day > now) ?? "";
}

/** @param {string} day */
function dayCaption(day) {
  return day && `${phrase("weekdays").split(" ")[(new Date(day).getUTCDay() + 6) % 7] ?? ""} ${day}`.trim();
}

/** @param {string[]} sorted */
function gaps(sorted) {
  return sorted.slice(1).map((day, at) => (Date.parse(day) - Date.parse(sorted[at])) / 86400000);
}

/** @param {string} day */
function winDay(day) {
  remember(["days won"], [...new Set(recall(["days won"])).add(day)]);
  store.set(["longest gap"], gaps(days).reduce((longest, gap) => Math.max(longest, gap), store.get(["longest gap"]) ?? 1));
}

/**
 * The puzzles of the day that were solved in a row. Days that have left the set still count, and among those a miss
 * shows as a longer gap than the set has ever had.
 */
function streak() {
  /** @type {Set<string>} */
  const won = new Set(recall(["days won"]));
  const longestGap = store.get(["longest gap"]) ?? 1;
  const latest = latestDay();
  const past = [...new Set([...days, ...won])].filter((day) => day <= latest).sort();
  const gapsBefore = [0, ...gaps(past)];
  let count = 0;
  for (let at = past.length - 1; at >= 0; --at) {
    if (won.has(past[at])) ++count;
    else if (past[at] !== latest) break; // the latest may yet be solved
    if (gapsBefore[at] > longestGap) break;
  }
  return count;
}
