"""Sets of puzzles on their way to the engine, which reads them as it would a file."""
from __future__ import annotations

import json
import math
import os
from collections.abc import Iterable, Mapping
from typing import Any

from ._results import Solution

Row = Mapping[str, Any]
Path = str | os.PathLike[str]


def is_missing(value: Any) -> bool:
    """pandas has NaN for an empty cell."""
    return value is None or (isinstance(value, float) and math.isnan(value))


def is_table(value: Any) -> bool:
    """A DataFrame, which would iterate as the names of its columns."""
    return hasattr(value, "columns") and hasattr(value, "to_dict")


def by_field_names(item: Any) -> Any:
    """A named tuple, as from itertuples(), may have its fields in any order."""
    return item._asdict() if hasattr(item, "_asdict") and not isinstance(item, Solution) else item


def items_of(puzzles: Any) -> list[Any]:
    """Takes a DataFrame too, or a single row."""
    if is_table(puzzles):
        return list(puzzles.to_dict("records"))
    if isinstance(puzzles, Mapping):
        return [puzzles]
    if isinstance(puzzles, (str, bytes)) or not isinstance(puzzles, Iterable):
        raise ValueError(f"expected some puzzles, not {puzzles!r:.60}")
    return list(puzzles)


def _plain(value: Any) -> Any:
    """For what JSON lacks, such as NumPy's numbers and arrays, sets and dates."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return sorted(value) if isinstance(value, (set, frozenset)) else str(value)


def as_json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, default=_plain).encode()


def as_row(index: int, item: Any, dictionary: str) -> Row:
    if isinstance(item, Solution):
        raise ValueError(f"puzzles[{index}] is a Solution, which lacks its puzzle's words; use grade_many")
    item = by_field_names(item)
    if isinstance(item, Mapping):
        return item
    if isinstance(item, (tuple, list)) and len(item) in (2, 3):
        return {"begin": item[0], "target": item[1]} | ({"words": item[2]} if item[2:] else {"dictionary": dictionary})
    raise ValueError(f"puzzles[{index}]: expected a Puzzle, a dict, (begin, target) or (begin, target, words)")


def as_json_lines(items: list[Any], dictionary: str = "") -> bytes:
    """Every line gets every key, since a table's columns are those of its first row."""
    rows = [as_row(index, item, dictionary) for index, item in enumerate(items)]
    names = list(dict.fromkeys(name for row in rows for name in row))
    lines = [as_json({name: None if is_missing(row.get(name)) else row[name] for name in names}) for row in rows]
    return b"\n".join(lines) + b"\n" if lines else b"[]"


def as_file(source: Any, dictionary: str = "") -> tuple[bytes, bytes | None]:
    """From a path, an open file, or puzzles. A bare pair of ends is over the `dictionary`."""
    if isinstance(source, (str, os.PathLike)):
        return os.fsencode(source), None
    if hasattr(source, "read"):
        text = source.read()
        return os.fsencode(str(getattr(source, "name", "the file"))), text.encode() if isinstance(text, str) else text
    return b"puzzles", as_json_lines(items_of(source), dictionary)
