// Reads one case, and reports on descriptor 3: see harness_report.hpp.
#include <array>
#include <cstdio>
#include <string>
#include <vector>

std::string wordladder_call_solution(std::string begin, std::string target, std::vector<std::string> words);

int main() {
  std::vector<std::string> input;
  for (std::array<char, 4097> word{}; std::scanf("%4096s", word.data()) == 1;) input.emplace_back(word.data());
  dprintf(3, "called\n");
  dprintf(3, "%s", wordladder_call_solution(input.at(0), input.at(1), {input.begin() + 3, input.end()}).c_str());
}
