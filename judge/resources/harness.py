"""usage: harness.py SOURCE [first|last PACKAGES FUNCTION SITE], with one case on standard input.

It reports as harness_report.hpp says. SITE is "leetcode" or empty.
With no function it only checks the syntax, and with an empty one it runs the source as a program.
The source's folder goes first or last on the import path.
Start-up counts against the student, so Python is run without its site hooks, and nothing is imported until it is used.
"""
import __future__
import builtins
import os
import site
import sys
from types import CodeType, ModuleType

LEETCODE_MODULES = "collections heapq bisect math itertools functools string copy typing operator random re sys".split()


class LeetCodeNames(dict):  # type: ignore[type-arg]
    """The built-in names, and those that LeetCode imports."""

    def __missing__(self, name: str) -> object:
        if name in LEETCODE_MODULES:
            return self.setdefault(name, __import__(name))
        for module in map(__import__, LEETCODE_MODULES[:-3]):
            if hasattr(module, name):
                return self.setdefault(name, getattr(module, name))
        raise KeyError(name)


def compiled(source: str, flags: int = 0) -> CodeType:
    with open(source, "rb") as file:
        data = file.read()
    try:
        return compile(data, source, "exec", flags)
    except (SyntaxError, UnicodeDecodeError) as error:
        if "decode" not in str(error):
            raise
        return compile(data.decode(errors="replace"), source, "exec", flags)  # comments in some other encoding


def is_sequence(answer: object) -> bool:
    return isinstance(answer, (list, tuple)) or type(answer).__name__ == "deque" or hasattr(answer, "__next__")


def describe(answer: object) -> str:
    if is_sequence(answer):
        items = [list(item) if is_sequence(item) else item for item in answer]  # type: ignore[attr-defined]
        kind = "ladders" if all(isinstance(item, list) and item for item in items) else "ladder"
        return f"{kind if items else 'empty'}\n{items}"
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    is_whole = hasattr(answer, "__index__") and not isinstance(answer, bool)
    return f"number\n{answer}" if is_whole else "other\n" + repr(answer)


def report(text: str) -> None:
    with open(3, "wb", closefd=False) as stream:
        stream.write(text.encode(errors="replace"))


def execute(code: CodeType, module: ModuleType) -> None:
    try:
        exec(code, vars(module))
    except ImportError as error:
        report(f"unloaded\nimport\n{error.name or 'a module'}")
        raise


def new_module(name: str, source: str, place: str, packages: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = source
    sys.path += packages.split(":")
    sys.path.insert(0 if place == "first" else len(sys.path), os.path.dirname(source))
    sys.argv = [source]
    site.setquit()
    return module


def run_program(source: str, place: str, packages: str) -> None:
    module = new_module("__main__", source, place, packages)
    vars(module)["input"] = lambda prompt="": input()  # a prompt is no part of the answer
    execute(compiled(source), module)


def wants_set(function: object) -> bool:
    """LeetCode once gave the words as a set, and said so in its template."""
    said = f"{function.__doc__} {getattr(function, '__annotations__', '')}"
    return "set[str]" in said.lower() and "list[str]" not in said.lower().replace("list[list[str]]", "")


def judge(source: str, place: str, packages: str, name: str, site_name: str) -> None:
    begin, target, _, *words = sys.stdin.buffer.read().decode().split()
    # Not run as __main__, so that the solution's own trial code stays out of it.
    module = new_module("submission", source, place, packages)
    vars(module).update(__package__="submission", __path__=[os.path.dirname(source)])  # for relative imports
    if site_name == "leetcode":
        vars(module)["__builtins__"] = LeetCodeNames(vars(builtins))
    try:
        execute(compiled(source, __future__.annotations.compiler_flag if site_name else 0), module)
    except (EOFError, SystemExit):  # trial code below the function may wait for Enter, or run its own tests
        if name not in vars(module) and "Solution" not in vars(module):
            raise
    classes = [one for one in vars(module).values() if isinstance(one, type) and hasattr(one, name)]
    function = getattr(module, name, None)
    if not callable(function):
        function = getattr(classes[-1](), name) if classes else None
    report("called\n" if function else "missing\n")
    if not function:
        return
    try:
        answer = function(begin, target, set(words) if wants_set(function) else words)
    except TypeError as error:
        if error.__traceback__ and not error.__traceback__.tb_next:  # it was raised by the call itself
            report("arguments\n")
        raise
    report(describe(answer))


def main() -> None:
    source = sys.argv[1]
    try:
        if len(sys.argv) == 2:
            compiled(source)
        elif sys.argv[4]:
            judge(*sys.argv[1:])
        else:
            run_program(*sys.argv[1:4])
    except MemoryError:
        os.write(2, b"MemoryError\n")  # there is no room to make a traceback
        os._exit(1)
    except Exception as error:
        sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(source)]
        import traceback

        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename.startswith(os.path.dirname(source))]
        sys.exit("".join(traceback.format_list(own[-3:]) + traceback.format_exception_only(type(error), error)))


main()
