export { type Clue, strongestClues } from "./clues.ts";
export { Dataset, type Split } from "./dataset.ts";
export { type ErrorKind, SpamlabError } from "./errors.ts";
export type { Curves, Evaluation, Spread } from "./evaluation.ts";
export {
  count_words,
  naiveBayes_classify,
  spam_probability,
  tokenize,
  type WordCount,
  word_probabilities,
} from "./five-functions.ts";
export type { Label, Mail, Message } from "./messages.ts";
export { type Classification, load, type Model, type ModelInfo } from "./model.ts";
export type { DatasetUse, Verdict } from "./names.ts";
export { type Answer, type Question, Queue, type QueueProgress } from "./queue.ts";
export type { Explanation, Piece } from "./reasons.ts";
export { type Confusion, classificationReport, type Report, type Scores } from "./report.ts";
export type {
  DecisionOptions,
  EvaluateOptions,
  ModelName,
  ModelOptions,
  ProgressOptions,
  SplitOptions,
  TrainOptions,
} from "./settings.ts";
export type { Trace, TracedWord } from "./trace.ts";
export { evaluate, train } from "./train.ts";
export type { WordProbability, WordProbs } from "./word-probs.ts";
export type { WordEvidence } from "./words.ts";
