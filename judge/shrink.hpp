// Makes a failing case small enough to follow by hand.
#pragma once

#include "judge/submission.hpp"

namespace wordladder {

struct Failure {
  JudgedCase judged;
  Attempt attempt;
};

// A smaller puzzle with the same verdict, as small as the `budget` of the program's time can make it. It keeps to the
// classic limits if the first did, and has a ladder if the first had.
Failure shrink(Failure failure, const Submission& submission, Seconds limit, Seconds budget);

}  // namespace wordladder
