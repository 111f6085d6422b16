#pragma once

#include <map>
#include <memory>
#include <string>

#include "bayes/decision.hpp"
#include "bayes/model.hpp"

namespace spamlab {

struct Classification {
  double probability = 0;
  Verdict verdict = Verdict::kHam;
  // The verdict is the user's own label for this very message.
  bool is_corrected = false;
  // The verdict is unsure because the text is unlike the training messages.
  bool is_unfamiliar = false;
};

// A model as people use it: with a way to decide, and the messages that they have corrected.
struct Filter {
  static constexpr char kSpamLetter = 's';
  static constexpr char kHamLetter = 'h';

  std::shared_ptr<Model> model;
  Decision decision;
  // By message fingerprint, a letter for each time that it was counted. One correction often does
  // not flip a verdict, so the last letter overrules it.
  std::map<std::uint64_t, std::string> corrections;

  Classification classify(Message message) const;
  // Whether it is spam, by the threshold alone.
  bool predict(Message message) const;
  // Takes back what the message was taught as the other class.
  void learn(Message message, bool is_spam);
  void unlearn(Message message, bool is_spam);

 private:
  std::optional<bool> own_verdict(Message message) const;
};

}  // namespace spamlab
