#include <wordladder/wordladder.hpp>

#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("an option is set by its name, from text", "[api]") {
  GenerateOptions options;
  const OptionTable table = options_of(options);
  find_option(table, "steps")->set({"3-"});
  find_option(table, "include")->set({"this week", "rain boat"});
  CHECK((options.steps->min == 3 && options.steps->max == INT_MAX && options.include.file.text == "rain boat"));
  CHECK(find_option(table, "colour") == nullptr);
  CHECK_THROWS_AS(find_option(table, "count")->set({"-1"}), BadOption);
}

TEST_CASE("a front end spells the options in a message, and nothing else", "[api]") {
  const auto loudly = [](std::string_view name) { return "<" + std::string(name) + ">"; };
  CHECK(spell_options("`per-page` or `dict`; see `wordladder dict --list`, `cat` or `seed", loudly) ==
        "<per-page> or <dict>; see `wordladder dict --list`, `cat` or `seed");
}

}  // namespace
}  // namespace wordladder
