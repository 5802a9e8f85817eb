#include "generator/mistakes/advice.hpp"

#include <algorithm>
#include <array>

namespace wordladder::mistakes {
namespace {

constexpr auto all_advice = std::to_array<Advice>({
    {"unreachable", "goes wrong when there is no ladder",
     "When the target cannot be reached, does your search run out of words, or meet the same ones again? What do you "
     "return then?"},
    {"isolated", "goes wrong when begin has no neighbour", "What happens when not even a first step is possible?"},
    {"chain-unreachable", "gives a depth or a count when a long search finds nothing",
     "What do you return after the loop ends?"},
    {"target-missing", "steps onto a target that is not in the list", "Must the last word of a ladder be listed too?"},
    {"one-step-missing", "answers 1 for ends one letter apart, though the target is not listed",
     "Must the last word of a ladder be listed too?"},
    {"count-nodes", "counts the words that it visits, and not the steps to the target",
     "When does your counter go up? Should a dead end change the answer?"},
    {"count-neighbours", "adds a step for each neighbour of a word, where all of them are one step further",
     "How many steps from begin is a word's first neighbour? And its second?"},
    {"clique", "walks every possible path, which takes too long when many words are neighbours",
     "How many times can your search come to the same word? Is a later visit ever of use?"},
    {"clique-unreachable",
     "walks every possible path until it has found a ladder, and so takes too long when there is none",
     "How many times can your search come to the same word? Is a later visit ever of use?"},
    {"cubes", "lets one word into its queue many times",
     "At what moment does a word count as visited? What can happen just before that?"},
    {"chain50", "cannot follow a ladder through the whole list",
     "How long can an answer be? What stands for 'no answer yet'?"},
    {"revisits", "visits the same words again and again",
     "What keeps your search from going back to where it has been?"},
    {"two-ended", "searches from both ends, and stops at the first meeting while a level is only half done",
     "When the two sides meet, could a word that is still in a queue meet the other side sooner?"},
    {"all-pairs", "compares each word with every other, which takes too long on thousands of words",
     "How much work does it take to find one word's neighbours? Can you find them without going through the list?"},
    {"dfs-first", "follows one route to its end, and keeps the first ladder that it finds",
     "Is the first ladder that you find always a shortest one? In what order do you try the words?"},
    {"dfs-shared", "follows one route to its end, and lets a long route use up words that a shorter one needs",
     "When you give up a route, what becomes of the words that you marked on it?"},
    {"dfs-stack", "goes on from the newest word that it has found, and so goes deep before it goes wide",
     "Of the words that are waiting, which do you take next? Which should it be?"},
    {"last-result", "keeps the last ladder that it finds, and not the shortest",
     "What happens to your answer when the target is reached a second time?"},
    {"multiset", "compares which letters two words have, and not which stands in each place",
     "Try your test for 'one letter apart' on `tea` and `eat`, on `tea` and `ear`, and on `bob` and `boo`."},
    {"repeated-letters", "treats all copies of a letter alike",
     "Try your test for 'one letter apart' on `bob` and `bot`, and on `bob` and `tot`."},
    {"swapped-letters", "takes two changed letters for one step",
     "Try your test for 'one letter apart' on words that differ in two places."},
    {"every-letter", "never tries some letter of the alphabet",
     "Where do your loops over the alphabet start and stop?"},
    {"every-position", "overlooks some position of a word",
     "Where do your loops over a word start and stop? Can words be longer than in the examples?"},
    {"three-letters", "assumes that every word has three letters",
     "Try your test for 'one letter apart' on `cold` and `cord`, and on `cold` and `colt`. Where did you write 2 or "
     "3?"},
    {"dead-end", "takes the 0 of a dead end for the length of a ladder, and so prefers it to a real one",
     "What does your search return from a route that leads nowhere? What happens when you take the least of the "
     "results?"},
    {"some-ladders", "finds shortest ladders, but not all of them",
     "Can two shortest ladders pass through the same word? When does a word count as visited?"},
    {"words-len-typo", "mixes up the length of the list and the length of a word",
     "What does each of your loops run over?"},
    {"remove-iter", "removes words from the list while looping over it, and so skips some",
     "Print each word that your loop looks at. Is any missing?"},
    {"first-nb", "follows only one of a word's neighbours",
     "A word can have several neighbours. What becomes of the others?"},
    {"reversed", "goes through the list only forwards", "Does the order of the list matter to your answer? Should it?"},
    {"last-word", "does not reach the end of the list",
     "Where do your loops over the list stop? How many words can there be, with begin?"},
    {"begin-in", "trips on begin being in the list", "Can your search step onto the word that it started from?"},
    {"away", "never takes a step away from the target", "Must every step make the word look more like the target?"},
    {"greedy", "always goes on from the word that looks most like the target",
     "Is the word that looks closest always the fewest steps away?"},
    {"tangle", "goes wrong in a list with many cycles", "Follow your program by hand on the puzzle above."},
    {"constant", "gives the same answer to every puzzle that has a ladder",
     "Does the result of your search ever reach the return statement?"},
    {"off-by-one", "is off by one whenever there is a ladder",
     "Does the task ask for steps, or for words? Where does your count start?"},
});

}  // namespace

Advice advice_on(std::string_view mistake) {
  const auto found = std::ranges::find(all_advice, mistake, &Advice::mistake);
  return found == all_advice.end() ? Advice{mistake} : *found;
}

}  // namespace wordladder::mistakes
