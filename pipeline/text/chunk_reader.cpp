#include "pipeline/text/chunk_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/text/utf8.hpp"

namespace wordladder {

std::string_view ChunkReader::peek(std::size_t bytes) {
  if (const std::size_t held = pending_.size(); held < bytes && !ended_) {
    pending_.resize(bytes);
    pending_.resize(held + source_.read(&pending_[held], bytes - held));
    ended_ = pending_.size() < bytes;
  }
  return pending_;
}

std::string_view ChunkReader::peek_all(std::size_t most_mebibytes) {
  while (!ended_ && pending_.size() <= most_mebibytes << 20)
    peek(std::min(2 * pending_.size() + (64 << 10), (most_mebibytes << 20) + 1));
  if (!ended_) throw refusal(fmt::format("past the limit of {} MiB for this kind of file", most_mebibytes));
  require_text(pending_, line_);
  return pending_;
}

// No text has a zero byte, but UTF-16 that is read as UTF-8 does.
void ChunkReader::require_text(std::string_view text, std::size_t first_line) const {
  const auto is_text = [](std::string_view bytes) { return is_utf8(bytes) && bytes.find('\0') == not_found; };
  if (is_text(text)) return;
  RecordScanner lines(text, {Syntax::lines}, true);
  while (is_text(*lines.next())) ++first_line;
  throw source_.undecodable(first_line);
}

void ChunkReader::skip(std::size_t peeked_bytes) {
  line_ += count_line_ends(std::string_view(pending_).substr(0, peeked_bytes));
  skipped_.append(pending_, 0, peeked_bytes);
  pending_.erase(0, peeked_bytes);
}

void ChunkReader::fill(Chunk& chunk, std::size_t size) {
  if (chunk.buffer.size() < size) chunk.buffer.resize(size);
  const std::size_t moved = pending_.copy(&chunk.buffer[chunk.size], size - chunk.size);
  pending_.erase(0, moved);
  chunk.size += moved;
  if (chunk.size == size || ended_) return;
  chunk.size += source_.read(&chunk.buffer[chunk.size], size - chunk.size);
  ended_ = chunk.size < size;
}

void ChunkReader::refuse_endless_record(const RecordScanner& scanner, std::string_view text) const {
  const std::size_t line = line_ + count_line_ends(text.substr(0, scanner.position()));
  std::string cause = "the JSON object that starts here never ends";
  if (scanner.is_inside_quote()) {
    cause = fmt::format("a quote that opens in this row never closes, and so swallows lines {}-{}", line,
                        line_ + count_line_ends(text.substr(0, text.find_last_not_of("\r\n"))));
  }
  if (text.size() - scanner.position() > max_record_bytes) {
    cause = scanner.is_inside_quote() ? "a quote that opens in this row does not close within the limit of 64 MiB a row"
                                      : "past the limit of 64 MiB a row";
  }
  throw Refusal(Problem(cause).at({name(), line}));
}

void ChunkReader::allow_reading_ahead(Dialect dialect) {
  const std::optional<std::uint64_t> offset = source_.offset();
  reads_ahead_ = offset && !ended_ && dialect.syntax != Syntax::json_stream;
  if (reads_ahead_) first_offset_ = next_offset_ = *offset - std::exchange(pending_, {}).size();
}

// A chunk has the lines that start in its share of the file. The shares grow to 128 KiB.
void ChunkReader::read_ahead(Chunk& chunk, std::size_t number, Dialect dialect) const {
  const auto share_start = [this](std::uint64_t share) {
    return first_offset_ + 1024 * (share <= 64 ? share * share : 128 * (share - 32));
  };
  chunk.offset.reset();
  const std::uint64_t from = share_start(number) - (number > 0 ? 1 : 0);
  const auto own = static_cast<std::size_t>(share_start(number + 1) - 1 - from);
  for (std::size_t size = own + 2048; reads_ahead_ && size < (2 << 20); size *= 2) {
    if (chunk.buffer.size() < size) chunk.buffer.resize(size);
    const std::string_view text(chunk.buffer.data(), source_.read_at(from, chunk.buffer.data(), size));
    const std::size_t last = text.find('\n', own);
    if (last == not_found && text.size() == size) continue;
    if (last == not_found) return;
    chunk.start = number == 0 ? 0 : text.find('\n') + 1;
    chunk.size = last + 1 - chunk.start;
    chunk.lines = count_line_ends(chunk.text());
    RecordScanner scanner(chunk.text(), dialect, false);
    scanner.skip_all();
    if (scanner.position() == chunk.size) chunk.offset = from + chunk.start;
    return;
  }
}

bool ChunkReader::confirm(Chunk& chunk) {
  if (chunk.offset != next_offset_) {
    reads_ahead_ = false;
    source_.seek(next_offset_);
    return false;
  }
  next_offset_ += chunk.size;
  chunk.first_line = std::exchange(line_, line_ + chunk.lines);
  return true;
}

bool ChunkReader::next(Chunk& chunk, Dialect dialect) {
  if (reads_ahead_ && confirm(chunk)) return true;
  constexpr std::size_t largest = max_record_bytes + 2;  // with its line end
  chunk.start = chunk.size = 0;
  // What a long record left behind is taken whole, or it would be moved again for every chunk.
  for (std::size_t size = pending_.size() > 8 * max_chunk_size_ ? std::min(pending_.size(), largest) : chunk_size_;;
       size = std::min(2 * size, largest)) {
    fill(chunk, size);
    RecordScanner scanner(chunk.text(), dialect, is_spent());
    scanner.skip_all();
    const std::size_t whole = scanner.position();
    if ((is_spent() && whole < chunk.size) || (whole == 0 && size == largest)) {
      refuse_endless_record(scanner, chunk.text());
    }
    if (whole == 0 && !is_spent()) continue;
    pending_.insert(0, chunk.text().substr(whole));
    chunk.size = whole;
    open_arrays_ += scanner.open_arrays();
    chunk.objects_before = std::exchange(objects_, objects_ + scanner.objects());
    break;
  }
  chunk.first_line = line_;
  line_ += count_line_ends(chunk.text());
  chunk_size_ = std::min(chunk_size_ + chunk_size_ / 4, max_chunk_size_);
  if (is_spent() && open_arrays_ > 0) {
    throw Refusal(Problem("the JSON array never closes; is the file cut short?").at({name(), line_}));
  }
  return chunk.size > 0;
}

}  // namespace wordladder
