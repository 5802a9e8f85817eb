#include "pipeline/word_lists/word_list.hpp"

#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("a word list reads the same however it was saved", "[reading]") {
  for (const char* text : {"word\ncat\ncot\n",
                           "['cat', 'cot']",
                           "cat: 5\ncot: 4\n",
                           "level,vocab,total\nA1,cat,5\nA2,cot,4\n",
                           R"({"data":{"words":{"cat":5,"cot":4}}})",
                           R"({"word":{"0":"cat","1":"cot"}})",
                           R"({"3":["cat"],"4":["cot"]})",
                           "{\"word\":\"cat\"}\n{\"word\":\"cot\"}\n",
                           "Animals\n\ncat\ncot\nice cream\ne-mail\n",
                           "cat # pet\r\n\"cot\",\r\n",
                           "cat, cot",
                           "```json\n// mine\n{\"words\":[\"cat\",\"cot\"]}\n```\n",
                           "1\tcat\t90\n2\tcot\t80\n",
                           "  90 cat\n  80 cot\n",
                           "word count\ncat 2\ncot 1\n",
                           "My list\ncat 2\ncot 1\n",
                           "2\ncat\ncot/S\n",
                           "gloss;Word\npet;cat\nbed;cot\n",
                           R"([{"word":"cat","count":2},["cot",1]])",
                           R"({"by":["me"],"words":["cat","cot"]})",
                           R"({"words":{"pets":["cat"],"beds":["cot"]}})",
                           R"({"c":["cat"],"d":["cot"]})",
                           R"([{"term":"1","word":"cat"},{"word":"cot","term":"2"}])",
                           "const words = [\n  'cat', 'cot'\n];\nexport default words;\n",
                           "words = (\"cat\", \"cot\")\n",
                           "words = [\n  'cat', 'cot', '',\n]\n",
                           "word,count\ncat,2\ncot,1\nTotal,3\n",
                           "cat st:cat\ncot po:noun is:singular\n",
                           "2\ncat st:feline\ncot/S\tpo:noun\n",
                           "1\tcat\t1/2/24\n2\tcot\t1/3/24\n",
                           "word\tadded\ncat\t1/2/24\ncot\t1/3/24\n",
                           "cat;purrs, naps\ncot;bed, crib\n",
                           ";word\n;cat\n1;cot\n",
                           "colour,word\n#f00,cat\n# not yet, dog\n%1,cot\n",
                           "word;clue\ncat;\"one\ntwo\"\ncot;the # sign\n",
                           "English word frequency list\ncat 2\ncot 1\n"}) {
    INFO(text);
    std::vector<std::string> words;
    read_word_list({"words", text}, ListKind::dictionary, {},
                   [&](const ListEntry& entry) { words.emplace_back(entry.cells(ListColumn::word)); });
    CHECK(joined(words) == "cat cot");
  }
}

TEST_CASE("counts are found beside the words, and ranks are not taken for them", "[reading]") {
  const auto first_count = [&](const char* text) {
    std::vector<double> counts;
    read_word_list({"words", text}, ListKind::dictionary, {},
                   [&](const ListEntry& entry) { counts.push_back(entry.count); });
    return counts.at(0);
  };
  CHECK(first_count("word,word_freq\ncat,9\ncot,8\n") == 9);
  CHECK(first_count("cat;1.500.900\ncot;900\n") == 1'500'900);
  CHECK(first_count("cat;37,5\ncot;2\n") == 37.5);
  CHECK(first_count("cat,300,3\ncot,200,3\n") == 300);
  CHECK(first_count("cat;1.500\ncot;900\n") == 1500);
  CHECK(first_count("word;count\ncat;1 500\ncot;900\n") == 1500);
  CHECK(first_count("cat;1.500\ncot;0.25\n") == 1.5);
  CHECK(first_count(R"({"cat":1.500})") == 1.5);
  CHECK(first_count("cat;1\ncot;3\n") == 0);
}

TEST_CASE("the lists that were once misread give their words", "[reading]") {
  const Shell shell;
  const auto lengths = [&](const std::string& file) {
    return shell.output("wordladder dict $DATA/reported/" + file +
                        " --columns length,words,edges | tail -n +2 | xargs");
  };
  for (const char* file : {"dict-clues.csv", "dict-dated.tsv", "dict-levels.csv"}) CHECK(lengths(file) == "4,2,1\n");
  CHECK(lengths("dict-groups.json") == "3,4,3 4,5,4\n");
  CHECK(lengths("dict-array.js") == "3,4,3\n");
  shell.succeeds("wordladder dict $DATA/reported/dict-marks.dat", {"most of the list is unread", "'stare*4'"});
  shell.fails(2, "wordladder dict -", {"head the right column 'word'"}, "n,cat,5\nn,cot,4\n");
  shell.fails(2, "wordladder dict -", {"lines 2-3"}, "word,clue\ncat,\"pet\ncot,\"bed\"\n");
}

TEST_CASE("a set opens over a list that is now read otherwise", "[reading]") {
  const Shell shell;
  const std::string stored = "begin,target,dictionary,steps\ncold,cord,dict-clues.csv@0123456789abcdef,1\n";
  const std::string verify = "wordladder verify --dict $DATA/reported/dict-clues.csv";
  shell.fails(2, verify, {"--accept-dict"}, stored);
  shell.succeeds(verify + " --accept-dict", {"0 wrong"}, stored);
}

TEST_CASE("a dictionary cell is never silently passed over", "[reading]") {
  const Shell shell;
  const auto steps = [&](int exit_code, const std::string& name, std::initializer_list<std::string_view> phrases) {
    return shell
        .fails(exit_code, "wordladder solve --columns steps", phrases, "begin,target,dictionary\ncold,cole," + name)
        .output;
  };
  CHECK(steps(0, "English", {}) == "steps\n1\n");
  for (const char* name : {"English-Common", "english common", "x@A170D9EBADC8CEC5"})
    CHECK(steps(0, name, {}) == "steps\n0\n");
  steps(1, "english-comon", {"did you mean english-common"});
  steps(0, "sowpods", {"not built in"});
}

}  // namespace
}  // namespace wordladder
