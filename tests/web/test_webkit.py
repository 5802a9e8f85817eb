"""Prints sheets with WebKit, which lays pages out differently from Chromium."""
import os
import subprocess
import sys
from pathlib import Path

import pytest

from driven import wordladder

PRINTER = Path(__file__).parents[1] / "support" / "print_in_webkit.py"


@pytest.mark.parametrize("options, paper", [
    ("", "na_letter"), ("", "iso_a4"), ("--paper letter", "na_letter"), ("--paper a4", "iso_a4"),
])
def test_each_page_takes_one_sheet_of_paper(tmp_path, monkeypatch, options, paper):
    monkeypatch.chdir(tmp_path)
    wordladder("generate --seed 1 --count 12 --words all --clued -o set.csv")
    wordladder(f"worksheet set.csv {options} -o sheet.html")
    plain = {"LC_ALL": "C.UTF-8", "GTK_PRINT_BACKENDS": "file", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    subprocess.run(["xvfb-run", "--auto-servernum", sys.executable, PRINTER, "sheet.html", paper, "sheet.pdf"],
                   env=os.environ | plain, check=True, timeout=120)
    printed = subprocess.check_output(["pdftotext", "sheet.pdf", "-"], text=True)
    assert printed.count("\f") == Path("sheet.html").read_text().count('<section class="page')
