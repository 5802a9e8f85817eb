// The rules as the checker knows them: from their definitions, and not from the solver's patterns.
#pragma once

#include <functional>
#include <vector>

#include "solver/words/rules.hpp"

namespace wordladder {

bool is_step(std::string_view from, std::string_view to, Rules rules);

// For finding neighbours without trying every pair. Two words of one length are a step apart exactly when they share a
// key, and then they share just one. The keys come as hashes, in place of what `keys` held.
void find_keys(std::string_view word, Rules rules, std::vector<std::uint64_t>& keys);

// Each text that is left when one letter is taken out, once.
void for_each_shorter(std::string_view word, const std::function<void(std::string_view)>& take);

}  // namespace wordladder
