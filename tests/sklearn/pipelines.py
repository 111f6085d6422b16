"""Counts the errors of scikit-learn's usual text pipelines over five folds of a label,text CSV."""

import json
import sys

import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.model_selection import StratifiedKFold
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

CHARACTERS = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
PIPELINES = [
    (CountVectorizer(), {"MultinomialNB": MultinomialNB()}),
    (TfidfVectorizer(), {"word SVM": LinearSVC(class_weight="balanced")}),
    (CHARACTERS, {"character SVM": LinearSVC(), "balanced character SVM": LinearSVC(class_weight="balanced")}),
]

if __name__ == "__main__":
    table = pd.read_csv(sys.argv[1], keep_default_na=False)
    texts, labels = table["text"].to_numpy(), table["label"].to_numpy()
    errors = {}
    for train, test in StratifiedKFold(5, shuffle=True, random_state=int(sys.argv[2])).split(texts, labels):
        for vectorizer, classifiers in PIPELINES:
            known, new = vectorizer.fit_transform(texts[train]), vectorizer.transform(texts[test])
            for name, classifier in classifiers.items():
                wrong = classifier.fit(known, labels[train]).predict(new) != labels[test]
                errors[name] = errors.get(name, 0) + int(wrong.sum())
    json.dump(errors, sys.stdout)
