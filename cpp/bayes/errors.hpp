#pragma once

#include <stdexcept>

namespace spamlab {

// The messages, labels or model file cannot be used. what() is written for the user.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A setting is outside its range. what() is written for the user.
struct SettingError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace spamlab
