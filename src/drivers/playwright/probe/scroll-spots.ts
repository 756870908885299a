import { type Area, overlap } from './areas.ts';
import type { Surroundings } from './surroundings.ts';

/** The middle of the pane, its start and its end. */
const SHARES = [0.5, 0, 1];

/** Gives the places in a pane's box to which scrolling can bring a part of its content. */
export function spotsIn({ element, style: { computed } }: Surroundings): (place: Area) => Area[] {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
  const box = element.getBoundingClientRect();
  const within = (wanted: number, scrolled: number, room: number, isReversed: boolean): number =>
    Math.min(Math.max(scrolled + wanted, isReversed ? -room : 0), isReversed ? 0 : room) - scrolled;
  const flow = computed.display.endsWith('flex') ? computed.flexDirection : '';
  const isLeftward = (computed.direction === 'rtl') !== (flow === 'row-reverse');
  return ({ left, top, right, bottom }) =>
    SHARES.map((share) => {
      const across = left - box.left - Math.max(clientWidth - (right - left), 0) * share;
      const down = top - box.top - Math.max(clientHeight - (bottom - top), 0) * share;
      const x = within(across, scrollLeft, scrollWidth - clientWidth, isLeftward);
      const y = within(down, scrollTop, scrollHeight - clientHeight, flow === 'column-reverse');
      return overlap({ left: left - x, top: top - y, right: right - x, bottom: bottom - y }, box);
    });
}
