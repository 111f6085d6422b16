import type { JSX } from "preact";
import { filters, forgetFilters, unstored } from "../state/filters.ts";
import { labellings } from "../state/labellings.ts";

export function Footer(): JSX.Element {
  return (
    <footer class="stack hint">
      {Boolean(filters.value?.length || labellings.value.length) && (
        <div class="row">
          <button type="button" onClick={forgetFilters}>
            Forget everything
          </button>
          <p>
            {filters.value?.some(({ id }) => !unstored.value.has(id)) &&
              "This browser keeps your filters and the text of your corrections. "}
            <a href="manual/page.html#privacy">What is stored</a>
          </p>
        </div>
      )}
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
