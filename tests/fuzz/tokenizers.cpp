// The word tokenizer takes any bytes, and the tuned model's any UTF-8.

#include <utf8.h>

#include <set>

#include "bayes/naive_bayes.hpp"
#include "check.hpp"

using namespace spamlab;

namespace {

std::set<std::string> plain_words(std::string_view text) {
  std::set<std::string> words;
  std::string word;
  const auto finish = [&] {
    if (!word.empty()) words.insert(word);
    word.clear();
  };
  for (; !text.empty(); text.remove_prefix(1)) {
    const auto byte = static_cast<unsigned char>(text.front());
    if (text.starts_with("\u212A")) {
      word += 'k';
      text.remove_prefix(2);
    } else if (text.starts_with("\u0130")) {
      word += 'i';
    } else if (byte < 128 && (std::isalnum(byte) != 0 || byte == '\'')) {
      word += static_cast<char>(std::tolower(byte));
    } else {
      finish();
    }
  }
  finish();
  return words;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  const WordSet found = tokenize({bytes, size});
  std::vector<std::string> words;
  for (const Id word : found) words.emplace_back(found.spelling(word));
  const auto expected = plain_words({bytes, size});
  fuzz::check(words.size() == expected.size() && std::set(words.begin(), words.end()) == expected);

  const std::string text = utf8::replace_invalid(std::string(bytes, size));
  const Message message{text, text, text};
  Dataset data;
  data.add(message, true);
  data.add({"see you at lunch", "From: ann"}, false);
  for (const ModelKind kind : {ModelKind::kTextbook, ModelKind::kTuned}) {
    const auto model = train_model({data, data.all_rows()}, {.kind = kind});
    fuzz::check_reasons(*model, message);
    fuzz::check(model->score(message).probability == model->probability_of_row(data, 0));
  }
  return 0;
}
