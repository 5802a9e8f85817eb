// One program's run over all the cases, and what is made of it.
#pragma once

#include "generator/mistakes/diagnosis.hpp"
#include "generator/testset/testset.hpp"
#include "judge/cases.hpp"
#include "judge/submission.hpp"

namespace wordladder {

struct Trial {
  Trial(std::span<const JudgedCase> all, const Submission& program, Seconds time_limit);

  // Any number of threads may each run another case.
  void run(std::size_t number, Seconds allowed) { attempts[number] = submission.attempt(cases[number], allowed); }

  // On one thread. An endless program is not given the whole time for every case.
  void run_all();

  Alphabet alphabet() const;  // of its cases

  // Then a failure may be no fault of the program's.
  bool has_unfit_cases() const { return submission.asked().expects_genes && alphabet() != Alphabet::genes; }

  std::size_t passed() const;

  bool has_answered() const;

  // The failing case with the shortest list, or the one with that verdict; the number of cases if there is none.
  std::size_t smallest_failure(std::optional<Verdict> verdict = {}) const;

  // The case that shows the mistake, or else the smallest failure.
  std::size_t example(const mistakes::Diagnosis& diagnosis) const {
    return diagnosis.mistake.empty() ? smallest_failure() : diagnosis.shown_by;
  }

  // It may run the program on a few more puzzles.
  mistakes::Diagnosis diagnose() const;

  std::vector<JudgedCase> cases;
  const Submission& submission;
  Seconds limit;
  std::vector<Attempt> attempts;
};

}  // namespace wordladder
