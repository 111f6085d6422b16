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
  bool is_marked = false;
};

// A model as people use it: with a way to decide, and the messages that they have corrected.
struct Filter {
  static constexpr char kSpamLesson = 's';
  static constexpr char kHamLesson = 'h';

  std::unique_ptr<Model> model;
  Decision decision;
  // By message fingerprint, the labels that it was taught, oldest first. One lesson often does not
  // flip a verdict, so the latest overrules it.
  std::map<std::uint64_t, std::string> lessons;

  Classification classify(Message message) const;
  void learn(Message message, bool is_spam);
  void unlearn(Message message, bool is_spam);
};

}  // namespace spamlab
