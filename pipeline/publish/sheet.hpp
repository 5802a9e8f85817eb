// The page model of a worksheet or a book: every page, with all that is on it and its measurements.
#pragma once

#include "pipeline/publish/cards.hpp"

namespace wordladder {

struct Paper {
  std::string_view name;
  std::string_view css_size;  // empty to leave it to the printer
  Area size;
};
inline constexpr std::array<Paper, 3> papers{
    {{"a4", "210mm 297mm", {210, 297}}, {"letter", "8.5in 11in", {215.9, 279.4}}, {"6x9", "6in 9in", {152.4, 228.6}}}};
inline constexpr Paper a4_or_letter{"", "", {210, 279.4}};

struct SheetStyle {
  std::string title;
  Paper paper = a4_or_letter;
  std::size_t per_page = 0;
  std::size_t hints = 0;
  bool answers = true;
  bool large = false;
  const Spelling* capitals = nullptr;  // if words are shown in those
  bool book = false;
};

struct Sheet {
  static constexpr double margin = 14;
  static constexpr double gutter = 7;  // more, on the side where a book is bound

  struct Page {
    std::string heading;
    std::string instructions{};
    std::string key_pointer{};  // in a book
    bool is_key = false;
    PagePlan plan{};
    std::vector<Card> cards{};
  };
  struct Part {  // of a book's contents
    std::string name;
    std::string numbers;
    std::size_t page;
  };

  Sheet(std::vector<Entry> entries, SheetStyle wanted, const Phrases& words);

  // A book's first two are its title page and its contents.
  std::size_t page_number(std::size_t index) const { return index + (options.book ? 3 : 1); }

  SheetStyle options;
  const Phrases& phrases;
  Area area;  // inside the margins
  double text_size;
  std::size_t puzzle_count;
  std::string instructions;
  std::vector<Page> pages;
  std::vector<Part> contents;

 private:
  void add_pages(std::vector<Card> cards, const Page& first, const CardStyle& style);
  void point_to_keys();
};

// One self-contained file.
std::string sheet_html(const Sheet& sheet);

}  // namespace wordladder
