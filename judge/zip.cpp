#include "judge/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <array>
#include <memory>

#include "pipeline/text/chunk_reader.hpp"
#include "pipeline/text/utf8.hpp"
#include "process/scratch_folder.hpp"

namespace wordladder {
namespace {

// The format says CP437, but Windows writes its own code page, and nothing in the zip tells which. An accented Western
// name is hardly ever valid as Korean.
std::string name_in_utf8(const std::string& name) {
  if (is_utf8(name)) return name;
  const auto decoded = [&](const char* encoding) {
    File text("a name", name);
    text.encoding.name = encoding;
    return std::string(ChunkReader(text).peek_all(1));
  };
  // CP949 alone would take ü and the letter after it for one rare syllable.
  const auto is_usual_syllable = [](unsigned char lead, unsigned char trail) { return lead >= 0xb0 && trail >= 0xa1; };
  try {
    if (std::ranges::adjacent_find(name, is_usual_syllable) != name.end()) return decoded("CP949");
  } catch (const Refusal&) {
    return decoded("CP437");
  }
  return decoded("CP437");
}

}  // namespace

void for_each_zip_entry(const std::string& path,
                        const std::function<void(const std::string&, const ReadEntry&)>& visit) {
  const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen64(path.c_str()), unzClose);
  if (!zip) throw Refusal("it is neither a folder nor a whole zip file");
  const ReadEntry read = [&](std::size_t most_bytes) {
    std::string bytes;
    std::array<char, 1 << 14> block;
    int count = unzOpenCurrentFile(zip.get()) == UNZ_OK ? 1 : -1;
    while (count > 0 && bytes.size() < most_bytes &&
           (count = unzReadCurrentFile(zip.get(), block.data(), block.size())) > 0)
      bytes.append(block.data(), count);
    if (unzCloseCurrentFile(zip.get()) != UNZ_OK || count < 0) throw Refusal("it is damaged or has a password");
    return bytes;
  };
  for (int status = unzGoToFirstFile(zip.get()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(zip.get())) {
    std::array<char, 4096> name{};
    if (status != UNZ_OK ||
        unzGetCurrentFileInfo64(zip.get(), nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) != UNZ_OK)
      throw Refusal("the zip file is empty or damaged");
    visit(name_in_utf8(name.data()), read);
  }
}

std::string zipped(const std::map<std::string, std::string>& files) {
  const ScratchFolder folder;
  const std::string path = folder.path() / "draft.zip";
  zipFile zip = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
  zip_fileinfo dated{};
  dated.tmz_date.tm_mday = 1;
  dated.tmz_date.tm_year = 2000;
  bool is_written = zip != nullptr;
  for (const auto& [name, bytes] : files) {
    is_written = is_written &&
                 zipOpenNewFileInZip(zip, name.c_str(), &dated, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                     Z_DEFAULT_COMPRESSION) == ZIP_OK &&
                 zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
                 zipCloseFileInZip(zip) == ZIP_OK;
  }
  if (zipClose(zip, nullptr) != ZIP_OK || !is_written) throw system_failure("cannot write " + path);
  return read_file(path);
}

}  // namespace wordladder
