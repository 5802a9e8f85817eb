// Sheets, books and games.
#include "api/job.hpp"
#include "api/options/option_rows.hpp"
#include "generator/threads/threads.hpp"
#include "pipeline/text/word_cells.hpp"
#include "publish/example.hpp"
#include "publish/game_html.hpp"
#include "publish/sheet_html.hpp"

namespace wordladder {
namespace {

// What every page starts from.
struct Publication {
  template <class Options>
  Publication(Job& job, const File& set, const Options& options, UnlistedRungs unlisted)
      : entries(read_entries(job, set, options.vocabulary, options.read, unlisted)),
        phrases(options.lang.is_given() ? options.lang : std::string(language_of(entries.front())), job.words,
                job.reporter),
        title(printable(options.title.value_or(phrases("title")))) {}

  static std::vector<Entry> read_entries(Job& job, const File& set, const WordList& vocabulary, const ReadOptions& read,
                                         UnlistedRungs unlisted) {
    job.words.open_vocabulary(vocabulary, job.reporter);
    PuzzleFile file = job.open(set, read);
    std::vector<Entry> all = read_set(file, unlisted, job.reporter);
    job.reporter.finish();
    return all;
  }

  std::vector<Entry> entries;
  Phrases phrases;
  std::string title;
};

// Lets the caller cancel between pages.
Output reporting(const Output& output, Job& job) {
  return [&output, &job](std::string_view text) {
    job.reporter.throw_if_cancelled();
    output(text);
  };
}

}  // namespace

void Engine::write_worksheet(const File& set, const SheetOptions& options, const Output& output,
                             const Context& context) const {
  option::check_fields(options);
  const Paper paper =
      !options.paper ? a4_or_letter : papers[OptionText{"paper", *options.paper}.choice({"a4", "letter", "6x9"})];
  Job job(*this, context);
  Publication publication(job, set, options, UnlistedRungs::shown);
  const Phrases& phrases = publication.phrases;
  SheetStyle style{.title = publication.title,
                   .author = phrases.typeset(printable(options.author)),
                   .paper = paper,
                   .per_page = options.per_page.value_or(0),
                   .hints = options.hints,
                   .answers = !options.no_answers,
                   .large = options.large,
                   .capitals = options.uppercase ? &job.words.spelling() : nullptr,
                   .book = options.book,
                   .guide = options.guide};
  for (const std::string_view line : split(options.copyright, '\n'))
    style.copyright.push_back(phrases.typeset(printable(trim(line))));
  std::vector<Credit> credits = credits_for(publication.entries, job.words);
  const Sheet sheet(std::move(publication.entries), std::move(style), phrases, std::move(credits));
  for (const std::string& notice : sheet.notices()) job.reporter.notice(notice);
  std::optional<Entry> example;
  if (options.book) with_threads(1, [&] { example = worked_example(sheet.entries, job.words); });
  write_sheet(sheet, example, reporting(output, job));
}

void Engine::write_game(const File& set, const GameOptions& options, const Output& output,
                        const Context& context) const {
  Job job(*this, context);
  const Publication publication(job, set, options, UnlistedRungs::refused);
  const Game game{publication.entries, publication.title, options.name ? printable(*options.name) : publication.title,
                  publication.phrases, job.words};
  for (const std::string& notice : check_game(game)) job.reporter.notice(notice);
  write_game_page(game, reporting(output, job));
}

std::string Engine::worksheet(const File& set, const SheetOptions& options, const Context& context) const {
  std::string html;
  write_worksheet(
      set, options, [&](std::string_view more) { html += more; }, context);
  return html;
}

std::string Engine::play(const File& set, const GameOptions& options, const Context& context) const {
  std::string html;
  write_game(
      set, options, [&](std::string_view more) { html += more; }, context);
  return html;
}

}  // namespace wordladder
