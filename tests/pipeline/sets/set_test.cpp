#include <wordladder/wordladder.hpp>

#include "tests/pipeline/reported.hpp"

namespace wordladder {
namespace {

TEST_CASE("dates are read in the order that makes them consecutive days", "[reading]") {
  const ReportedFiles files;
  const std::string days = " | grep -o '2030-0[0-9]-0[0-9]' | sort -u | xargs";
  CHECK(files.output("wordladder play week-from-excel.csv" + days) == "2030-01-01 2030-01-02 2030-01-03 2030-01-04\n");
  CHECK(files.output("wordladder play" + days, "begin,target,date\ncat,dog,1/3/2030\nwet,dry,2/3/2030\n") ==
        "2030-03-01 2030-03-02\n");
  files.fails(2, "wordladder play", {"either way round"}, "begin,target,date\ncat,dog,1/3/2030\nwet,dry,5/3/2030\n");
}

TEST_CASE("a page never shows another ladder in place of a typed one", "[publish]") {
  const Shell shell;
  const auto refused = [&](const std::string& row, std::string_view cause) {
    for (const std::string command : {"worksheet", "play"})
      shell.fails(1, "wordladder " + command, {"line 2", cause}, "begin,target,path\n" + row + "\ncold,warm,\n");
  };
  refused("cat,dog,cat cot dog", "cot to dog is not one step");
  refused("cat,dog,cat cot dot", "it ends at dot");
  refused("cat,dog,cat dat dot dog", "'dat' is not listed");
  refused("shin,suit,shin shit suit", "step 1");
  shell.succeeds("wordladder worksheet --vocabulary early", {"is kept"},
                 "begin,target,path\nhead,tail,head heal teal tell tall tail\n");
  shell.succeeds("wordladder grade | wordladder worksheet --vocabulary school", {"is kept"},
                 "begin,target,path\ncold,warm,cold wold word worm warm\n");
}

TEST_CASE("a set in memory gives what its file does", "[api]") {
  const Engine engine;
  const File file("mine", "From;To;Path;Clues;Note\nCAT;dog;cat bat bag bog dog;a | b | c;'=1\ncold;warm;;;\n");
  const Set set = engine.read(file);
  CHECK(engine.worksheet(set) == engine.worksheet(file));
  CHECK(engine.to_file(set, {.format = Format::jsonl}).text == engine.to_file(file, {.format = Format::jsonl}).text);
  CHECK((set[0].solution.path.size() == 5 && set[0].solution.steps == 3 && set[0].cells.at(0).second == "=1"));
}

}  // namespace
}  // namespace wordladder
