import { isOutOfSight } from '../../../sight/legible.ts';
import type { RawNode, Unreadable } from '../../../sight/node.ts';
import { type Area, EVERYWHERE, encloses, isEmpty, overlap } from './areas.ts';
import { type Cover, type Obstruction, obstructionBy, paneOf, SLACK_PX } from './covers.ts';
import { renderedChildren } from './elements.ts';
import { contrastOf } from './ink.ts';
import { isFigure, MAX_WORDS } from './legibility.ts';
import { CLEAR, SOLID, stacked } from './opacity.ts';
import { spotsIn } from './scroll-spots.ts';
import { throughStencils } from './stencils.ts';
import { chainOf, isWarped, type Surroundings } from './surroundings.ts';

/** Through more than this, nothing can be made out. */
const OPAQUE = 0.97;
/** Less than this takes nothing from even the palest text. */
const SHEER = 0.1;
const BAND_PX = 128;
const STEP_PX = 4;
const MAX_STEPS = 24;

/** An element's own text, and where that is drawn. */
export interface DrawnText {
  node: RawNode;
  around: Surroundings;
  place: Area;
}

/** `holds` says which of the page's texts, by their numbers, are in it. */
export type PlacedCover = Cover & { holds?: [from: number, to: number] };

function bandsOf({ top, bottom }: Area): number[] {
  const first = Math.floor(top / BAND_PX);
  return Array.from({ length: Math.min(Math.floor(bottom / BAND_PX) - first + 1, 10_000) }, (_, at) => first + at);
}

/** Pairs each text with the covers that may reach it, without trying every pair. */
function coversNear(texts: DrawnText[], covers: PlacedCover[]): Map<DrawnText, Set<Cover>> {
  const [bands, panes] = [new Map<number, number[]>(), new Map<Element, number[]>()];
  const file = <Key>(index: Map<Key, number[]>, key: Key, at: number): unknown =>
    index.get(key)?.push(at) ?? index.set(key, [at]);
  for (const [at, { place, around }] of texts.entries()) {
    for (const band of bandsOf(place)) file(bands, band, at);
    if (around.pane) file(panes, around.pane, at);
  }
  const paneBoxes = [...panes].map(([pane, held]) => ({ pane, held, box: pane.getBoundingClientRect() }));
  const near = new Map<DrawnText, Set<Cover>>();
  for (const cover of covers) {
    const { area, around, holds: [from, to] = [0, 0] } = cover;
    const pair = (at: number, isAnywhere: boolean): void => {
      const text = texts[at];
      if (!text || (at >= from && at < to && !text.around.sunk)) return;
      if (isAnywhere || !isEmpty(overlap(area, text.place))) near.set(text, (near.get(text) ?? new Set()).add(cover));
    };
    const isLarge = area.right - area.left > innerWidth * 0.9 && area.bottom - area.top > innerHeight * 0.8;
    if (isLarge && chainOf(around).some(({ style }) => style.position === 'fixed'))
      for (const at of texts.keys()) pair(at, true);
    for (const band of bandsOf(area)) for (const at of bands.get(band) ?? []) pair(at, false);
    for (const { pane, held, box } of paneBoxes)
      if (pane !== paneOf(cover) && encloses(area, box, SLACK_PX)) for (const at of held) pair(at, true);
  }
  return near;
}

function stencilsAmong(chain: Surroundings[], { around }: DrawnText): Obstruction[] {
  const links = chain.filter(({ stencil }) => stencil);
  const through = throughStencils(links, around.element);
  const at: Obstruction['at'] = (x, y) => {
    const [least, most] = through(x, y);
    return [1 - most, 1 - least];
  };
  return links.length ? [{ why: 'clipped', at }] : [];
}

function spread(from: number, to: number, step: number, slack: number): number[] {
  const [start, length] = to - from > slack * 2 ? [from + slack, to - from - slack * 2] : [(from + to) / 2, 0];
  const steps = Math.min(Math.ceil(length / step), MAX_STEPS) || 1;
  return Array.from({ length: steps + 1 }, (_, at) => start + (length * at) / steps);
}

/** Why an area can't be read. With `needsAll`, it is enough that a stretch of it is hidden. */
function whyHidden(
  area: Area,
  obstructions: Obstruction[],
  needsAll = false,
  contrast = 1,
): Unreadable['why'] | undefined {
  // Pale text may be lost behind much less.
  const limits = [OPAQUE, Math.max(1 - (1 - OPAQUE) / contrast, SHEER)] as const;
  const isHidden = (
    by: Obstruction[],
    bound: 0 | 1,
    slack = SLACK_PX,
    how: 'some' | 'every' = needsAll ? 'some' : 'every',
  ): boolean => {
    const ys = spread(area.top, area.bottom, STEP_PX * 2, slack);
    return spread(area.left, area.right, STEP_PX, slack)[how]((x) =>
      ys.every((y) => by.map(({ at }) => at(x, y)).reduce(stacked, CLEAR)[bound] >= limits[bound]),
    );
  };
  if (!obstructions.length || !isHidden(obstructions, 1)) return undefined;
  const sure = obstructions.filter(({ why }) => why !== 'in doubt');
  if (!isHidden(sure, 0)) return 'in doubt';
  const why = (sure.find((each) => isHidden([each], 0)) ?? sure[0])?.why;
  return isOutOfSight(why) && !isHidden(sure, 0, 0.5, 'every') ? 'covered' : why;
}

