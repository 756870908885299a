/** @jsxImportSource preact */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point, Pointed } from '../../../runner/record/pointing.ts';
import type { Session } from './use-session.ts';

const TOOLS = {
  'Click or type': { do: 'click' },
  'Add a check': undefined,
  Hover: { do: 'hover' },
  'Double-click': { do: 'click', how: 'double' },
  'Right-click': { do: 'click', how: 'right' },
};
type Tool = keyof typeof TOOLS;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const within = (fraction: number): number => Math.min(Math.max(fraction, 0), 0.999);

/** The picture of the page. A click in it, or Enter at its pointer, records a step or offers checks. */
export function Screen({ session }: { session: Session }) {
  const [tool, setTool] = useState<Tool>('Click or type');
  const [point, setPoint] = useState<Point>({ x: 0.5, y: 0.5 });
  const [pointed, setPointed] = useState<Pointed>();
  const [screen, panel] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => panel.current?.querySelector<HTMLElement>('input, button')?.focus(), [pointed]);

  function close(): void {
    setPointed(undefined);
    screen.current?.focus({ preventScroll: true });
  }
  const act = (action: object, at = point) => session.send('Recording the step…', 'act', { point: at, act: action });
  const finish = async (sent: Promise<boolean | undefined>) => (await sent) && close();

  async function use(at: Point): Promise<void> {
    if (session.doing) return;
    setPoint(at);
    setPointed(undefined);
    const action = TOOLS[tool];
    if (action && tool !== 'Click or type') return void (await act(action, at));
    const found = await session.perform('Looking…', () => session.ask<Pointed>('point', { point: at }));
    if (action && found?.takes === 'click') await act(action, at);
    else setPointed(found);
  }

  function onClick({ detail, clientX, clientY }: MouseEvent): void {
    const box = screen.current?.getBoundingClientRect();
    // A key press has no place of its own.
    if (!box || detail === 0) void use(point);
    else void use({ x: within((clientX - box.left) / box.width), y: within((clientY - box.top) / box.height) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const size = event.shiftKey ? 0.1 : 0.015;
    setPoint({ x: within(point.x + way.x * size), y: within(point.y + way.y * size) });
  }

  const choices = (labels: string[], choose: (label: string) => Promise<boolean | undefined>) => (
    <div class="choices">
      {labels.map((label) => (
        <button type="button" onClick={() => finish(choose(label))}>
          {label}
        </button>
      ))}
    </div>
  );

  function offer({ name, takes, isPassword, options = [], checks }: Pointed) {
    const called = name ? `"${name}"` : 'the field';
    if (tool === 'Add a check') {
      return (
        <>
          <strong>
            {checks.length ? 'Choose a check' : 'Nothing there can be checked. Point at a text or a control.'}
          </strong>
          {choices(checks, (line) => session.send('Checking…', 'run', { lines: [line] }))}
        </>
      );
    }
    if (takes === 'upload')
      return <p>{`Put the file beside the suite, and type the step: Upload "name.png" to ${called}`}</p>;
    if (takes === 'choose') {
      return (
        <>
          <strong>{`Choose from ${called}`}</strong>
          {choices(options, (option) => act({ do: 'choose', option }))}
        </>
      );
    }
    const type = (event: SubmitEvent): void => {
      event.preventDefault();
      void finish(act({ do: 'type', text: panel.current?.querySelector('input')?.value ?? '' }));
    };
    return (
      <form onSubmit={type}>
        <label for="entry">
          {`Type into ${called}`}
          {isPassword ? (
            <input id="entry" type="password" autocomplete="off" />
          ) : (
            <input id="entry" autocomplete="off" />
          )}
        </label>
        <button type="submit" class="primary">
          Type it
        </button>
      </form>
    );
  }

  const [left, top] = [`${point.x * 100}%`, `${point.y * 100}%`];
  return (
    <section class="stage" aria-label="The app">
      <div class="actions toolbar">
        {Object.keys(TOOLS).map((name) => (
          <button
            type="button"
            aria-pressed={name === tool}
            onClick={() => {
              setTool(name as Tool);
              setPointed(undefined);
            }}
          >
            {name}
          </button>
        ))}
        {['up', 'down'].map((to) => (
          <button type="button" onClick={() => session.send('Scrolling…', 'scroll', { to })}>{`Scroll ${to}`}</button>
        ))}
      </div>
      <div class="screen-frame">
        <button
          ref={screen}
          type="button"
          class={`screen ${pointed ? 'pointing' : ''}`}
          aria-label="The app's page. Arrow keys move the pointer, faster with Shift, and Enter uses it."
          aria-busy={session.doing !== undefined}
          disabled={!session.isOpen}
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          {session.jpeg && <img src={`data:image/jpeg;base64,${session.jpeg}`} alt="" draggable={false} />}
          <span class="pointer" style={{ left, top }} />
        </button>
        {pointed && (
          <div
            ref={panel}
            class="card form offer"
            role="dialog"
            aria-label="What to do there"
            style={{ '--left': left, '--top': top }}
            onKeyDown={({ key }) => key === 'Escape' && close()}
          >
            {offer(pointed)}
            <button type="button" class="link" onClick={close}>
              Cancel
            </button>
          </div>
        )}
      </div>
      <small>
        {tool === 'Add a check'
          ? 'Point at what should be there.'
          : 'Click in the page as you would in the app. Each action becomes a step.'}
      </small>
    </section>
  );
}
