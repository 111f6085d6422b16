import type { JSX } from "preact";
import { message } from "../../state/actions.ts";

/** None is among its training messages. */
const SAMPLES = {
  "A prize":
    "Congratulations! Your number won this week's £750 shopping voucher. Reply YES to claim it before midnight",
  "Dinner plans": "Running ten minutes late, sorry! Get us a table and order me the dumplings",
  "A sure profit":
    "I made $6,400 in five days with Coach Delmar's crypto signals. Guaranteed profit, message him on Telegram to start today",
  "A work note":
    "Thanks for the draft, Ines. I left two comments on page 3, can we talk after lunch?",
};

export function ReadySamples(): JSX.Element {
  return (
    <fieldset class="row ready-samples" aria-label="Samples">
      <span class="hint">Or try:</span>
      {Object.entries(SAMPLES).map(([name, text]) => (
        <button
          key={name}
          type="button"
          onClick={() => {
            message.value = text;
          }}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
