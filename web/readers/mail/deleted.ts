// Mail programs mark a deleted or moved message and remove it only later. Each has its own mark.

const MOZILLA_EXPUNGED = 0x0008;
const MOZILLA_IMAP_DELETED = 0x0020_0000;
const APPLE_DELETED = 0b10;

const hasBit = (hex: string | undefined, bit: number): boolean => (Number(`0x${hex}`) & bit) !== 0;

export function isDeletedByHeaders(header: (name: string) => string | undefined): boolean {
  const status = header("x-status") ?? "";
  return (
    hasBit(header("x-mozilla-status"), MOZILLA_EXPUNGED) ||
    hasBit(header("x-mozilla-status2"), MOZILLA_IMAP_DELETED) ||
    // Senders use this header too, for words such as DELIVERED.
    (/^[ADFNORTU$ ]{1,8}$/.test(status) && status.includes("D")) ||
    // An IMAP server's own record at the top of a mailbox, which nobody ever sent.
    (header("x-imap") !== undefined && /FOLDER INTERNAL DATA/.test(header("subject") ?? ""))
  );
}

/** Maildir's T flag. Where a name cannot hold a colon, programs write ; or ! instead. */
export const isDeletedByName = (name: string): boolean =>
  /[:;!]2,([A-Za-z]*)(\.gz)?$/.exec(name)?.[1]?.includes("T") ?? false;

export function isDeletedInPlist(plist: string): boolean {
  const flags = /<key>flags<\/key>\s*<integer>(\d{1,20})</.exec(plist)?.[1] ?? 0;
  return (BigInt(flags) & BigInt(APPLE_DELETED)) !== 0n;
}
