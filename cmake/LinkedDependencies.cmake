# What a program that links the library needs. The installed package reads this file too.
find_package(TBB 2021.5 CONFIG REQUIRED)
find_package(fmt 8.1 CONFIG REQUIRED)
find_package(Iconv REQUIRED)

# Its package accepts only its own minor version.
find_package(simdjson CONFIG REQUIRED)
if(simdjson_VERSION VERSION_LESS 1.0)
  message(FATAL_ERROR "wordladder needs simdjson 1.0 or later, and this is ${simdjson_VERSION}")
endif()

# Debian ships no CMake package for utf8proc.
if(NOT TARGET wordladder::utf8proc)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
  find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
  add_library(wordladder::utf8proc UNKNOWN IMPORTED)
  set_target_properties(wordladder::utf8proc PROPERTIES
    IMPORTED_LOCATION "${UTF8PROC_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${UTF8PROC_INCLUDE_DIR}")
endif()
