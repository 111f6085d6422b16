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
  const auto [probability, _, is_unfamiliar] = model->score(message);
  if (const auto taught = corrections.find(fingerprint_of(message)); taught != corrections.end()) {
    return {probability, taught->second.back() == kSpamLetter ? Verdict::kSpam : Verdict::kHam,
            true};
  }
  if (is_unfamiliar) return {probability, Verdict::kUnsure, false, true};
  if (decision.is_unsure(probability)) return {probability, Verdict::kUnsure};
  const bool is_spam = own_verdict(message).value_or(is_flagged(probability, decision.threshold()));
  return {probability, is_spam ? Verdict::kSpam : Verdict::kHam};
}

bool Filter::predict(Message message) const {
  if (const auto is_spam = own_verdict(message)) return *is_spam;
  return is_flagged(model->score(message).probability, decision.threshold());
}

std::optional<bool> Filter::own_verdict(Message message) const {
  return decision.threshold() == 0.5 ? model->own_verdict(message) : std::nullopt;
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
