"use strict";
// The rules of a ladder, as `wordladder check` applies them. Nothing here touches the page.
/* exported WordList, cleanWord, lettersOf */

/**
 * What speaks against a word as a hint. The cost is blocked, uncommon and rarity: the earlier weigh more.
 * @typedef {{ offensive: boolean, outsideVocabulary: boolean, cost: number[] }} Kind
 */

/** @param {string} word */
function lettersOf(word) {
  return word.match(/\P{M}\p{M}*/gu) || [];
}

/**
 * @param {string} typed
 * @param {string | undefined} keptLetters those that keep their accents, if accents are dropped at all
 * @param {string} caseLanguage whose capitals the word has
 */
function cleanWord(typed, keptLetters, caseLanguage = "en") {
  const narrow = typed.trim().replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  const word = narrow.normalize().toLocaleLowerCase(caseLanguage).normalize();
  if (keptLetters === undefined) return word;
  /** @param {string} letter */
  const bare = (letter) => letter.normalize("NFD").replace(/[\u0300-\u036f]/g, "").normalize();
  return lettersOf(word).map((letter) => (keptLetters.includes(letter) ? letter : bare(letter))).join("");
}

/**
 * Two words are a step apart exactly when one seeks a key that the other is filed under.
 * @param {string} word
 * @param {string[]} rules
 * @returns {{ filed: string, sought: string }[]}
 */
function keysOf(word, rules) {
  const letters = lettersOf(word);
  const shared = rules.includes("anagram") ? ["=" + [...letters].sort().join("")] : [];
  const keys = rules.includes("add-remove") ? [{ filed: word, sought: word + "+" }] : [];
  letters.forEach((letter, place) => {
    const before = letters.slice(0, place).join("");
    const after = letters.slice(place + 1).join("");
    if (rules.includes("change")) shared.push(before + "_" + after);
    if (rules.includes("add-remove")) keys.push({ filed: before + after + "+", sought: before + after });
    if (!rules.includes("jamo") || !/^[가-힣]$/.test(letter)) return;
    const [initial, vowel, final = ""] = letter.normalize("NFD");
    for (const parts of [`?${vowel}${final}`, `${initial}?${final}`, `${initial}${vowel}?`]) shared.push(before + parts + after);
  });
  return keys.concat(shared.map((key) => ({ filed: key, sought: key })));
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function isBefore(one, other) {
  const place = one.findIndex((number, at) => number !== other[at]);
  return place >= 0 ? place < other.length && one[place] < other[place] : one.length < other.length;
}

class WordList {
  /**
   * @param {string} base64 a line for each kind of word: the five numbers of its Kind, and then the words
   * @param {string[]} rules
   */
  constructor(base64, rules) {
    this.rules = rules;
    /** @type {Map<string, Kind>} */
    this.kinds = new Map();
    /** @type {Map<string, string[]>} */
    this.filed = new Map();
    const text = new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    for (const parts of text.split("\n").map((line) => line.split(" "))) {
      const kind = { offensive: parts[0] === "1", outsideVocabulary: parts[1] === "1", cost: parts.slice(2, 5).map(Number) };
      for (const word of parts.slice(5)) this.kinds.set(word, kind);
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  isStep(from, to) {
    const filed = keysOf(to, this.rules).map((key) => key.filed);
    return from !== to && keysOf(from, this.rules).some((key) => filed.includes(key.sought));
  }

  /**
   * @param {string} from
   * @param {string} to
   * @returns {"" | "not_a_word" | "illegal_step"}
   */
  fault(from, to) {
    if (!this.kinds.has(to)) return "not_a_word";
    return this.isStep(from, to) ? "" : "illegal_step";
  }

  /** @param {string} word */
  neighbours(word) {
    for (const listed of this.filed.size === 0 ? this.kinds.keys() : []) {
      for (const { filed } of keysOf(listed, this.rules)) {
        const others = this.filed.get(filed);
        if (others) others.push(listed);
        else this.filed.set(filed, [listed]);
      }
    }
    return keysOf(word, this.rules).flatMap((key) => this.filed.get(key.sought) || []);
  }

  /**
   * The next word of the least objectionable of the shortest ladders over the words that it `allows`, or "".
   * @param {string} from
   * @param {string} target
   * @param {(kind: Kind) => boolean} allows
   */
  nextWord(from, target, allows) {
    const firstSteps = new Set(this.neighbours(from));
    const seen = new Set([from, target]);
    /** @type {Map<string, number[]>} the least cost from each word of a level to the target */
    let level = new Map(this.kinds.has(target) ? [[target, [0, 0, 0]]] : []);
    while (level.size > 0) {
      const offers = [...level].filter(([word]) => firstSteps.has(word));
      /** @param {[string, number[]]} offer */
      const rank = ([word, cost]) => cost.concat([...word].map((letter) => letter.codePointAt(0) || 0));
      if (offers.length > 0) return offers.reduce((best, offer) => (isBefore(rank(offer), rank(best)) ? offer : best))[0];
      const further = new Map();
      for (const [word, cost] of level) {
        for (const other of this.neighbours(word)) {
          const kind = this.kinds.get(other);
          if (seen.has(other) || !kind || !allows(kind)) continue;
          const total = cost.map((number, at) => number + kind.cost[at]);
          if (!further.has(other) || isBefore(total, further.get(other))) further.set(other, total);
        }
      }
      for (const word of further.keys()) seen.add(word);
      level = further;
    }
    return "";
  }

  /**
   * @param {string} from
   * @param {string} target
   * @param {string[]} clued the ladder that the clues belong to, if there are any
   */
  hint(from, target, clued) {
    const onward = clued.includes(from) ? clued[clued.lastIndexOf(from) + 1] : "";
    const kind = this.kinds.get(onward);
    if (kind && !kind.offensive) return onward;
    return (
      this.nextWord(from, target, (other) => !other.cost[0] && !other.outsideVocabulary) ||
      this.nextWord(from, target, (other) => !other.offensive && !other.outsideVocabulary) ||
      this.nextWord(from, target, (other) => !other.cost[0]) ||
      this.nextWord(from, target, (other) => !other.offensive)
    );
  }
}
