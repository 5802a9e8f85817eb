"""Drives build/wordladder.html in Chromium, with wordladder on PATH to compare it with."""
import json
import re
import subprocess
import time
from base64 import b64decode
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from driven import Browser, rows_of, wait_for, wordladder

PAGE = Path(__file__).parents[2] / "build" / "wordladder.html"
EVERYTHING = Keys.CONTROL + "a" + Keys.NULL


class Teacher(Browser):
    tab = "make"

    def start(self, query=""):
        self.tab = "make"
        self.get(PAGE.as_uri() + query)
        self.wait()

    def wait(self):
        """Until typing has been noticed, and the work is done."""
        time.sleep(0.5)
        wait_for(lambda: self.part(self.tab).get_attribute("aria-busy") != "true", 120)

    def go_to(self, tab):
        self.tab = tab
        self.click(f"{tab}-link")
        self.wait()

    def control(self, name):
        self.execute_script("for (const one of document.querySelectorAll('main details')) one.open = true")
        return self.all(f"#{self.tab} [name='{name}']")[0]

    def choose(self, **choices):
        for name, value in choices.items():
            control = self.control(name.strip("_").replace("_", "-"))
            if isinstance(value, bool):
                assert control.is_selected() != value
                control.click()
            elif control.tag_name == "select":
                Select(control).select_by_value(value)
                self.wait()
            elif control.get_attribute("type") == "date":
                self.execute_script("arguments[0].value = arguments[1]; "
                                    "arguments[0].dispatchEvent(new Event('input', {bubbles: true}))", control, value)
            else:
                control.send_keys(EVERYTHING, str(value))
        self.wait()

    def press(self, selector, index=0):
        self.all(selector)[index].click()
        self.wait()

    def type_over(self, selector, index, text):
        self.all(selector)[index].send_keys(EVERYTHING, text or Keys.DELETE, Keys.ENTER)
        self.wait()

    def drop(self, chooser, files):
        for name, contents in files.items():
            Path(name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        self.part(chooser).send_keys("\n".join(str(Path(name).resolve()) for name in files))
        self.wait()

    def ladders(self):
        return [field.get_attribute("value") for field in self.all("#puzzles .ladder")]

    def on_sheet(self):
        return self.execute_script("return preview.contentDocument.body.innerText")

    def said(self, kind):
        return self.all(f"#{self.tab} .desk .{kind}")[0].text

    def table(self, name):
        return [[cell.text for cell in row.find_elements("css selector", "th, td")] for row in self.all(f"#{name} tr")]

    def printed(self):
        printed = self.execute_cdp_cmd("Page.printToPDF", {"preferCSSPageSize": True})
        Path("printed.pdf").write_bytes(b64decode(printed["data"]))
        return subprocess.run(["pdftotext", "printed.pdf", "-"], check=True, text=True, stdout=subprocess.PIPE).stdout


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with Teacher(tmp_path_factory.mktemp("browser")) as started:
        yield started


@pytest.fixture
def teacher(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    browser.resize(1280, 900)
    browser.start()
    yield browser
    browser.execute_script("localStorage.clear()")
    browser.get("about:blank")
    assert not browser.errors()


def test_it_is_one_small_file_that_opens_on_a_sheet(teacher):
    assert PAGE.stat().st_size < 4_000_000
    assert len(teacher.ladders()) == 6 and "Answer key" in teacher.on_sheet()
    assert teacher.execute_script("return performance.getEntriesByType('resource').map((one) => one.name)") == []
    assert "default-src 'none'" in teacher.all("meta[http-equiv]")[0].get_attribute("content")


def test_an_old_browser_gets_a_plain_message(teacher):
    assert not teacher.all("#too-old")
    aged = teacher.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": "delete DecompressionStream"})
    try:
        teacher.refresh()
        assert "too old" in teacher.part("too-old").text and not teacher.part("app").is_displayed()
    finally:
        teacher.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", aged)


@pytest.mark.parametrize("width", [768, 1280])
def test_the_preview_fits_its_frame_and_ends_with_its_last_page(teacher, width):
    teacher.resize(width, 900)
    teacher.wait()
    frame, last_page = teacher.execute_script("""
        const shown = preview.contentDocument;
        const { clientWidth, clientHeight, scrollWidth, scrollHeight } = shown.documentElement;
        return [{ clientWidth, clientHeight, scrollWidth, scrollHeight },
                [...shown.querySelectorAll(".page")].pop().getBoundingClientRect()];""")
    assert frame["scrollWidth"] <= frame["clientWidth"] + 1 and last_page["width"] > 0.7 * frame["clientWidth"]
    assert frame["scrollHeight"] < max(last_page["bottom"], frame["clientHeight"]) + 50


@pytest.mark.parametrize("choices", [
    {},
    {"vocabulary": "early", "include": "Week 3's\n1. rain\n2. boat(s) -- $(sleep)", "add_remove": True,
     "title": "-it's \"B\""},
    {"vocabulary": "common", "dict": "british", "count": 100, "book": True, "paper": "6x9", "seed": 2 ** 40},
    {"dict": "korean", "difficulty": "medium", "guide": True},
    {"words": "30-50", "clued": False, "theme": "", "unsolvable": "0.25", "count": 40, "anagram": True},
    {"vocabulary": "common", "count": 365, "from_": "2030-01-01", "week": "easy,easy,medium,medium,hard,hard,medium"},
    {"own_theme": "cat dog pig cow hen rat", "count": 2, "clues": "cot, Mine", "blocklist": "dot",
     "exclude": "cat,pig"},
])
def test_its_commands_make_the_same_set_and_sheet(teacher, choices):
    teacher.choose(**choices)
    assert teacher.said("trouble") == ""
    commands = teacher.part("command").get_attribute("textContent")
    assert all(str(value) in commands for value in choices.values()
               if value is not True and value and "'" not in str(value))
    subprocess.run(["sh", "-e"], input=commands, text=True, check=True)
    [native] = Path().glob("*.csv")
    assert teacher.download("save-set").read_text(encoding="utf-8-sig") == native.read_text()
    assert teacher.execute_script("""
        const native = new DOMParser().parseFromString(arguments[0], "text/html");
        return native.body.innerHTML === printed.innerHTML""", Path("sheet.html").read_text())


def test_a_sheet_is_edited_and_survives_a_reload(teacher):
    first = teacher.ladders()
    teacher.click("edit-button")
    seen = {first[1]}
    for _ in range(3):
        teacher.press("#puzzles .swap", 1)
        seen.add(teacher.ladders()[1])
    assert len(seen) == 4 and teacher.ladders()[:1] + teacher.ladders()[2:] == first[:1] + first[2:]
    teacher.type_over("#puzzles .ladder", 0, "Cat, DOG")
    assert re.fullmatch("cat .+ dog", teacher.ladders()[0])
    teacher.type_over("#puzzles .ladder", 0, "cat → bat → bag → bog → dog")
    teacher.press("#puzzles summary")
    teacher.type_over("#puzzles .clue", 0, "=<b>Mine</b>")
    teacher.type_over("#puzzles .ladder", 0, "cat bat bag big dig dog")
    assert "=<b>Mine</b>" in teacher.on_sheet()
    teacher.type_over("#puzzles .ladder", 0, "cat dig dog")
    assert teacher.said("trouble").startswith("Puzzle 1: ") and "=<b>Mine</b>" in teacher.on_sheet()
    teacher.press("#puzzles .down")
    teacher.press("#puzzles .remove", 5)
    teacher.press("#add")
    edited = teacher.ladders()
    assert edited[1] == "cat bat bag big dig dog" and len(edited) == 6 and len(set(edited)) == 6

    teacher.start()
    assert teacher.ladders() == edited
    teacher.choose(title="Week 3")
    assert teacher.ladders() == edited and "Week 3" in teacher.on_sheet()
    teacher.choose(count=4)
    assert "Undo" in teacher.said("notices")
    teacher.press("#undo")
    assert teacher.ladders() == edited and teacher.control("count").get_attribute("value") == "6"
    saved = teacher.download("save-set")
    assert saved.name == "Week-3.csv" and "'=<b>Mine</b>" in saved.read_text()
    wordladder(["verify", saved])
    teacher.press("#another")
    teacher.drop("set-file", {"again.csv": saved.read_bytes()})
    assert teacher.ladders() == edited and "\n=<b>Mine</b>" in teacher.on_sheet()


def test_a_refusal_loses_neither_the_choices_nor_the_edits(teacher):
    teacher.choose(include="because beautiful", title="Week 9")
    assert "fit no ladder" in teacher.said("trouble") and "Week 9" in teacher.on_sheet()
    teacher.click("edit-button")
    teacher.type_over("#puzzles .ladder", 0, "cat to dog")
    edited = teacher.ladders()
    teacher.start()
    assert teacher.ladders() == edited and teacher.part("lags").is_displayed()
    assert teacher.control("include").get_attribute("value") == "because beautiful"
    teacher.press("#undo")
    assert teacher.ladders() == edited and not teacher.part("lags").is_displayed()
    teacher.choose(include="a) rain b) boat c) night", steps="3 to 5")
    assert teacher.all(".notices .warning")[0].text.startswith("These words fit no ladder here: night.")


def test_undo_takes_back_a_refused_edit_first_and_redo_outlives_a_reload(teacher):
    teacher.click("edit-button")
    first = teacher.ladders()
    teacher.type_over("#puzzles .ladder", 0, "cat cot dot dog")
    edited = teacher.ladders()
    teacher.type_over("#puzzles .ladder", 1, "cold wram")
    teacher.press("#undo")
    assert teacher.ladders() == edited and not teacher.said("trouble") and not teacher.part("redo").is_enabled()
    teacher.press("#undo")
    assert teacher.ladders() == first
    teacher.start()
    teacher.press("#redo")
    assert teacher.ladders() == edited and not teacher.part("redo").is_enabled()
    teacher.press("#undo")
    teacher.choose(title="Another way")
    assert not teacher.part("redo").is_enabled()


def test_haste_loses_nothing(teacher):
    teacher.execute_script("window.print = () => window.printedTitle = document.title")
    teacher.control("title").send_keys("Week 7")
    teacher.press("#print")
    assert teacher.execute_script("return printedTitle") == "Week 7"
    teacher.click("edit-button")
    ActionChains(teacher).double_click(teacher.all("#puzzles .remove")[0]).perform()
    teacher.wait()
    assert len(teacher.ladders()) == 5
    teacher.all("#puzzles .clue")[0].send_keys(EVERYTHING, "Half a clu")
    teacher.start()
    assert "Half a clu" in teacher.on_sheet()


def test_a_title_does_not_revive_a_request_that_would_replace_edited_puzzles(teacher):
    teacher.click("edit-button")
    teacher.type_over("#puzzles .ladder", 0, "cat cot dot dog")
    edited = teacher.ladders()
    # As a cancelled request leaves them.
    teacher.execute_script("const item = 'wordladder app choices';"
                           "localStorage[item] = JSON.stringify({ ...JSON.parse(localStorage[item]), count: '9' })")
    teacher.start()
    teacher.choose(title="Week 8")
    assert teacher.ladders() == edited and "Week 8" in teacher.on_sheet() and teacher.part("lags").is_displayed()
    teacher.choose(count=8)
    assert len(teacher.ladders()) == 8


def test_work_that_release_1_2_stored_opens(teacher):
    stored = json.loads((Path(__file__).parents[1] / "data/format-3/app/storage.json").read_text("utf-8"))
    teacher.execute_script("Object.assign(localStorage, arguments[0])", stored)
    teacher.start()
    ladders = ["cat bat bag bog dog", "half hall hill till tile time", "heir hear rear roar roam room loom"]
    assert teacher.ladders() == ladders and "My own clue" in teacher.on_sheet() and "Week 5" in teacher.on_sheet()
    teacher.press("#undo")
    assert teacher.ladders()[0] == ladders[0] and teacher.ladders()[1] != ladders[1]


def test_a_slip_in_a_ladder_is_named_and_not_printed(teacher):
    teacher.click("edit-button")
    teacher.execute_script("window.prints = 0; window.print = () => ++prints")
    for typed, said in [("cold wram", "“wram” is not in"), ("cat cot dog", "“cot” to “dog”"), ("xqz dog", "No ladder")]:
        teacher.type_over("#puzzles .ladder", 0, typed)
        assert said in teacher.said("trouble") and teacher.all("#puzzles .ladder[aria-invalid]")
    teacher.type_over("#puzzles .ladder", 0, "raim boat")
    assert "check its spelling" in teacher.said("warning")
    teacher.all("#puzzles .ladder")[0].send_keys(EVERYTHING, "cat cot dot dgo")
    teacher.execute_script("document.activeElement.blur(); document.getElementById('print').click()")
    teacher.wait()
    assert teacher.execute_script("return prints") == 0 and "dgo" in teacher.said("trouble")
    teacher.press("#print")
    assert teacher.execute_script("return prints") == 1


def test_a_saved_sheet_is_edited_in_a_spreadsheet_and_keeps_its_spelling_words(teacher):
    words = {"rain", "boat", "play", "tree", "road", "moon"}
    teacher.choose(include=" ".join(sorted(words)))
    saved = teacher.download("save-set").read_text()
    teacher.drop("set-file", {"mine.csv": re.sub(r"\n(\w+),\w+,\w+,", r"\n\1,cold,warm,", saved, count=1)})
    assert re.fullmatch("cold .+ warm", teacher.ladders()[0]) and "cold" in teacher.on_sheet().lower()
    teacher.press("#puzzles .swap", 1)
    assert words & set(teacher.ladders()[1].split())


def test_only_the_sheet_or_book_is_printed(teacher):
    printed = teacher.printed()
    assert "Answer key" in printed and "Undo" not in printed
    teacher.choose(book=True, paper="6x9")
    assert teacher.printed().count("\f") == len(teacher.all("#printed .page"))
    assert "432 x 648" in subprocess.run(["pdfinfo", "printed.pdf"], text=True, stdout=subprocess.PIPE).stdout


def test_korean_goes_to_excel_and_comes_back(teacher):
    teacher.start("?lang=ko")
    teacher.choose(dict="korean")
    assert teacher.part("print").text == "인쇄" and "낱말 사다리" in teacher.on_sheet()
    ladders = teacher.ladders()
    saved = teacher.download("save-set").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf") and b"\r\n" in saved
    teacher.choose(dict="english")
    teacher.drop("set-file", {"excel.csv": saved.decode("utf-8-sig").encode("cp949", "replace")})
    assert teacher.control("encoding").get_attribute("aria-invalid") == "true"
    teacher.choose(encoding="cp949")
    assert teacher.ladders() == ladders


def test_a_request_that_cannot_be_met_points_at_a_control(teacher):
    before = teacher.ladders()
    teacher.choose(theme="farm animals", count=200)
    assert not re.search("--|`|\x01", teacher.said("trouble")) and "How many" in teacher.said("trouble")
    teacher.press(".trouble .pointer")
    assert teacher.switch_to.active_element.get_attribute("aria-invalid") == "true"
    teacher.press(".settle")
    assert teacher.said("trouble") == "" and "Farm animals" in teacher.on_sheet()
    teacher.choose(count=1001)
    assert "command line" in teacher.said("trouble")
    teacher.choose(theme="any", count=6)
    assert (teacher.said("trouble"), teacher.ladders()) == ("", before)


def test_long_work_shows_progress_and_can_be_cancelled(teacher):
    teacher.go_to("solve")
    Path("slow.csv").write_text("begin,target,rules\n" + "cold,warmth,change add-remove anagram\n" * 200_000)
    teacher.part("solve-file").send_keys(str(Path("slow.csv").resolve()))
    wait_for(lambda: "done" in teacher.said("progress"))
    teacher.press("#solve .cancel")
    assert "Stopped" in teacher.said("trouble")
    teacher.drop("solve-file", {"quick.csv": "cat,dog\n"})
    assert teacher.table("chart")[0][:2] == ["easy", "1"]


def test_a_file_is_solved_and_each_bad_row_is_explained(teacher):
    teacher.go_to("solve")
    table = wordladder("generate --count 300 --seed 1 --columns begin,target,words") + "<i>,dog,cot\n" * 25
    teacher.drop("solve-file", {"batch.csv": table})
    native = subprocess.run(["wordladder", "grade", "batch.csv", "--excel"], stdout=subprocess.PIPE).stdout
    grades = [row["difficulty"] for row in rows_of(native.decode())]
    assert [row[:2] for row in teacher.table("chart")[:4]] == [
        [grade, str(grades.count(grade))] for grade in ["easy", "medium", "hard", "expert"]]
    faults = [item.get_attribute("textContent") for item in teacher.all("#bad-rows li")]
    assert len(faults) == 25 and "line 326" in faults[-1] and "<i>" in faults[-1]
    assert teacher.download("save-graded").read_bytes() == native
    teacher.drop("solve-file", {"big.csv": "cat,dog\n" * 1_300_000})
    assert "wordladder grade" in teacher.said("trouble")


def test_the_game_is_played_and_the_class_is_marked(teacher):
    ladder = teacher.ladders()[0].split()
    teacher.get(teacher.download("save-game").as_uri())
    teacher.part("player").send_keys("<Ann>", Keys.ENTER)
    teacher.part("word").send_keys(*[word + Keys.ENTER for word in ladder[1:]])
    results = teacher.download("download")
    teacher.start()
    teacher.go_to("mark")
    teacher.drop("mark-files", {results.name: results.read_text(), "essay.txt": "My holiday\n"})
    teacher.drop("mark-files", {"paper.csv": f"name,puzzle,blanks\nBo,1,{ladder[1]}\n"})
    assert [[row[0], row[1], row[-1]] for row in teacher.table("grid")] == [
        ["Player", f"1 {ladder[0]}-{ladder[-1]}", "Total"], ["<Ann>", "1", "1"], ["Bo", "0", "0"]]
    assert "essay.txt" in teacher.part("unmarked").text
    assert "<Ann>,1" in teacher.download("save-grid").read_text()
    for name in ["Cy", "Di"]:
        teacher.drop("mark-files", {"results.csv": f"name,puzzle,blanks\n{name},1,{ladder[1]}\n"})
    assert {"Cy", "Di"} < {row[0] for row in teacher.table("grid")}


def test_two_words_show_their_ladders_and_the_search(teacher):
    teacher.go_to("explore")
    drawn = {word.text for word in teacher.all("#drawing text")}
    assert drawn == set(wordladder("ladder cold warm --all").split())
    teacher.part("level").send_keys(Keys.HOME, Keys.RIGHT)
    assert [level.is_displayed() for level in teacher.all("#levels li")] == [True, True, False, False, False]
    teacher.choose(begin="hunt", target="cant" + Keys.ENTER)
    assert "•••" in teacher.part("drawing").text and "cunt" not in teacher.page_source.split("<template")[0]
    teacher.choose(target="zzzz" + Keys.ENTER)
    assert "is not in english" in teacher.part("explored-summary").text


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_control_has_a_label_and_a_tablet_needs_no_sideways_scrolling(teacher, language):
    teacher.resize(768, 1024)
    teacher.start(f"?lang={language}")
    teacher.click("edit-button")
    teacher.press("#puzzles summary")
    assert teacher.execute_script("""
        const controls = "button, a, summary, option, input:not([hidden]), select, textarea, iframe";
        return [...document.querySelectorAll(controls)]
          .filter((one) => !(one.ariaLabel || one.labels?.[0]?.firstChild.textContent ||
                             (!one.labels?.length && one.textContent)))
          .map((one) => one.outerHTML)""") == []
    for tab in ["solve", "mark", "explore", "make"]:
        teacher.go_to(tab)
        assert teacher.execute_script("return document.documentElement.scrollWidth") <= 768
