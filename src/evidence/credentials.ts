// Tells a credential from an ordinary value, by the name that it goes under and by its looks.

export interface Credential {
  name: string;
  value: string;
}

export const PASSWORD_WORD =
  'pass ?(?:word|code|phrase)|passwd|passwort|kennwort|contrase[ñn]a|mot.de.passe|senha|wachtwoord|пароль|パスワード|密码';
/** Those words and their short forms. */
export const PASSWORD_TERM = `${PASSWORD_WORD}|pass(?![a-z])|pwd|(?<![a-z])(?:pw|pin)(?![a-z])`;
const HAS_TERM = new RegExp(PASSWORD_TERM, 'i');
const ENDS_IN_TERM = new RegExp(`(?<![a-z])(${PASSWORD_TERM})(?<! pass)( confirm(ation)?| again)?$`);
const CREDENTIAL_NAME =
  /(token|secret|jwt|bearer|credentials?|authorization|cookie|sess(ion)?( ?(id|key))?|\b(sid|auth|otp|signature|sig|csrf|xsrf)|(api|access|secret|private|auth|client|subscription) ?key|(auth|authorization|access|reset|recovery|verification|login) code)$/;
const CUE =
  /token|secret|jwt|bearer|basic|cred|auth|cookie|sess|sid|otp|sig|[cx]srf|key|code|pass|pwd|eyJ|reset|verif|confirm|activat|invit|magic|login|:\/\/[^\s/]{1,200}@/gi;
/** How far from its cue a credential's name may begin, and its value. */
const REACH = 80;

/** `name=value` of an address, a form or a cookie, and `"name": "value"` of JSON, however often it was escaped. */
const NAMED =
  /(?<![\w.-])([\w.-]{2,60})(?:=(?:\\{0,7}")?|\\{0,7}" ?: ?\\{0,7}")([^\s\0\u2063"'\\&;,#?<>{}…]+)(?=$|[\s\0\u2063"'\\&;,#?<>])/g;
/** `API key: value`, as a page, a header or an email prints it. */
const LABELLED =
  /(?<![\w-])((?:[a-z]+ )?[\w-]{2,40})(?: is)?(?::\s*|\u2063|:\s*\u2063)\s*([\w+/=~-][\w.+/=~-]{14,}[\w=-])(?![\w…])/gi;
const SHAPES: [name: string, pattern: RegExp][] = [
  ['token', /\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)/g],
  ['token', /\b(?:Bearer|Basic) ((?=[\w.+/~-]*[\d=])[\w.+/~-]{8,}=*)/g],
  ['password', /:\/\/[^\s/:@"]{1,100}:([^\s/@"{}]{1,100})@/g],
  [
    'password',
    /\b[Pp]assword(?: is:?|:)[\s\u2063]+((?=[^\s\u2063]*\d)(?=[^\s\u2063]*[A-Za-z])[^\s\0\u2063"\\{}]{5,80}[^\s\0\u2063"\\{}.,;)])/g,
  ],
  [
    'code',
    /\b(?:(?:verification|security|log-?in|sign-in|one-time|authentication|reset) (?:code|password)|OTP|passcode)(?: is)?:?[\s\u2063]+(\d{3}[ -]\d{3}|\d{4,8})\b/gi,
  ],
  // The link of a password reset, an invitation and the like.
  [
    'token',
    /\/[\w-]{0,30}(?:token|reset|verif|confirmation|activat|invit|magic)[\w-]{0,30}\/(?:[\w-]{1,8}\/)?((?=[\w-]*\d)[\w-]{16,})(?![\w.-]*\.[a-z]{2,4}\b)/gi,
  ],
];

const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim();

/** It may be a password, as PASSWORD_ADMIN may. That is enough to keep a value out of a generated suite. */
export const mentionsPassword = (name: string): boolean => HAS_TERM.test(`${name} ${wordsOf(name)}`);
/** It is one, unlike "Password hint" or "Boarding pass". Masking needs this, since it also paints over pictures. */
export const isPasswordName = (name: string): boolean => ENDS_IN_TERM.test(wordsOf(name));
export const isCredentialName = (name: string): boolean => CREDENTIAL_NAME.test(wordsOf(name)) || isPasswordName(name);

/** Not a word, a flag, a date or an address, such as a field called `session` or `auth` may also hold. */
export const looksOpaque = (value: string): boolean =>
  value.length >= 8 &&
  !/\s|^https?(:|%3A)|^\/|@.*\.|^\d{4}-\d\d-\d\d/.test(value) &&
  !/^[A-Za-z][a-z]{0,13}([_ -][A-Za-z][a-z]{0,13})*$/.test(value);

const looksRandom = (value: string): boolean => value.length >= 16 && /\d/.test(value) && /[a-z]/i.test(value);

function decoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    // It is not URL-encoded.
    return value;
  }
}

/** The credential in a header, a cookie or a field of that name, if it holds one. */
export function credentialOf(name: string, given: string): Credential[] {
  const value = decoded(given.replace(/^(Bearer|Basic|Token) /i, ''));
  // `code` and `key` also name products and settings, whose values are short or in parts.
  const isKey = /^(code|key)$/i.test(name) && /[a-z\d]{16}/i.test(value) && looksRandom(value);
  return (isKey || isCredentialName(name)) && looksOpaque(value) ? [{ name, value }] : [];
}

/** The parts of a text around the words that may announce a credential, so that a long page costs little. */
function passagesOf(text: string): string[] {
  const passages: [from: number, to: number][] = [];
  const wordEnd = /[\s\u2063"]|$/g;
  for (const { index } of text.matchAll(CUE)) {
    const last = passages.at(-1);
    if (last && last[1] >= index + REACH) continue;
    wordEnd.lastIndex = Math.min(index + REACH, text.length);
    const to = wordEnd.exec(text)?.index ?? text.length;
    if (last && last[1] >= index - REACH) last[1] = to;
    else passages.push([Math.max(0, index - REACH), to]);
  }
  return passages.map(([from, to]) => text.slice(from, to));
}

/** The credentials that a text gives away as such. */
export const credentialsIn = (text: string): Credential[] => passagesOf(text).flatMap((part) => credentialsAt(part));

function credentialsAt(text: string, isNested = false): Credential[] {
  const pairs = [
    ...text.matchAll(NAMED),
    ...[...text.matchAll(LABELLED)].filter(([, , value = '']) => looksRandom(value)),
  ];
  return [
    ...pairs.flatMap(([, name = '', value = '']) => [
      ...credentialOf(name, value),
      // An address to come back to has a query of its own.
      ...(!isNested && /%3D/i.test(value) ? credentialsAt(decoded(value), true) : []),
    ]),
    ...SHAPES.flatMap(([name, pattern]) =>
      [...text.matchAll(pattern)].map(([, value = '']) => ({ name, value: decoded(value) })),
    ),
  ];
}

/** A link in an email opens what it leads to for anyone, so any long random part of it is a credential. */
export const credentialsInLink = (url: string): Credential[] =>
  url
    .split(/[/?&=#]/)
    .slice(3)
    .filter((part) => looksRandom(part) && looksOpaque(decoded(part)))
    .map((part) => ({ name: 'token', value: decoded(part) }));
