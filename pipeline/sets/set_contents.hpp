// What a Set holds, and the one loop that reads a set.
#pragma once

#include <wordladder/set.hpp>

#include "pipeline/rows/row_reader.hpp"
#include "solver/words/lazy.hpp"

namespace wordladder {

struct Set::Contents {
  Contents(std::string its_name, WordSource its_words) : name(std::move(its_name)), words(std::move(its_words)) {}

  // Trimmed. Empty if there is no such column.
  std::string_view cell(std::size_t row, Column column) const;

  std::string name;
  WordSource words;  // it was read with these, which own the rows' dictionaries
  std::vector<Row> rows;
  std::shared_ptr<const CellTable> cells = std::make_shared<CellTable>();  // with no guards on formulas
  Places places{};
  Lazy<std::vector<GradedPuzzle>> graded;
};

// What a job needs of a set.
struct SetNeeds {
  void require_at_most(std::size_t rows) const;

  bool cells = true;  // or only what the rows mean
  std::size_t most_rows = SIZE_MAX;
  std::string_view limit{};  // for a refusal: "5,000 rows to compose"
};

// Calls `take` with the meaning of each row, in order. It reports notices, but neither counts rows nor reports faults.
void read_rows(RowSource& source, Reporter& reporter,
               const std::function<void(Row&, const Record&, const CellOf&)>& take);

Set read_set(RowSource& source, Reporter& reporter, const SetNeeds& needs = {});

}  // namespace wordladder
