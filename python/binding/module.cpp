// wordladder._engine: the library's public face, for the package's own use. _engine.pyi has its types.
#include <pybind11/stl.h>

#include <algorithm>

#include "python/binding/puzzles.hpp"

namespace wordladder::python {
namespace {

// Each is an option's name, its value as it would be typed, and perhaps the contents of the file that this names.
using Arguments = std::vector<std::tuple<std::string, std::string, std::optional<std::string>>>;
using FileAndContents = std::pair<std::string, std::optional<std::string>>;

File file_from(FileAndContents file) { return {std::move(file.first), std::move(file.second)}; }

void set_options(const OptionTable& table, const Arguments& arguments) {
  for (const auto& [name, text, contents] : arguments) {
    if (const Option* option = find_option(table, name)) option->set({text, contents});
  }
}

// A call's arguments are for several tables, and each takes its own.
template <class Options>
Options options_from(const Arguments& arguments) {
  Options options;
  set_options(options_of(options), arguments);
  return options;
}

py::list describe_table(const OptionTable& table) {
  constexpr std::array kinds{"flag", "number", "decimal", "range", "text", "list", "date", "file", "word list", "set"};
  py::list rows;
  for (const OptionGroup& group : table) {
    for (const Option& row : group.options)
      rows.append(py::make_tuple(row.name, keyword_for(row.name), python_message(row.help),
                                 kinds[static_cast<std::size_t>(row.kind)], row.repeats));
  }
  return rows;
}

template <class Options>
py::list describe_table() {
  Options options;
  return describe_table(options_of(options));
}

py::dict option_tables() {
  WordOptions words;
  py::dict tables;
  tables["words"] = describe_table(options_of(words, false));
  tables["words beside a table"] = describe_table(options_of(words, true));
  tables["generate"] = describe_table<GenerateOptions>();
  tables["compose"] = describe_table<ComposeOptions>();
  tables["testset"] = describe_table<TestsetOptions>();
  tables["ladders"] = describe_table<LadderOptions>();
  tables["read"] = describe_table<ReadOptions>();
  tables["write"] = describe_table<TableOptions>();
  tables["verify"] = describe_table<VerifyOptions>();
  tables["worksheet"] = describe_table<SheetOptions>();
  tables["play"] = describe_table<GameOptions>();
  return tables;
}

void raise_in_python(std::exception_ptr thrown) try {  // NOLINT(performance-unnecessary-value-param): pybind11's type
  const auto raise = [](const char* maker, const std::exception& error, const auto& detail) {
    const py::object raised =
        py::module_::import("wordladder._errors").attr(maker)(python_message(error.what()), detail);
    PyErr_SetObject(py::type::handle_of(raised).ptr(), raised.ptr());
  };
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const Unmet& unmet) {
    std::vector<std::string> keywords(unmet.settings.size());
    std::ranges::transform(unmet.settings, keywords.begin(), keyword_for);
    raise("Unmet", unmet, keywords);
  } catch (const Refusal& refusal) {
    raise("refusal", refusal, refusal.system_error);
  } catch (const std::invalid_argument& bad) {
    raise("refusal", bad, 0);
  }
} catch (py::error_already_set& failure) {
  failure.restore();
}

// Gives the text that `job(output, context)` writes.
template <class Job>
py::bytes text_from(Call& call, const Job& job) {
  std::string text;
  call.run([&](const Context& context) { job([&](std::string_view rows) { text += rows; }, context); });
  return text;
}

template <class Work>
auto without_gil(const Work& work) {
  const py::gil_scoped_release release;
  return work();
}

const TableOptions as_json{.format = Format::json};

Engine make_engine(const Arguments& arguments, bool job_reads_table, Call& call) {
  WordOptions options;
  set_options(options_of(options, job_reads_table), arguments);
  std::optional<Engine> engine;
  call.run([&](const Context& context) { engine.emplace(options, context); });
  return *engine;
}

py::tuple mark_as_tuple(const Mark& mark) {
  const auto or_none = [](const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); };
  return py::make_tuple(name_of(mark.verdict), mark.reward, mark.steps, mark.taken, or_none(mark.fault), mark.remaining,
                        or_none(mark.hint));
}

