#include "pipeline/cli/session.hpp"

#include <fmt/format.h>

#include <random>

#include "pipeline/text/escaping.hpp"

namespace wordladder {

Session::Session(const Arguments& arguments, Console& console, std::string_view own_endings)
    : arguments_(arguments),
      console_(console),
      output_(output_path(arguments, own_endings)),
      is_terminal_(output_.is_terminal()),
      as_json_array_(asks_for_json_array(arguments)),
      words_(enter_output_and_read_word_options(), notifier()) {
  if (arguments.has("dict")) words_.open_dictionary(arguments.text("dict"));
  if (arguments.has("vocabulary")) words_.open_vocabulary(arguments.text("vocabulary"));
}

WordOptions Session::enter_output_and_read_word_options() {
  files_.add_output(arguments_.text("output", "-"));
  WordOptions options = word_options(arguments_);
  options.list_at = [this](const std::string& path) { return list_at(path); };
  return options;
}

Notify Session::notifier() {
  return [&console = console_](std::string_view notice) { console.notice(notice); };
}

std::uint64_t Session::seed() {
  if (const auto given = arguments_.number("seed", 0, UINT64_MAX)) return *given;
  const std::uint64_t drawn = std::random_device()();
  console_.notice(fmt::format("using --seed {}", drawn));
  return drawn;
}

Input Session::list_at(const std::string& path) {
  files_.add_input(path);
  // The FILE of `dict` is a list too.
  const bool is_file = arguments_.operands().size() == 1 && !arguments_.offers("map") && path == input_path();
  const bool takes_file = arguments_.offers("map") || arguments_.operands().size() == 1;
  const bool is_apart = is_file ? !arguments_.has("encoding") && arguments_.has("list-encoding")
                                : takes_file || arguments_.has("list-encoding");
  const char* option = is_apart ? "list-encoding" : "encoding";
  return {path, {}, arguments_.text(option), option};
}

PuzzleFile Session::open_puzzles(const std::string& path, const InputOptions& options, bool may_be_rewritten) {
  files_.add_input(path, may_be_rewritten);
  return {{path, {}, arguments_.text("encoding"), "encoding"}, options, words_, notifier()};
}

PuzzleFile Session::open_other_set(const std::string& path, InputOptions options) {
  files_.add_input(path);
  options.is_main_input = false;
  return {{path}, options, words_, notifier()};
}

void Session::write(std::string_view text) {
  if (as_json_array_) {
    // Commas lead, so that what is written so far is always whole lines.
    array_items_.clear();
    while (!text.empty()) {
      array_items_.append(std::exchange(is_array_open_, true) ? "," : "[")
          .append(take_until(text, '\n'))
          .push_back('\n');
    }
    text = array_items_;
  }
  if (!is_terminal_ || text.empty()) return output_.write(text);
  const auto held = console_.hold_progress();
  output_.write(without_control_codes(text));
}

void Session::commit() {
  if (std::exchange(as_json_array_, false)) write(is_array_open_ ? "]\n" : "[]\n");
  output_.commit();
}

}  // namespace wordladder
