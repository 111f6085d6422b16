"""What real scikit-learn answers. Reads calls as JSON, and writes their results as JSON."""

import json
import sys

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn import metrics
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import StratifiedKFold, train_test_split
from sklearn.naive_bayes import BernoulliNB


def split(labels, testSize, seed, stratify):
    train, test = train_test_split(
        list(range(len(labels))),
        test_size=testSize,
        random_state=seed,
        stratify=labels if stratify else None,
    )
    return {"train": train, "test": test}


def folds(labels, count, seed):
    maker = StratifiedKFold(count, shuffle=True, random_state=seed)
    return [{"train": a.tolist(), "test": b.tolist()} for a, b in maker.split(labels, labels)]


def curves(actual, probabilities):
    is_spam = np.array(actual) == "spam"
    rate, recall, thresholds = metrics.roc_curve(is_spam, probabilities, drop_intermediate=False)
    precision = metrics.precision_recall_curve(is_spam, probabilities)[0]
    return {
        "thresholds": thresholds[1:].tolist(),
        "falsePositiveRate": rate[1:].tolist(),
        "recall": recall[1:].tolist(),
        "precision": precision[-2::-1].tolist(),
        "rocArea": metrics.roc_auc_score(is_spam, probabilities),
        "averagePrecision": metrics.average_precision_score(is_spam, probabilities),
    }


def report(actual, predicted, digits=2):
    return {
        "text": metrics.classification_report(actual, predicted, digits=digits),
        "values": metrics.classification_report(actual, predicted, output_dict=True),
        "mcc": metrics.matthews_corrcoef(actual, predicted),
    }


def evaluate(texts, labels, model, k, unseenWords, **how):
    rows = split(labels, **how)
    train, test = ([texts[row] for row in rows[part]] for part in ("train", "test"))
    words = CountVectorizer(token_pattern=r"[a-z0-9']+", binary=True)
    bayes = BernoulliNB(alpha=k, fit_prior=False)
    bayes.fit(words.fit_transform(train), [labels[row] for row in rows["train"]])
    present = words.transform(test)
    if model == "bernoulli":
        probabilities = bayes.predict_proba(present)[:, 1]
        predicted = bayes.predict(present)
    else:
        score = present @ (bayes.feature_log_prob_[1] - bayes.feature_log_prob_[0])
        if unseenWords == "count":
            distinct = np.array([len(set(words.build_analyzer()(text))) for text in test])
            unseen = distinct - np.ravel(present.sum(axis=1))
            hams, spams = bayes.class_count_
            score = score + unseen * np.log((hams + 2 * k) / (spams + 2 * k))
        probabilities = expit(score)
        predicted = np.where(probabilities > 0.5, "spam", "ham")
    actual = [labels[row] for row in rows["test"]]
    return {"probabilities": probabilities.tolist(), **report(actual, predicted)}


def report_on_export(path):
    table = pd.read_csv(path)
    return metrics.classification_report(table["y_test"], table["y_pred"]) + "\n"


request = json.load(sys.stdin)
function = globals()[sys.argv[1]]
json.dump([function(**request["shared"], **call) for call in request["calls"]], sys.stdout)
