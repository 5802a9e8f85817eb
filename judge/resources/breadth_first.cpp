// Breadth-first search: words leave the queue in order of their steps from begin.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

bool one_step_apart(const std::string& one, const std::string& other) {
  int differences = 0;
  for (std::size_t place = 0; place < one.size(); ++place) differences += one[place] != other[place] ? 1 : 0;
  return differences == 1;
}

int fewest_steps(const std::string& begin, const std::string& target, const std::vector<std::string>& words) {
  std::vector<bool> seen(words.size());
  std::queue<std::pair<std::string, int>> queue;
  for (queue.emplace(begin, 0); !queue.empty(); queue.pop()) {
    if (queue.front().first == target) return queue.front().second;
    for (std::size_t next = 0; next < words.size(); ++next) {
      if (seen[next] || !one_step_apart(queue.front().first, words[next])) continue;
      seen[next] = true;
      queue.emplace(words[next], queue.front().second + 1);
    }
  }
  return 0;
}

}  // namespace

int main() {
  std::string begin;
  std::string target;
  std::size_t count = 0;
  std::cin >> begin >> target >> count;
  std::vector<std::string> words(count);
  for (std::string& word : words) std::cin >> word;
  std::cout << fewest_steps(begin, target, words) << '\n';
}
