import { expect, test } from 'vitest';
import { find } from '../../src/sight/find.ts';
import { sightFromJson, sightToJson } from '../../src/sight/json.ts';
import { doubtAbout, hasState, readNode } from '../../src/sight/read.ts';
import { documentOf, lineage, textOf } from '../../src/sight/tree.ts';
import { storedSight } from './stored.ts';

const sight = storedSight('states');
const named = (name) => find(sight.root, { name }).nodes[0];

test('a sight that has been read is written as it was stored, and loads with its links', () => {
  textOf(sight.root);
  const json = sightToJson(sight);
  expect(json).toBe(sightToJson(storedSight('states')));
  const { root } = sightFromJson(json);
  expect(lineage(find(root, { name: 'Questions' }).nodes[0]).at(-1)).toBe(root);
});

test('a node knows the address of its frame', () => {
  expect(documentOf(named('Share')).url).toBe('http://app.test/states');
  expect(documentOf(named('Questions')).url).toBe('about:srcdoc');
});

test('a state is on, off or unknown', () => {
  const stateOf = (name, state) => (doubtAbout(named(name), state) ? 'unknown' : hasState(named(name), state));
  expect(['Pin', 'Mute', 'Share', 'All topics'].map((name) => stateOf(name, 'checked'))).toEqual([
    true,
    false,
    'unknown',
    'unknown',
  ]);
  expect(['More', 'Questions'].map((name) => stateOf(name, 'expanded'))).toEqual([false, 'unknown']);
});

test('attributes and colours are read from a look that was asked for them', () => {
  expect(readNode(named('Settings'), 'attribute', 'data-plan')).toBe('team');
  expect(readNode(named('Settings'), 'colour', undefined)).toBe('#dc3545');
});
