#pragma once

#include <algorithm>

#include "bayes/dataset.hpp"
#include "bayes/errors.hpp"
#include "bindings/values.hpp"

namespace spamlab::bindings {

inline Rows rows_of(const Dataset& data, const Uint32Array& array) {
  Rows rows = from_js(array);
  if (std::ranges::any_of(rows, [&](Row row) { return row >= data.size(); })) {
    throw InputError("A row number is past the end of the data set.");
  }
  return rows;
}

}  // namespace spamlab::bindings
