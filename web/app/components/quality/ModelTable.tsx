import type { JSX } from "preact";
import type { Report } from "../../engine/report.ts";
import type { ModelName } from "../../engine/settings.ts";
import { percent } from "../format.ts";
import { selectedModel } from "../state/session.ts";

export function ModelTable({ reports }: { reports: Record<ModelName, Report> }): JSX.Element {
  const bestFirst = (Object.entries(reports) as [ModelName, Report][]).reverse();
  return (
    <table class="models">
      <caption>Models side by side</caption>
      <thead>
        <tr>
          {["Model", "Accuracy", "Spam precision", "Spam recall"].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bestFirst.map(([name, { values }]) => (
          <tr key={name}>
            <th scope="row">
              <label>
                <input
                  type="radio"
                  name="model"
                  checked={selectedModel.value === name}
                  onChange={() => {
                    selectedModel.value = name;
                  }}
                />
                {name}
              </label>
            </th>
            <td>{percent(values.accuracy)}</td>
            <td>{percent(values.spam?.precision ?? 0)}</td>
            <td>{percent(values.spam?.recall ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
