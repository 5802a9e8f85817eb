// The rows of an option table. Each ties a name and its help to the field that it sets.
#pragma once

#include "pipeline/text/option_text.hpp"

namespace wordladder::option {

constexpr int most_slack = 20;

struct About {
  std::string_view name;
  std::string_view value_name;
  std::string_view help;
};

Option custom(About about, OptionKind kind, std::function<void(const OptionText&)> set);
Option flag(std::string_view name, std::string_view help, bool& field);
Option decimal(About about, double& field, double least, double most);
Option range(About about, Range& field, int most);
Option text(About about, std::string& field, OptionKind kind = OptionKind::text);  // which is not empty
Option any_text(About about, std::string& field);
Option list(About about, std::vector<std::string>& field);
Option file(About about, OptionKind kind, File& field);
Option files(About about, OptionKind kind, std::vector<File>& field);

// With `zero_is_unset`, a field of 0 stands for an option that was not given.
template <class Number>
Option number(About about, Number& field, std::uint64_t least, std::uint64_t most, bool zero_is_unset = false) {
  Option row = custom(about, OptionKind::number,
                      [=, &field](const OptionText& typed) { field = static_cast<Number>(typed.number(least, most)); });
  row.check = [=, &field] {
    if (field != 0 || !zero_is_unset) OptionText{about.name, std::to_string(field)}.number(least, most);
  };
  return row;
}

// Those that several jobs have.
Option rules(std::vector<std::string>& field);
Option seed(std::string_view help, std::uint64_t& field);
std::vector<std::string> convention_names();  // in the order of Convention
Option convention(std::string_view help, std::optional<Convention>& field);

// Such as "easy=3,hard=1". A grade with no weight has 1.
std::vector<std::pair<Difficulty, double>> weighted_grades(const OptionText& typed);

// Throws BadOption if a program has put a value in a field that could not have been typed.
template <class Options>
void check_fields(Options options) {
  for (const OptionGroup& group : options_of(options)) {
    for (const Option& row : group.options) {
      if (row.check) row.check();
    }
  }
}

}  // namespace wordladder::option
