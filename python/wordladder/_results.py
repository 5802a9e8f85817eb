"""Small results, as named tuples."""
from typing import Any, NamedTuple


class Solution(NamedTuple):
    """The answer to a puzzle. With no ladder, `steps` and `ladders` are 0, and `path` is empty."""

    begin: str
    target: str
    solved: bool
    steps: int
    path: list[str]
    ladders: int  # how many are as short

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class Mark(NamedTuple):
    """An attempt, marked. The verdict is shortest, longer, unfinished, not-a-word, illegal-step or no-ladder."""

    verdict: str
    reward: float  # 1 for shortest or no-ladder, steps / taken for longer, and otherwise 0
    steps: int  # par
    taken: int  # legal steps before the first fault
    fault: str | None  # the first word at fault
    remaining: int | None  # the fewest steps left from the last legal word
    hint: str | None  # the next word from there

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()
