#pragma once

#include <emscripten/bind.h>

#include <utility>

namespace spamlab::bindings {

// Tells the engine about the exception being handled. The engine throws once the call is over.
void report_current_exception();

// An exception that unwound into JavaScript would lose its message and leak the module's stack.
template <auto Function>
struct Guarded;

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Guarded<Function> {
  static Result call(Arguments... arguments) {
    try {
      return Function(std::forward<Arguments>(arguments)...);
    } catch (...) {
      report_current_exception();
      if constexpr (std::is_base_of_v<emscripten::val, Result>) {
        return Result(emscripten::val::undefined());
      } else {
        return Result();
      }
    }
  }
};

template <auto Function>
void expose(const char* signature) {
  emscripten::function(signature, &Guarded<Function>::call);
}

}  // namespace spamlab::bindings
