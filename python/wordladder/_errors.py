"""What is raised and warned of."""
import errno
from collections.abc import Sequence


class Unmet(RuntimeError):
    """A request for puzzles cannot be met. `options` are the keywords that bind."""

    def __init__(self, message: str, options: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.options = list(options)


class Notice(UserWarning):
    """What the command would say on standard error."""


class MissingFile(FileNotFoundError, ValueError):
    """A bad argument too, since a str that was meant for a word or a name is taken for a path."""


def refusal(message: str, system_error: int) -> Exception:
    if system_error == 0:
        return ValueError(message)
    return MissingFile(system_error, message) if system_error == errno.ENOENT else OSError(system_error, message)
