/** @jsxImportSource preact */
import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { isMap } from 'yaml';
import {
  copyItem,
  insertItem,
  moveItem,
  removeItem,
  removeKey,
  setText,
  swapItems,
} from '../../../suite/edit/edits.ts';
import type { Path, SuiteText } from '../../../suite/edit/suite-text.ts';
import { slug } from '../../../suite/ids.ts';
import { AddNamed, Field, FormContext, Lines, VariableFields } from './form-fields.tsx';
import { type Item, itemsOf, keyOf, testsOf, titleOf } from './outline.ts';

const NEW_TEST = { title: 'New test', steps: [''], expected: [''] };

/** The modules and tests, and the form of the one that is `shown`. */
export function SuiteForm({ shown, marked }: { shown: Path; marked: string[] }) {
  const { suite, show, change } = useContext(FormContext);
  const modules = itemsOf(suite, ['modules']);
  const isShown = ({ path }: Item): boolean => keyOf(path) === keyOf(shown);
  const [test, module] = [testsOf(suite).find(isShown), modules.find(isShown)];
  const link = (path: Path, label: string, isCurrent = keyOf(path) === keyOf(shown)) => (
    <button type="button" aria-current={isCurrent || undefined} onClick={() => show(path)}>
      {label} {marked.includes(keyOf(path)) && <span class="badge inconclusive">to mend</span>}
    </button>
  );
  const add = (list: Path, value: object, name: string) => () => {
    const path = [...list, suite.itemsAt(list).length];
    change(insertItem(suite, list, suite.itemsAt(list).length, value), { show: path, focus: [...path, name] });
  };
  const tests = (owner: Path) => (
    <div class="tests-of">
      {suite.itemsAt([...owner, 'tests']).map((path) => link(path, titleOf(suite, path)))}
      <button type="button" class="add" onClick={add([...owner, 'tests'], NEW_TEST, 'title')}>
        Add a test
      </button>
    </div>
  );
  return (
    <div class="suite-form">
      <nav class="card outline" aria-label="Modules and tests">
        {link([], 'Suite details', !test && !module)}
        {(!modules.length || suite.itemsAt(['tests']).length > 0) && tests([])}
        {modules.map(({ path }) => (
          <>
            {link(path, titleOf(suite, path))}
            {tests(path)}
          </>
        ))}
        <button type="button" class="add" onClick={add(['modules'], { name: 'New module' }, 'name')}>
          Add a module
        </button>
      </nav>
      <div class="card form" key={keyOf(shown)}>
        {test ? <TestForm test={test} /> : module ? <ModuleForm module={module} /> : <SuiteDetails />}
      </div>
    </div>
  );
}

/** A copy is a test of its own, so it loses the id of the original. */
function asCopy(suite: SuiteText, path: Path): SuiteText {
  const titled = setText(suite, [...path, 'title'], `${titleOf(suite, path)} (copy)`);
  const tests = titled.itemsAt([...path, 'tests']);
  return tests.reduce(asCopy, removeKey(titled, [...path, 'id']));
}

function Toolbar({
  item: { list, index },
  noun,
  children,
}: {
  item: Item;
  noun: string;
  children?: ComponentChildren;
}) {
  const { suite, change } = useContext(FormContext);
  const count = suite.itemsAt(list).length;
  const at = (place: number) => ({
    show: [...list, place],
    focus: [...list, place, noun === 'test' ? 'title' : 'name'],
  });
  const button = (label: string, onClick: () => void, disabled = false) => (
    <button type="button" onClick={onClick} disabled={disabled} aria-label={`${label} (this ${noun})`}>
      {label}
    </button>
  );
  return (
    <div class="actions toolbar">
      {button('Move up', () => change(swapItems(suite, list, index - 1), at(index - 1)), index === 0)}
      {button('Move down', () => change(swapItems(suite, list, index), at(index + 1)), index === count - 1)}
      {button('Copy', () => change(asCopy(copyItem(suite, list, index), [...list, index + 1]), at(index + 1)))}
      {button('Delete', () => change(removeItem(suite, list, index), at(Math.max(index - 1, 0))))}
      {children}
    </div>
  );
}

