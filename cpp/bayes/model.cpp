#include "bayes/model.hpp"

#include <string>

#include "bayes/errors.hpp"
#include "bayes/word_model.hpp"

namespace spamlab {

std::unique_ptr<Model> train_model(const Sample& training_set, const ModelSettings& settings) {
  const ClassCounts totals = training_set.totals();
  if (totals.empty()) throw InputError("There are no messages to train on.");
  if (totals.spam == 0 || totals.ham == 0) {
    throw InputError(std::string("Training needs both classes, spam and ham, but every training "
                                 "message is ") +
                     (totals.ham == 0 ? "spam." : "ham."));
  }
  return std::make_unique<WordModel>(count_words(training_set), totals, settings);
}

}  // namespace spamlab
