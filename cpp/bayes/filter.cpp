#include "bayes/filter.hpp"

#include "bayes/log_odds.hpp"

namespace spamlab {
namespace {

std::uint64_t fingerprint_of(Message message) {
  return fingerprint(message.text, fingerprint(message.headers));
}

char letter_for(bool is_spam) {
  return is_spam ? Filter::kSpamLetter : Filter::kHamLetter;
}

}  // namespace

Classification Filter::classify(Message message) const {
  const auto [log_odds, is_unfamiliar] = model->score(message);
  const double probability = probability_from(log_odds);
  if (const auto taught = corrections.find(fingerprint_of(message)); taught != corrections.end()) {
    return {probability, taught->second.back() == kSpamLetter ? Verdict::kSpam : Verdict::kHam,
            true};
  }
  if (is_unfamiliar) return {probability, Verdict::kUnsure, false, true};
  return {probability, decision.verdict(probability)};
}

void Filter::learn(Message message, bool is_spam) {
  std::string& letters = corrections[fingerprint_of(message)];
  for (auto left = std::erase(letters, letter_for(!is_spam)); left > 0; --left) {
    model->count(message, !is_spam, -1);
  }
  letters += letter_for(is_spam);
  model->count(message, is_spam, +1);
}

void Filter::unlearn(Message message, bool is_spam) {
  const auto taught = corrections.find(fingerprint_of(message));
  if (taught == corrections.end() || !taught->second.contains(letter_for(is_spam))) {
    throw InputError("That message was not learned with that label, so it cannot be taken back.");
  }
  model->count(message, is_spam, -1);
  taught->second.erase(taught->second.rfind(letter_for(is_spam)), 1);
  if (taught->second.empty()) corrections.erase(taught);
}

}  // namespace spamlab
