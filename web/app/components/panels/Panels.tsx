import type { JSX } from "preact";
import { model, session, tested } from "../../state/session.ts";
import { Fold } from "../controls.tsx";
import { FiveFunctions } from "./FiveFunctions.tsx";
import { Mistakes } from "./Mistakes.tsx";
import { TradeOff } from "./TradeOff.tsx";
import { UseIt } from "./UseIt.tsx";
import { Words } from "./Words.tsx";

export function Panels(): JSX.Element | null {
  const [info, report] = [model.value, tested.value?.report];
  if (!info) return null;
  const data = session.value?.data;
  return (
    <>
      {report && <Mistakes info={info} confusion={report.confusion} />}
      {report && (
        <Fold title="Choose the trade-off" about="Catch more spam, or block fewer good messages">
          <TradeOff info={info} report={report} />
        </Fold>
      )}
      <Fold title="See what it learned" about="The strongest words, and every count">
        <Words info={info} />
      </Fold>
      <Fold title="Follow the five functions" about="The classroom exercise, on your message">
        <FiveFunctions info={info} data={data} />
      </Fold>
      <Fold title="Use it" about="Classify a file, save the model, or put it in your site">
        <UseIt info={info} data={data} />
      </Fold>
    </>
  );
}
