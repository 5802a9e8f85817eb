#include "python/binding/puzzles.hpp"

namespace wordladder::python {
namespace {

bool is_sequence(py::handle object) { return PyTuple_CheckExact(object.ptr()) || PyList_CheckExact(object.ptr()); }

std::span<PyObject* const> items_of(py::handle sequence) {
  return {PySequence_Fast_ITEMS(sequence.ptr()), static_cast<std::size_t>(PySequence_Fast_GET_SIZE(sequence.ptr()))};
}

// These return false if the object is of another type.
bool read_text(PyObject* object, std::string& text) {
  if (!PyUnicode_Check(object)) return false;
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(object, &size);
  if (bytes == nullptr) throw py::error_already_set();
  text.clear();
  text.append(bytes, size);
  return true;
}

bool read_texts(PyObject* object, std::vector<std::string>& texts) {
  if (!is_sequence(object)) return false;
  const auto items = items_of(object);
  texts.resize(items.size());
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (!read_text(items[at], texts[at])) return false;
  }
  return true;
}

bool read_plain(py::handle item, const Puzzle& usual, Puzzle& puzzle) {
  if (!is_sequence(item)) return false;
  const auto parts = items_of(item);
  if (parts.size() != 2 && parts.size() != 3) return false;
  puzzle.dictionary = parts.size() == 2 ? std::string_view(usual.dictionary) : "";
  puzzle.rules = usual.rules;
  return read_text(parts[0], puzzle.begin) && read_text(parts[1], puzzle.target) &&
         (parts.size() == 2 || read_texts(parts[2], puzzle.words));
}

// The engine counts from the start of the block, so the puzzles are tried again, to find the place in the whole batch.
[[noreturn]] void name_bad_puzzle(const Engine& engine, std::span<const Puzzle> block, std::size_t first) {
  for (std::size_t at = 0; at < block.size(); ++at) {
    try {
      engine.prompt(block[at]);
    } catch (const BadPuzzle& bad) {
      throw BadPuzzle("puzzles[" + std::to_string(first + at) + "]: " + bad.what());
    }
  }
  throw;
}

}  // namespace

Puzzle puzzle_from(py::handle whole) {
  Puzzle puzzle;
  const auto parts = items_of(py::cast<py::tuple>(whole));
  if (parts.size() == 5 && read_text(parts[0], puzzle.begin) && read_text(parts[1], puzzle.target) &&
      read_texts(parts[2], puzzle.words) && read_text(parts[3], puzzle.dictionary) &&
      read_texts(parts[4], puzzle.rules))
    return puzzle;
  throw BadPuzzle("begin, target and each word must be a str");
}

py::object solution_as(py::handle type, py::handle puzzle, const Solution& solution) {
  py::list path(solution.path.size());
  for (std::size_t at = 0; at < solution.path.size(); ++at)
    PyList_SET_ITEM(path.ptr(), at, py::str(solution.path[at]).release().ptr());
  const auto ladders = py::reinterpret_steal<py::object>(PyLong_FromString(solution.ladders.c_str(), nullptr, 10));
  if (!ladders) throw py::error_already_set();
  const auto ends = items_of(puzzle);
  const py::tuple arguments = py::make_tuple(
      py::make_tuple(py::handle(ends[0]), py::handle(ends[1]), solution.solved, solution.steps, path, ladders));
  // The named tuple's own constructor is written in Python, and takes longer than the search.
  auto made = py::reinterpret_steal<py::object>(
      PyTuple_Type.tp_new(reinterpret_cast<PyTypeObject*>(type.ptr()), arguments.ptr(), nullptr));
  if (!made) throw py::error_already_set();
  return made;
}

py::list solve_many(const Engine& engine, const py::list& items, py::handle usual, const py::function& make_whole,
                    py::handle solution_type, Call& call) {
  // A block's buffers are used again, and stay in the cache.
  constexpr std::size_t block_size = 4096;
  const Puzzle usual_puzzle = puzzle_from(usual);
  std::vector<Puzzle> block;
  std::vector<py::object> sources;
  py::list solutions;
  for (std::size_t first = 0; first < items.size(); first += block_size) {
    block.resize(std::min(block_size, items.size() - first));
    sources.clear();
    for (std::size_t at = 0; at < block.size(); ++at) {
      py::object item = items[first + at];
      if (!read_plain(item, usual_puzzle, block[at])) block[at] = puzzle_from(item = make_whole(first + at, item));
      sources.push_back(py::tuple(item));  // another thread could change a list meanwhile
    }
    std::vector<Solution> solved;
    call.rows_before = first;
    try {
      call.run([&](const Context& context) { solved = engine.solve_all(block, context); });
    } catch (const BadPuzzle&) {
      name_bad_puzzle(engine, block, first);
    }
    for (std::size_t at = 0; at < solved.size(); ++at)
      solutions.append(solution_as(solution_type, sources[at], solved[at]));
  }
  return solutions;
}

}  // namespace wordladder::python
