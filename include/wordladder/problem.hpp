// What went wrong, or deserves a notice, and where.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace wordladder {

// Each part may be unknown. A whole file has only its name.
struct Place {
  std::string file{};
  std::size_t line = 0;              // from 1
  std::size_t last_line = 0;         // if a quote joins several lines into the row
  std::size_t record = 0;            // from 1, if several JSON records share the line
  std::optional<std::size_t> row{};  // from 0, in a table in memory or a Set
};

struct Problem {
  // A problem has a code of its own if a front end acts on it, or translates it. Its fields stand beside it here.
  // A field that holds several words has spaces between them.
  enum class Code {
    other,
    bad_value,            // option, value, expected
    bad_range,            // option, value, most
    undecodable,          // encoding; option, if one could name another
    header_in_doubt,      // row, advice
    words_read,           // count, words
    words_fit_no_ladder,  // words; of those: unlisted, blocked, unclued and helped (by add-remove); dictionary
    words_only_as_ends,   // the same
    illegal_step,         // path, from, to
    unlisted_word,        // word
    unlisted_begin,       // word
    needs_two_words,
    no_fit_ladder,  // begin, target, why
    no_rungs,       // begin, target
  };
  using Fields = std::map<std::string, std::string>;

  Problem(Code its_code, Fields its_fields);
  Problem(std::string in_english) : cause(std::move(in_english)) {}
  Problem(const char* in_english) : cause(in_english) {}

  // The same problem, at that place.
  Problem at(Place where) const;

  // In English, with the place: "set.csv: line 3: begin is empty".
  std::string message() const;
  operator std::string() const { return message(); }

  Code code = Code::other;
  Place place;
  Fields fields;
  std::string cause;  // in English, which names an option between backticks: see spell_options()
};

// As it is spelt above, such as "illegal_step".
std::string_view name_of(Problem::Code code);

}  // namespace wordladder
