import type { JSX } from "preact";
import { forgetEverything } from "../state/actions.ts";
import { isStored, overview } from "../state/session.ts";

export function Footer(): JSX.Element {
  return (
    <footer class="stack hint">
      <div class="row">
        <button type="button" onClick={forgetEverything}>
          Forget everything
        </button>
        <p>
          {!overview.value
            ? "No models are loaded."
            : isStored.value
              ? "This browser keeps the last models, with their words and your corrections, but not your data."
              : "This browser does not allow storage, so the models will be gone after a reload."}
        </p>
      </div>
      <p>
        The example is shortened from the{" "}
        <a href="https://spamassassin.apache.org/old/publiccorpus/" rel="noreferrer">
          SpamAssassin public mail corpus
        </a>
        , as packaged by stdlib. Built with <a href="licenses.txt">open-source libraries</a>.
      </p>
    </footer>
  );
}