function hiddenPart({ around, place }: DrawnText, obstructions: Obstruction[]): Unreadable | undefined {
  const whole = obstructions.flatMap((each) => (each.over && whyHidden(each.over, [each])) ?? []);
  if (whole[0]) return { why: whole[0] };
  const local = obstructions.filter(({ over }) => !over);
  if (!local.length) return undefined;
  const contrast = contrastOf(around, place);
  const range = new Range();
  const runs = renderedChildren(around.element).filter((child) => child instanceof Text);
  const words = runs
    .flatMap((run) => [...run.data.matchAll(/\S+/g)].map(({ 0: word, index }) => ({ run, word, index })))
    .slice(0, MAX_WORDS)
    .flatMap(({ run, word, index }) => {
      range.setStart(run, index);
      range.setEnd(run, index + word.length);
      const areas = [...range.getClientRects()].map((box) => overlap(box, around.inside)).filter((it) => !isEmpty(it));
      const whys = areas.map((area) => whyHidden(area, local, isFigure(word), contrast));
      return areas.length ? { word, why: whys.includes(undefined) ? undefined : whys[0] } : [];
    });
  const lost = words.filter(({ why }) => why);
  // A text that is turned, scaled, outlined or shadowed has ink outside the boxes of its words.
  const { textShadow, webkitTextStrokeWidth } = around.style.computed;
  const spills = (): boolean =>
    textShadow !== 'none' || webkitTextStrokeWidth !== '0px' || chainOf(around).some(isWarped);
  const whys = lost.map((each) => (isOutOfSight(each.why) && spills() ? 'in doubt' : each.why));
  const why = whys.find((each) => each === 'in doubt') ?? whys.find((each) => !isOutOfSight(each)) ?? whys[0];
  return why && { why, tails: lost.length < words.length ? lost.map(({ word }) => word) : undefined };
}

/** A text near either end of a pane can be scrolled only so far, and may be hidden wherever it gets to. */
function markOutOfReach(scroller: Surroundings, texts: DrawnText[], covers: Cover[]): void {
  const [first] = texts;
  if (!first) return;
  const box = scroller.element.getBoundingClientRect();
  const isOutside = ({ around }: Cover): boolean =>
    around.scroller === scroller.parent?.scroller && (scroller.sunk || !around.element.contains(scroller.element));
  const { area } = scroller;
  const edge: Obstruction = { why: 'clipped', at: (x, y) => (encloses(area, new DOMRect(x, y)) ? CLEAR : SOLID) };
  const obstructions = [
    ...covers
      .filter((cover) => !isEmpty(overlap(cover.area, box)) && isOutside(cover))
      .flatMap((cover) => obstructionBy(cover, first.around, box) ?? []),
    ...stencilsAmong(
      chainOf(scroller).filter(
        (link) => link === scroller || (link.scroller !== link && link.scroller === scroller.parent?.scroller),
      ),
      first,
    ),
    ...(encloses(area, box, SLACK_PX) ? [] : [edge]),
  ];
  if (!obstructions.length) return;
  const spotsOf = spotsIn(scroller);
  for (const { node, around, place } of texts) {
    const contrast = contrastOf(around, place);
    const isHidden = (spot: Area): boolean => whyHidden(spot, obstructions, false, contrast) !== undefined;
    const [middle, ...ends] = spotsOf(place);
    if (!node.unreadable && middle && isHidden(middle) && ends.some(isHidden)) node.unreadable = { why: 'in doubt' };
  }
}

/** Marks the words that lie under a cover, outside a clip path or a mask, or before the start of their pane. */
export function markHiddenWords(texts: DrawnText[], covers: PlacedCover[]): void {
  const near = covers.length ? coversNear(texts, covers) : undefined;
  for (const text of texts) {
    if (text.place.right <= (text.around.indentedPast ?? EVERYWHERE.left) + SLACK_PX) {
      text.node.unreadable = { why: 'in doubt' };
      continue;
    }
    const over = near?.get(text);
    if (!over && !text.around.stencilled) continue;
    const obstructions = [...(over ?? [])].flatMap((cover) => obstructionBy(cover, text.around, text.place) ?? []);
    // What is around a pane does not move with the text.
    const moving = chainOf(text.around).filter(
      (link) => link.scroller === text.around.scroller && link.scroller !== link,
    );
    const hidden = hiddenPart(text, [...obstructions, ...stencilsAmong(moving, text)]);
    const { unreadable } = text.node;
    if (hidden && (!hidden.tails || !unreadable)) text.node.unreadable = hidden;
    else if (hidden?.tails && unreadable?.tails)
      text.node.unreadable = { why: hidden.why, tails: [...hidden.tails, ...unreadable.tails] };
  }
  const byScroller = new Map<Surroundings, DrawnText[]>();
  for (const text of texts) {
    const { scroller } = text.around;
    if (scroller) byScroller.get(scroller)?.push(text) ?? byScroller.set(scroller, [text]);
  }
  for (const [scroller, held] of byScroller) markOutOfReach(scroller, held, covers);
}
