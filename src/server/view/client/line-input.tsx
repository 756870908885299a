/** @jsxImportSource preact */
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { suggestionsFor } from './suggestions.ts';

interface LineInputProps {
  label: string;
  value: string;
  onInput(value: string): void;
  onEnter(): void;
  /** Backspace in an empty line. */
  onErase?(): void;
  /** Several lines were pasted into an empty one. */
  onLines?(lines: string[]): void;
  areChecks?: boolean;
  /** It is known to run as it is, so there is nothing to suggest. */
  isRead?: boolean;
  expressions?: string[];
  placeholder?: string;
  /** How the editor finds it again. */
  place?: { path: string; line: number };
  children?: ComponentChildren;
}

/** One step or expectation, with wordings to choose from. */
export function LineInput(props: LineInputProps) {
  const { label, value, onInput, areChecks = false, expressions = [], place } = props;
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const chosen = useRef<string | undefined>(undefined);
  const isWanted = isOpen && (!props.isRead || /\{\{[^{}]*$/.test(value));
  const options = isWanted ? suggestionsFor(value, areChecks, expressions) : [];

  /** Selects the next quotation, so that typing replaces it. */
  function selectQuotation(from: number): boolean {
    const next = [...value.matchAll(/"([^"]+)"/g)].find(({ index }) => index >= from);
    if (next) field.current?.setSelectionRange(next.index + 1, next.index + next[0].length - 1);
    return next !== undefined;
  }
  const [isFilling, setFilling] = useState(false);
  useLayoutEffect(() => {
    if (chosen.current !== value) return;
    chosen.current = undefined;
    setFilling(!value.endsWith('}}') && selectQuotation(0));
  });

  function choose(option: string): void {
    chosen.current = option;
    setOpen(false);
    setActive(-1);
    onInput(option);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const option = options[active];
    if (isComposing) return;
    if (key === 'ArrowDown' && options.length) setActive((active + 1) % options.length);
    else if (key === 'ArrowUp' && options.length) setActive((active < 1 ? options.length : active) - 1);
    else if (key === 'ArrowDown' && !value) setOpen(true);
    else if (key === 'Escape' && options.length) setOpen(false);
    else if (key === 'Enter' && option) choose(option);
    else if (key === 'Enter' && !shiftKey) {
      setOpen(false);
      props.onEnter();
    } else if (key === 'Backspace' && !value && props.onErase) props.onErase();
    else if (key !== 'Tab' || shiftKey || !isFilling || !selectQuotation(field.current?.selectionEnd ?? 0)) return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent): void {
    const lines = (event.clipboardData?.getData('text') ?? '')
      .split(/\r?\n/)
      .map((line) => line.trim())
      .filter(Boolean);
    if (value || lines.length < 2 || !props.onLines) return;
    event.preventDefault();
    props.onLines(lines);
  }

  return (
    <div class="line-input">
      <textarea
        ref={field}
        rows={1}
        aria-label={label}
        aria-describedby={`${id}-about`}
        aria-autocomplete="list"
        aria-controls={options.length ? `${id}-list` : undefined}
        aria-activedescendant={options[active] ? `${id}-${active}` : undefined}
        placeholder={props.placeholder}
        autocapitalize="off"
        data-path={place?.path}
        data-line={place?.line}
        value={value}
        onInput={({ currentTarget }) => {
          setOpen(!isFilling && currentTarget.value !== '');
          setFilling(isFilling && currentTarget.value !== '');
          setActive(-1);
          onInput(currentTarget.value);
        }}
        onClick={() => setOpen(!value)}
        onBlur={() => {
          setOpen(false);
          setFilling(false);
        }}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      <div id={`${id}-about`} class="about">
        {props.children}
      </div>
      {options.length > 0 && (
        <div id={`${id}-list`} role="listbox" aria-label="Suggested wordings" class="card suggestions">
          {options.map((option, index) => (
            <div
              id={`${id}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onMouseDown={(event) => {
                // The field keeps the focus.
                event.preventDefault();
                choose(option);
              }}
            >
              {option}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
