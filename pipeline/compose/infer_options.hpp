// What a set's rows show of the options that made it, so that a new puzzle suits them.
#pragma once

#include "generator/sets/request.hpp"
#include "pipeline/jobs/job.hpp"

namespace wordladder {

// Gives the job the set's dictionary, unless it has one. False if the set's lists are of no dictionary that we know.
bool infer_dictionary(const Set& set, Job& job);

// The given options, with the set's rules, vocabulary and kind of clue where they are silent.
GenerateOptions infer_options(const Set& set, GenerateOptions options, const WordSource& words, bool knows_dictionary);

// The request, with the set's lengths, steps, slack and themes where the options are silent.
Request infer_shape(const Set& set, const GenerateOptions& options, Request request);

}  // namespace wordladder
