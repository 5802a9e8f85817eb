"""Prints a page to a PDF with Safari's engine, whose WebDriver cannot print. It needs a display.

usage: print_in_webkit.py PAGE.html PAPER OUTPUT.pdf, where PAPER is a GTK name such as iso_a4
"""
import importlib
import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
Gtk, WebKit2 = (importlib.import_module(f"gi.repository.{name}") for name in ("Gtk", "WebKit2"))
page, paper, output = sys.argv[1:]

view = WebKit2.WebView()
window = Gtk.OffscreenWindow(child=view)
window.show_all()

settings = Gtk.PrintSettings()
settings.set_printer("Print to File")
settings.set("output-file-format", "pdf")
settings.set("output-uri", Path(output).resolve().as_uri())
setup = Gtk.PageSetup()
setup.set_paper_size_and_default_margins(Gtk.PaperSize.new(paper))
printing = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
printing.connect("finished", Gtk.main_quit)

view.connect("load-changed", lambda _, event: event == WebKit2.LoadEvent.FINISHED and printing.print_())
view.load_uri(Path(page).resolve().as_uri())
Gtk.main()
