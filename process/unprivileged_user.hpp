// How a process of root's gives up its rights, where there are no namespaces to put it in.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <vector>

namespace wordladder {

// A user and group that own nothing on this machine, and can open no socket.
struct UnprivilegedUser {
  uid_t id = 0;
  // Where the kernel has Landlock, these are all that it may open. With none, only the files' modes stop it.
  std::vector<std::filesystem::path> readable{};
  std::vector<std::filesystem::path> writable{};
};

// For a child after fork(), so it allocates nothing. Returns false, with errno, if any rights may be left.
bool become(const UnprivilegedUser& user);

}  // namespace wordladder
