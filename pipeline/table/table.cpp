#include "pipeline/table/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <set>

#include <wordladder/errors.hpp>
#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/suggestion.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

std::size_t find_column(const std::vector<std::string>& names, const std::string& wanted, Table::UsualName usual_name) {
  auto found = std::ranges::find(names, wanted);
  if (found == names.end()) found = std::ranges::find(names, header_key(wanted), header_key);
  if (found == names.end() && usual_name != nullptr) found = std::ranges::find(names, usual_name(wanted));
  if (found != names.end()) return found - names.begin();
  throw Refusal(fmt::format("`columns`: there is no column {}{}; there are {}", excerpt(wanted),
                            did_you_mean(wanted, names), printable(fmt::format("{}", fmt::join(names, ",")))));
}

}  // namespace

Table::Table(const TableOptions& options, const std::vector<std::string>& names, std::size_t usual,
             UsualName usual_name)
    : is_json_(is_json_format(options)),
      is_json_array_(options.format == Format::json),
      delimiter_(options.format == Format::tsv ? '\t' : ','),
      excel_(options.excel && !is_json_),
      guard_formulas_(!options.no_escape),
      fills_gaps_(!options.columns.empty()),
      picks_(options.columns.empty() ? std::min(usual, names.size()) : 0) {
  std::iota(picks_.begin(), picks_.end(), 0);
  for (const std::string& wanted : options.columns) picks_.push_back(find_column(names, wanted, usual_name));
  if (!is_json_) {
    if (excel_) header_ = "\xef\xbb\xbf";
    append_row([&](std::size_t index) { return Value{names[index], Value::Kind::text}; }, header_);
    return;
  }
  // A JSON reader would keep only one of two equal keys.
  std::set<std::string> used;
  for (const std::size_t pick : picks_) {
    std::string key = names[pick];
    while (!used.insert(key).second) key += fmt::format("_{}", json_keys_.size() + 1);
    append_json({key, Value::Kind::text}, json_keys_.emplace_back(","));
    json_keys_.back() += ':';
  }
}

}  // namespace wordladder
