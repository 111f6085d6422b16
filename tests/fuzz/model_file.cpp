// Any contents, under a valid checksum, must be refused or give a model that works.

#include "bayes/model_file.hpp"

#include "bayes/strongest_words.hpp"
#include "check.hpp"

using namespace spamlab;

namespace {

// The input's first byte chooses the format, and the rest is the contents.
std::string file_of(std::string_view input) {
  ByteWriter out;
  out.raw("SPAMLAB\x1A");
  out.fixed(input.front() == 1 ? 1 : 2);
  out.fixed(input.size() - 1);
  out.raw(input.substr(1));
  out.fixed(fingerprint(out.bytes()));
  return std::string(out.bytes());
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  if (size == 0) return 0;
  Filter filter;
  try {
    filter = read_model_file(file_of({data, size}));
  } catch (const InputError&) {
    return 0;
  }
  const Message message{"WIN a cash prize now! see you at lunch", "From: bulk0@example.com",
                        "claim your free cash prize\fsee you"};
  fuzz::check_reasons(*filter.model, message);
  strongest_words(filter.model->words(), true, 3);

  const double before = filter.model->log_odds(message);
  filter.learn(message, false);
  filter.unlearn(message, false);
  fuzz::check(filter.model->log_odds(message) == before);
  fuzz::check(read_model_file(write_model_file(filter)).model->log_odds(message) == before);

  // The seed files have this correction, and a forged one may claim so without the counts.
  try {
    filter.unlearn({"marked as spam"}, true);
  } catch (const InputError&) {
    return 0;
  }
  fuzz::check_reasons(*filter.model, message);
  read_model_file(write_model_file(filter));
  return 0;
}
