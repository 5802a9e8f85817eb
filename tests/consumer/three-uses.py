"""Generates a set, solves a batch in parallel and exports a graded CSV, with whichever wordladder is installed."""
import subprocess
import sys
from pathlib import Path

import wordladder as wl

puzzles = wl.generate(count=100, seed=1)
solutions = wl.solve_many([(puzzle.begin, puzzle.target, puzzle.words) for puzzle in puzzles], threads=2)
assert [solution.steps for solution in solutions] == [puzzle.steps for puzzle in puzzles]
wl.write(puzzles, "set.csv")
command = Path(sys.executable).with_name("wordladder")
assert Path("set.csv").read_bytes() == subprocess.check_output([command, "generate", "--count", "100", "--seed", "1"])
for licence in ("dictionaries/README.md", "pybind11.txt"):
    assert (Path(wl.__file__).parent / "licences" / licence).exists()
