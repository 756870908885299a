import { unescape as decodeLoosely } from 'node:querystring';
import type { HTMLElement } from 'node-html-parser';
import { z } from 'zod';
import type { Mailbox } from '../../program/email.ts';

const PAGE_SIZE = 50;

export interface Envelope {
  to: string[];
  from: string;
  subject: string;
}

export interface Content {
  text: string;
  /** The part for mail programs that show no HTML. */
  plain: string;
  links: { text: string; url: string }[];
  /** What a reader may meet besides the text: the preview line, the pictures' names, and where every link leads. */
  around: string;
}

export interface Listed {
  id: string;
  envelope(): Promise<Envelope>;
  content(): Promise<Content>;
}

/** Gives the mailbox's messages, newest first, a page at a time. */
export type MailServer = (get: (url: URL) => Promise<string>, base: URL) => AsyncGenerator<Listed[]>;

export const addressesIn = (text: string): string[] =>
  text.toLowerCase().match(/(?<![\w.+%-])[\w.+%-]+(?:'[\w.+%-]+)*@[\w-]+(?:\.[\w-]+)*/g) ?? [];

async function parseHtml(html: string): Promise<HTMLElement> {
  return (await import('node-html-parser')).parse(html, { blockTextElements: { script: false, style: false } });
}

/** What a mail program shows: the HTML part if there is one, without the hidden preview line. */
async function contentOf(html: string, plain: string): Promise<Content> {
  const root = await parseHtml(html.replace(/<!doctype[^>]*>|<\/t[dh]>/gi, (tag) => (tag[1] === '/' ? ` ${tag}` : '')));
  const around = root
    .querySelectorAll('a[href], img[alt]')
    .map((each) => each.getAttribute('href') ?? each.getAttribute('alt') ?? '');
  for (const element of root.querySelectorAll('head, title, [hidden], [style]')) {
    const isHidden = /display:\s*none|visibility:\s*hidden/i.test(element.getAttribute('style') ?? '');
    if (isHidden || element.matches('[hidden]')) around.push(element.text);
    if (isHidden || element.matches('head, title, [hidden]')) element.remove();
  }
  const text = html ? root.structuredText : plain;
  const anchors = root.querySelectorAll('a[href]').map((link) => ({
    text: link.text.trim() || (link.querySelector('img')?.getAttribute('alt') ?? ''),
    url: link.getAttribute('href')?.trim() ?? '',
  }));
  const written = (text.match(/https?:\/\/[^\s<>"]+/g) ?? []).map((url) => url.replace(/[.,;:!?)\]']+$/, ''));
  const unlinked = written.filter((url) => !anchors.some((link) => link.text.includes(url)));
  const links = [...anchors, ...unlinked.map((url) => ({ text: '', url }))];
  const decoded = new Set(around.flatMap((each) => [each, decodeLoosely(each)]));
  return {
    text,
    plain,
    around: [...decoded].join('\n'),
    links: links.filter(({ url }) => /^https?:/i.test(url) && URL.canParse(url)),
  };
}

const people = z.array(z.object({ Address: z.string() })).nullish();
const mailpitList = z.object({
  messages: z.array(
    z.object({
      ID: z.string(),
      From: z.object({ Name: z.string(), Address: z.string() }).nullish(),
      To: people,
      Cc: people,
      Bcc: people,
      Subject: z.string(),
    }),
  ),
});
const mailpitMessage = z.object({ HTML: z.string(), Text: z.string() });

const mailpit: MailServer = async function* (get, base) {
  const api = async (path: string): Promise<unknown> => JSON.parse(await get(new URL(`api/v1/${path}`, base)));
  for (let start = 0; ; start += PAGE_SIZE) {
    const { messages } = mailpitList.parse(await api(`messages?start=${start}&limit=${PAGE_SIZE}`));
    yield messages.map(({ ID, From, To, Cc, Bcc, Subject }) => ({
      id: ID,
      envelope: async () => ({
        to: [To, Cc, Bcc].flatMap((list) => list ?? []).map(({ Address }) => Address.toLowerCase()),
        from: From ? `${From.Name} <${From.Address}>`.trim() : '',
        subject: Subject,
      }),
      async content() {
        const { HTML, Text } = mailpitMessage.parse(await api(`message/${encodeURIComponent(ID)}`));
        return contentOf(HTML, Text);
      },
    }));
    if (messages.length < PAGE_SIZE) return;
  }
};

/** letter_opener_web has no API. Its page links each letter into a frame called "mail". */
const letterOpener: MailServer = async function* (get, base) {
  const index = await parseHtml(await get(base));
  if (!index.querySelector('iframe[name="mail"]')) throw new Error('it is not a letter_opener page');
  yield index.querySelectorAll('a[target="mail"]').map((link) => {
    const url = new URL(new URL(link.getAttribute('href') ?? '', base).pathname, base);
    let page: Promise<HTMLElement> | undefined;
    const letter = (): Promise<HTMLElement> => (page ??= get(url).then(parseHtml));
    return {
      // The last part is "rich" or "plain", which changes while a letter is being written.
      id: url.pathname.replace(/\/(rich|plain)$/, ''),
      async envelope() {
        const terms = (await letter()).querySelectorAll('#message_headers dt');
        const header = (name: string): string =>
          terms.find(({ text }) => text.trim() === `${name}:`)?.nextElementSibling?.text.trim() ?? '';
        return {
          to: addressesIn(['To', 'CC', 'BCC'].map(header).join(' ')),
          from: header('From'),
          subject: header('Subject'),
        };
      },
      async content() {
        const root = await letter();
        return contentOf(
          root.querySelector('iframe')?.getAttribute('srcdoc') ?? '',
          root.querySelector('#message_body')?.text ?? '',
        );
      },
    };
  });
};

export const MAIL_SERVERS: Record<Mailbox['kind'], MailServer> = { mailpit, 'letter-opener': letterOpener };
