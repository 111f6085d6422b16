import type { JSX } from "preact";
import { settingsKey } from "../../filter.ts";
import { READY_MADE_NOTE } from "../../format.ts";
import { filter, model, shown, shownOwn, tested } from "../../state/shown.ts";
import { Fold } from "../controls.tsx";
import { LabelledFiles } from "../labelled/LabelledFiles.tsx";
import { Mistakes } from "../panels/Mistakes.tsx";
import { TradeOff } from "../panels/TradeOff.tsx";
import { Words } from "../panels/Words.tsx";
import { wordModelOf } from "../panels/word-model.ts";
import { CrossValidation } from "./CrossValidation.tsx";
import { Glossary } from "./Glossary.tsx";
import { Headline } from "./Headline.tsx";
import { ModelTable } from "./ModelTable.tsx";
import { Outdated } from "./Outdated.tsx";
import { Report } from "./Report.tsx";
import { SettingsForm } from "./SettingsForm.tsx";
import { SuggestBase } from "./SuggestBase.tsx";
import { Threshold } from "./Threshold.tsx";

export function Check(): JSX.Element | null {
  const [now, info, result] = [shown.value, model.value, tested.value];
  if (!now || !info || !filter.value) return null;
  const { id, name, settings } = filter.value;
  const { models, training, teaching } = now.overview;
  const hasMessages = Boolean(now.reading);
  const words = wordModelOf(info, models);
  const isAhead = training && settingsKey(settings) !== settingsKey(training.settings);
  if (!shownOwn.value) {
    return (
      <div class="stack">
        <p class="hint">
          The ready-made filter ({READY_MADE_NOTE}) has no report here. The manual says{" "}
          <a href="manual/models.html#the-ready-made-filter">how it does on real messages</a>, and
          you can test it on yours.
        </p>
        <Threshold info={info} />
        <LabelledFiles filter={filter.value} />
      </div>
    );
  }
  return (
    <div class="stack">
      {result ? (
        <Headline tested={result} info={info} />
      ) : (
        <p class="hint">
          {teaching
            ? `This filter ${teaching.through ? "learned from every label, so it has no report" : "was taught, so no earlier report holds for it"}. Test it below, on messages that it has not learned.`
            : "This filter came without its messages, so it has no test results."}
        </p>
      )}
      {training && hasMessages && info.model === "tuned" && <SuggestBase {...training} />}
      {result && training && (
        <Report
          name={name}
          model={info.model}
          training={training}
          tested={result}
          hasMessages={hasMessages}
        />
      )}
      {models.length > 1 && <ModelTable overview={now.overview} selected={info.model} />}
      <Threshold info={info} />
      {result && training && (
        <Fold title="Choose the trade-off">
          <TradeOff
            key={id}
            info={info}
            tested={result}
            training={training}
            hasMessages={hasMessages}
          />
        </Fold>
      )}
      {result && (
        <Mistakes
          key={id}
          info={info}
          confusion={result.report.confusion}
          hasMessages={hasMessages}
        />
      )}
      <LabelledFiles filter={filter.value} />
      <div class="ruled more">
        {result && (
          <Fold title="What the figures mean">
            <Glossary mcc={result.report.mcc} />
          </Fold>
        )}
        <Fold title="See what it learned">
          <Words info={info} words={words} />
        </Fold>
        {hasMessages && (
          <Fold title="Cross-validation">
            <CrossValidation />
          </Fold>
        )}
        {(hasMessages || isAhead) && (
          <Fold title="Settings">
            <SettingsForm key={id} settings={settings} />
          </Fold>
        )}
        {/* Last, so that it moves no button from under a click when it comes or goes. */}
        {training && <Outdated typed={settings} used={training.settings} canTrain={hasMessages} />}
      </div>
    </div>
  );
}
