# What only the build needs. Those with no CMake package in Debian give their versions in a header.
find_package(Boost 1.74 CONFIG REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED) # 4.1, though nothing in it says so

function(require_version name least prefix)
  foreach(header IN LISTS ARGN)
    file(STRINGS "${header}" lines REGEX "^#define ${prefix}(MAJOR|MINOR) ")
    list(APPEND defined ${lines})
  endforeach()
  string(REGEX REPLACE ".*MAJOR +([0-9]+).*MINOR +([0-9]+).*" "\\1.\\2" version "${defined}")
  if(version VERSION_LESS least)
    message(FATAL_ERROR "wordladder needs ${name} ${least} or later, and this is ${version}")
  endif()
endfunction()

require_version(Highway 0.16 HWY_ "${HIGHWAY_INCLUDE_DIR}/hwy/highway.h" "${HIGHWAY_INCLUDE_DIR}/hwy/base.h")
require_version(utf8proc 2.7 UTF8PROC_VERSION_ "${UTF8PROC_INCLUDE_DIR}/utf8proc.h")
