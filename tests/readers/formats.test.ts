import { gzipSync } from "node:zlib";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { strToU8, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import { decode } from "../../web/readers/decode.ts";
import { formatOf } from "../../web/readers/format.ts";
import { gunzipped } from "../../web/readers/gzip.ts";
import { LIMITS } from "../../web/readers/limits.ts";
import { type Source, wholeOf } from "../../web/readers/source.ts";
import type { Grid } from "../../web/readers/table/grid.ts";
import { jsonGrid } from "../../web/readers/table/json.ts";
import { parquetGrid } from "../../web/readers/table/parquet.ts";
import { sheetsIn } from "../../web/readers/table/xlsx.ts";
import { zipEntries } from "../../web/readers/zip.ts";

// As in the command.
globalThis.TextDecoder = TextDecoder;

const latin1 = (text: string) => new Uint8Array(Buffer.from(text, "latin1"));
const textOf = async (file: Source) =>
  Buffer.from(await wholeOf(file, LIMITS.tableBytes)).toString();

function source(name: string, contents: Uint8Array, step = 1 << 16): Source {
  const bytes = new Uint8Array(contents);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
  }
  return { name, size: bytes.length, chunks };
}

function numbersOf(grid?: Grid): number[] {
  const numbers: number[] = [];
  grid?.visit((cells, number) => cells.some(Boolean) && numbers.push(number));
  return numbers;
}

describe("decoding", () => {
  test.each([
    "plain words",
    "a café by the sea",
    "pay £5 today",
    "well done 🎉",
    "今天下雨".repeat(3000),
  ])("UTF-8 text %#", (text) =>
    expect(decode("a", new Uint8Array(Buffer.from(text)))).toEqual({ text, encoding: "utf-8" }),
  );
  test("windows-1252", () => {
    const text = "The café on the corner is closed for the winter, so bring £5 for the other one";
    expect(decode("a", latin1(text)).text).toBe(text);
  });
  test.each([
    ["windows-1251", "Только сегодня вы можете получить свой приз, если позвоните нам до вечера"],
    [
      "windows-1250",
      "Tylko dzisiaj możesz odebrać swoją nagrodę, jeśli zadzwonisz do nas już teraz",
    ],
  ])("%s among many lines of English", (encoding, line) => {
    const english = "I will be at the station in an hour, and then we can go to the shop\n";
    const text = `${english.repeat(9)}${line}\n`.repeat(30);
    expect(decode("a", createSinglebyteEncoder(encoding)(text))).toEqual({ text, encoding });
  });
  test("binary files are refused", () => {
    expect(() => decode("a", latin1("\x01\x02\0a".repeat(50)))).toThrow("binary");
  });
});

describe("formats", () => {
  const format = (name: string, start: string) =>
    formatOf({ ...source(name, latin1(start)), head: latin1(start) });
  test.each([
    ["XML", "a", '<?xml version="1.0"?><a/>'],
    ["XML", "a", "<all>\n<sms>hi</sms>\n<sms>bye</sms></all>"],
    ["XML", "a.xml", "<all>hi</all>"],
    ["ARFF", "a", "% notes\n\n@RELATION sms\n@attribute text string\n"],
    ["is an Outlook .msg file. ", "a.msg", "ÐÏ\x11à"],
    ["Excel .xls", "a.xls", "ÐÏ\x11à"],
    [".pst", "a", "!BDN\0\0\0\0SM"],
    ["PNG", "a", "\x89PNG\r\n"],
    ["JPEG", "a", "ÿØÿà"],
    ["GIF", "a", "GIF89a\x01\0"],
    ["WebP", "a", "RIFF\0\0\0\0WEBP"],
    ["HEIC", "a", "\0\0\0\x18ftypheic"],
    ["TIFF", "a", "II*\0"],
    ["7z", "a", "7z¼¯'\x1c"],
    ["RAR", "a", "Rar!\x1a\x07"],
    ["bzip2", "a", "BZh91AY&SY"],
    ["xz", "a", "ý7zXZ\0"],
    ["zstd", "a", "(µ/ý"],
    ["SQLite", "a", "SQLite format 3\0"],
    ["RTF", "a", "{\\rtf1"],
    ["Arrow", "a", "ARROW1\0\0"],
    ["UTF-32", "a", "ÿþ\0\0a\0\0\0"],
  ])("%s is refused by name", (says, name, start) =>
    expect(() => format(name, start)).toThrow(says),
  );
  test.each([
    "<3 you",
    "<b>Sale</b> today",
    "@relation ship goals\nhi",
    "% off all",
    "PAR1,text\n",
  ])("%j is text", (start) => expect(format("a.txt", start)).toBe("text"));
});

describe("archives", () => {
  const entries = (bytes: Uint8Array) => zipEntries(source("a.zip", bytes), new Uint8Array(bytes));
  test("odd names in a zip", async () => {
    const hi = strToU8("hi");
    const files = await entries(
      zipSync({ "/": new Uint8Array(), "/a": hi, "../b": hi, "c\\d": hi }),
    );
    expect(files.map(({ name }) => name)).toEqual(["a.zip/a", "a.zip/b", "a.zip/c/d"]);
    expect(await Promise.all(files.map(textOf))).toEqual(["hi", "hi", "hi"]);
  });
  test("another compression is named", async () => {
    const zip = Buffer.from(zipSync({ a: strToU8("hi") }));
    zip[8] = zip[zip.indexOf("PK\x01\x02") + 10] = 14;
    await expect(entries(zip)).rejects.toThrow("LZMA compression");
  });

  const members = [gzipSync("one\n"), gzipSync(""), gzipSync("two\n".repeat(40_000))];
  const packed = Buffer.concat(members);
  const unpack = (bytes: Uint8Array, step?: number) =>
    textOf(gunzipped(source("a.gz", bytes, step)));
  test("every gzip member is read, wherever the chunks end", async () => {
    for (const step of [1, 2, 7, 23, 24, 25, 44, 1000])
      expect(await unpack(Buffer.concat([packed, Buffer.alloc(9)]), step)).toBe(
        `one\n${"two\n".repeat(40_000)}`,
      );
  });
  test("a cut-off or changed gzip is refused", async () => {
    const changed = Buffer.from(packed).fill(1, packed.length - 8, packed.length - 6);
    for (const bytes of [changed, ...[5, 25, 30, 60, -8, -1].map((end) => packed.subarray(0, end))])
      await expect(unpack(bytes)).rejects.toThrow("damaged or incomplete");
  });
});

