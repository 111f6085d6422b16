import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chance, LABEL_NAMES } from "../format.ts";
import { ask, results, selectedModel } from "../state/session.ts";

export function TryMessage(): JSX.Element {
  const [text, setText] = useState("");
  const [status, setStatus] = useState("");
  const model = selectedModel.value;
  useEffect(() => {
    if (!text) return setStatus("");
    ask((lab) => lab.classify(model, text)).then(
      ({ verdict, probability }) =>
        setStatus(`${LABEL_NAMES[verdict]}: ${chance(probability)} chance of spam`),
      (error) => setStatus(error.message),
    );
  }, [text, model, results.value]);
  return (
    <section class="card">
      <h2>Try a message</h2>
      <textarea
        aria-label="Message"
        rows={4}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p class="verdict" role="status">
        {status}
      </p>
    </section>
  );
}
