#include "bindings/expose.hpp"
#include "bindings/training.hpp"
#include "labelling/queue.hpp"
#include "labelling/suspects.hpp"

namespace spamlab::bindings {
namespace {

// Keeps the messages for as long as the queue.
struct OwningQueue {
  OwningQueue(Dataset&& data, const Uint8Array& base)
      : messages(std::move(data)), queue(messages, filter_from(base).model) {}

  Dataset messages;
  Queue queue;
};

// Leaves the data set empty.
std::unique_ptr<OwningQueue> new_queue(Dataset& data, const Uint8Array& base) {
  return std::make_unique<OwningQueue>(std::move(data), base);
}

// Four numbers each: the row, then flags for guessed spam, random, and spam. A skip has 2 for spam.
std::vector<Answer> answers_of(const OwningQueue& owner, const Uint32Array& array) {
  const auto numbers = from_js(array);
  std::vector<Answer> answers;
  for (std::size_t at = 0; at + 3 < numbers.size(); at += 4) {
    if (numbers[at] >= owner.messages.size())
      throw InputError("An answer's row is past the last message.");
    answers.push_back({{numbers[at], numbers[at + 1] == 1, numbers[at + 2] == 1}, std::nullopt});
    if (numbers[at + 3] < 2) answers.back().is_spam = numbers[at + 3] == 1;
  }
  return answers;
}

// As an answer's first three numbers, or empty at the end.
Uint32Array next_question(OwningQueue& owner, const Uint32Array& answers) {
  std::vector<std::uint32_t> numbers;
  if (const auto question = owner.queue.next(answers_of(owner, answers))) {
    numbers = {question->row, question->is_guessed_spam ? 1U : 0U, question->is_random ? 1U : 0U};
  }
  return to_js(numbers);
}

Uint32Array queue_progress(const OwningQueue& owner, const Uint32Array& answers) {
  const auto [checked, right, has_settled] = owner.queue.progress(answers_of(owner, answers));
  return to_js(std::array{checked, right, has_settled ? 1U : 0U});
}

std::unique_ptr<Filter> queue_model(const OwningQueue& owner, const Uint32Array& answers) {
  Filter filter;
  filter.model = owner.queue.model(answers_of(owner, answers));
  // The base itself must not be open to corrections.
  if (!filter.model->settings().base) filter = read_model_file(write_model_file(filter));
  return std::make_unique<Filter>(std::move(filter));
}

// Two numbers each: the row and its probability.
Float64Array suspects(const Dataset& data, const ProgressCallback& callback) {
  std::vector<double> numbers;
  for (const auto [row, probability] : suspect_labels(data, progress_to(callback))) {
    numbers.insert(numbers.end(), {static_cast<double>(row), probability});
  }
  return to_js(numbers);
}

}  // namespace

EMSCRIPTEN_BINDINGS(labelling) {
  emscripten::class_<OwningQueue>("Queue");  // NOLINT(bugprone-unused-raii)
  expose<new_queue>("newQueue(data, base)");
  expose<next_question>("nextQuestion(queue, answers)");
  expose<queue_progress>("queueProgress(queue, answers)");
  expose<queue_model>("queueModel(queue, answers)");
  expose<suspects>("suspects(data, onProgress)");
}

}  // namespace spamlab::bindings
