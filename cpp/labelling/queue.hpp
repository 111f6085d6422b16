#pragma once

#include <optional>
#include <span>

#include "bayes/model.hpp"

namespace spamlab {

struct Question {
  Row row = 0;
  // What the model made of it before the answer.
  bool is_guessed_spam = false;
  // It was drawn by lot and not for being hard, so its answer is a fair test.
  bool is_random = false;
};

struct Answer {
  Question question;
  // Unset if it was skipped.
  std::optional<bool> is_spam;
};

struct QueueProgress {
  // Randomly drawn messages that were labelled, and how many of them had been guessed.
  std::uint32_t checked = 0;
  std::uint32_t right = 0;
  // The latest labels have changed hardly any verdict.
  bool has_settled = false;
};

// Chooses which unlabelled message to ask about. The caller owns the answers, and may drop any.
class Queue {
 public:
  // The data set's labels are ignored. It must outlive the queue.
  Queue(const Dataset& messages, std::shared_ptr<Model> base);

  std::optional<Question> next(std::span<const Answer> answers);
  QueueProgress progress(std::span<const Answer> answers) const;
  // The best filter that the answers give, which takes longer than a question may. It is the base
  // alone until both classes have a label.
  std::shared_ptr<Model> model(std::span<const Answer> answers) const;

 private:
  std::shared_ptr<Model> answers_on(const std::shared_ptr<Model>& base,
                                    std::span<const Answer> answers) const;
  std::vector<std::uint8_t> asked_flags(std::span<const Answer> answers) const;
  Rows first_that_fit(std::span<const Row> rows, std::size_t most_bytes) const;
  Rows candidates(std::span<const Answer> answers, std::span<const std::uint8_t> is_asked);

  const Dataset& messages_;
  std::shared_ptr<Model> base_;
  Rows shuffled_;
  // Only so many are scored for each question: the least sure of last time, and the next in turn.
  Rows least_sure_;
  std::size_t turn_ = 0;
};

}  // namespace spamlab
