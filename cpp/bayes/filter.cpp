#include "bayes/filter.hpp"

#include "bayes/log_odds.hpp"

namespace spamlab {
namespace {

std::uint64_t fingerprint_of(Message message) {
  return fingerprint(message.text, fingerprint(message.headers));
}

char lesson_for(bool is_spam) {
  return is_spam ? Filter::kSpamLesson : Filter::kHamLesson;
}

}  // namespace

Classification Filter::classify(Message message) const {
  const double probability = probability_from(model->log_odds(message));
  const auto taught = lessons.find(fingerprint_of(message));
  if (taught == lessons.end()) return {probability, decision.verdict(probability), false};
  return {probability, taught->second.back() == kSpamLesson ? Verdict::kSpam : Verdict::kHam, true};
}

void Filter::learn(Message message, bool is_spam) {
  model->count(message, is_spam, +1);
  lessons[fingerprint_of(message)] += lesson_for(is_spam);
}

void Filter::unlearn(Message message, bool is_spam) {
  const auto taught = lessons.find(fingerprint_of(message));
  if (taught == lessons.end() || !taught->second.contains(lesson_for(is_spam))) {
    throw InputError("That message was not learned with that label, so it cannot be taken back.");
  }
  model->count(message, is_spam, -1);
  taught->second.erase(taught->second.rfind(lesson_for(is_spam)), 1);
  if (taught->second.empty()) lessons.erase(taught);
}

}  // namespace spamlab