test("a workbook with a chart sheet keeps its cells and row numbers", async () => {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets><sheet name="Pie" r:id="a"/><sheet name="Texts" r:id="b"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${type}/chartsheet" Target="c.xml"/><Relationship Id="b" Type="${type}/worksheet" Target="s.xml"/><Relationship Id="c" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    "xl/s.xml": `<worksheet><sheetData><row r="2"><c r="A2"><v>0.30000000000000004</v></c><c r="B2"><v>1234567890123456789</v></c></row>
      <row r="5"><c r="A5" s="1"><v>45292</v></c><c r="B5" s="1"><v>45292.4236111111</v></c></row></sheetData></worksheet>`,
  };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
  const sheets = await sheetsIn("a.xlsx", new Uint8Array(zip));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(["Texts"]);
  expect(sheets[0]?.grid.top).toEqual([
    ["0.3", "1234567890123456789"],
    ["2024-01-01", "2024-01-01 10:10:00"],
  ]);
  expect(numbersOf(sheets[0]?.grid)).toEqual([2, 5]);
});

describe("Parquet", () => {
  const features = { label: { _type: "ClassLabel", names: ["spam", "ham"] } };
  const bytes = new Uint8Array(
    parquetWriteBuffer({
      columnData: [
        { name: "id", data: [1234567890123456789n, 2n], type: "INT64" },
        { name: "text", data: ["Free café", null], type: "STRING" },
        { name: "score", data: [0.1, 2], type: "FLOAT" },
        { name: "label", data: [0n, 1n], type: "INT64" },
      ],
      kvMetadata: [{ key: "huggingface", value: JSON.stringify({ info: { features } }) }],
    }),
  );
  test("cells and class names", async () => {
    expect(formatOf({ ...source("a", bytes), head: bytes })).toBe("parquet");
    expect((await parquetGrid("a", bytes)).top).toEqual([
      ["id", "text", "score", "label"],
      ["1234567890123456789", "Free café", "0.1", "spam"],
      ["2", "", "2", "ham"],
    ]);
  });
  test("a cut-off file is refused", async () => {
    await expect(parquetGrid("a", bytes.slice(0, -9))).rejects.toThrow("incomplete");
  });
});

describe("JSON", () => {
  test.each([
    [
      '[{"id":1234567890123456789,"p":1.50,"l":[1.0,2]}]',
      "id|p|l",
      "1234567890123456789|1.50|[1.0,2]",
    ],
    ['[{"Text":"a","text":"b"},{"text":"c"},{"TEXT":"d"}]', "Text|text", "a|b", "|c", "d|"],
    ['[{"t":"a","t":"b"}]', "t|t (2)", "a|b"],
    ['{"9":{"t":"a"},"3":{"t":"b"}}', "key|t", "9|a", "3|b"],
    ['{"v":1,"all":{"x":{"t":"a"},"y":{"t":"b"}}}', "key|t", "x|a", "y|b"],
    ['{"new":[{"t":"a"}],"old":[{"t":"b","n":1}]}', "t|list|n", "a|new|", "b|old|1"],
    ['{"spam":["a"],"ham":["b"],"later":["c"]}', "text|label", "a|spam", "b|ham", "c|later"],
    ['{"spam":[1,0],"t":["a","b","c"]}', "spam|t", "1|a", "0|b", "|c"],
    ['{"t":{"0":"a","1":"b"},"l":{"0":1,"1":0}}', "t|l", "a|1", "b|0"],
    ['{"t":"a","by":{"name":"Al"}}', "t|by.name", "a|Al"],
    ['```json\n[{"t":"a"}]\n```\n', "t", "a"],
    ['{"t":"a"}\n{"t":"b"}\n', "t", "a", "b"],
  ])("%j", (text, ...rows) => {
    expect(jsonGrid("a", text)?.top.map((row) => row.join("|"))).toEqual(rows);
  });
  test("keys around the table are named", () => {
    expect(jsonGrid("a", '{"v":1,"data":[{"t":"a"}]}')?.format).toBe('JSON (not read: "v")');
  });
  test.each(["[URGENT] call me\n[1] later", "{name}, you won", "label,text"])(
    "%j is text",
    (text) => expect(jsonGrid("a.txt", text)).toBeUndefined(),
  );
  test.each(['[{"t":"a"},{"t":', '[\n{"t":"a"},\n{"t":"b"},\n{"t":"c"},', "[{'t': 'a'}]"])(
    "%j is broken",
    (text) => expect(() => jsonGrid("a.txt", text)).toThrow("not valid JSON"),
  );
  test("limits", () => {
    const records = (keys: number) =>
      JSON.stringify(Array.from({ length: 30_000 }, (_, at) => ({ m: { [`k${at % keys}`]: 1 } })));
    expect(() => jsonGrid("a", records(30_000))).toThrow(LIMITS.jsonGaps.says);
    expect(() => jsonGrid("a", "[".repeat(50_000) + "]".repeat(50_000))).toThrow("nesting");
  });
});
