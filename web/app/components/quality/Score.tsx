import type { JSX } from "preact";
import { count, FEW_MESSAGES, rangeText } from "../../format.ts";
import type { Tested } from "../../worker/run.ts";

function Share({ part, of }: { part: number; of: number }): JSX.Element {
  return (
    <strong>
      {count(part)} of {count(of)}
    </strong>
  );
}

/** It speaks only of the classes that the test had. */
export function Score({ tested: { report, ranges } }: { tested: Tested }): JSX.Element {
  const { spamCaught, spamMissed, hamBlocked, hamPassed } = report.confusion;
  const [spam, ham] = [spamCaught + spamMissed, hamBlocked + hamPassed];
  const likely = [
    spam > 0 && `catch ${rangeText(ranges.caught)} of spam`,
    ham > 0 && `block ${rangeText(ranges.blocked)} of good ones`,
  ];
  return (
    <>
      <p class="headline">
        It{" "}
        {spam > 0 && (
          <>
            catches <Share part={spamCaught} of={spam} /> spam
          </>
        )}
        {spam > 0 && ham > 0 && ", and "}
        {ham > 0 && (
          <>
            blocks <Share part={hamBlocked} of={ham} /> good messages
          </>
        )}
        .
      </p>
      {[spam, ham].some((size) => size > 0 && size < FEW_MESSAGES) && (
        <p class="doubt">
          That is a small test: on more such messages it may {likely.filter(Boolean).join(", and ")}
          .
        </p>
      )}
    </>
  );
}
