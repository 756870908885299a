import { type Child, Children, type PropsWithChildren } from 'hono/jsx';
import type { Fields } from '../visit.ts';
import { Icon } from './icons.tsx';
import { useLook } from './look.ts';

const ICON_ONLY = ['Edit', 'Delete'];

function Caption({ label }: { label: string }) {
  const { library, restructured, named, worded } = useLook();
  const text = library || restructured ? <span class={named('caption')}>{worded(label)}</span> : worded(label);
  return (
    <>
      {library && <Icon label={label} />}
      {!(library && ICON_ONLY.includes(label)) && text}
    </>
  );
}

function useControlAttributes(label: string, kind: 'button' | 'link') {
  const { library, named } = useLook();
  return {
    class: named(kind),
    'aria-label': library && ICON_ONLY.includes(label) ? label : undefined,
    'aria-keyshortcuts': /^F\d/.exec(label)?.[0],
  };
}

interface GoProps {
  label: string;
  to: string;
  /** The element in the original design. */
  as?: 'button' | 'link';
  /** Set, to either value, on a button that can be disabled. It stays a button in every design. */
  disabled?: boolean;
}

/** A link or button that opens a page. */
export function Go({ label, to, as = 'button', disabled }: GoProps) {
  const swapped = useLook().restructured && disabled === undefined;
  const attributes = useControlAttributes(label, as);
  return (as === 'link') !== swapped ? (
    <a href={to} {...attributes}>
      <Caption label={label} />
    </a>
  ) : (
    <button type="button" data-href={to} disabled={disabled} {...attributes}>
      <Caption label={label} />
    </button>
  );
}

export function Submit({ label }: { label: string }) {
  return (
    <button type="submit" {...useControlAttributes(label, 'button')}>
      <Caption label={label} />
    </button>
  );
}

interface FormProps {
  action: string;
  method?: 'get' | 'post';
  /** Sent by fetch; the reply replaces the page's Live region. */
  live?: boolean;
}

export function Form({ action, method = 'post', live, children }: PropsWithChildren<FormProps>) {
  const { restructured, named } = useLook();
  return (
    <form action={action} method={method} data-fetch={live ? '' : undefined} autocomplete="off" novalidate>
      {restructured ? <div class={named('form-body')}>{children}</div> : children}
    </form>
  );
}

/** A button that posts fixed values. */
export function Post({ label, fields = {}, ...form }: FormProps & { label: string; fields?: Fields }) {
  return (
    <Form {...form}>
      {Object.entries(fields).map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
      <Submit label={label} />
    </Form>
  );
}

export function Actions({ children }: PropsWithChildren) {
  const { named, ordered } = useLook();
  return <div class={named('actions')}>{ordered(Children.toArray(children))}</div>;
}

export function Live({ children }: PropsWithChildren) {
  return <div aria-live="polite">{children}</div>;
}

interface FieldProps {
  label: string;
  name: string;
  /** The form's values; the field shows the one under its name. */
  values?: Fields;
}

function Labelled({ label, id, children }: { label: string; id: string; children: Child }) {
  const { library, restructured, named, worded } = useLook();
  const caption = (
    <label for={id} class={named('label')}>
      {worded(label)}
    </label>
  );
  return (
    <div class={named('field')}>
      {restructured ? <div>{caption}</div> : caption}
      {restructured || library ? <div class={named('control')}>{children}</div> : children}
    </div>
  );
}

interface InputProps extends FieldProps {
  type?: 'text' | 'password' | 'date';
  maxlength?: number;
  disabled?: boolean;
  readonly?: boolean;
  autofocus?: boolean;
}

export function Input({ label, name, values, type = 'text', ...attributes }: InputProps) {
  const id = useLook().named(name);
  return (
    <Labelled label={label} id={id}>
      <input id={id} name={name} type={type} value={values?.[name]} {...attributes} />
    </Labelled>
  );
}

export function Select({ label, name, values, options }: FieldProps & { options: string[] }) {
  const id = useLook().named(name);
  return (
    <Labelled label={label} id={id}>
      <select id={id} name={name}>
        {options.map((option) => (
          <option value={option} selected={option === values?.[name]}>
            {option}
          </option>
        ))}
      </select>
    </Labelled>
  );
}
