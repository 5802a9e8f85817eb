// One run of a command: its options, its engine, where it writes, and whom it tells.
#pragma once

#include <wordladder/wordladder.hpp>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/file_ledger.hpp"
#include "pipeline/text/output_file.hpp"

namespace wordladder {

class Session;

struct Command {
  std::string_view name;
  std::string_view summary;
  const char* usage;
  std::size_t most_operands;
  std::string_view unit;  // what progress and the summary count
  void (*run)(Session&);
  std::string_view own_endings{};  // if it writes no table: what -o may name, as in "html pdf"
  bool gives_verdict = false;      // so stopping early is no success
  bool takes_program = false;      // after --, which otherwise only ends the options
};

// Thrown once the help has been written.
struct HelpShown {};

class Session {
 public:
  enum class Words { unused, used };

  Session(const Command& command, std::vector<std::string> typed) : command_(command), typed_(std::move(typed)) {}

  // Reads the command line into the fields of the command's `own` options and of the common ones, and opens the output.
  void start(OptionTable own, Words words = Words::used);

  // The rest is for after that.
  const Arguments& arguments() const { return arguments_; }
  Console& console() { return *console_; }
  FileLedger& files() { return files_; }
  WordOptions& word_options() { return words_; }
  const TableOptions& table() const { return table_; }
  const Context& context() const { return context_; }
  const std::string& output_path() const { return output_path_; }
  Engine engine() const { return Engine(words_, context_); }

  // For commands that write for a person unless they are asked for a table.
  bool asks_for_table() const { return table_.format || !table_.columns.empty() || table_.excel; }

  // Draws a seed, and notes it, unless one was given.
  void settle_seed(std::uint64_t& seed);

  // The first operand, or standard input. With `may_be_rewritten`, -o may name it, and then table() is in place.
  File input(bool may_be_rewritten = false);

  // Takes whole lines. An -o file appears only at finish().
  void write(std::string_view text);
  Output output() {
    return [this](std::string_view text) { write(text); };
  }
  void finish();

  bool has_failed() const { return console_ && console_->totals().bad_rows + console_->totals().failures > 0; }

 private:
  OptionGroup general_options();
  void listen();

  const Command& command_;
  std::vector<std::string> typed_;
  Arguments arguments_;
  WordOptions words_;
  TableOptions table_;
  Context context_;
  std::string output_path_ = "-";
  bool is_quiet_ = false;
  bool is_terminal_ = false;
  std::optional<std::string> rewritable_input_;
  FileLedger files_;
  std::optional<Console> console_;
  std::optional<OutputFile> output_;
};

}  // namespace wordladder
