"""usage: in_python.py. Times the Python package beside NetworkX, within one process."""
import statistics
import time

import wordladder as wl
from networkx_bfs import steps_in, graph_of


def rate(work, count):
    start = time.perf_counter()
    work()
    return count / (time.perf_counter() - start)


def race_networkx():
    rows = [(puzzle.begin, puzzle.target, puzzle.words)
            for puzzle in wl.generate(count=100_000, words=50, length=(3, 7), seed=1, quiet=True)]
    few = rows[:3000]

    def with_networkx():
        return [steps_in(graph_of([begin, *words]), begin, target) for begin, target, words in few]

    assert with_networkx() == [solution.steps for solution in wl.solve_many(few)]
    rounds = [(rate(lambda: wl.solve_many(rows), len(rows)), rate(with_networkx, len(few))) for _ in range(5)]
    ours, theirs = map(statistics.median, zip(*rounds))
    ratio = statistics.median(one / other for one, other in rounds)
    print(f"  solve_many, 50 words a row  {ours:13,.0f} rows/s {ratio:8.0f}x NetworkX, at {theirs:,.0f}")


def time_check(name, **options):
    puzzles = wl.generate(count=5000, seed=1, quiet=True, **options)
    # Half are right, and half stop short, which takes a second search, for the hint.
    answers = [f"Let me think it through. <answer>{', '.join(puzzle.path[:None if at % 2 else -2])}</answer>"
               for at, puzzle in enumerate(puzzles)]
    calls = statistics.median(rate(lambda: list(map(wl.check, puzzles, answers)), len(puzzles)) for _ in range(5))
    print(f"  check, {name:<21}{calls:13,.0f} calls/s on one core")


print("\npython")
race_networkx()
time_check("closed")
time_check("open", words="all")
