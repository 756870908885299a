import { SECRET_PREFIX } from '../../program/expression.ts';
import { nameOf } from '../../sight/names.ts';
import { descendants, isField, isToggle, lineage, type PageNode } from '../../sight/tree.ts';

export const PASSWORD_NAME = /pass(word|code)?(?![a-z])|pwd/i;
const USER_NAME = /user|e-?mail|login|admin/i;
const GENERIC_WORDS = /secret\.|pass(word|code)?|pwd|user(name)?|e-?mail|login|id$|[^a-z\d]/gi;
export const SIGN_IN = /\b(log|sign)[ _-]?(in|on)\b/i;

/** Someone to sign in as, and the lines that do it from the app's url. */
export interface Account {
  name: string;
  steps: string[];
  /** The flow of the extended suite that already holds those lines. */
  flow?: string;
}

export const isPasswordField = (node: PageNode): boolean => node.inputType === 'password';

/** Each user among the variables, with the password of the same prefix or else the shared one. */
function credentialsIn(variables: Record<string, string>, secretNames: string[]): [user: string, password: string][] {
  const names = Object.keys(variables);
  const passwords = [...secretNames.map((name) => SECRET_PREFIX + name), ...names].filter((name) =>
    PASSWORD_NAME.test(name),
  );
  const owner = (name: string): string => name.replace(GENERIC_WORDS, '').toLowerCase();
  return names
    .filter((name) => USER_NAME.test(name) && !PASSWORD_NAME.test(name))
    .flatMap((user): [string, string][] => {
      const password =
        passwords.find((name) => owner(name) === owner(user)) ??
        passwords.find((name) => !owner(name) || passwords.length === 1);
      return password ? [[user, password]] : [];
    });
}

/** The accounts that can sign in on a page whose form is plain: one user field, then one password field. */
export function plainAccounts(
  root: PageNode,
  opening: string[],
  variables: Record<string, string>,
  secretNames: string[],
): Account[] {
  const [password, another] = descendants(root).filter(isPasswordField);
  if (!password || another) return [];
  const form = lineage(password).find(({ tag }) => tag === 'form') ?? root;
  const [user, ...rest] = descendants(form).filter((node) => isField(node) && !isToggle(node) && node !== password);
  if (!user || rest.length || !nameOf(user) || !nameOf(password)) return [];
  const buttons = descendants(form).filter(({ role }) => role === 'button');
  const button = buttons.find((node) => (node.href || form === root) && SIGN_IN.test(nameOf(node)));
  return credentialsIn(variables, secretNames).map(([name, secret]) => ({
    name,
    steps: [
      ...opening,
      `Type {{${name}}} into the "${nameOf(user)}" field`,
      `Type {{${secret}}} into the "${nameOf(password)}" field`,
      button ? `Click the "${nameOf(button)}" button` : 'Press Enter',
    ],
  }));
}
