// The one place where a table's layout is worked out, for batches, word lists, clues and attempts alike.
//
// The header is the first row whose whole cells name the needed columns, and the separator is the one under which it
// does. With no header, the first row of the documented shape settles the separator. The rows above either are titles.
#pragma once

#include <optional>

#include "pipeline/table/layout.hpp"
#include "pipeline/text/chunk_reader.hpp"

namespace wordladder {

// What a row could be, judged by itself. `from,stop` is either, so it is a header only if no data stands above it.
enum class Look { other, data, either, header };

// What a caller needs of a table.
struct TableKind {
  std::vector<Dialect> dialects;  // to try, besides Markdown
  std::size_t sampled_rows;
  std::function<Look(const Cells& row)> look;
};

// What the user has said.
struct TableHints {
  std::optional<Syntax> syntax;
  std::optional<char> delimiter;
  std::optional<bool> has_header;
};

// Enough of the input's start to hold a few whole records, however long they are. Throws Refusal if it is not text.
std::string_view peek_head(ChunkReader& reader, Syntax syntax);

// Leaves the reader at the first row of the sample. If no row looks like a header or data, that is the first of all.
Layout find_layout(ChunkReader& reader, const TableKind& kind, const TableHints& hints = {});

}  // namespace wordladder
