// Exits 42 if standard input is a valid case, byte for byte, and 43 if it is not.
#include <cstdlib>
#include <iostream>
#include <set>
#include <string>

namespace {

void require(bool holds, const std::string& rule) {
  if (holds) return;
  std::cerr << "invalid input: " << rule << '\n';
  std::exit(43);
}

std::string read_token(const std::string& field, char first, char last, char end) {
  std::string token;
  while (std::cin.peek() >= first && std::cin.peek() <= last) token += static_cast<char>(std::cin.get());
  require(std::cin.get() == end,
          field + " must be " + first + "-" + last + ", then one " + (end == ' ' ? "space" : "line feed"));
  return token;
}

}  // namespace

int main() {
  const std::string begin = read_token("begin", 'a', 'z', ' ');
  const std::string target = read_token("target", 'a', 'z', '\n');
  require(begin.size() >= 3 && begin.size() <= 10, "begin must have 3 to 10 letters");
  require(target.size() == begin.size(), "target must be as long as begin");
  require(target != begin, "target must differ from begin");

  const std::string digits = read_token("the count", '0', '9', '\n');
  require(!digits.empty() && digits.size() <= 2 && digits[0] != '0', "the count must be 3 to 50, with no leading zero");
  const int count = std::stoi(digits);
  require(count >= 3 && count <= 50, "the count must be 3 to 50");

  std::set<std::string> words;
  for (int number = 1; number <= count; ++number) {
    const std::string field = "word " + std::to_string(number);
    const std::string word = read_token(field, 'a', 'z', '\n');
    require(word.size() == begin.size(), field + " must be as long as begin");
    require(words.insert(word).second, field + " must not be listed twice");
  }
  require(std::cin.peek() == std::char_traits<char>::eof(), "nothing may follow the last word");
  return 42;
}
