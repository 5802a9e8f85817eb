// Who is playing: names on a shared computer, starting afresh, and progress in a file. None of it loses work.
/* global copyWork, element, forgetNamelessWork, hasWork, loadProgress, phrase, saveFile, savedProgress, store */
/* exported drawPlayer, listenToPlayerControls, onSecondPress, tell */

// A second tap that comes sooner than this is a slip of the finger.
const leastMillisecondsToDecide = 700;
const mostBytesOfProgress = 50e6;

/** @type {SavedProgress | undefined} the nameless work that "Start afresh" cleared, until the page is closed */
let cleared;

/**
 * What is hard to undo takes two presses, with time to read between them.
 * @param {string} id
 * @param {() => void} action
 */
function onSecondPress(id, action) {
  const button = element(id);
  let lastPress = 0;
  button.dataset.sure = phrase("sure");
  /** @param {boolean} asks */
  const ask = (asks) => {
    button.classList.toggle("asking", asks);
    if (asks) button.setAttribute("aria-label", phrase("sure"));
    else button.removeAttribute("aria-label");
  };
  button.addEventListener("blur", () => ask(false));
  button.addEventListener("click", ({ timeStamp }) => {
    const isSure = button.classList.contains("asking") && timeStamp - lastPress >= leastMillisecondsToDecide;
    lastPress = timeStamp;
    ask(!isSure);
    if (isSure) action();
    else button.focus(); // Safari does not, and then it would never blur
  });
}

/** @param {string} message about the player's work as a whole */
function tell(message) {
  element("notice").textContent = message;
  if (message) element("notice").scrollIntoView({ block: "nearest" });
}

/** @returns {string | null} the name that this one was typed over, in case that was a slip; empty for no name */
const earlierName = () => store.get(["earlier player"]);

function drawPlayer() {
  const earlier = earlierName();
  element("player").value = store.player();
  element("bring-work").hidden = earlier === null || !store.player() || earlier.toLowerCase() === store.player().toLowerCase();
  element("bring-work").textContent = earlier ? phrase("bring_work", earlier) : phrase("bring_nameless");
  element("bring-back").hidden = !cleared;
}

/** The earlier name keeps its work too. */
function bringWork() {
  const earlier = earlierName() ?? "";
  copyWork(earlier, store.player());
  if (!earlier) forgetNamelessWork();
  store.set(["earlier player"], null);
}

/** Work done before any name is that of a new player. Otherwise it is theirs only if they say so. */
function takeName() {
  const before = store.player();
  const name = element("player").value.trim().replace(/\s+/g, " ");
  store.set(["player"], name);
  if (hasWork(before)) store.set(["earlier player"], before);
  if (name && earlierName() === "" && !hasWork(name)) bringWork();
}

/** A player who gave a name gets their work back by giving it again. */
function startAfresh() {
  if (hasWork("")) cleared = savedProgress("");
  for (const fact of ["player", "earlier player"]) store.set([fact], null);
  forgetNamelessWork();
}

/** @param {File} file */
async function loadFile(file) {
  /** @type {unknown} */
  let saved;
  try {
    saved = file.size <= mostBytesOfProgress ? JSON.parse(await file.text()) : undefined;
  } catch {
    saved = undefined;
  }
  const count = loadProgress(saved);
  tell(count === undefined ? phrase("not_progress") : count === 0 ? phrase("other_progress") : phrase("loaded", count));
}

/** @param {(startsOver: boolean) => void} show is called after each change */
function listenToPlayerControls(show) {
  element("player").addEventListener("change", () => {
    takeName();
    show(false);
  });
  element("player").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    element("player").blur();
    element("word").focus();
  });
  onSecondPress("bring-work", () => {
    bringWork();
    show(false);
  });
  onSecondPress("afresh", () => {
    startAfresh();
    tell("");
    show(true);
    element("player").focus();
  });
  element("bring-back").addEventListener("click", () => {
    loadProgress(cleared);
    cleared = undefined;
    show(false);
  });
  element("save").addEventListener("click", () => saveFile("progress", "json", JSON.stringify(savedProgress())));
  element("load").addEventListener("click", () => element("progress-file").click());
  element("progress-file").addEventListener("change", async () => {
    const [file] = element("progress-file").files ?? [];
    if (file) await loadFile(file);
    element("progress-file").value = "";
    show(false);
  });
}
