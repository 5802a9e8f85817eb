// A program is started by a reaper: a small process that adopts all its descendants, and kills them when it ends or
// when the reaper's line to us goes dead. So none survives, even if we are killed.
#pragma once

#include <sys/types.h>

#include <array>

#include "pipeline/text/descriptor.hpp"
#include "process/process.hpp"

namespace wordladder {

class ProcessReaper {
 public:
  struct Report {
    int start_error = 0;  // an errno
    int status = 0;       // from wait()
    double seconds = 0;   // of processor time
  };

  // The `streams` become descriptors 0 to 3; the last may be -1.
  ProcessReaper(const Launch& launch, std::array<int, 4> streams);
  ProcessReaper(const ProcessReaper&) = delete;
  ProcessReaper& operator=(const ProcessReaper&) = delete;
  ~ProcessReaper() { stop(); }

  pid_t id() const { return id_; }

  // Becomes readable when the program has ended.
  int line() const { return line_.get(); }

  // Returns when all the processes are gone.
  Report stop();

 private:
  pid_t id_ = 0;
  Descriptor line_;
};

}  // namespace wordladder
