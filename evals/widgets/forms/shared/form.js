// The evaluation serves `given`: the form's words, and the state that it starts in. It reads `given.state` back.
export const { TABS, SECTIONS, COMMANDS, DIALOG } = window.given.content;

/** Each field as a form needs it. `set` changes the app's state, and nothing else does. */
export function fieldsOf(state, changed = () => {}) {
  const fields = {};
  for (const key of Object.keys(state)) {
    const { label, options, error } = window.given.content.FIELDS[key] ?? {};
    const [disabled, required, invalid] = ['disabled', 'required', 'invalid'].map((flag) => state[flag].includes(key));
    const set = (value) => {
      state[key] = value;
      changed();
    };
    const value = state[key];
    fields[key] = {
      id: key,
      label,
      options,
      value,
      set,
      disabled,
      required,
      invalid,
      error: invalid ? error : undefined,
    };
  }
  fields.rows.remove = (row) => fields.rows.set(state.rows.filter(({ product }) => product !== row.product));
  return fields;
}

export const toNumber = (text) => (text === '' || text === null || Number.isNaN(Number(text)) ? null : Number(text));
export const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

/** `lacks`: widgets, or states as in "required country", that the library does not have. */
export function ready({ lacks = [], dateFormat = 'yyyy-MM-dd' } = {}) {
  window.given.form = { lacks, dateFormat };
}
