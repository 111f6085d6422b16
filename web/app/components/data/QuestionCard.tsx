import type { JSX } from "preact";
import { question } from "../../state/session.ts";
import { TableForm } from "./TableForm.tsx";

export function QuestionCard(): JSX.Element | null {
  const asked = question.value;
  if (!asked) return null;
  return (
    <section class="card question">
      <h2>
        {asked.option === "spam" ? "Which labels mean spam?" : "Which columns should be used?"}
      </h2>
      <p role="alert">{asked.message.split("\n")[0]}</p>
      <TableForm view={asked.view} input={asked} isAsking={asked.option === "spam"} />
      <div>
        <button
          type="button"
          onClick={() => {
            question.value = undefined;
          }}
        >
          Never mind
        </button>
      </div>
    </section>
  );
}
