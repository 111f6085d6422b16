// Writes a short Python script that gives a word model's report.

import type { ModelInfo } from "../engine/model.ts";
import type { Entry } from "../readers/plan.ts";
import type { Settings } from "./filter.ts";
import type { Reading } from "./state/revisions.ts";

export const MESSAGES_FILE = "messages.jsonl";
const PYTHON_ENCODINGS: Record<string, string> = {
  "utf-8": "utf-8-sig",
  "utf-16le": "utf-16",
  "utf-16be": "utf-16",
  "windows-874": "cp874",
  macintosh: "mac-roman",
};

/** JSON's strings are Python's too, so no name or label can break out of one. */
const literal = JSON.stringify;

/** The one table that Python's csv module reads as the page did, if the data is just that. */
export function plainTableOf({ input: { files }, plan: { entries } }: Reading): Entry | undefined {
  const [entry] = entries;
  const isAlone = files.length === 1 && entries.length === 1 && entry?.name === files[0]?.path;
  const isPlain =
    entry?.table?.standard && entry.table.label !== undefined && entry.groups.length < 30;
  return isAlone && isPlain ? entry : undefined;
}

function reading(entry: Entry | undefined): string {
  if (!entry?.table?.standard) {
    return `rows = [json.loads(line) for line in open(${literal(MESSAGES_FILE)}, encoding="utf-8", newline="\\n")]
X = [row["text"] for row in rows]
y = [row["label"] for row in rows]`;
  }
  const { name, encoding = "utf-8", groups } = entry;
  const { standard, text, label } = entry.table;
  const meanings = groups
    .filter(({ meaning }) => meaning !== "skip")
    .flatMap(({ spellings = [], meaning }) =>
      spellings.map((cell) => `${literal(cell)}: "${meaning}"`),
    );
  return `LABELS = {${meanings.join(", ")}}
csv.field_size_limit(2**31 - 1)
X, y = [], []
with open(${literal(name)}, encoding=${literal(PYTHON_ENCODINGS[encoding] ?? encoding)}, errors="replace", newline="") as file:
    for row in list(csv.reader(file, delimiter=${literal(standard.delimiter)}${standard.isQuoted ? "" : ", quoting=csv.QUOTE_NONE"}))[${standard.rowsAbove}:]:
        cells = dict(enumerate(row))
        text = "\\n".join(cells.get(column, "") for column in [${text.join(", ")}])
        if text.strip() and cells.get(${label}) in LABELS:
            X.append(text)
            y.append(LABELS[cells[${label}]])`;
}

function fiveFunctions({ k, unseenWords }: Settings, threshold: number): string {
  const unseen =
    unseenWords === "skip"
      ? `if word not in known:
            continue
        if_spam, if_ham = known[word]`
      : "if_spam, if_ham = known.get(word, unseen)";
  return `def tokenize(message):
    return set(re.findall(r"[a-z0-9']+", message.lower()))


def count_words(training_set):
    counts = defaultdict(lambda: [0, 0])
    for message, is_spam in training_set:
        for word in tokenize(message):
            counts[word][0 if is_spam else 1] += 1
    return counts


def word_probabilities(counts, total_spams, total_non_spams, k=${k}):
    return [(word, (spam + k) / (total_spams + 2 * k), (non_spam + k) / (total_non_spams + 2 * k))
            for word, (spam, non_spam) in counts.items()]


def spam_probability(word_probs, message, total_spams, total_non_spams, k=${k}):
    words = tokenize(message)
    known = {word: (if_spam, if_ham) for word, if_spam, if_ham in word_probs if word in words}${unseenWords === "skip" ? "" : "\n    unseen = k / (total_spams + 2 * k), k / (total_non_spams + 2 * k)"}
    log_spam = log_ham = 0.0
    for word in words:
        ${unseen}
        log_spam += math.log(if_spam)
        log_ham += math.log(if_ham)
    if abs(log_spam - log_ham) < 1e-12:  # Rounding noise must not decide a tie.
        return 0.5
    # Scaled so that the larger is 1, or a long message would give 0 / 0.
    larger = max(log_spam, log_ham)
    p_spam, p_ham = math.exp(log_spam - larger), math.exp(log_ham - larger)
    return p_spam / (p_spam + p_ham)


def naiveBayes_classify(word_probs, message, total_spams, total_non_spams, k=${k}):
    probability = spam_probability(word_probs, message, total_spams, total_non_spams, k)
    return "spam" if probability > ${threshold} else "ham"


`;
}

const TEXTBOOK = `total_spams, total_non_spams = y_train.count("spam"), y_train.count("ham")
counts = count_words((text, label == "spam") for text, label in zip(X_train, y_train))
word_probs = word_probabilities(counts, total_spams, total_non_spams)
y_pred = [naiveBayes_classify(word_probs, text, total_spams, total_non_spams) for text in X_test]`;

const bernoulli = ({ k }: Settings, threshold: number): string =>
  `words = CountVectorizer(token_pattern=r"[a-z0-9']+", binary=True)
bayes = BernoulliNB(alpha=${k}, fit_prior=False).fit(words.fit_transform(X_train), y_train)
probability = bayes.predict_proba(words.transform(X_test))[:, 1]
y_pred = ["spam" if p > ${threshold} else "ham" for p in probability]`;

export function pythonScript(
  table: Entry | undefined,
  settings: Settings,
  { model, threshold }: ModelInfo,
): string {
  const { testSize, seed, stratify } = settings;
  const isBernoulli = model === "bernoulli";
  const imports = isBernoulli
    ? `
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB`
    : `import math
import re
from collections import defaultdict
`;
  return `import ${table ? "csv" : "json"}
${imports}
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split

${isBernoulli ? "" : `\n${fiveFunctions(settings, threshold)}`}${reading(table)}

X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=${testSize}, random_state=${seed}${stratify ? ", stratify=y" : ""})
${isBernoulli ? bernoulli(settings, threshold) : TEXTBOOK}
print(classification_report(y_test, y_pred))
`;
}
