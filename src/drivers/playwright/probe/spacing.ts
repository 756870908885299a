/** In ems. A space is about a quarter of one. */
const LEAST_GAP = 0.21;
const WIDEST_THOUSANDS_GAP = 0.4;
const ENDS_WORD = /[\p{L}\p{N}:)%]$/u;
const BEGINS_WORD = /^[\p{L}\p{N}\p{Sc}#(+]/u;

function boxOf(text: Text, at: number): DOMRect {
  const range = document.createRange();
  range.setStart(text, at);
  range.setEnd(text, at + 1);
  return range.getBoundingClientRect();
}

/** Whether two texts that touch in the markup are drawn as two words: by a margin, a spacer or a drawn separator. */
export function areDrawnApart(first: Text | undefined, second: Text | undefined): boolean {
  if (!first?.parentElement || !second?.parentElement) return false;
  if (!ENDS_WORD.test(first.data.slice(-2)) || !BEGINS_WORD.test(second.data)) return false;
  // A search pads the part of a word that it found.
  if (first.parentElement.closest('mark') !== second.parentElement.closest('mark')) return false;
  const [end, start] = [boxOf(first, first.length - 1), boxOf(second, 0)];
  // A line may break within a word, so texts on two lines show nothing.
  if (start.top >= end.bottom - end.height / 4 || !end.width || !start.width) return false;
  const { fontSize } = getComputedStyle(first.parentElement);
  const gap = Math.max(start.left - end.right, end.left - start.right) / Number.parseFloat(fontSize);
  const isThousands = /(?<![\d.,-])\d{1,3}$/.test(first.data) && /^\d{3}(?!\d)/.test(second.data);
  return gap >= (isThousands ? WIDEST_THOUSANDS_GAP : LEAST_GAP);
}
