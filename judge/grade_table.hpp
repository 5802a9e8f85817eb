// The cells of a file that Canvas or Moodle wrote, and will read again.
#pragma once

#include <optional>
#include <wordladder/file.hpp>

#include "pipeline/table/layout.hpp"

namespace wordladder {

struct GradeTable {
  // Throws Refusal.
  static GradeTable read(const File& file);

  // By header_key(). Past the last column if there is none.
  std::size_t column_named(std::string_view key) const;
  bool has_column(std::string_view key) const { return column_named(key) < header.size(); }

  std::string text() const;

  char delimiter = ',';
  bool has_byte_order_mark = false;
  Cells header;
  std::vector<Cells> rows;  // each at least as wide as the header
};

// A number of points, as any locale writes it: 1,000.00 or 1.000,00 or 1 000,00.
struct Points {
  static std::optional<Points> in(std::string_view cell);

  // That share of these points, with the same decimal mark, and no mark for thousands.
  std::string text_of_share(double share) const;

  double value;
  char decimal_mark;
};

}  // namespace wordladder
