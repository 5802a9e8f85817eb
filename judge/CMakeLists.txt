# libzip and libarchive would add 1.5 and 3.5 ms to every start, through the libraries that they load.
find_package(ZLIB 1.2 REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
# Linked in where it can be: as a library of its own it would make the .deb depend on the system's zlib.
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)

wordladder_library(wordladder_judge .)
wordladder_optimise_lightly(wordladder_judge)
target_compile_definitions(wordladder_judge INTERFACE WORDLADDER_JUDGE=1)
target_include_directories(wordladder_judge SYSTEM PRIVATE "${MINIZIP_INCLUDE_DIR}")
target_link_libraries(wordladder_judge PRIVATE wordladder_api wordladder_process "${MINIZIP_LIBRARY}" ZLIB::ZLIB)

file(GLOB resources CONFIGURE_DEPENDS resources/*.*)
wordladder_embed(wordladder_judge judge ${resources})
