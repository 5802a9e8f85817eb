#include "generator/make_generator.hpp"

#include <functional>

#include "generator/closed/closed_generator.hpp"
#include "generator/open/open_generator.hpp"
#include "generator/sets/calendar.hpp"

namespace wordladder {
namespace {

std::unique_ptr<Generator> make_streaming_generator(const Request& request) {
  return request.words ? make_closed_generator(request) : make_open_generator(request);
}

// Makes all its puzzles at once, for a set that is dated or whose refusal is to be explained.
class WholeSet : public Generator {
 public:
  explicit WholeSet(Request request) : request_(std::move(request)), source_(make_streaming_generator(request_)) {
    for (std::vector<MadePuzzle> batch; source_->next(batch);) std::ranges::move(batch, std::back_inserter(puzzles_));
    if (request_.first_day) assign_days(request_, puzzles_);
  }

  bool next(std::vector<MadePuzzle>& batch) override {
    batch.clear();
    while (given_ < puzzles_.size() && batch.size() < batch_size) batch.push_back(std::move(puzzles_[given_++]));
    return !batch.empty();
  }

  std::vector<std::string> notices() const override { return source_->notices(); }

 private:
  Request request_;
  std::unique_ptr<Generator> source_;
  std::vector<MadePuzzle> puzzles_;
  std::size_t given_ = 0;
};

bool uses_word_knowledge(const Request& request) {
  return !request.vocabulary.is_common() || !request.included.empty() || !request.themes.empty() || request.clued ||
         request.score_tenths != all_scores;
}

// Returns false for a setting that cannot simply be left out.
bool leave_out(std::string_view setting, Request& request) {
  const std::map<std::string_view, std::function<void()>> ways{
      {"steps", [&] { request.steps = GenerateOptions().steps; }},
      {"difficulty", [&] { request.weights = {}; }},
      {"week", [&] { request.weights = {}; }},
      {"unique", [&] { request.unique = false; }},
      {"exclude", [&] { request.excluded = {}; }},
      {"score", [&] { request.score_tenths = all_scores; }},
      {"vocabulary", [&] { request.vocabulary = {}; }},
      {"include", [&] { request.included.clear(); }},
      {"theme", [&] { request.themes.clear(); }},
      {"clued", [&] { request.clued = false; }}};
  if (ways.contains(setting)) ways.at(setting)();
  return ways.contains(setting);
}

// An option binds if the request can be met without it. If no one does, they all stay suspect.
std::vector<std::string_view> binding_settings(const Request& request, const std::vector<std::string_view>& suspects) {
  std::vector<std::string_view> binding;
  for (const std::string_view setting : suspects) {
    Request looser = request;
    looser.first_day.reset();
    try {
      if (!leave_out(setting, looser)) continue;
      const WholeSet met(std::move(looser));
      binding.push_back(setting);
    } catch (const Unmet&) {
      continue;
    }
  }
  if (binding.empty()) return suspects;
  if (suspects.front() == "count") binding.emplace_back("count");
  return binding;
}

}  // namespace

std::unique_ptr<Generator> make_generator(const Request& request) {
  const bool is_explained = uses_word_knowledge(request) && request.is_for_reading();
  if (!is_explained && !request.first_day) return make_streaming_generator(request);
  Request whole = request;
  if (request.week) whole.weights = grades_of_week(request);
  try {
    if (request.first_day) days_of(request);  // a refusal should not wait for the puzzles
    return std::make_unique<WholeSet>(whole);
  } catch (const Unmet& unmet) {
    if (is_explained &&
        (unmet.settings == limiting_settings(whole, true) || unmet.settings == limiting_settings(whole, false)))
      throw Unmet(unmet.cause, binding_settings(whole, unmet.settings));
    throw;
  }
}

}  // namespace wordladder
