// Too slow: it tries every path, and a list with many mutual neighbours has astronomically many.
#include <iostream>
#include <string>
#include <vector>

namespace {

bool one_step_apart(const std::string& one, const std::string& other) {
  int differences = 0;
  for (std::size_t place = 0; place < one.size(); ++place) differences += one[place] != other[place] ? 1 : 0;
  return differences == 1;
}

int fewest_steps(const std::string& word, const std::string& target, std::vector<std::string>& unused, int steps) {
  if (word == target) return steps;
  int fewest = 0;
  for (std::string& next : unused) {
    if (next.empty() || !one_step_apart(word, next)) continue;
    std::string taken;
    taken.swap(next);
    const int found = fewest_steps(taken, target, unused, steps + 1);
    taken.swap(next);
    if (found != 0 && (fewest == 0 || found < fewest)) fewest = found;
  }
  return fewest;
}

}  // namespace

int main() {
  std::string begin;
  std::string target;
  std::size_t count = 0;
  std::cin >> begin >> target >> count;
  std::vector<std::string> words(count);
  for (std::string& word : words) std::cin >> word;
  std::cout << fewest_steps(begin, target, words, 0) << '\n';
}
