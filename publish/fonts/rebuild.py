"""Cuts the fonts of the printed pages down to Latin, from Debian's fonts-sil-andika and fonts-vollkorn.

usage: /usr/bin/python3 rebuild.py, with python3-fonttools and python3-brotli
"""
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

DEBIAN = Path("/usr/share/fonts/truetype")

# pdf_printer.cpp takes it that these need no font of the system's.
CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x2010, 0x2028), 0x2190, 0x2192]

# The licence reserves the name Andika for the whole font, so each cut has a name of its own.
CUTS = [("andika/Andika-Regular.ttf", "Ladder Text", "Regular", "text.woff2"),
        ("andika/Andika-Bold.ttf", "Ladder Text", "Bold", "text-bold.woff2"),
        ("vollkorn/Vollkorn-SemiBold.ttf", "Ladder Display", "Regular", "display.woff2")]
COPYRIGHT, FAMILY, STYLE, UNIQUE_NAME, FULL_NAME, POSTSCRIPT_NAME, LICENCE_ADDRESS = 0, 1, 2, 3, 4, 6, 14


def cut(source: str, family: str, style: str, file: str) -> None:
    font = TTFont(DEBIAN / source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern", "lnum"],
                                             name_IDs=[COPYRIGHT, LICENCE_ADDRESS]))
    cutter.populate(unicodes=CHARACTERS)
    cutter.subset(font)
    short = f"{family.replace(' ', '')}-{style}"
    names = {FAMILY: family, STYLE: style, UNIQUE_NAME: short, FULL_NAME: f"{family} {style}", POSTSCRIPT_NAME: short}
    for number, name in names.items():
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)
    font.flavor = "woff2"
    font.save(Path(__file__).with_name(file))


for each in CUTS:
    cut(*each)
