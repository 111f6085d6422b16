#include "bindings/batch.hpp"

#include <bit>
#include <span>
#include <xsimd/xsimd.hpp>

#include "bindings/expose.hpp"
#include "bindings/values.hpp"

namespace spamlab::bindings {

Batch& Batch::current() {
  static Batch batch;
  return batch;
}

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
  using Bytes = xsimd::batch<std::uint8_t>;
  for (; at < end; at += Bytes::size) {
    const std::uint64_t others = (Bytes::load_unaligned(bytes + at) > Bytes(127)).mask();
    if (others != 0) return at + std::countr_zero(others);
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

void locate_batch(std::uint32_t byte_count) {
  Batch::current().locate(byte_count);
}

Uint8Array batch_bytes(std::uint32_t least_size) {
  auto& bytes = Batch::current().bytes;
  // skip_ascii reads whole vectors.
  if (bytes.size() < least_size + 16) bytes.resize(least_size + 16);
  return Uint8Array(view_of<std::uint8_t>(std::span(bytes).first(bytes.size() - 16)));
}

Uint32Array batch_layout() {
  return Uint32Array(view_of<std::uint32_t>(Batch::current().layout));
}

}  // namespace

EMSCRIPTEN_BINDINGS(batch) {
  expose<batch_bytes>("batchBytes(leastSize)");
  expose<locate_batch>("locateBatch(byteCount)");
  expose<batch_layout>("batchLayout");
}

}  // namespace spamlab::bindings
