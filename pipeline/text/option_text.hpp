// An option's value as it was typed, and what that can mean.
#pragma once

#include <wordladder/errors.hpp>
#include <wordladder/input_output.hpp>
#include <wordladder/option_table.hpp>

namespace wordladder {

// A value that does not fit throws BadOption, which names the option and what it takes.
struct OptionText {
  std::uint64_t number(std::uint64_t least, std::uint64_t most) const;
  double decimal(double least, double most) const;
  Range range(int most) const;
  File file() const;
  Input set() const { return rows ? *rows : file(); }

  // Its index among the choices.
  std::size_t choice(const std::vector<std::string>& choices) const;

  // The items between commas.
  std::vector<std::string> list() const;

  BadOption bad(std::string_view expected) const;

  std::string_view option;
  std::string text;
  std::optional<std::string> contents{};
  std::optional<Input> rows{};
};

}  // namespace wordladder
