#include "bindings/batch.hpp"

#include <bit>
#include <memory>
#include <span>

#include "bindings/expose.hpp"
#include "bindings/values.hpp"
#include "text/hash.hpp"

namespace spamlab::bindings {

Message Batch::operator[](std::size_t index) const {
  const char* const first = reinterpret_cast<const char*>(bytes.data());
  const std::uint32_t* const edges = &layout[1 + kParts * index];
  const auto part = [&](int at) {
    return std::string_view(first + edges[at], first + edges[at + 1]);
  };
  return {part(0), part(1), part(2)};
}

namespace {

// Where the first byte outside ASCII is, or somewhere at or past the end if there is none.
std::uint32_t skip_ascii(const std::uint8_t* bytes, std::uint32_t at, std::uint32_t end) {
  for (; at < end; at += 8) {
    const std::uint64_t others =
        load_eight_bytes(reinterpret_cast<const char*>(bytes + at)) & kTopBits;
    if (others != 0) return at + std::countr_zero(others) / 8;
  }
  return at;
}

}  // namespace

void Batch::locate(std::uint32_t byte_count) {
  const std::uint8_t* const first = bytes.data();
  std::uint32_t at = 0;
  std::uint32_t ascii_end = skip_ascii(first, 0, byte_count);
  for (std::uint32_t& part : std::span(layout).subspan(2, kParts * size())) {
    std::uint32_t units = part;
    while (at + units > ascii_end) {
      units -= ascii_end - at;
      for (at = ascii_end; units > 0 && first[at] > 127;) {
        const int length = std::countl_one(first[at]);
        at += length;
        units -= length == 4 ? 2 : 1;
      }
      ascii_end = skip_ascii(first, at, byte_count);
    }
    part = at += units;
  }
}

namespace {

std::unique_ptr<Batch> new_batch() {
  return std::make_unique<Batch>();
}

void locate_batch(Batch& batch, std::uint32_t byte_count) {
  batch.locate(byte_count);
}

Uint8Array batch_bytes(Batch& batch, std::uint32_t least_size) {
  auto& bytes = batch.bytes;
  // skip_ascii reads past the end.
  if (bytes.size() < least_size + 16) bytes.resize(least_size + 16);
  return Uint8Array(view_of<std::uint8_t>(std::span(bytes).first(bytes.size() - 16)));
}

Uint32Array batch_layout(const Batch& batch) {
  return Uint32Array(view_of<std::uint32_t>(batch.layout));
}

}  // namespace

EMSCRIPTEN_BINDINGS(batch) {
  emscripten::class_<Batch>("Batch");  // NOLINT(bugprone-unused-raii)
  expose<new_batch>("newBatch");
  expose<batch_bytes>("batchBytes(batch, leastSize)");
  expose<locate_batch>("locateBatch(batch, byteCount)");
  expose<batch_layout>("batchLayout(batch)");
}

}  // namespace spamlab::bindings
