// Puzzles and their solutions, to and from Python's objects.
#pragma once

#include "python/binding/call.hpp"

namespace wordladder::python {

// From the tuple (begin, target, words, dictionary, rules), whose words and rules are lists or tuples.
Puzzle puzzle_from(py::handle whole);

// An instance of the package's Solution, which is that `type`.
py::object solution_as(py::handle type, py::handle puzzle, const Solution& solution);

// Plain pairs and triples are read directly, and take the dictionary and rules of `usual`. Any other item goes through
// `make_whole(index, item)`, which gives such a tuple as above.
py::list solve_many(const Engine& engine, const py::list& items, py::handle usual, const py::function& make_whole,
                    py::handle solution_type, Call& call);

}  // namespace wordladder::python