void bind_puzzles(py::class_<Engine>& engine) {
  using Words = std::vector<std::string>;
  engine.def("solve", [](const Engine& self, py::handle whole, py::handle type) {
    const Puzzle puzzle = puzzle_from(whole);
    return solution_as(type, whole, without_gil([&] { return self.solve(puzzle); }));
  });
  engine.def("solve_many", solve_many);
  engine.def("grade_many", [](const Engine& self, const py::list& wholes, Call& call) {
    std::vector<Puzzle> puzzles;
    for (const py::handle whole : wholes) puzzles.push_back(puzzle_from(whole));
    const auto grade_all = [&](const Output& output, const Context& context) {
      output(*self.to_file(self.grade_all(puzzles, context), as_json).text);
    };
    if (puzzles.size() != 1) return text_from(call, grade_all);
    std::string row;
    without_gil([&] { grade_all([&](std::string_view text) { row = text; }, {.threads = 1}); });
    return py::bytes(row);
  });
  engine.def("check", [](const Engine& self, py::handle whole, const Words& attempt, const Words& clued_path,
                         const std::string& vocabulary) {
    const Puzzle puzzle = puzzle_from(whole);
    return mark_as_tuple(without_gil([&] { return self.check(puzzle, attempt, clued_path, vocabulary); }));
  });
  engine.def("check_answer", [](const Engine& self, py::handle whole, const std::string& answer,
                                const Words& clued_path, const std::string& vocabulary) {
    const Puzzle puzzle = puzzle_from(whole);
    return mark_as_tuple(without_gil([&] { return self.check_answer(puzzle, answer, clued_path, vocabulary); }));
  });
  engine.def("prompt", [](const Engine& self, py::handle whole) { return self.prompt(puzzle_from(whole)); });
  engine.def("ladders", [](const Engine& self, py::handle whole, const Arguments& arguments, Call& call) {
    const Puzzle puzzle = puzzle_from(whole);
    Ladders found;
    call.run(
        [&](const Context& context) { found = self.ladders(puzzle, options_from<LadderOptions>(arguments), context); });
    return found.paths;
  });
}

void bind_sets(py::class_<Engine>& engine) {
  engine.def("generate", [](const Engine& self, const Arguments& arguments, Call& call) {
    return text_from(call, [&](const Output& output, const Context& context) {
      self.generate_table(options_from<GenerateOptions>(arguments), as_json, output, context);
    });
  });
  engine.def("testset", [](const Engine& self, const Arguments& arguments, Call& call) {
    return text_from(call, [&](const Output& output, const Context& context) {
      self.testset_table(options_from<TestsetOptions>(arguments), as_json, output, context);
    });
  });
  engine.def("words", [](const Engine& self, Call& call) {
    return text_from(call, [&](const Output& output, const Context& context) {
      self.word_table({}, {.columns = {"word"}}, output, context);
    });
  });
  engine.def("grade_rows", [](const Engine& self, const FileAndContents& set, const Arguments& arguments, Call& call) {
    return text_from(call, [&](const Output& output, const Context& context) {
      self.grade_table(file_from(set), options_from<GradeOptions>(arguments), as_json, output, context);
    });
  });
  engine.def("compose", [](const Engine& self, const FileAndContents& set, const Arguments& arguments, Call& call) {
    return text_from(call, [&](const Output& output, const Context& context) {
      self.compose_table(file_from(set), options_from<ComposeOptions>(arguments), as_json, output, context);
    });
  });
  engine.def("verify", [](const Engine& self, const FileAndContents& set, const Arguments& arguments, Call& call) {
    return text_from(call, [&](const Output& output, const Context& context) {
      self.verify_table(file_from(set), options_from<VerifyOptions>(arguments), as_json, output, context);
    });
  });
  engine.def("copy", [](const Engine& self, const FileAndContents& set, const Arguments& arguments, Call& call) {
    return text_from(call, [&](const Output& output, const Context& context) {
      self.copy_table(file_from(set), options_from<ReadOptions>(arguments), options_from<TableOptions>(arguments),
                      output, context);
    });
  });
  engine.def("write", [](const Engine& self, const FileAndContents& set, const std::string& path,
                         const Arguments& arguments, Call& call) {
    call.run([&](const Context& context) {
      self.write(file_from(set), path, options_from<TableOptions>(arguments), context);
    });
  });
  engine.def("worksheet", [](const Engine& self, const FileAndContents& set, const Arguments& arguments, Call& call) {
    return text_from(call, [&](const Output& output, const Context& context) {
      output(self.worksheet(file_from(set), options_from<SheetOptions>(arguments), context));
    });
  });
  engine.def("play", [](const Engine& self, const FileAndContents& set, const Arguments& arguments, Call& call) {
    return text_from(call, [&](const Output& output, const Context& context) {
      output(self.play(file_from(set), options_from<GameOptions>(arguments), context));
    });
  });
}

void bind(py::module_& module) {
  py::register_local_exception_translator(raise_in_python);
  module.attr("version") = WORDLADDER_VERSION;
  module.attr("built_in_dictionaries") = Engine::built_in_names();
  module.def("option_tables", option_tables);
  py::class_<Call>(module, "Call")
      .def(py::init([](int threads, py::object on_progress) {
        return Call{threads, std::move(on_progress), py::list()};
      }))
      .def_readonly("notices", &Call::notices);
  py::class_<Engine> engine(module, "Engine");
  engine.def(py::init(&make_engine))
      .def("dictionary", &Engine::dictionary)
      .def("contains", &Engine::contains)
      .def("themes", &Engine::themes)
      .def("words_in", &Engine::words_in);
  bind_puzzles(engine);
  bind_sets(engine);
}

}  // namespace
}  // namespace wordladder::python

PYBIND11_MODULE(_engine, module) { wordladder::python::bind(module); }
