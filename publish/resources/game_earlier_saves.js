// Release 1.1 kept a set's progress in one item, by row, under a hash of the title and of all the rows (format 2). Such an
// item is copied once, and left as it was.
/* global adopt, isLadderFromBegin, puzzles, readItem, remember, store */
/* exported carryOverEarlierSaves */

/** @typedef {{ progress: Record<string, Progress & { seconds: number }>, current: number }} EarlierSave */

/** @returns {string[]} */
function earlierHashes() {
  try {
    return Object.keys(localStorage).flatMap((item) => item.match(/^wordladder ([0-9a-f]{16})$/)?.slice(1) ?? []);
  } catch {
    return []; // the browser will not store
  }
}

/**
 * Once a row has been changed, the hash is lost, so the words must tell whose they are.
 * @param {number} row
 * @param {string[]} words
 */
function puzzleClimbedBy(row, words) {
  if (words.length === 0) return undefined;
  if (puzzles[row] && isLadderFromBegin(puzzles[row], words)) return puzzles[row];
  return puzzles.find((puzzle) => puzzle.target === words.at(-1) && isLadderFromBegin(puzzle, words));
}

/**
 * Says whether all the work in it found its puzzle.
 * @param {EarlierSave} save
 * @param {boolean} hasSameRows
 */
function carryOver(save, hasSameRows) {
  let isWhole = true;
  for (const [row, { seconds, ...progress }] of Object.entries(save.progress)) {
    const puzzle = hasSameRows ? puzzles[Number(row)] : puzzleClimbedBy(Number(row), progress.words);
    if (puzzle) adopt(puzzle, progress, seconds, store.player());
    else if (progress.words.length > 0 || progress.saidNoWay) isWhole = false;
    if (puzzle && Number(row) === save.current) remember(["current"], puzzle.key);
  }
  return isWhole;
}

/** Says whether some work was found that fits no puzzle here. It says so only once. */
function carryOverEarlierSaves() {
  const known = new Set(puzzles.flatMap((puzzle) => puzzle.earlierSaves));
  const saves = earlierHashes().filter((hash) => readItem(`wordladder ${hash}`)?.progress);
  let isAnyLeft = false;
  for (const hash of saves.filter((one) => !store.get(["carried over", one]))) {
    if (!carryOver(readItem(`wordladder ${hash}`), known.has(hash))) isAnyLeft = true;
    store.set(["carried over", hash], true);
  }
  // If the set's own save is here, the rest are other sets'.
  return isAnyLeft && !saves.some((hash) => known.has(hash));
}
