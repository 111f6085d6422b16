export { Dataset, type Split } from "./dataset.ts";
export { type ErrorKind, SpamlabError } from "./errors.ts";
export type { Evaluation } from "./evaluation.ts";
export {
  count_words,
  naiveBayes_classify,
  spam_probability,
  tokenize,
  type WordCount,
  word_probabilities,
} from "./five-functions.ts";
export type { Label, Mail, Message } from "./messages.ts";
export type { Classification, Model } from "./model.ts";
export { type Confusion, classificationReport, type Report, type Scores } from "./report.ts";
export type { ModelName, ModelOptions, SplitOptions } from "./settings.ts";
export { evaluate, train } from "./train.ts";
export type { WordProbability, WordProbs } from "./word-probs.ts";
