#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <sstream>
#include <wordladder/errors.hpp>

#include "pipeline/text/suggestion.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

namespace po = boost::program_options;

// Values are read as text, because Program_options takes -1 for a huge unsigned number.
po::options_description description_of(const OptionTable& table, bool with_help) {
  constexpr unsigned width = 100;
  po::options_description all(width);
  for (const OptionGroup& group : table) {
    po::options_description part(std::string(group.title), width);
    for (const Option& option : group.options) {
      std::string names(option.name);
      if (names == "output" || names == "quiet" || names == "help") names += {',', names[0]};
      const std::string help = with_help ? with_flags(option.help) : "";
      if (option.kind == OptionKind::flag) {
        part.add_options()(names.c_str(), help.c_str());
      } else {
        part.add_options()(names.c_str(), po::value<std::string>()->value_name(std::string(option.value_name)),
                           help.c_str());
      }
    }
    all.add(part);
  }
  return all;
}

std::vector<po::option> parse(const std::vector<std::string>& typed, const OptionTable& table) try {
  // No abbreviations: adding an option would break the scripts that used them.
  constexpr int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  return po::command_line_parser(typed).options(description_of(table, false)).style(style).run().options;
} catch (const po::unknown_option& unknown) {
  std::vector<std::string> names;
  for (const OptionGroup& group : table) {
    for (const Option& option : group.options) names.emplace_back(option.name);
  }
  const std::string name = unknown.get_option_name().substr(0, unknown.get_option_name().find('='));
  const std::string bare = name.substr(std::min(name.find_first_not_of('-'), name.size()));
  throw BadOption(fmt::format("unknown option {}{}", printable(name), did_you_mean(bare, names, "--")));
} catch (const po::error& error) {
  throw BadOption(printable(error.what()));
}

}  // namespace

std::string with_flags(std::string_view message) {
  return spell_options(message, [](std::string_view name) { return fmt::format("--{}", name); });
}

std::string describe_options(const OptionTable& table) {
  std::ostringstream text;
  text << description_of(table, true);
  return text.str();
}

Arguments::Arguments(const std::vector<std::string>& typed, const OptionTable& table) {
  const auto dashes = std::ranges::find(typed, "--");
  if (dashes != typed.end()) after_dashes_.assign(dashes + 1, typed.end());
  for (const po::option& option : parse(typed, table)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    if (option.position_key >= 0) {
      operands_.push_back(value);
      continue;
    }
    if (has(option.string_key) && !find_option(table, option.string_key)->repeats)
      throw BadOption(fmt::format("--{} is given twice", option.string_key));
    if (value.starts_with("--") && find_option(table, value.substr(2)) != nullptr)
      throw BadOption(fmt::format("--{} needs a value", option.string_key));
    values_.emplace_back(option.string_key, value);
  }
}

void Arguments::set_options(const OptionTable& table) const {
  for (const auto& [name, value] : values_) {
    try {
      find_option(table, name)->set({value});
    } catch (const BadOption& bad) {
      if (bad.problem.code != Problem::Code::bad_value) throw;
      // The library cannot spell the options that only a command has.
      const Problem::Fields& fields = bad.problem.fields;
      throw BadOption(fmt::format("--{} {}: expected {}", name, excerpt(fields.at("value")), fields.at("expected")));
    }
  }
}

std::string Arguments::text(const std::string& name) const {
  const auto found = std::ranges::find_if(values_, [&](const auto& value) { return value.first == name; });
  return found == values_.end() ? "" : found->second;
}

bool Arguments::has(const std::string& name) const {
  return std::ranges::any_of(values_, [&](const auto& value) { return value.first == name; });
}

}  // namespace wordladder
