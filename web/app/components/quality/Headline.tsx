import type { JSX } from "preact";
import type { Confusion } from "../../../engine/report.ts";
import { count } from "../../format.ts";

export function Headline({ confusion }: { confusion: Confusion }): JSX.Element {
  const { spamCaught, spamMissed, hamBlocked, hamPassed } = confusion;
  return (
    <p class="headline">
      It catches{" "}
      <strong>
        {count(spamCaught)} of {count(spamCaught + spamMissed)}
      </strong>{" "}
      spam, and blocks{" "}
      <strong>
        {count(hamBlocked)} of {count(hamBlocked + hamPassed)}
      </strong>{" "}
      good messages.
    </p>
  );
}
