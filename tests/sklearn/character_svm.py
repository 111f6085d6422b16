"""Answers each line of JSON: texts with labels train the named SVM, and texts alone are scored by it."""

import json
import sys

from pipelines import CHARACTERS
from sklearn.base import clone
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

models = {}
for line in sys.stdin.buffer:
    request = json.loads(line)
    name, texts, scores = request["name"], request["texts"], []
    if "labels" in request:
        models[name] = make_pipeline(clone(CHARACTERS), LinearSVC(random_state=0)).fit(texts, request["labels"])
    elif texts:
        scores = models[name].decision_function(texts).tolist()
    print(json.dumps(scores), flush=True)
