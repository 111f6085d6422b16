#include "bayes/model.hpp"

#include <string>

#include "bayes/errors.hpp"
#include "bayes/smoothing.hpp"
#include "bayes/tuned/based_model.hpp"
#include "bayes/tuned/training.hpp"
#include "bayes/words/word_model.hpp"

namespace spamlab {

std::unique_ptr<Model> train_model(const Sample& training_set, const ModelSettings& settings,
                                   const Progress& progress) {
  const ClassCounts totals = training_set.totals();
  if (totals.empty()) throw InputError("There are no messages to train on.");
  if (!totals.has_both()) {
    throw InputError(std::string("Training needs both classes, spam and ham, but every training "
                                 "message is ") +
                     (totals.ham == 0 ? "spam." : "ham."));
  }
  // Refuses a bad k whichever the model, so that it is never silently ignored.
  check_smoothing(totals.spam, totals.ham, settings.k);
  if (settings.base) return BasedModel::train(training_set, settings, progress);
  if (settings.kind == ModelKind::kTuned) return train_tuned_model(training_set, progress).model;
  return WordModel::of(count_words(training_set), totals, settings, training_set.data.has_mail());
}

}  // namespace spamlab
