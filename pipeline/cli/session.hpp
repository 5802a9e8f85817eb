// What the common options give every command: what to read, where to write, whom to tell, and which words to use.
#pragma once

#include "pipeline/cli/common_options.hpp"
#include "pipeline/cli/console.hpp"
#include "pipeline/cli/file_ledger.hpp"
#include "pipeline/puzzles/puzzle_file.hpp"
#include "pipeline/text/output_file.hpp"

namespace wordladder {

class Session {
 public:
  // `own_endings` are those that -o may have, besides a table's.
  Session(const Arguments& arguments, Console& console, std::string_view own_endings);

  const Arguments& arguments() const { return arguments_; }
  Console& console() { return console_; }
  FileLedger& files() { return files_; }
  WordSource& words() { return words_; }
  const WordSource& words() const { return words_; }

  Notify notifier();

  // Notes a seed that was left to chance.
  std::uint64_t seed();

  // The first operand, or standard input.
  std::string input_path() const { return arguments_.operands().empty() ? "-" : arguments_.operands().front(); }

  // These enter the file in the ledger, and give it the encoding of its kind. A set beside the command's own FILE is
  // one that we wrote, and so is in UTF-8.
  Input list_at(const std::string& path);
  PuzzleFile open_puzzles(const std::string& path, const InputOptions& options, bool may_be_rewritten = false);
  PuzzleFile open_puzzles() { return open_puzzles(input_path(), input_options(arguments_)); }
  PuzzleFile open_other_set(const std::string& path, InputOptions options);

  // Takes whole lines. An -o file appears only at commit().
  void write(std::string_view text);
  void commit();

 private:
  WordOptions enter_output_and_read_word_options();

  const Arguments& arguments_;
  Console& console_;
  FileLedger files_;
  OutputFile output_;
  bool is_terminal_;
  bool as_json_array_;
  bool is_array_open_ = false;
  std::string array_items_;
  WordSource words_;
};

}  // namespace wordladder
