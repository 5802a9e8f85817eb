import datetime
import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

import wordladder as wl

pytestmark = pytest.mark.filterwarnings("ignore::wordladder.Notice")

FILES = {
    "include.txt": "rain boat cat",
    "theme.txt": "cat dog pig hen cow rat",
    "blocked.txt": "cold bold",
    "clues.csv": "word,clue\ncot,A baby's bed\n",
    "old.csv": "begin,target\ncold,warm\n",
    "french.txt": "été\nêta\nôta\nôte\nôtu\n",
}
SAME = [
    ("", {}),
    ("--count 7 --length 3-5 --words 5-9 --steps 3- --unique", dict(count=7, length=(3, 5), words=range(5, 10),
                                                                    steps=(3, None), unique=True)),
    ("--words all --length 4 --difficulty easy=3,hard=1 --sort", dict(words="all", length=4, sort=True,
                                                                      difficulty={"easy": 3, "hard": 1})),
    ("--score 20.5-40 --unsolvable 0.25", dict(score=(20.5, 40), unsolvable=0.25)),
    ("--words all --theme any --clued --vocabulary school", dict(words="all", theme="any", clued=True,
                                                                 vocabulary="school")),
    ("--include include.txt", dict(include=["cat", "Rain", "boat", "rain"])),
    ("--include include.txt --words all", dict(include=Path("include.txt"), words="all")),
    ("--count 3 --words all --theme theme.txt --clues clues.csv",
     dict(count=3, words="all", theme=["cat", "dog", "pig", "hen", "cow", "rat"], clues={"cot": "A baby's bed"})),
    ("--words all --begin cold --target warm", dict(words="all", begin="COLD", target="warm")),
    ("--words all --begin warm --exclude old.csv --blocklist blocked.txt --no-blocklist",
     dict(words="all", begin="warm", exclude=[("cold", "warm")], blocklist=["cold", "bold"], no_blocklist=True)),
    ("--count 5 --rules change,add-remove --dict british", dict(count=5, rules=["add-remove", "change"],
                                                                dictionary="british")),
    ("--dict korean", {"dict": "korean"}),
    ("--dict korean --length 3-6 --count 2 --words all",
     dict(dictionary="korean", length=(3, 6), count=2, words="all")),
    ("--dict french.txt --fold-accents --words all --count 2", dict(dictionary="french.txt", fold_accents=True,
                                                                    words="all", count=2)),
    ("--from 2030-01-07 --week easy,easy,medium,medium,hard,-,-",
     dict(from_=datetime.date(2030, 1, 7), week=["easy", "easy", "medium", "medium", "hard", None, "-"])),
]


@pytest.mark.parametrize("seed", [0, 1, 2**64 - 1])
@pytest.mark.parametrize("typed, keywords", SAME)
def test_generate_and_write(command, typed, keywords, seed):
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    arguments = ["generate", "--seed", str(seed), *shlex.split(typed)]
    puzzles = wl.generate(seed=seed, **keywords)
    assert [puzzle.to_dict() for puzzle in puzzles] == json.loads(command(*arguments, "--format", "json"))
    for name in ("set.csv", "set.jsonl"):
        wl.write(puzzles, name)
        command(*arguments, "-o", "their-" + name)
        assert Path(name).read_bytes() == Path("their-" + name).read_bytes()
        words = {key: keywords[key] for key in ("dictionary", "dict", "fold_accents") if key in keywords}
        assert wl.read(name, **words) == puzzles


def test_every_option_of_a_command_is_a_keyword(command):
    of_output = {"output", "help", "format", "columns", "excel", "no-escape"}
    for name, own in {"generate": set(), "worksheet": set(), "play": set(), "testset": {"package"}}.items():
        flags = set(re.findall(r"^  (?:-. \[ )?--([a-z-]+)", command(name, "--help"), re.M)) - of_output - own
        keywords = {"dictionary" if flag == "dict" else "from_" if flag == "from" else flag.replace("-", "_")
                    for flag in flags}
        assert len(keywords) > 3
        assert keywords == set(getattr(wl, name).__signature__.parameters) - {"puzzles", "progress"}


def test_pages_prompts_and_test_sets(command):
    puzzles = wl.generate(count=4, seed=1, words="all", clued=True, theme="any", from_="2030-01-07")
    wl.write(puzzles, "set.csv")
    assert wl.worksheet(puzzles, title="Week 3", per_page=2, no_answers=True, lang="es") == command(
        "worksheet", "set.csv", "--title", "Week 3", "--per-page", "2", "--no-answers", "--lang", "es")
    assert wl.play(puzzles) == wl.play("set.csv") == command("play", "set.csv")
    assert [{"prompt": puzzle.prompt} for puzzle in puzzles] == json.loads(
        command("solve", "set.csv", "--columns", "prompt", "--format", "json"))
    assert [case.to_dict() for case in wl.testset(seed=1)] == json.loads(
        command("testset", "--seed", "1", "--format", "json"))


def test_solve_grade_and_check(command):
    puzzles = wl.generate(count=50, seed=3, unsolvable=0.2) + wl.generate(count=50, seed=3, words="all")
    plain = [(puzzle.begin, puzzle.target) + ((puzzle.words,) if puzzle.words else ()) for puzzle in puzzles]
    for solved in (wl.solve_many(plain), wl.solve_many(puzzles), [wl.solve(*one) for one in plain]):
        assert [(one.solved, one.steps, one.ladders) for one in solved] == [
            (one.solved, one.steps, one.ladders) for one in puzzles]
    assert [one.score for one in wl.grade_many(plain)] == [one.score for one in puzzles]

    answers = [" ".join(puzzle.path[:-1]) + ending for puzzle in puzzles for ending in ("", " " + puzzle.target, " x")]
    rows = [{**puzzles[at // 3], "attempt": f"Well… <answer>{answer}</answer>"} for at, answer in enumerate(answers)]
    wl.write(rows, "attempts.jsonl")
    marked = command("check", "attempts.jsonl", "--format", "json", "--columns", ",".join(wl.Mark._fields))
    assert [wl.check(row, row["attempt"]).to_dict() for row in rows] == json.loads(marked)


def test_a_refusal_is_the_commands_but_for_its_flags():
    said = subprocess.run(["wordladder", "generate", "--seed", "1", "--words", "3", "--steps", "5"],
                          capture_output=True, text=True).stderr
    with pytest.raises(wl.Unmet) as unmet:
        wl.generate(seed=1, words=3, steps=5)
    assert re.sub(r"--(\w+)", r"`\1`", said) == f"wordladder: {unmet.value}\n"
    assert unmet.value.options == ["steps", "words"]
