#include "pipeline/commands/commands.hpp"
#include "pipeline/publish/pdf_printer.hpp"
#include "pipeline/publish/sheet.hpp"

namespace wordladder {
namespace {

constexpr const char* worksheet_usage = R"(usage: wordladder worksheet [FILE] [OPTIONS]

Makes pages to print, with an answer key on its own pages: one self-contained HTML file or, with
-o FILE.pdf, a PDF. A row's own path, clues, theme and date are printed.

examples:
  wordladder generate --count 12 --words all --length 4 --clued --sort | wordladder worksheet -o sheet.html
  wordladder worksheet puzzles.csv --title "Week 3" --hints 1 --no-answers -o sheet.html
  wordladder worksheet puzzles.csv --book --paper 6x9 --lang es -o book.html
)";

void run_worksheet(Session& session) {
  const Arguments& arguments = session.arguments();
  const bool as_pdf = output_ending(arguments) == "pdf";
  const std::string browser = as_pdf ? find_browser() : "";
  const auto paper = arguments.choice("paper", {"a4", "letter", "6x9"});
  SheetOptions options{.paper = paper || as_pdf ? papers[paper.value_or(0)] : a4_or_letter,
                       .per_page = arguments.number("per-page", 1, 60).value_or(0),
                       .hints = arguments.number("hints", 0, 1'000'000).value_or(0),
                       .answers = !arguments.has("no-answers"),
                       .large = arguments.has("large"),
                       .capitals = arguments.has("uppercase") ? &session.words().spelling() : nullptr,
                       .book = arguments.has("book")};
  PuzzleFile file = session.open_puzzles();
  std::vector<Entry> entries =
      read_set(file, UnlistedRungs::shown, [&](const Batch& batch) { session.console().account(batch); });
  const Phrases phrases(arguments.text("lang", std::string(language_of(entries))), session.words().options().list_at,
                        session.notifier());
  options.title = printable(arguments.text("title", phrases("title")));
  const std::string html = sheet_html(Sheet(std::move(entries), std::move(options), phrases));
  session.write(as_pdf ? print_to_pdf(browser, html) : html);
}

}  // namespace

Command worksheet_command() {
  const OptionGroup own{
      "Worksheet",
      {{"title", "TEXT", "the heading (default: Word ladders)"},
       language_option(),
       {"paper", "NAME", "a4, letter or 6x9 (default: pages that fit both A4 and Letter; a4 for a PDF)"},
       {"per-page", "N", "puzzles on a page (default: as many as fit)"},
       {"large", "", "larger boxes and text"},
       {"uppercase", "", "words in capitals"},
       {"book", "", "a title page, a section for each grade, page numbers, and keys at the back"},
       {"hints", "N", "fill in this many rungs of each ladder, always leaving one blank"},
       {"no-answers", "", "leave out the answer key"},
       vocabulary_option("show the shortest ladder within early, school, common or a list"),
       rules_option()}};
  return {"worksheet",
          "make a printable sheet or book with an answer key",
          worksheet_usage,
          {own, input_group(), words_group()},
          1,
          "puzzle",
          run_worksheet,
          "html htm pdf"};
}

}  // namespace wordladder
