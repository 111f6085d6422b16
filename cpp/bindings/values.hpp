#pragma once

// Carries arrays across the boundary, one copy each.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <vector>

namespace spamlab::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(Uint8Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Uint32Array);
EMSCRIPTEN_DECLARE_VAL_TYPE(Float64Array);

// A window on the module's memory, which the next allocation may close.
template <class T>
emscripten::val view_of(std::span<const T> values) {
  return emscripten::val(emscripten::typed_memory_view(values.size(), values.data()));
}

template <class Array, class T>
Array copy_of(std::span<const T> values) {
  return Array(view_of(values).template call<emscripten::val>("slice"));
}

inline Uint8Array to_js(std::span<const std::uint8_t> values) {
  return copy_of<Uint8Array>(values);
}
inline Uint32Array to_js(std::span<const std::uint32_t> values) {
  return copy_of<Uint32Array>(values);
}
inline Float64Array to_js(std::span<const double> values) {
  return copy_of<Float64Array>(values);
}

inline std::vector<std::uint8_t> from_js(const Uint8Array& array) {
  return emscripten::convertJSArrayToNumberVector<std::uint8_t>(array);
}
inline std::vector<std::uint32_t> from_js(const Uint32Array& array) {
  return emscripten::convertJSArrayToNumberVector<std::uint32_t>(array);
}
inline std::vector<double> from_js(const Float64Array& array) {
  return emscripten::convertJSArrayToNumberVector<double>(array);
}

}  // namespace spamlab::bindings
