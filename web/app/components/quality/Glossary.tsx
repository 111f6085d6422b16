import type { JSX } from "preact";

export function Glossary({ mcc }: { mcc: number }): JSX.Element {
  const terms = {
    Accuracy: "The share of all messages that it got right.",
    Precision: "Of the messages that it called spam (or ham), the share that were.",
    Recall: "Of the real spam (or ham), the share that it found.",
    "F1-score": "One figure that is high only when precision and recall both are.",
    Support: "How many test messages the row is about.",
    "Macro avg": "The plain mean of the two classes.",
    "Weighted avg": "Their mean, with the larger class counting for more.",
    [`MCC ${mcc.toFixed(3)}`]: "Correlation with the truth: 1 is perfect, and 0 is guessing.",
    "The textbook's precision":
      "When spam is the smaller class, each rare or unseen word leans towards it, so long good messages get blocked.",
  };
  return (
    <ul class="plain hint">
      {Object.entries(terms).map(([term, meaning]) => (
        <li key={term}>
          <strong>{term}.</strong> {meaning}
        </li>
      ))}
    </ul>
  );
}
