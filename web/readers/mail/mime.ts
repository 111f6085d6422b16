import PostalMime, { type Email } from "postal-mime";
import type { Bytes } from "../source.ts";

export interface Mime extends Email {
  /** Each text part of a multipart/alternative, however deep it lies. */
  versions: { isHtml: boolean; content: string }[];
}

/**
 * The parser's result joins all parts of a type, so two HTML versions would be read as one. It keeps
 * them apart only in this field, which is not public: package.json pins its version for that.
 */
interface WithParts {
  textMap: Map<
    { contentType: { multipart: string | false } },
    Record<string, { type: string; value: string }[]>
  >;
}

export async function parseMime(bytes: Bytes): Promise<Mime> {
  const parser = new PostalMime();
  const mail = await parser.parse(bytes);
  const versions = [...(parser as unknown as WithParts).textMap]
    .filter(([node]) => node.contentType.multipart === "alternative")
    .flatMap(([, byType]) => Object.entries(byType))
    .flatMap(([type, parts]) =>
      parts.map(({ value }) => ({ isHtml: type === "html", content: value })),
    );
  return { ...mail, versions };
}
