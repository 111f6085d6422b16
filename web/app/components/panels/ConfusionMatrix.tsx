import type { JSX } from "preact";
import type { Confusion } from "../../engine/report.ts";
import { count } from "../format.ts";

export function ConfusionMatrix({ confusion }: { confusion: Confusion }): JSX.Element {
  return (
    <table class="matrix">
      <caption>Confusion matrix</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">Called ham</th>
          <th scope="col">Called spam</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">Ham</th>
          <td>{count(confusion.hamPassed)}</td>
          <td>{count(confusion.hamBlocked)}</td>
        </tr>
        <tr>
          <th scope="row">Spam</th>
          <td>{count(confusion.spamMissed)}</td>
          <td>{count(confusion.spamCaught)}</td>
        </tr>
      </tbody>
    </table>
  );
}
