#include "bindings/expose.hpp"

#include <malloc.h>

#include <new>
#include <stdexcept>

#include "bayes/errors.hpp"
#include "bindings/word_list.hpp"

namespace spamlab::bindings {

void report_current_exception() {
  const auto report = [](const char* kind, const char* message) {
    using emscripten::val;
    val::module_property("onFailure")(val::u8string(kind), val::u8string(message));
  };
  constexpr const char* kOutOfMemory = "There is not enough memory for this. Try fewer messages.";
  try {
    throw;
  } catch (const SettingError& error) {
    report("setting", error.what());
  } catch (const std::bad_alloc&) {
    report("memory", kOutOfMemory);
  } catch (const std::length_error&) {
    report("memory", kOutOfMemory);
  } catch (const std::exception& error) {
    report("input", error.what());
  }
}

namespace {

double heap_in_use() {
  return static_cast<double>(mallinfo().uordblks);
}

}  // namespace

EMSCRIPTEN_BINDINGS(values) {
  expose<heap_in_use>("heapInUse");
  emscripten::register_type<Uint8Array>("Uint8Array");
  emscripten::register_type<Uint32Array>("Uint32Array");
  emscripten::register_type<Float64Array>("Float64Array");
  emscripten::value_object<WordList>("WordList")
      .field("words", &WordList::words)
      .field("numbers", &WordList::numbers);
}

}  // namespace spamlab::bindings
