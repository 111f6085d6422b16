#pragma once

#include <stdexcept>

#include "bayes/model_file.hpp"
#include "bindings/values.hpp"

namespace spamlab::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(ProgressCallback);

inline Progress progress_to(const ProgressCallback& callback) {
  return [&](double done) {
    if (!callback(done).isTrue()) throw std::runtime_error("The work was stopped.");
  };
}

inline Filter filter_from(const Uint8Array& file) {
  const auto bytes = from_js(file);
  return read_model_file({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace spamlab::bindings
