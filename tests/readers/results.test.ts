import { expect, test } from "vitest";
import { resultsAmong } from "../../web/app/worker/comparison/results.ts";

test.each([
  [true, "text,y_test,y_pred\nhi you,ham,ham\nwin now,spam,ham"],
  [true, "hi you,ham,0.02\nwin now,spam,0.9"],
  [true, "hi,3,40\nwin,12,2"],
  [false, "hi you,ham\nwin now,spam"],
  [false, "label,text,label_num\nham,hi you,0\nspam,win now,1"],
  [false, "text,stars,votes\nhi you,3,40\nwin now,5,2"],
  [false, "0,0.64,0.3,0,3.7,61,1\n0.21,0.28,0.5,0,5.1,101,0"],
])("is taken for results: %s, %j", async (isResults, csv) => {
  expect(await resultsAmong([new File([csv], "table.csv")])).toBe(isResults ? 0 : -1);
});
