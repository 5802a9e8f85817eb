#include <algorithm>

#include "solver/words/text.hpp"
#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a sheet keeps an author's ladder, and shows no offensive word of its own", "[publish]") {
  const Shell shell;
  const auto key = [&](const std::string& options) {
    return "wordladder worksheet --dict english " + options +
           R"( | sed -n '/page right key\|page left key/,$p' | sed -n '/class="rung/s/<[^>]*>//gp' | xargs)";
  };
  CHECK(shell.fails(0, key(""), {"longer than par"}, "begin,target,path\ncat,cot,cat bat bet pet pot cot\n").output ==
        "cat bat bet pet pot cot\n");
  CHECK(shell.fails(0, key("--uppercase"), {"replaced"}, "begin,target,path\ncat,cot,cat dog cot\n").output ==
        "CAT COT\n");
  shell.fails(1, key(""), {"line 2", "clues"}, "begin,target,path,clues\ncat,cot,cat dog cot,a pet\ncat,bat,,\n");
  for (const std::string before : {"", "wordladder grade | "}) {
    const Ran ran = shell.fails(0, before + key(""), {"blocked word"}, "begin,target\nhunt,cant\n");
    CHECK(split(ran.output, ' ').size() == 4);
  }
  shell.write("few.txt", "hat\nhot\ndot\n");
  CHECK(shell.fails(0, key("--vocabulary few.txt"), {"longer than par"}, "begin,target\ncat,dog\n").output ==
        "cat hat hot dot dog\n");
}

TEST_CASE("clues, themes, dates and rules are printed, as text, in any language", "[publish]") {
  const Shell shell;
  shell.write(
      "set.csv",
      "begin,target,rules,path,clues,theme,date\ncat,coast,change add-remove,cat coat coast,<b>&,<i>,31/1/2030\n");
  for (const char* command : {"worksheet", "play"}) {
    const std::string page =
        shell.output(std::string("wordladder ") + command + R"( set.csv | sed 's/value="[^"]*"//')");
    for (const char* part :
         {"&lt;b&gt;&amp;", "&lt;i&gt;", "Thursday 2030-01-31", "change one letter, or add or remove one letter"})
      CHECK(mentions(page, part));
  }
  CHECK(shell.output("wordladder worksheet set.csv | grep -o '<span></span>' | wc -l") == "4\n");
  CHECK(shell
            .output("for file in $SOURCE/pipeline/publish/phrases/*; do wordladder worksheet set.csv --dict english "
                    "--lang $(basename $file .txt) 2>&1 >page; done")
            .empty());
  shell.write("nl.txt", "title = <Woordladders>\r\n");
  CHECK(mentions(shell.fails(0, "wordladder worksheet set.csv --lang nl.txt", {"stay in English"}).output,
                 "<title>&lt;Woordladders&gt;"));
  shell.fails(2, "wordladder play", {"either way round"}, "begin,target,date\ncat,cot,1/2/2030\n");
}

TEST_CASE("each planned page is one page of the PDF, and a book points to its keys", "[print]") {
  const Shell shell;
  if (!shell.has("chromium pdftotext")) return;
  shell.output(
      "wordladder generate --count 24 --seed 1 --words all --clued --theme any -o set.csv; wordladder generate --count "
      "9 --seed 1 --dict korean --clued -o korean.csv");
  for (const std::string options :
       {"korean.csv --paper letter --large", "korean.csv --paper a4 --per-page 6", "set.csv --book --paper 6x9"}) {
    CHECK(shell.output("wordladder worksheet " + options + " -o a.pdf; pdfinfo a.pdf | sed -n 's/^Pages: *//p'") ==
          shell.output("wordladder worksheet " + options + " | grep -c '<section class=\"page'"));
  }
  CHECK(mentions(shell.output("pdfinfo a.pdf"), "432 x 648"));
  CHECK(shell.output("pdffonts a.pdf | tail -n +3 | awk '{ print $(NF - 4) }' | sort -u") == "yes\n");
  CHECK(mentions(
      shell.output(
          R"(page=$(pdftotext -f 3 -l 3 a.pdf - | sed -n 's/^Answers: page \([0-9]*\).*/\1/p'); pdftotext -f $page -l $page a.pdf -)"),
      "Answer key 1–"));
}

// A puzzle is whole if the page with its heading also has its last rung and the end of its word bank.
TEST_CASE("printed on A4 and Letter, no puzzle is split and the key has its own pages", "[print]") {
  const Shell shell;
  if (!shell.has("chromium pdftotext")) return;
  shell.output(
      "wordladder generate --count 14 --seed 3 --columns begin,target,words -o set.csv;"
      "wordladder generate --count 1 --seed 3 --steps 45 --columns begin,target,words | tail -1 >>set.csv; wordladder "
      "worksheet set.csv -o sheet.html");
  const std::string rows = shell.output("tail -n +2 set.csv");
  for (const std::string paper : {"A4", "Letter"}) {
    std::string text = shell.output("sed 's/@page {/& size: " + paper + R"(;/' sheet.html >sized.html
      chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update \
        --disable-sync $([[ $EUID == 0 ]] && echo --no-sandbox) --user-data-dir=profile --no-pdf-header-footer --print-to-pdf=sheet.pdf sized.html >&2
      pdftotext -raw sheet.pdf - | tr -d ' \n')");
    const auto pages = split(text, '\f');
    const auto key = std::ranges::find_if(pages, [](std::string_view page) { return page.starts_with("Answerkey"); });
    REQUIRE(key != pages.end());
    CHECK(key - pages.begin() <= 6);
    for (const std::string_view row : split(rows, '\n')) {
      const auto cells = split(row, ',');
      const std::string heading = std::string(cells[0]) + "→" + std::string(cells[1]);
      INFO(paper << ": " << heading);
      const auto page = std::find_if(pages.begin(), key, [&](std::string_view one) { return mentions(one, heading); });
      REQUIRE(page != key);
      auto words = split(cells[2], ' ');
      std::ranges::sort(words);
      std::string bank = "Wordbank" + joined(words);
      std::erase(bank, ' ');
      CHECK(mentions(*page, std::string(cells[1]) + bank));
    }
  }
}

}  // namespace
}  // namespace wordladder
