import AxeBuilder from "@axe-core/playwright";
import { scratchFile, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import {
  choose,
  data,
  dataFile,
  expect,
  press,
  SPAM,
  test,
  trainOn,
  type,
  verdict,
} from "./fixtures.ts";

async function expectSound(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual(
    [],
  );
  const overflowing = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll(".card, .notice")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.textContent.slice(0, 40)),
  );
  expect(overflowing).toEqual([]);
}

for (const [colorScheme, width] of [
  ["light", 375],
  ["dark", 375],
  ["light", 1280],
  ["dark", 1280],
]) {
  test(`no violation and no overflow in any state: ${colorScheme}, ${width} px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectSound(page);

    await choose(
      page,
      scratchFile(
        "unclear.csv",
        toCsv({ ...data, labels: data.labels.map((label) => label.length) }),
      ),
    );
    await expect(page.getByRole("alert")).toBeVisible();
    await expectSound(page);

    await trainOn(page, scratchFile(`${"long".repeat(20)}.csv`, `${toCsv(data)}\r\n,no label`));
    await type(page, `${SPAM} lunch ${"w".repeat(200)}`);
    for (const summary of await page.locator("summary").all()) await summary.click();
    await press(page, "This is not spam");
    await press(page, "Find the threshold");
    await expect(page.getByText("different thresholds")).toBeVisible();
    await page.getByLabel("Classify a file").setInputFiles(dataFile);
    await expect(page.getByText("called spam,")).toBeVisible();
    await press(page, "Run five folds");
    await expect(page.getByRole("table", { name: "Five folds" })).toBeVisible();
    await press(page, "spam, caught");
    await page
      .getByRole("list", { name: "Messages in this cell" })
      .getByRole("button")
      .first()
      .click();
    await page.getByLabel("Smoothing k").fill("0");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("alert")).toBeVisible();
    await press(page, /^Delete$/);
    await expectSound(page);

    // A second filter, without its messages.
    await choose(page, scratchFile("other.csv", toCsv(generate(40))));
    await expect(page.getByRole("heading", { name: "other.csv" })).toBeVisible();
    await page.reload();
    await press(page, "Rename");
    await expectSound(page);
  });
}

test("the whole job can be done by keyboard alone", async ({ page }) => {
  const tabTo = async (target) => {
    await expect(target).toBeAttached();
    for (
      let left = 80;
      !(await target.evaluate((element) => element === document.activeElement));
      left--
    ) {
      expect(left).toBeGreaterThan(0);
      await page.keyboard.press("Tab");
    }
  };
  const use = async (target, key = "Enter") => {
    await tabTo(target);
    await page.keyboard.press(key);
  };
  const button = (name) => page.getByRole("button", { name });

  await use(button("Try the example"));
  await expect(verdict(page)).toHaveText(/^Spam/);
  await Promise.all([
    page.waitForEvent("filechooser"),
    use(page.getByLabel("Choose files"), "Space"),
  ]);
  await use(page.getByRole("textbox", { name: "Message" }), "ControlOrMeta+a");
  await page.keyboard.type("hello");
  await use(button("This is not spam"));
  await expect(verdict(page)).toHaveText(/^Ham because/);
  await use(page.getByRole("radio", { name: "tuned" }), "ArrowDown");
  await expect(page.getByRole("table", { name: "Report for bernoulli" })).toBeVisible();
  await use(button("spam, missed"));
  await use(page.getByRole("list", { name: "Messages in this cell" }).getByRole("button").first());
  await expect(button("Edit it")).toBeVisible();
  await use(page.getByRole("slider"), "ArrowRight");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "52.5%");
  await Promise.all([page.waitForEvent("download"), use(button("Save the model"))]);
});
