// Any contents, under a valid checksum, must be refused or give a model that works.

#include "bayes/model_file.hpp"

#include "check.hpp"

using namespace spamlab;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  Filter filter;
  try {
    filter = read_model_file(seal_model_file({data, size}));
  } catch (const InputError&) {
    return 0;
  }
  const Message message{"WIN a cash prize now! see you at lunch", "From: bulk0@example.com"};
  fuzz::check_reasons(*filter.model, message);
  strongest_words(*filter.model, true, 3);

  const double before = filter.model->log_odds(message);
  filter.learn(message, false);
  filter.unlearn(message, false);
  fuzz::check(filter.model->log_odds(message) == before);
  fuzz::check(read_model_file(write_model_file(filter)).model->log_odds(message) == before);

  // The seed files were taught this, and a forged one may claim so without the counts.
  try {
    filter.unlearn({"marked as spam"}, true);
  } catch (const InputError&) {
    return 0;
  }
  fuzz::check_reasons(*filter.model, message);
  read_model_file(write_model_file(filter));
  return 0;
}
