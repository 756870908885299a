import { mentionsPassword } from '../../evidence/credentials.ts';
import { SECRET_PREFIX } from '../../program/expression.ts';
import { nameOf } from '../../sight/names.ts';
import { descendants, formAround, isField, isToggle, type PageNode } from '../../sight/tree.ts';
import { SIGN_IN, soundsHarmful, soundsLikeWriting } from './words.ts';

const USER_NAME = /user|e-?mail|login|admin/i;
const GENERIC_WORDS = /secret\.|pass(word|code)?|pwd|user(name)?|e-?mail|login|id$|[^a-z\d]/gi;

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
  const passwords = [...names, ...secretNames.map((name) => SECRET_PREFIX + name)].filter(mentionsPassword);
  const owner = (name: string): string => name.replace(GENERIC_WORDS, '').toLowerCase();
  return names
    .filter((name) => USER_NAME.test(name) && !mentionsPassword(name))
    .flatMap((user): [string, string][] => {
      const password =
        passwords.find((name) => owner(name) === owner(user)) ??
        passwords.find((name) => !owner(name) || passwords.length === 1);
      return password ? [[user, password]] : [];
    });
}

/** The names of the parts of a plain form: one user field, then one password field. */
export interface SignInForm {
  user: string;
  password: string;
  submit?: string;
  /** Where it is sent, if its button says that it signs in. */
  address?: string;
}

export function signInForm(root: PageNode): SignInForm | undefined {
  const [password, another] = descendants(root).filter(isPasswordField);
  if (!password || another) return undefined;
  const form = formAround(password) ?? root;
  const [user, ...rest] = descendants(form).filter((node) => isField(node) && !isToggle(node) && node !== password);
  if (!user || rest.length || !nameOf(user) || !nameOf(password)) return undefined;
  const buttons = descendants(form).filter((node) => node.role === 'button' && (node.href || form === root));
  const names = buttons.map(nameOf);
  const submit = names.find((name) => SIGN_IN.test(name)) ?? (form === root ? undefined : names[0]);
  // The same two fields can register an account, or close one.
  const writes = submit && !SIGN_IN.test(submit) && !/^submit$/i.test(submit);
  if (writes && (soundsLikeWriting(submit) || soundsHarmful(submit))) return undefined;
  const address = buttons.find((node) => SIGN_IN.test(nameOf(node)))?.href;
  return { user: nameOf(user), password: nameOf(password), submit, address };
}

export function plainAccounts(
  { user, password, submit }: SignInForm,
  opening: string[],
  variables: Record<string, string>,
  secretNames: string[],
): Account[] {
  return credentialsIn(variables, secretNames).map(([name, secret]) => ({
    name,
    steps: [
      ...opening,
      `Type {{${name}}} into the "${user}" field`,
      `Type {{${secret}}} into the "${password}" field`,
      submit ? `Click the "${submit}" button` : 'Press Enter',
    ],
  }));
}
