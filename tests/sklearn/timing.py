"""Prints the median milliseconds that CountVectorizer and BernoulliNB take to train and predict."""

import json
import statistics
import sys
import timeit

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB

job = json.load(sys.stdin)
texts, labels = job["training"]


def run():
    words = CountVectorizer(token_pattern=job["pattern"], binary=True)
    bayes = BernoulliNB(alpha=0.5, fit_prior=False).fit(words.fit_transform(texts), labels)
    bayes.predict(words.transform(job["held"]))


print(1000 * statistics.median(timeit.repeat(run, number=1, repeat=5)))
