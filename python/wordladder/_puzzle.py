"""A row of a set, and the other forms in which a puzzle may be given."""
from __future__ import annotations

import copy
import functools
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _engine
from ._dictionary import BUILT_IN, Dictionary
from ._results import Solution
from ._rows import Row, by_field_names, is_missing, is_table

if TYPE_CHECKING:
    from ._engine import Whole

PuzzleLike = Row | tuple[str, str] | tuple[str, str, Iterable[str]]


def _rule_names(rules: Any) -> list[str]:
    return re.findall(r"[^\s,;]+", (rules if isinstance(rules, str) else " ".join(rules)).lower())


def whole_of(item: Any, dictionary: Dictionary, rules: str | None) -> Whole:
    """A puzzle as the engine takes it."""
    if isinstance(item, Puzzle) and rules is None:
        return item._whole
    item = by_field_names(item)
    if isinstance(item, (tuple, list)) and len(item) in (2, 3):
        item = dict(zip(("begin", "target", "words"), item))
    if type(item) is Solution or not hasattr(item, "get") or "begin" not in item or "target" not in item:
        raise ValueError("expected a Puzzle, a dict with begin and target, (begin, target) or (begin, target, words)")
    words, named, own_rules = (None if is_missing(item.get(name)) else item[name]
                               for name in ("words", "dictionary", "rules"))
    if own_rules and rules and set(_rule_names(own_rules)) != set(_rule_names(rules)):
        raise ValueError(f"the puzzle's rules are {own_rules!r}, not {rules!r}; drop `rules`")
    names = _rule_names(own_rules or rules or "")
    if words is None:
        return item["begin"], item["target"], (), named or dictionary._name, names
    if is_table(words):
        raise ValueError("`words` is a table: give one column of it, as in df['word']")
    if not isinstance(words, Iterable):
        raise ValueError(f"`words` {words!r:.60}: expected some words")
    listed = dictionary._engine.words_in(words) if isinstance(words, str) else list(words)
    return item["begin"], item["target"], listed, "", names


def dictionary_of(items: Sequence[Any]) -> Dictionary:
    """The one that these puzzles were made or read with."""
    own = {item._dictionary._arguments: item._dictionary for item in items if type(item) is Puzzle}
    if len(own) == 1:
        return own.popitem()[1]
    return next((one for one in own.values() if one._name not in _engine.built_in_dictionaries), BUILT_IN)


class Puzzle(Mapping[str, Any]):
    """A row of a set. It is a read-only mapping from column to cell, so a list of them makes a pandas.DataFrame.

    Our columns are attributes too. A result that the row lacks is worked out when it is asked for.
    """

    def __init__(self, row: Row, dictionary: Dictionary = BUILT_IN) -> None:
        self._row = dict(row)
        self._dictionary = dictionary

    def __getitem__(self, column: str) -> Any:
        cell = self._row[column]
        return int(cell) if column == "ladders" and isinstance(cell, str) and cell.isdecimal() else cell

    def __contains__(self, column: object) -> bool:
        return column in self._row

    def __iter__(self) -> Iterator[str]:
        return iter(self._row)

    def __len__(self) -> int:
        return len(self._row)

    def __hash__(self) -> int:
        return hash((self.begin, self.target))

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self._row,) if self._dictionary is BUILT_IN else (self._row, self._dictionary)

    def __repr__(self) -> str:
        over = self._whole[3].partition("@")[0] or f"{len(self._whole[2])} words"
        known = [f"{name}={self._row[name]!r}" for name in ("steps", "difficulty", "theme") if name in self._row]
        return f"<Puzzle {', '.join([f'{self.begin} → {self.target} over {over}', *known])}>"

    def to_dict(self) -> dict[str, Any]:
        """The row as `--format jsonl` writes it, where `ladders` is a str, since it can pass 2^64."""
        return copy.deepcopy(self._row)

    @functools.cached_property
    def _whole(self) -> Whole:
        return whole_of(self._row, self._dictionary, None)

    @functools.cached_property
    def _graded(self) -> Puzzle:
        return Puzzle(json.loads(self._dictionary._engine.grade_many([self._whole], _engine.Call(0, None)))[0])

    def _cell(self, column: str) -> Any:
        """A file may head it in capitals."""
        if column in self._row:
            return self[column]
        return next((self[name] for name in self._row if name.lower() == column), None)

    def _result(self, column: str) -> Any:
        cell = self._cell(column)
        return self._graded[column] if cell is None else cell

    @property
    def id(self) -> str:
        return str(self._result("id"))

    @property
    def begin(self) -> str:
        return str(self._row["begin"])

    @property
    def target(self) -> str:
        return str(self._row["target"])

    @property
    def words(self) -> list[str] | None:
        """The list of a closed puzzle."""
        return None if self._whole[3] else list(self._whole[2])

    @property
    def dictionary(self) -> str | None:
        """What an open puzzle's dictionary is called."""
        return self._whole[3] or None

    @property
    def rules(self) -> list[str]:
        return _rule_names(self._cell("rules") or self._graded.get("rules") or "change")

    @property
    def solved(self) -> bool:
        return bool(self._result("status") == "solved")

    @property
    def status(self) -> str:
        return str(self._result("status"))

    @property
    def steps(self) -> int:
        """Par, or 0 if there is no ladder."""
        return int(self._result("steps"))

    @property
    def path(self) -> list[str]:
        path = self._result("path") or []
        return self._dictionary._engine.words_in(path) if isinstance(path, str) else list(path)

    @property
    def ladders(self) -> int:
        """How many are as short as par."""
        return int(self._result("ladders"))

    @property
    def difficulty(self) -> str:
        """easy, medium, hard, expert or unsolvable."""
        return str(self._result("difficulty"))

    @property
    def score(self) -> float | None:
        """From 0 to 100, if there is a ladder."""
        score = self._result("score")
        return None if score is None else float(score)

    @property
    def tags(self) -> list[str]:
        tags = self._result("tags") or []
        return tags.split() if isinstance(tags, str) else list(tags)

    @property
    def theme(self) -> str | None:
        return self._cell("theme") or None

    @property
    def clues(self) -> list[str]:
        """For the rungs between the ends."""
        return list(self._cell("clues") or [])

    @property
    def date(self) -> str | None:
        return self._cell("date") or None

    @property
    def aims(self) -> str | None:
        """The mistake that a case of a test set exposes."""
        return self._cell("aims") or None

    @property
    def prompt(self) -> str:
        """The puzzle as a question for a language model, whose answer `check` can read."""
        return self._dictionary._engine.prompt(self._whole)


def puzzles_in(table: bytes, dictionary: Dictionary) -> list[Puzzle]:
    return [Puzzle(row, dictionary) for row in json.loads(table)]
