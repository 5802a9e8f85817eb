// Open files, and the failures of system calls.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include <wordladder/errors.hpp>

namespace wordladder {

// An open file, closed when it goes.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  bool close() { return !is_open() || ::close(std::exchange(number_, -1)) == 0; }

 private:
  int number_;
};

// For a system call that has just failed.
inline Refusal system_failure(const std::string& what, int error = errno) {
  Refusal failure(what + ": " + std::generic_category().message(error));
  failure.system_error = error;
  return failure;
}

}  // namespace wordladder
