#include "bindings/batch.hpp"

#include "bindings/expose.hpp"
#include "bindings/values.hpp"

namespace spamlab::bindings {

Batch& Batch::current() {
  static Batch batch;
  return batch;
}

Message Batch::operator[](std::size_t index) const {
  const char* const first = reinterpret_cast<const char*>(bytes.data());
  const std::uint32_t* const edges = &layout[1 + 2 * index];
  return {{first + edges[0], first + edges[1]}, {first + edges[1], first + edges[2]}};
}

namespace {

Uint8Array batch_bytes(std::uint32_t least_size) {
  auto& bytes = Batch::current().bytes;
  if (bytes.size() < least_size) bytes.resize(least_size);
  return Uint8Array(view_of<std::uint8_t>(bytes));
}

Uint32Array batch_layout() {
  return Uint32Array(view_of<std::uint32_t>(Batch::current().layout));
}

}  // namespace

EMSCRIPTEN_BINDINGS(batch) {
  expose<batch_bytes>("batchBytes(leastSize)");
  expose<batch_layout>("batchLayout");
}

}  // namespace spamlab::bindings
