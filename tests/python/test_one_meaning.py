"""A row means the same to every command and to every function."""
import csv
import io
import json
import pickle
import random
import subprocess
from pathlib import Path

import pytest

import wordladder as wl

pytestmark = pytest.mark.filterwarnings("ignore::wordladder.Notice")
DATA = Path(__file__).parents[1] / "data"


def messy_row(draw):
    """One puzzle, with its names and cells spelt in any of the ways that people do."""
    begin, target, words, longer = draw.choice([
        ("hit", "cog", "hot dot dog lot log cog", "hit hot dot lot log cog"),
        ("cat", "dog", "cot", ""),
        ("cat", "dog", "", "cat bat bag bog dog"),
        ("cold", "warm", "", ""),
    ])

    def word(text):
        return draw.choice([text, text.upper(), f" {text.title()} ", f"“{text}”"])

    def listed(text, *separators):
        return draw.choice([text.split(), str(text.split()), *(mark.join(text.upper().split()) for mark in separators)])

    row = {draw.choice(["begin", "beginWord", "Start", "from"]): word(begin),
           draw.choice(["target", "endWord", "Goal"]): word(target), "note": draw.choice(["=1+1", 7, None])}
    if words:
        row[draw.choice(["words", "wordList", "Bank"])] = listed(words, " ", ", ", ";")
    else:
        row |= draw.choice([{}, {"dictionary": "English-Common"}, {"words": "", "dictionary": "english"},
                            {"rules": "Change, add-remove"}, {"vocabulary": "School"}, {"rules": "no peeking"}])
    if longer and draw.random() < 0.6:
        clues = [f"Clue {rung}" for rung in longer.split()[1:-1]]
        row |= {draw.choice(["path", "Path"]): listed(longer, " ", " -> "),
                "clues": draw.choice([clues, " | ".join(clues)])}
    row["attempt"] = draw.choice(["cot dot dog", "hot", "bat", "<answer>cord card ward warm</answer>", ""])
    return dict(draw.sample(list(row.items()), len(row)))


@pytest.mark.parametrize("seed", range(40))
def test_a_messy_row_gives_the_same_result_everywhere(command, seed):
    row = messy_row(random.Random(seed))
    Path("row.jsonl").write_text(json.dumps(row) + "\n")
    with open("row.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([row.keys(), row.values()])

    def written(*arguments):
        tables = [json.loads(command(*arguments, name, "--format", "json")) for name in ("row.jsonl", "row.csv")]
        assert tables[0] == tables[1], row
        return tables[0][0]

    facts = "id,steps,ladders,difficulty,prompt"
    graded = written("grade", "--columns", facts + ",path")
    assert written("solve", "--columns", "steps")["steps"] == graded["steps"]
    marked = written("check", "--columns", ",".join(wl.Mark._fields))
    assert marked["steps"] == graded["steps"]
    [read] = wl.read("row.csv")
    for given in (row, read, wl.Puzzle(row), pickle.loads(pickle.dumps(read))):
        assert wl.check(given, row["attempt"]).to_dict() == marked, row
        for solution in (wl.solve(given), wl.solve_many([("a", "b", ["b"]), given])[1]):
            assert (solution.steps, str(solution.ladders)) == (graded["steps"], graded["ladders"]), row
        assert len(wl.ladders(given)) == int(graded["ladders"])
        for puzzle in (wl.grade(given), wl.grade_many([given])[0], read):
            assert [str(getattr(puzzle, name)) for name in facts.split(",")] == [
                str(graded[name]) for name in facts.split(",")], row
        assert wl.grade_many([given])[0].path == (graded["path"] or [])
        assert wl.verify([{**given, "steps": graded["steps"]}]) == []
        assert wl.worksheet([given]) == command("worksheet", "row.csv")
        assert wl.play([given]) == command("play", "row.jsonl")
    if graded["steps"]:
        for name in ("row.jsonl", "row.csv"):
            [composed] = wl.read(io.StringIO(command("compose", name, "--seed", "1")))
            [ours] = wl.compose([row], seed=1)
            assert (ours.path, ours.clues, ours.steps) == (composed.path, composed.clues, graded["steps"]), row


def test_a_list_under_another_name_is_still_the_list():
    row = json.loads((DATA / "reported/format-3/alias.jsonl").read_text())
    assert wl.solve_many([row])[0].steps == 0 and wl.check(row, row["attempt"]).reward == 0
    assert [one.steps for one in wl.solve_many([{"begin": "a", "target": "b", "words": ["b"]}, row])] == [1, 0]
    with pytest.raises(ValueError, match="looks like a word list"):
        wl.solve({"begin": "cat", "target": "dog", "candidates": ["cot", "dot"]})
    assert wl.solve({"begin": "cat", "target": "dog", "pool": ["cot", "dot"]}, map={"words": "pool"}).steps == 0


def test_a_blank_list_is_open_only_beside_a_dictionary():
    row = {"begin": "cold", "target": "warm", "words": "", "dictionary": "english"}
    assert wl.check(row, "cord card ward warm").reward == 1
    closed = wl.generate(count=1, seed=1)[0].to_dict()
    for lost in ({**closed, "words": None}, {name: cell for name, cell in closed.items() if name != "words"}):
        with pytest.raises(ValueError, match="words"):
            wl.check(lost, closed["path"])


def test_clues_from_a_csv_reader_are_a_list():
    rows = csv.DictReader(io.StringIO("begin,target,path,clues\ncat,dog,cat cot dot dog,A bed | A spot\n"))
    [puzzle] = wl.grade_many(rows)
    assert puzzle.clues == puzzle["clues"] == ["A bed", "A spot"]


def test_a_set_with_a_blank_end_is_read_and_composed():
    Path("set.csv").write_text("begin,target,difficulty\ncat,dog,\n,,hard\ncold,,\n")
    rows = wl.read("set.csv")
    assert [row.begin for row in rows] == ["cat", "", "cold"]
    with pytest.raises(ValueError, match="begin is empty"):
        rows[1].steps
    composed = wl.compose(rows, seed=1)
    assert composed[1].difficulty == "hard" and composed[2].path[0] == "cold" and wl.verify(composed) == []


def test_pickles_of_release_1_2_load():
    stored = pickle.loads((DATA / "format-3/python/results.pickle").read_bytes())
    for name, rows in stored["rows"].items():
        assert [puzzle.to_dict() for puzzle in stored[name]] == rows
        assert wl.verify(stored[name]) == []
        assert all(wl.check(puzzle, puzzle.path).reward == 1 for puzzle in stored[name] if puzzle.solved)
    assert stored["typed"][0].clues == ["A bed", "A spot"] and stored["korean"][0].rules == ["jamo"]
    assert wl.check(stored["own"][0], "cot cog dög").reward == 1 and "DÖG" in stored["dictionary"]
    assert stored["solution"] == wl.solve("cold", "warm") and stored["mark"].hint == "card"
    assert stored["unmet"].options == ["steps"]


def test_the_phrases_of_release_1_2_still_serve():
    said = subprocess.run(["wordladder", "worksheet", DATA / "format-3/week.csv", "--lang",
                           DATA / "format-3/pages/phrases.txt"], capture_output=True, text=True, check=True)
    assert 'lang="es"' in said.stdout


def test_grade_of_one_row_keeps_its_ladder_and_its_columns():
    row = {"begin": "cold", "target": "warm", "path": "cold cord word wore ware warm", "clues": "a|b|c|d", "note": "x"}
    assert wl.grade(row) == wl.grade_many([row])[0]
    assert (wl.grade(row).path[3], wl.grade(row)["note"]) == ("wore", "x")
