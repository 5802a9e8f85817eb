// Sheets, books and games.
#include "api/job.hpp"
#include "api/options/rows.hpp"
#include "pipeline/publish/game_html.hpp"
#include "pipeline/publish/sheet.hpp"

namespace wordladder {
namespace {

// What every page starts from.
struct Publication {
  template <class Options>
  Publication(Job& job, const File& set, const Options& options, UnlistedRungs unlisted)
      : entries(read_entries(job, set, options.vocabulary, options.read, unlisted)),
        phrases(options.lang.is_given() ? options.lang : std::string(language_of(entries)), job.words, job.reporter),
        title(printable(options.title.value_or(phrases("title")))) {}

  static std::vector<Entry> read_entries(Job& job, const File& set, const File& vocabulary, const ReadOptions& read,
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

}  // namespace

std::string Engine::worksheet(const File& set, const SheetOptions& options, const Context& context) const {
  option::check_fields(options);
  const Paper paper =
      options.paper.empty() ? a4_or_letter : papers[Typed{"paper", options.paper}.choice({"a4", "letter", "6x9"})];
  Job job(*this, context);
  Publication publication(job, set, options, UnlistedRungs::shown);
  const SheetStyle style{.title = publication.title,
                         .paper = paper,
                         .per_page = options.per_page,
                         .hints = options.hints,
                         .answers = !options.no_answers,
                         .large = options.large,
                         .capitals = options.uppercase ? &job.words.spelling() : nullptr,
                         .book = options.book};
  return sheet_html(Sheet(std::move(publication.entries), style, publication.phrases));
}

std::string Engine::play(const File& set, const GameOptions& options, const Context& context) const {
  Job job(*this, context);
  const Publication publication(job, set, options, UnlistedRungs::refused);
  return game_html(publication.entries, publication.title, publication.phrases, job.words);
}

}  // namespace wordladder
