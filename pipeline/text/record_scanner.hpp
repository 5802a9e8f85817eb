// Where records begin and end. The serial stage and the parallel one both use this, so they cannot disagree.
#pragma once

#include <optional>
#include <string_view>

namespace wordladder {

constexpr std::size_t not_found = std::string_view::npos;

enum class Syntax {
  delimited,    // RFC 4180, with any delimiter
  markdown,     // a pipe table
  arrows,       // cold -> warm, or a whole ladder
  lines,        // a record on each line, whatever quotes it has
  json_lines,   // an object on each line
  json_stream,  // objects over any lines, bare or in an array
  cells,        // no text at all, but a CellTable
};

struct Dialect {
  bool is_json() const { return syntax == Syntax::json_lines || syntax == Syntax::json_stream; }

  // Then a cell has a type, a row may lack one, and no formula has been guarded.
  bool has_keys() const { return is_json() || syntax == Syntax::cells; }

  Syntax syntax = Syntax::delimited;
  char delimiter = ',';
};

// LF, CRLF and CR each end a line.
std::size_t count_line_ends(std::string_view text);

// Just past the JSON object or array that starts at `at`, or not_found.
std::size_t json_end(std::string_view text, std::size_t at);

class RecordScanner {
 public:
  // Unless the text is the input's last, a record at its end is left for later.
  RecordScanner(std::string_view text, Dialect dialect, bool is_last);

  // Without its line end.
  std::optional<std::string_view> next();

  // Goes past every whole record, without looking at each if it need not.
  void skip_all();

  // The bytes before the first record not yet given.
  std::size_t position() const { return position_; }

  std::string_view rest() const { return text_.substr(position_); }
  void skip(std::size_t whole_records_bytes) { position_ += whole_records_bytes; }

  bool is_inside_quote() const { return inside_quote_; }

  // JSON arrays opened so far, less those closed.
  int open_arrays() const { return open_arrays_; }

  // Those given so far from a Syntax::json_stream.
  std::size_t objects() const { return objects_; }

 private:
  // The next such byte from a position that never goes back, so no text is searched twice.
  class Finder {
   public:
    Finder(std::string_view text, char byte) : text_(text), byte_(byte), found_(text.find(byte)) {}
    std::size_t from(std::size_t at) { return found_ >= at ? found_ : found_ = text_.find(byte_, at); }

   private:
    std::string_view text_;
    char byte_;
    std::size_t found_;
  };

  std::optional<std::string_view> next_line();
  std::optional<std::string_view> next_json();
  bool opens_cell(std::size_t quote) const;
  std::size_t closing_quote(std::size_t opening);

  std::string_view text_;
  Dialect dialect_;
  bool is_last_;
  Finder line_feeds_;
  Finder returns_;
  Finder quotes_;
  std::size_t position_ = 0;
  bool inside_quote_ = false;
  int open_arrays_ = 0;
  std::size_t objects_ = 0;
};

}  // namespace wordladder
