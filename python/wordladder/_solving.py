"""Solving, grading and marking."""
from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ._dictionary import BUILT_IN, Dictionary
from ._job import RULES, Job, takes
from ._puzzle import Puzzle, PuzzleLike, dictionary_of, puzzles_in, whole_of
from ._results import Mark, Solution
from ._rows import as_file, by_field_names, is_missing, items_of

if TYPE_CHECKING:
    from ._engine import Whole


def _one(job: Job, begin: Any, target: str | None, words: Iterable[str] | None) -> tuple[Dictionary, Whole]:
    dictionary = job.dictionary(begin._dictionary if type(begin) is Puzzle else BUILT_IN)
    if target is None and words is not None:
        raise ValueError("`words` goes with a begin and a target")
    return dictionary, whole_of(begin if target is None else (begin, target, words), dictionary, job.value("rules"))


def _one_of_many(index: int, item: Any, dictionary: Dictionary, rules: str | None) -> Whole:
    try:
        whole = whole_of(item, dictionary, rules)
        if not all(isinstance(word, str) for word in (*whole[:2], *whole[2])):
            raise ValueError("begin, target and each word must be a str")
        return whole
    except ValueError as error:
        raise ValueError(f"puzzles[{index}]: {error}") from None


@takes(RULES, "words")
def solve(job: Job, begin: str | PuzzleLike, target: str | None = None, words: Iterable[str] | None = None) -> Solution:
    """Finds a shortest ladder through `words`, or else through the dictionary. A puzzle may stand for all three."""
    dictionary, whole = _one(job, begin, target, words)
    return dictionary._engine.solve(whole, Solution)


@takes(RULES, "words")
def solve_many(job: Job, puzzles: Iterable[PuzzleLike]) -> list[Solution]:
    """Solves each (begin, target), (begin, target, words) or row, on every core. The results are in order."""
    items = items_of(puzzles)
    dictionary = job.dictionary(dictionary_of(items))
    rules = job.value("rules")
    usual = whole_of(("", ""), dictionary, rules)
    return dictionary._engine.solve_many(items, usual, lambda index, item: _one_of_many(index, item, dictionary, rules),
                                         Solution, job.call)


@takes(RULES, "words")
def grade(job: Job, begin: str | PuzzleLike, target: str | None = None, words: Iterable[str] | None = None) -> Puzzle:
    """Solves a puzzle, as `solve` does, and gives it a difficulty, a score and tags."""
    dictionary, whole = _one(job, begin, target, words)
    try:
        return puzzles_in(dictionary._engine.grade_many([whole], job.call), dictionary)[0]
    except ValueError as error:
        raise ValueError(str(error).removeprefix("puzzles[0]: ")) from None


@takes(RULES, "words")
def grade_many(job: Job, puzzles: Iterable[PuzzleLike]) -> list[Puzzle]:
    """Grades each puzzle, on every core. The results are in order, and a row keeps its own columns."""
    items = [by_field_names(item) for item in items_of(puzzles)]
    dictionary = job.dictionary(dictionary_of(items))
    if any(isinstance(item, Mapping) for item in items):
        rows = as_file(items, dictionary._name)
        return puzzles_in(dictionary._engine.grade_rows(rows, job.arguments, job.call), dictionary)
    wholes = [_one_of_many(index, item, dictionary, job.value("rules")) for index, item in enumerate(items)]
    return puzzles_in(dictionary._engine.grade_many(wholes, job.call), dictionary)


@takes("ladders", RULES, "words", without="all")
def ladders(job: Job, begin: str | PuzzleLike, target: str | None = None,
            words: Iterable[str] | None = None) -> list[list[str]]:
    """Lists every shortest ladder, sorted."""
    dictionary, whole = _one(job, begin, target, words)
    return dictionary._engine.ladders(whole, [*job.arguments, ("all", b"", None)], job.call)


def _clued_path(puzzle: Any) -> list[str]:
    if not hasattr(puzzle, "get") or "clues" not in puzzle or is_missing(puzzle["clues"]) or len(puzzle["clues"]) == 0:
        return []
    path = puzzle.get("path")
    return [] if is_missing(path) else re.findall(r"\w+", path) if isinstance(path, str) else list(path)


def _vocabulary(puzzle: Any) -> str:
    return str(puzzle["vocabulary"]) if hasattr(puzzle, "get") and "vocabulary" in puzzle else ""


def _text_or_words(attempt: Any) -> bytes | list[bytes]:
    if isinstance(attempt, (str, bytes)):
        return (attempt if isinstance(attempt, str) else attempt.decode(errors="replace")).encode(errors="replace")
    if isinstance(attempt, Mapping) and "content" in attempt:
        return _text_or_words(attempt["content"])
    if is_missing(attempt):
        return []
    if isinstance(attempt, Mapping) or not isinstance(attempt, Iterable):
        raise ValueError(f"`attempt` {attempt!r:.60}: expected text, some words, or a chat's messages")
    entries = list(attempt)
    if entries and (isinstance(entries[-1], Mapping) or (len(entries) == 1 and isinstance(entries[0], str))):
        return _text_or_words(entries[-1])
    return [str(entry).encode(errors="replace") for entry in entries]


@takes(RULES, "words")
def check(job: Job, puzzle: PuzzleLike, attempt: str | Iterable[str] | Iterable[Mapping[str, Any]] | None) -> Mark:
    """Marks an attempt: a list of words, an answer as a pupil or a language model wrote it, or a chat's last message.

    Of text, the last <answer>…</answer> counts, else the last \\boxed{…}, else all of it. Whatever it says is a
    verdict, and no error. The puzzle may be a row of a DataFrame or a dataset.
    """
    puzzle = by_field_names(puzzle)
    dictionary, whole = _one(job, puzzle, None, None)
    given = _text_or_words(attempt)
    vocabulary = _vocabulary(puzzle)
    if isinstance(given, bytes):
        return Mark._make(dictionary._engine.check_answer(whole, given, _clued_path(puzzle), vocabulary))
    return Mark._make(dictionary._engine.check(whole, given, _clued_path(puzzle), vocabulary))
