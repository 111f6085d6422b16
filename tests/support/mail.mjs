export function mail(subject, body, ...headers) {
  return [
    "From: ann@example.com",
    "To: bob@example.com",
    `Subject: ${subject}`,
    ...headers,
    "",
    body,
    "",
  ].join("\n");
}

export function mailbox(...mails) {
  const escaped = mails.map((one) => one.replace(/^(>*From )/gm, ">$1"));
  return escaped.map((one) => `From ann@example.com Sat Jan  3 01:05:34 2026\n${one}\n`).join("");
}
