#include "tests/pipeline/reported.hpp"

namespace wordladder {
namespace {

TEST_CASE("marking a folder replaces no attempts, and skips none", "[check]") {
  const ReportedFiles files;
  const std::string check = "check class --puzzles set.csv ";
  files.leaves("class/paper.csv", 2, check + "--grid -o class/paper.csv", {"would be lost"});
  files.fails(2, "wordladder " + check + "-o class/marked.csv", {"another folder"});
  files.write("elsewhere.csv", "puzzle,blanks\n2,cot dot\n");
  files.leaves("elsewhere.csv", 2, check + "--grid -o elsewhere.csv", {"holds attempts"});
  files.output("for twice in 1 2; do wordladder " + check +
               "-o marked.csv; done; mkdir other; ln -s ../other class/link; ln -s . other/circle");
  files.write("other/Di", "puzzle,blanks\n2,cot dot\n");
  files.write("class/photo.jpg", "\xff\xd8\xff");
  const std::string players = "player\nCy\nDi\nAnn\nBo\n";
  for (const std::string grid : {"class/grid.csv", "class/grid.json", "class/grid.csv"})
    files.succeeds("wordladder check class --puzzles set.csv --grid -o " + grid, {"photo.jpg"});
  CHECK(files.output("wordladder " + check + "--grid --columns player") == players);
}

TEST_CASE("check numbers a book as the book does, and its key is right", "[check]") {
  const ReportedFiles files;
  const std::string check = "wordladder check --puzzles book-with-name.csv --book --columns verdict";
  CHECK(files.output(check, "player,puzzle,blanks\nAda,1,dave\nAda,2,cord card ward\n") ==
        "verdict\nshortest\nshortest\n");
  // A row that the book leaves out has no number in it.
  files.output("sed -i '2i cat,dog,cat dog,' book-with-name.csv");
  CHECK(files.output(check, "player,puzzle,blanks\nAda,2,cord card ward\n") == "verdict\nshortest\n");
  CHECK(files
            .fails(1, "wordladder worksheet book-with-name.csv --book | grep -o '[a-z]* → [a-z]*' | xargs",
                   {"cat to dog"})
            .output == "dove → davy cold → warm black → white\n");
}

TEST_CASE("a name is one player however its accents are stored", "[check]") {
  CHECK(ReportedFiles().output("wordladder check names.csv --puzzles set.csv --grid --columns player,total") ==
        "player,total\nZoë,2\nAnn,2\n");
}

}  // namespace
}  // namespace wordladder
