// The library's public face, for the page's worker. page/engine.js has the types of what goes in and out.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <wordladder/wordladder.hpp>

namespace wordladder::web {
namespace {

using emscripten::val;
using Words = std::vector<std::string>;

template <class Items, class Make>
val array_of(const Items& items, const Make& make) {
  val all = val::array();
  for (const auto& item : items) all.call<void>("push", make(item));
  return all;
}

template <class Items>
val array_of(const Items& items) {
  return array_of(items, [](const auto& item) { return val(item); });
}

// Each option stands between two control characters, which no user's text in a message has.
std::string with_marked_options(std::string_view message) {
  return spell_options(message, [](std::string_view name) { return "\x01" + std::string(name) + "\x01"; });
}

// One request, and the `listener` that is told of its output, its progress and its messages.
class Call {
 public:
  Call(val request, val listener) : request_(std::move(request)), listener_(std::move(listener)) {
    const auto tell = [this](const char* kind) {
      return [this, kind](const std::string& message) { listener_.call<void>(kind, with_marked_options(message)); };
    };
    context.on_notice = tell("notice");
    context.on_bad_row = tell("badRow");
    context.on_progress = [this](const Totals& so_far) {
      listener_.call<void>("progress", so_far.rows);
      return true;
    };
    context.most_bad_rows_told = 1000;
  }

  // A request's options are for several tables, and each takes its own.
  void set(const OptionTable& table) const {
    for (const val& given : emscripten::vecFromJSArray<val>(request_["options"])) {
      const Option* option = find_option(table, given["name"].as<std::string>());
      if (option == nullptr) continue;
      OptionValue value{given["text"].as<std::string>()};
      if (!given["contents"].isUndefined()) value.contents = given["contents"].as<std::string>();
      option->set(value);
    }
  }

  template <class Options>
  Options options() const {
    Options wanted;
    set(options_of(wanted));
    return wanted;
  }

  std::vector<File> files() const {
    std::vector<File> all;
    for (const val& file : emscripten::vecFromJSArray<val>(request_["files"]))
      all.emplace_back(file["name"].as<std::string>(), file["contents"].as<std::string>());
    return all;
  }

  File file() const { return std::move(files().at(0)); }
  std::string text() const { return request_["text"].as<std::string>(); }

  Output output() const {
    return [this](std::string_view text) {
      listener_.call<void>("output", val(emscripten::typed_memory_view(
                                         text.size(), reinterpret_cast<const std::uint8_t*>(text.data()))));
    };
  }

  Context context;

 private:
  val request_;
  val listener_;
};

val totals_of(const Totals& totals) {
  val graded = val::object();
  for (std::size_t grade = 0; grade < totals.graded.size(); ++grade)
    graded.set(std::string(difficulty_names[grade]), totals.graded[grade]);
  val all = val::object();
  all.set("rows", totals.rows);
  all.set("badRows", totals.bad_rows);
  all.set("graded", graded);
  return all;
}

// A blocked word is left empty, so the page cannot show it.
val ladders_between(const Engine& engine, const Call& call) {
  const auto ends = call.options<GenerateOptions>();
  const Puzzle puzzle{ends.begin.value_or(""), ends.target.value_or(""), {}, engine.dictionary(), ends.rules};
  const auto fit_to_show = [&](const Words& words) {
    return array_of(words, [&](const std::string& word) { return engine.is_blocked(word) ? std::string() : word; });
  };
  const Ladders ladders = engine.ladders(puzzle, call.options<LadderOptions>());
  val found = val::object();
  found.set("paths", array_of(ladders.paths, fit_to_show));
  found.set("count", ladders.count);
  found.set("whyNone", ladders.why_none);
  found.set("levels", array_of(engine.levels(puzzle), fit_to_show));
  return found;
}

val run_job(const std::string& job, const Call& call) {
  WordOptions words;
  call.set(options_of(words, true));
  const Engine engine(words, call.context);
  const auto table = call.options<TableOptions>();
  const Output output = call.output();
  const Context& context = call.context;
  if (job == "themes") return array_of(engine.themes());
  if (job == "words") return array_of(engine.words_in(call.text()));
  if (job == "listed")
    return array_of(engine.words_in(call.text()), [&](const std::string& word) { return engine.contains(word); });
  if (job == "ladders") return ladders_between(engine, call);
  if (job == "generate")
    return totals_of(engine.generate_table(call.options<GenerateOptions>(), table, output, context));
  if (job == "compose")
    return totals_of(engine.compose_table(call.file(), call.options<ComposeOptions>(), table, output, context));
  if (job == "copy")
    return totals_of(engine.copy_table(call.file(), call.options<ReadOptions>(), table, output, context));
  if (job == "grade")
    return totals_of(engine.grade_table(call.file(), call.options<GradeOptions>(), table, output, context));
  if (job == "check")
    return totals_of(engine.check_tables(call.files(), call.options<CheckOptions>(), table, output, context));
  if (job == "worksheet") {
    engine.write_worksheet(call.file(), call.options<SheetOptions>(), output, context);
  } else if (job == "play") {
    engine.write_game(call.file(), call.options<GameOptions>(), output, context);
  } else {
    throw std::logic_error("there is no job " + job);
  }
  return val::null();
}

val failure(std::string_view message) {
  val outcome = val::object();
  outcome.set("failure", with_marked_options(message));
  return outcome;
}

val run(const val& request, const val& listener) try {
  val outcome = val::object();
  outcome.set("value", run_job(request["job"].as<std::string>(), Call(request, listener)));
  return outcome;
} catch (const Unmet& unmet) {
  val outcome = failure(unmet.problem.message());
  outcome.set("settings", array_of(unmet.settings, [](std::string_view name) { return std::string(name); }));
  outcome.set("found", unmet.found);
  return outcome;
} catch (const std::exception& error) {
  return failure(error.what());
}

}  // namespace
}  // namespace wordladder::web

EMSCRIPTEN_BINDINGS(wordladder) { emscripten::function("run", &wordladder::web::run); }
