"""A dictionary, with the spelling and the blocklist that go with it."""
from __future__ import annotations

import functools
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _engine
from ._errors import Notice
from ._options import TABLES, arguments_for
from ._rows import Path

if TYPE_CHECKING:
    from ._engine import Argument


def _in_memory(argument: Argument) -> Argument:
    """So that a dictionary pickles whole, and a file that has changed is read again."""
    name, text, contents = argument
    is_file = name == "blocklist" or (name == "dict" and os.fsdecode(text) not in _engine.built_in_dictionaries)
    if contents is not None or not is_file or not os.path.isfile(text):
        return argument
    with open(text, "rb") as file:
        return name, text, file.read()


@functools.lru_cache(maxsize=8)
def _load(arguments: tuple[Argument, ...], reads_table: bool) -> tuple[_engine.Engine, list[tuple[str, bool]]]:
    call = _engine.Call(0, None)
    return _engine.Engine(arguments, reads_table, call), call.notices


class Dictionary:
    """Words to solve or generate over, read once. Give it to any function as `dictionary`.

    `words` is a built-in dictionary's name, a file's path, some words, or a mapping from each word to its count, or to
    a dict of its columns (count, base, level, theme, clue). Files call it by `name` and its fingerprint.
    The other keywords are fold_accents, keep_letters, case, blocklist, no_blocklist and encoding.
    """

    def __init__(self, words: Path | Iterable[str] | Mapping[str, Any] = "english", *, name: str | None = None,
                 **options: Any) -> None:
        table = {option.keyword: option for option in TABLES["words"]}
        for keyword in options.keys() - table.keys():
            raise TypeError(f"Dictionary() got an unexpected keyword argument {keyword!r}")
        arguments = [_in_memory(argument) for keyword, value in {**options, "dictionary": words}.items()
                     for argument in arguments_for(table[keyword], value)]
        if name is not None and arguments and arguments[-1][2] is not None:
            arguments[-1] = ("dict", os.fsencode(name), arguments[-1][2])
        for message, _ in self._open(tuple(arguments), False):
            warnings.warn(message, Notice, stacklevel=2)

    def _open(self, arguments: tuple[Argument, ...], reads_table: bool) -> list[tuple[str, bool]]:
        self._arguments = arguments
        self._engine, notices = _load(arguments, reads_table)
        self._name = self._engine.dictionary()
        return notices

    def _with(self, more: Sequence[Argument], reads_table: bool) -> tuple[Dictionary, list[tuple[str, bool]]]:
        """Another, with further options, and the notices of reading it."""
        other = Dictionary.__new__(Dictionary)
        return other, other._open((*self._arguments, *map(_in_memory, more)), reads_table and not self._arguments)

    def _was_read_from(self, path: Path) -> bool:
        sources = [text for name, text, contents in self._arguments if contents is not None and os.path.isfile(text)]
        return os.path.exists(path) and any(os.path.samefile(source, path) for source in sources)

    @functools.cached_property
    def _words(self) -> list[str]:
        table = self._engine.words([], _engine.Call(0, None))
        return [table.row(index)["word"] for index in range(len(table))]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._engine.contains(word)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"<Dictionary {self._name}>"

    def __getstate__(self) -> dict[str, Any]:
        return {"arguments": self._arguments}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._open(state["arguments"], False)


# It has no dictionary of its own, so each puzzle may name any built-in one.
BUILT_IN = Dictionary.__new__(Dictionary)
BUILT_IN._open((), False)
