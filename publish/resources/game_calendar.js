// Which puzzles are open, by the player's own clock, and the streak.
/* global hasWon, ofThisSet, phrase, progressOf, puzzles, recall, remember, store */
/* exported addDaysWon, dayCaption, daysWon, isOpen, latestDay, nextDay, streak, today */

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

/**
 * Release 1.2 kept one list for all the sets with no title. Of that, a set takes the days before its own first, if it
 * has a win of its own. Its later wins show in its puzzles.
 * @returns {string[]}
 */
function daysWon(player = store.player()) {
  const own = recall(ofThisSet("days won"), player);
  if (own) return own;
  const won = puzzles.flatMap((puzzle) => {
    const progress = progressOf(puzzle, player);
    return progress.playedOn && hasWon(puzzle, progress) ? [progress.playedOn] : [];
  });
  const shared = won.length > 0 ? (recall(["days won"], player) ?? []) : [];
  return [...shared.filter((/** @type {string} */ day) => day < days[0]), ...won];
}

/** @param {string[]} more */
function addDaysWon(more, player = store.player()) {
  remember(ofThisSet("days won"), [...new Set([...daysWon(player), ...more])], player);
  store.set(ofThisSet("longest gap"), longestGap());
}

function longestGap() {
  return gaps(days).reduce((longest, gap) => Math.max(longest, gap), store.get(ofThisSet("longest gap")) ?? 1);
}

/**
 * The puzzles of the day that were solved in a row. Days that have left the set still count, and among those a miss
 * shows as a longer gap than the set has ever had.
 */
function streak() {
  const won = new Set(daysWon());
  const usualGap = longestGap();
  const latest = latestDay();
  const mayYetWin = puzzles.some((puzzle) => puzzle.day === latest && !progressOf(puzzle).gaveUp);
  const past = [...new Set([...days, ...won])].filter((day) => day <= latest).sort();
  const gapsBefore = [0, ...gaps(past)];
  let count = 0;
  for (let at = past.length - 1; at >= 0; --at) {
    if (won.has(past[at])) ++count;
    else if (past[at] !== latest || !mayYetWin) break;
    if (gapsBefore[at] > usualGap) break;
  }
  return count;
}
