#include "solver/words/text.hpp"
#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

// Passes examples on as they are, where they can have their sandbox.
std::string example_filter() { return "sed 's/wordladder judge/&" + Shell().walls() + "/'"; }

// Every "sh" block runs, page by page. In a "console" block, the lines after each "$ " command are its exact output.
TEST_CASE("the manual's examples work", "[docs]") {
  if (!Shell().has("dot parallel python3 sqlite3 chromium")) return;
  const std::string pages = Shell().output("ls $SOURCE/README.md $SOURCE/docs/*.md");
  for (const std::string_view page : split(pages, '\n')) {
    const Shell shell;
    const std::string text = shell.output(example_filter() + " <'" + std::string(page) + "'");
    std::string_view fence;
    std::string script;
    std::string shown;
    for (const std::string_view line : split(text, '\n')) {
      if (line == "```" && fence == "```sh") shell.output(script);
      if (line == "```" && fence == "```console") CHECK(shell.run("set +e; " + script).output == shown);
      if (line == "```" && fence == "```python") shell.write("solution.py", script);
      if (line == "```" && fence == "```bash")
        shell.write(mentions(script, "apt-get") ? "setup.sh" : "run_autograder", script);
      if (line.starts_with("```")) {
        fence = line;
        script.clear();
        shown.clear();
      } else if (fence == "```console") {
        (line.starts_with("$ ") ? script.append(line.substr(2)) : shown.append(line)).push_back('\n');
      } else {
        script.append(line).push_back('\n');
      }
    }
  }
}

TEST_CASE("Gradescope's setup fails if a language is too old", "[docs]") {
  const Shell shell;
  // Stand-ins for all that it runs, so that it installs nothing.
  shell.output(
      R"(sed -n '/^set -euo pipefail/,/^```/p' $SOURCE/docs/grading-programs.md | sed '$d; s|/opt/languages|$PWD/none|' >setup.sh
    mkdir bin; stub() { printf '#!/bin/sh\necho "%s"\n' "$2" >bin/$1; chmod +x bin/$1; }
    stub apt-get; stub micromamba; stub wordladder; stub python3 'Python 3.14.1'; stub node v24.2.0; stub javac 'javac 25.0.1'; stub c++ 'c++ (gcc 15.2.0-7) 15.2.0')");
  const std::string setup = "PATH=$PWD/bin:$PATH bash setup.sh";
  shell.output(setup);
  shell.fails(1, "sed -i s/v24.2.0/v12.22.9/ bin/node; " + setup, {"node is 12.22.9, but must be 24"});
  shell.fails(1, "sed -i s/3.14.1/3.9.2/ bin/python3; " + setup, {"python3 is 3.9.2"});
}

TEST_CASE("the examples in each command's help work", "[docs]") {
  const Shell shell;
  if (!shell.has("dot python3")) return;
  shell.write("pairs.csv", "begin,target\ncold,warm\n");
  shell.write("attempts.csv", "begin,target,attempt\ncold,warm,cord\n");
  shell.output(
      "wordladder generate --count 100 --seed 1 --columns id,path | sed 1s/path/attempt/ >results.csv; mkdir "
      "downloads; cp results.csv downloads/Ada.csv");
  shell.write("words.txt", "cold\nwarm\n");
  shell.write("cases.jsonl", R"({"begin":"a","target":"b","words":["b"],"answer":2})");
  shell.output(
      R"(cp $DATA/solutions/right.py solution.py; mkdir class; cp solution.py class; cp $SOURCE/judge/resources/breadth_first.py a.out; chmod +x a.out
    wordladder generate --count 7 --seed 1 --words all --clued -o year.csv
    commands=$(wordladder --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p'); grep -qx compose <<<"$commands"
    for c in $commands; do wordladder $c --help; done |
      grep -E '^  (printf .*)?wordladder' | )" +
      example_filter() + " >examples; test -s examples; bash -e -o pipefail examples");
}

}  // namespace
}  // namespace wordladder
