"""Solves the exercise with each usual departure, and writes the results as students do.

Takes the data set's path. Prints, as JSON, each file's name and what the page should say of it.
"""

import csv
import json
import math
import re
import sys
from collections import defaultdict
from types import SimpleNamespace

import pandas as pd
from sklearn.model_selection import train_test_split

data = pd.read_csv(sys.argv[1], keep_default_na=False)


def solve(k=0.5, ks=2, find=re.compile(r"[a-z0-9']+").findall, case=str.lower, in_counts=set,
          in_scores=set, spam="spam", prior=False, skip=False, absent=False, ratio="logs",
          tie="ham", train_on_all=False, totals=None, boost=0, **split):
    train, test = train_test_split(data, **{"test_size": 0.2, "random_state": 42, **split})
    if train_on_all:
        train = data
    counts = defaultdict(lambda: [0, 0])
    for text, label in zip(train.text, train.label):
        for word in in_counts(find(case(text))):
            counts[word][label != spam] += 1
    rows = data if totals == "all" else train
    sizes = [sum(rows.label == spam), sum(rows.label != spam)][:: -1 if totals == "swapped" else 1]

    def smoothed(pair):
        return [(count + k) / (size + ks * k) for count, size in zip(pair, sizes)]

    chances = {word: smoothed(pair) for word, pair in counts.items()}

    def probability(text):
        words = in_scores(find(case(text)))
        factors = [chances.get(word) or smoothed([0, 0]) for word in words
                   if word in chances or not (skip or absent)]
        if absent:
            factors += [[1 - p for p in pair] for word, pair in chances.items() if word not in words]
        if prior:
            factors.append([size / sum(sizes) for size in sizes])
        if ratio == "products":
            p_spam, p_ham = (math.prod(pair[side] for pair in factors) for side in (0, 1))
            return p_spam / (p_spam + p_ham) if p_spam + p_ham else math.nan
        log_spam, log_ham = (sum(math.log(pair[side]) for pair in factors) for side in (0, 1))
        return 1 / (1 + math.exp(min(log_ham - log_spam - boost, 700)))

    p = [probability(text) for text in test.text] if k else [0] * len(test)
    y_pred = [tie if each == 0.5 else "spam" if each > 0.5 else "ham" for each in p]
    table = pd.DataFrame({"text": test.text, "y_test": test.label, "y_pred": y_pred, "probability": p})
    word_probs = [(word, *pair) for word, pair in chances.items()]
    return SimpleNamespace(counts=counts, word_probs=word_probs, table=table, y_pred=y_pred, p=p)


expected = {}


def named(says, suffix="csv"):
    name = f"{len(expected)}.{suffix}"
    expected[name] = says
    return name


def rows(says, values):
    with open(named(says), "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(values)


def dump(says, value):
    with open(named(says, "json"), "w") as file:
        json.dump(value, file)


def predictions(says, **departures):
    solve(**departures).table.to_csv(named(says), index=False)


SAME = "are identical"
right = solve()
dump(SAME, right.counts)
dump(SAME, {word: {"ham": ham, "spam": spam} for word, (spam, ham) in right.counts.items()})
rows(SAME, right.counts.items())
rows(SAME, sorted(right.word_probs))
pd.DataFrame(right.counts).to_csv(named(SAME))
pd.DataFrame(right.word_probs).round(6).to_csv(named(SAME))
pd.DataFrame(right.word_probs).to_json(named(SAME, "json"))
right.table.to_json(named(SAME, "jsonl"), orient="records", lines=True)
right.table[["y_pred"]].sort_index().to_csv(named(SAME))
right.table.head(20).to_csv(named(SAME), index=False, float_format="%.3g")
dump(SAME, [label == "spam" for label in right.y_pred])
pd.Series([int(label == "spam") for label in right.y_pred]).to_csv(named(SAME), index=False)

dump("cause is k = 1.", solve(k=1).word_probs)
dump("cause is k = 0.", solve(k=0).word_probs)
rows("cause is k = 0.37.", [(w, round(s, 5), round(h, 5)) for w, s, h in solve(k=0.37).word_probs])
dump("cause is k = 2.5.", solve(k=2.5).p)
dump("cause is k for 2k in the denominator.", solve(ks=1).word_probs)
dump("cause is total_spams and total_non_spams swapped.", solve(totals="swapped").word_probs)
dump("cause is total_spams and total_non_spams counted over", solve(totals="all").word_probs)
dump("cause is repeated words counted.", solve(in_counts=list).counts)
dump("cause is no lower-casing, so", solve(case=str).counts)
dump("cause is no lower-casing, with", solve(case=str, find=re.compile(r"[A-Za-z0-9']+").findall).counts)
rows("cause is a split on spaces", solve(find=str.split).word_probs)
rows("cause is a split on single spaces", solve(find=lambda text: text.split(" ")).word_probs)
dump("cause is words found by \\w+.", solve(find=re.compile(r"\w+").findall).counts)
dump("cause is words found by \\w\\w+", solve(find=re.compile(r"\b\w\w+\b").findall).counts)
dump("cause is words found by [a-z0-9]+", solve(find=re.compile(r"[a-z0-9]+").findall).counts)
dump("as by split(); and the file read as Latin-1.",
     solve(find=str.split, case=lambda text: text.encode("cp1252").decode("latin-1").lower()).counts)
dump("cause is the classes swapped.", solve(spam="ham").counts)
dump("cause is training on the test rows too.", solve(train_on_all=True).word_probs)
dump("cause is another split, with test_size=0.25, random_state=0.",
     solve(test_size=0.25, random_state=0).counts)

predictions("cause is a class prior", prior=True)
predictions("cause is unseen words skipped.", skip=True)
predictions("cause is absent words counted", absent=True)
predictions("cause is repeated words counted.", in_counts=list, in_scores=list)
predictions("cause is repeated words counted, in count_words only.", in_counts=list)
predictions("cause is repeated words counted, in spam_probability only.", in_scores=list)
predictions("cause is the classes swapped.", spam="ham")
predictions("cause is underflow", ratio="products")
predictions("cause is a tie called spam", tie="spam")
predictions("cause is training on the test rows too.", train_on_all=True)
predictions("cause is another split, with no shuffle", shuffle=False)
predictions("cause is another split, that tests the rows in your file", random_state=987654)
dump("cause is another split, with test_size=0.3, random_state=1, stratify=y.",
     solve(test_size=0.3, random_state=1, stratify=data.label).y_pred)
predictions("cause is k = 1; and a class prior", k=1, prior=True)
predictions("cause is k = 2; and unseen words skipped; and another split, with test_size=0.2, random_state=7.",
            k=2, skip=True, random_state=7)
dump("weak evidence", solve(skip=True).y_pred)
skipping = solve(skip=True).table
changed = skipping[skipping.y_pred != right.table.y_pred]
changed[["text", "y_pred"]].head(2).to_csv(named("cannot tell them apart"))

NONE = "None of the usual causes"
predictions(NONE, boost=0.01)
dump(NONE, {**right.counts, "007": [99, 98]})
print(json.dumps(expected))
