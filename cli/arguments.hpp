// The words of a command line, sorted into options and operands by Boost.Program_options.
#pragma once

#include <wordladder/option_table.hpp>

namespace wordladder {

class Arguments {
 public:
  Arguments() = default;

  // Throws BadOption for an option that is unknown, repeated or short of its value.
  Arguments(const std::vector<std::string>& typed, const OptionTable& table);

  // Gives each value to its row of the table.
  void set_options(const OptionTable& table) const;

  bool has(const std::string& name) const;
  std::string text(const std::string& name) const;  // empty if it was not given
  const std::vector<std::string>& operands() const { return operands_; }
  const std::vector<std::string>& after_dashes() const { return after_dashes_; }  // the last of the operands

 private:
  std::vector<std::pair<std::string, std::string>> values_;
  std::vector<std::string> operands_;
  std::vector<std::string> after_dashes_;
};

std::string describe_options(const OptionTable& table);

// With each `option` as --option.
std::string with_flags(std::string_view message);

}  // namespace wordladder
