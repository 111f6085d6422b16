// Writes a short Python script that gives a word model's report with scikit-learn.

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

function scoring(model: string, { k, unseenWords }: Settings): string {
  if (model === "bernoulli")
    return "probability = bayes.predict_proba(words.transform(X_test))[:, 1]";
  const unseen = `
# A word that no training message has counts k / (S + 2k) and k / (H + 2k).
H, S = bayes.class_count_
distinct = np.array([len(set(words.build_analyzer()(text))) for text in X_test])
log_odds += (distinct - np.ravel(present.sum(axis=1))) * np.log((H + 2 * ${k}) / (S + 2 * ${k}))`;
  return `# The textbook model counts only the words that are present.
present = words.transform(X_test)
log_odds = present @ (bayes.feature_log_prob_[1] - bayes.feature_log_prob_[0])${unseenWords === "count" ? unseen : ""}
probability = expit(log_odds.round(12))`;
}

export function pythonScript(
  table: Entry | undefined,
  settings: Settings,
  { model, threshold }: ModelInfo,
): string {
  const { testSize, seed, stratify, k } = settings;
  return `import ${table ? "csv" : "json"}
import numpy as np
${model === "textbook" ? "from scipy.special import expit\n" : ""}from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import BernoulliNB

${reading(table)}

X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=${testSize}, random_state=${seed}${stratify ? ", stratify=y" : ""})
words = CountVectorizer(token_pattern=r"[a-z0-9']+", binary=True)
bayes = BernoulliNB(alpha=${k}, fit_prior=False).fit(words.fit_transform(X_train), y_train)
${scoring(model, settings)}
y_pred = np.where(probability > ${threshold}, "spam", "ham")
print(classification_report(y_test, y_pred))
`;
}
