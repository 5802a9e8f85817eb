#include "pipeline/publish/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wordladder {
namespace {

std::string instructions_for(const std::vector<Entry>& entries, const Phrases& phrases, bool rules_differ) {
  std::string text = phrases("task");
  if (!rules_differ) text += ' ' + phrases.describe(entries.front().puzzle.rules);
  text +=
      ' ' + phrases(std::ranges::any_of(entries, [](const Entry& entry) { return entry.puzzle.dictionary == nullptr; })
                        ? "bank_word"
                        : "any_word");
  if (std::ranges::any_of(entries, [](const Entry& entry) { return !entry.clues.empty(); }))
    text += ' ' + phrases("use_clues");
  return text;
}

std::string number_range(std::size_t first, std::size_t last) {
  return first == last ? std::to_string(first) : fmt::format("{}–{}", first, last);
}

std::string capitalised(std::string_view text) {
  const std::string_view first = text.empty() ? text : take_letter(text);
  return upper_case(first).append(text);
}

}  // namespace

Sheet::Sheet(std::vector<Entry> entries, SheetStyle wanted, const Phrases& words)
    : options(std::move(wanted)),
      phrases(words),
      area{options.paper.size.width - 2 * margin - (options.book ? gutter : 0),
           options.paper.size.height - 2 * margin - 1},
      text_size(options.large ? 4.8 : 3.3),
      puzzle_count(entries.size()) {
  const bool rules_differ =
      std::ranges::any_of(entries, [&](const Entry& entry) { return entry.puzzle.rules != entries[0].puzzle.rules; });
  instructions = instructions_for(entries, phrases, rules_differ);
  if (options.book) std::ranges::stable_sort(entries, {}, &Entry::difficulty);

  const CardMaker maker{phrases, options.hints, options.capitals, rules_differ};
  const CardStyle style{options.large ? 13 : 8.5, options.large ? 30.0 : 24.0, text_size, 36, options.per_page};
  std::vector<Card> section;
  std::vector<Card> keys;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    section.push_back(maker.puzzle(entries[at], at + 1));
    if (options.answers) keys.push_back(maker.key(entries[at], at + 1));
    if (at + 1 < entries.size() && (!options.book || entries[at + 1].difficulty == entries[at].difficulty)) continue;
    const Page first = options.book ? Page{capitalised(section.front().grade)} : Page{options.title, instructions};
    add_pages(std::exchange(section, {}), first, style);
  }
  if (!options.answers) return;
  const Page first_key{options.book ? phrases("key") : phrases("key") + ": " + options.title, phrases("key_note"), "",
                       true};
  add_pages(std::move(keys), first_key, options.large ? CardStyle{7.5, 12, 3.8, 36} : CardStyle{4.4, 10, 2.5, 26});
  if (options.book) point_to_keys();
}

void Sheet::add_pages(std::vector<Card> cards, const Page& first, const CardStyle& style) {
  constexpr double heading_in_texts = 1.7;
  constexpr double name_line = 68;
  const double heading_width = area.width - (options.book || first.is_key ? 0 : std::min(name_line, area.width / 2));
  const double around = height_of_text(1.15 * width_in_ems(first.heading + (options.book ? " 000–000" : "")),
                                       heading_in_texts * text_size, heading_width) +
                        height_of_text(width_in_ems(first.instructions), text_size, area.width) +
                        (options.book ? 13 : 5);
  std::vector<CardShape> shapes(cards.size());
  std::ranges::transform(cards, shapes.begin(), &Card::shape);
  contents.push_back(
      {first.heading, number_range(cards.front().number, cards.back().number), page_number(pages.size())});
  for (PagePlan& plan : plan_pages(shapes, {area.width, std::max(area.height - around, area.height / 4)}, style)) {
    Page& page = pages.emplace_back(first);
    std::ranges::move(std::span(cards).subspan(plan.first, plan.cards.size()), std::back_inserter(page.cards));
    page.plan = std::move(plan);
    if (options.book && page.is_key)
      page.heading += ' ' + number_range(page.cards.front().number, page.cards.back().number);
  }
}

void Sheet::point_to_keys() {
  std::vector<std::size_t> key_page(puzzle_count + 1);
  for (std::size_t index = 0; index < pages.size(); ++index) {
    for (const Card& card : pages[index].cards) key_page[card.number] = page_number(index);  // the keys come last
  }
  for (Page& page : pages) {
    if (!page.is_key)
      page.key_pointer =
          phrases("key_on", {number_range(key_page[page.cards.front().number], key_page[page.cards.back().number])});
  }
}

}  // namespace wordladder
