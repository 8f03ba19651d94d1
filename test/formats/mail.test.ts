import { expect, test } from "vitest";
import { outline, read } from "./samples.js";

const mail = (body, { subject = "Re: Dam", type = "text/plain" } = {}) =>
  `From: Valley desk <desk@example.org>\r\nSubject: ${subject}\r\nDate: Thu, 3 Jul 2031 08:30:00 +0200\r
MIME-Version: 1.0\r\nContent-Type: ${type}\r\n\r\n${body}`;

test("a message is known by its headers, which give its title, date and source", async () => {
  const body = `--b\r\nContent-Type: text/plain; charset=iso-8859-1\r\nContent-Transfer-Encoding: base64\r\n\r\nQ2Fm6S4=\r
--b\r\nContent-Type: text/plain\r\nContent-Disposition: attachment\r\n\r\nNo.\r\n--b--\r\n`;
  expect(
    await read(
      "piped",
      mail(body, { subject: "=?utf-8?q?Caf=C3=A9?=", type: "multipart/mixed; boundary=b" }),
    ),
  ).toEqual([
    { id: "piped", title: "Café", date: "2031-07-03T06:30:00Z", source: "Valley desk", text: "Café." },
  ]);
});

test.each([
  ["text/plain", "On 2 July, Works wrote:\n> Did it hold?\n\nIt held."],
  ["text/plain", "It held.\n\nFrom: Works\nSent: 2 July\n\nDid it hold?"],
  ["text/plain", "It held.\n-----Original Message-----\nDid it hold?"],
  ["text/plain", "It held.\nOn 2 July 2031 at 09:00, Works <works@example.org>\nwrote:\n> Did it hold?"],
  ["text/plain", "It held.\n\nOn 2 July 2031 at 09:00, Works wrote:\n\nDid it hold?"],
  ["text/plain", "It held.\n\n2031/7/2 9:00 Works <works@example.org>:\n> Did it hold?"],
  ["text/plain", "It held.\n________________\nFrom: Works\nSent: 2 July\n\nDid it hold?"],
  ["text/html", "<p>It held.<p>On 2 July, Works wrote:<blockquote><ul><li>Did it hold?</blockquote>"],
  ["text/html", '<div>It held.</div><div class="gmail_quote">Did it hold?</div>'],
  ["text/html", "<p>It held.<hr><p><b>From:</b> Works<br><b>Sent:</b> 2 July<p>Did it hold?"],
])("the earlier message is left out of %s %j", async (type, body) => {
  expect(await outline("a.eml", mail(body, { type }))).toEqual(["paragraph: It held."]);
});

test("a forwarded message is read, and a signature is no prose", async () => {
  const body = "See below.\n\nRegards,\nValley desk\n\nBegin forwarded message:\n\n> - It held.";
  expect(await outline("a.eml", mail(body, { subject: "Fwd: Dam" }))).toEqual([
    "paragraph: See below.",
    "boilerplate: Regards,\nValley desk",
    "boilerplate: Begin forwarded message:",
    "list-item: It held.",
  ]);
});

test.each([
  ["It held at 4 m. This is what the clerk wrote:\n\nWell done.", ["paragraph", "paragraph"]],
  ["It held, and we did our\nbest.", ["paragraph"]],
  ["It held.\n\nThanks!\nThe road is open from Friday", ["paragraph", "paragraph"]],
  ["Hello,\n\nThanks!\n\nIt held.", ["paragraph", "paragraph", "paragraph"]],
  ["It held.\nThanks,\nValley desk\nWe never close.", ["paragraph", "boilerplate"]],
  [
    "Il tient.\n\nCordialement,\n\nLa mairie\n\nPS Il pleut.",
    ["paragraph", "boilerplate", "boilerplate", "paragraph"],
  ],
])("prose is told from a signature in %j", async (body, kinds) => {
  expect((await outline("a.eml", mail(body))).map((block) => block.split(":")[0])).toEqual(kinds);
});

test("text without headers is refused", async () => {
  await expect(read("a.eml", "It held.")).rejects.toThrow(/no mail headers/);
});

const quotable = async (file) =>
  (await outline("a.eml", file)).filter((block) => !block.startsWith("boilerplate"));

test.each([
  ["*EXT* Doorst: Dam", "Van: Werk <werk@example.org>\nVerzonden: 2 juli 2031 09:00"],
  ["Re: Your trip", "From: Senn\nTo: Holt\nDate: 3 July 2031"],
  ["Re: Your trip", "From: Senn\nTo: Holt\nSubject: to change"],
  ["Re: Dam", "Thanks\nAlso"],
  [
    "AW: Dam",
    "---------- Weitergeleitete Nachricht ---------\nVon: Werk <werk@example.org>\nDate: 2. Juli 2031",
  ],
])("under the subject %s, the text after %j is read", async (subject, lines) => {
  expect(await quotable(mail(`See below.\n\n${lines}\n\nIt held.`, { subject }))).toContain(
    "paragraph: It held.",
  );
});

test.each([
  "*** EXTERNAL EMAIL: take care with links ***\n",
  "This message came from outside Senn Council. Think before you click. ",
  "Sent from outside the council. Never give out your password.\n\n",
  "External Sender\n\nDo not open attachments unless you trust them.\n\n",
  "LET OP: Deze e-mail komt van buiten de organisatie. Klik niet op links.\n\n",
  "Notice: Message originated outside Senn Council.\n\n",
  "Open attachments only if you know the sender.\n\n",
  "ACHTUNG: Diese E-Mail stammt von einem externen Absender.\n\n",
])("the banner %j is no prose", async (banner) => {
  const text = "Warning: the external door is broken.";
  expect(await quotable(mail(banner + text))).toEqual([`paragraph: ${text}`]);
});

test("the plain part is read if the HTML one is empty", async () => {
  const body = "--b\n\nIt held.\n--b\nContent-Type: text/html\n\n<p>&nbsp;</p>\n--b--";
  expect(await quotable(mail(body, { type: "multipart/alternative; boundary=b" }))).toEqual([
    "paragraph: It held.",
  ]);
});

test("what the sender quotes in a reply is no earlier message", async () => {
  const body = "<p>The lease says:<blockquote>No pets.</blockquote>";
  expect(await quotable(mail(body, { type: "text/html" }))).toEqual([
    "paragraph: The lease says:",
    "quotation: No pets.",
  ]);
});

test("a message that is forwarded as an attachment is read", async () => {
  const body = `--b\n\nSee this.\n--b\nContent-Type: message/rfc822\nContent-Disposition: attachment\n\n${mail("It held.")}\n--b--`;
  expect(await quotable(mail(body, { subject: "Fwd: Dam", type: "multipart/mixed; boundary=b" }))).toEqual([
    "paragraph: See this.",
    "paragraph: It held.",
  ]);
});

test("lines may end in CR alone", async () => {
  expect(await read("piped", mail("It held.").replaceAll("\r\n", "\r"))).toMatchObject([
    { title: "Re: Dam", text: "It held." },
  ]);
});

test.each(["", "\ufeff"])("each message of a mailbox is a document %#", async (mark) => {
  const envelope = "From desk@example.org Thu Jul  3 08:30:00 2031\n";
  const box = `${envelope}Message-ID: <a@example.org>\n${mail("It held.\n\n>From noon it fell.")}\n\n${envelope}${mail("From now it is dry.")}`;
  expect(await read("inbox", mark + box)).toMatchObject([
    { id: "inbox#a@example.org", text: "It held.\n\nFrom noon it fell." },
    { id: "inbox#2", text: "From now it is dry." },
  ]);
});