function TestForm({ test }: { test: Item }) {
  const { suite, ids, change } = useContext(FormContext);
  const { path, list, index } = test;
  const at = (key: string): Path => [...path, key];
  if (!isMap(suite.at(path)?.node)) return <p>This test is written in a way that only the YAML tab can change.</p>;
  // Its history, its recording and the tests that need it know a test by its id, which comes from its title.
  const keepId = (): SuiteText => {
    const id = slug(titleOf(suite, path));
    const twins = testsOf(suite).filter(
      (each) => (suite.textAt([...each.path, 'id']) ?? slug(titleOf(suite, each.path))) === id,
    );
    return !suite.at(at('id')) && ids.includes(id) && twins.length === 1 ? setText(suite, at('id'), id) : suite;
  };
  const homes = suite.itemsAt(['modules']).filter((module) => keyOf([...module, 'tests']) !== keyOf(list));
  const moveTo = (module?: Path): void => {
    const to = [...(module ?? []), 'tests'];
    if (module) change(moveItem(suite, list, index, to), { show: [...to, suite.itemsAt(to).length] });
  };
  return (
    <>
      <Toolbar item={test} noun="test">
        {homes.length > 0 && (
          <select
            aria-label="Move to a module"
            value=""
            onChange={({ currentTarget }) => moveTo(homes[currentTarget.selectedIndex - 1])}
          >
            <option value="">Move to a module…</option>
            {homes.map((module) => (
              <option>{titleOf(suite, module)}</option>
            ))}
          </select>
        )}
      </Toolbar>
      <Field label="Title" path={at('title')} prepare={keepId} isKept />
      {suite.itemsAt(at('preconditions')).length > 0 && (
        <>
          <h2>Before the steps</h2>
          <Lines path={at('preconditions')} noun="Precondition" />
        </>
      )}
      <h2>Steps</h2>
      <Lines path={at('steps')} noun="Step" />
      <h2>Expected results</h2>
      <Lines path={at('expected')} noun="Expected result" areChecks />
      <details class="more">
        <summary>More: tags, start page, skipping, variables</summary>
        <Field label="Tags" path={at('tags')} placeholder="smoke, billing" />
        <Field label="Start at" path={at('start')} placeholder="/orders" />
        <Field label="Skip it, because" path={at('skip')} />
        <Field label="Ids of tests that must pass first" path={at('needs')} />
        <Field label="Id" path={at('id')} placeholder={slug(titleOf(suite, path))} />
        {suite.itemsAt(at('preconditions')).length === 0 && <Lines path={at('preconditions')} noun="Precondition" />}
        <h2>Variables</h2>
        <VariableFields owner={path} />
      </details>
    </>
  );
}

function Surroundings({ owner }: { owner: Path }) {
  return (
    <>
      <h2>Variables</h2>
      <VariableFields owner={owner} />
      <h2>Once before the tests</h2>
      <Lines path={[...owner, 'setup']} noun="Setup step" />
      <h2>Once after the tests</h2>
      <Lines path={[...owner, 'teardown']} noun="Teardown step" />
    </>
  );
}

function ModuleForm({ module }: { module: Item }) {
  return (
    <>
      <Toolbar item={module} noun="module" />
      <Field label="Module name" path={[...module.path, 'name']} isKept />
      <Surroundings owner={module.path} />
    </>
  );
}

function SuiteDetails() {
  const { suite, change } = useContext(FormContext);
  const flows = suite.keysAt(['flows']);
  return (
    <>
      <Field label="Suite name" path={['name']} />
      <Field label="The app's address" path={['url']} placeholder="http://localhost:3000" />
      <Surroundings owner={[]} />
      <h2>Flows</h2>
      <p class="muted">A flow holds steps that tests share, such as signing in.</p>
      {flows.map((name) => (
        <section aria-label={`The flow ${name}`}>
          <h3>{name}</h3>
          <Lines path={['flows', name]} noun="Step" />
          <button type="button" class="add" onClick={() => change(removeKey(suite, ['flows', name]))}>
            Delete the flow
          </button>
        </section>
      ))}
      <AddNamed
        noun="flow"
        taken={flows}
        onAdd={(name) => change(insertItem(suite, ['flows', name], 0, ''), { focus: ['flows', name, 0] })}
      />
      {(flows.length > 0 || suite.at(['login'])) && (
        <Field label="The flow that signs in before the tests" path={['login']} />
      )}
    </>
  );
}
