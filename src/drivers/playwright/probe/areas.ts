/** A part of the window's plane. Its edges may lie at infinity. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const FAR = Number.POSITIVE_INFINITY;
export const EVERYWHERE: Area = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };
export const NOWHERE: Area = { left: FAR, top: FAR, right: -FAR, bottom: -FAR };

/** One pixel shows nothing, and is how words are kept for screen readers. */
export const isEmpty = ({ left, top, right, bottom }: Area): boolean => right - left <= 1 || bottom - top <= 1;

export const overlap = (a: Area, b: Area): Area => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const union = (a: Area, b: Area): Area => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

export const encloses = (outer: Area, inner: Area, slack = 0): boolean =>
  outer.left <= inner.left + slack &&
  outer.top <= inner.top + slack &&
  outer.right >= inner.right - slack &&
  outer.bottom >= inner.bottom - slack;

/** A computed length: pixels, a percentage of `whole`, or a `calc()` of the two. */
export function lengthOf(css: string | undefined, whole: number): number {
  const terms = [...(css ?? '').replaceAll(/([-+]) /g, '$1').matchAll(/([-+]?[\d.]+(?:e[-+]?\d+)?)(%|px)?/g)];
  return terms.reduce((sum, [, amount, unit]) => sum + Number(amount) * (unit === '%' ? whole / 100 : 1), 0);
}

export const lengthsIn = (css: string): string[] => css.match(/calc\([^)]*\)|[-\d.e]+(px|%)|\b0\b/g) ?? [];

/** The bounds of a `clip-path`. Those of a path or a drawing are not known. */
export function boundsOfShape(css: string, box: DOMRect): Area {
  const [, shape, given = ''] = /^(inset|polygon|circle|ellipse)\((.*)\)/.exec(css) ?? [];
  const { left, top, width, height } = box;
  if (shape === 'inset') {
    const [above, right = above, below = above, before = right] = lengthsIn(given.split('round')[0] ?? '');
    return {
      left: left + lengthOf(before, width),
      top: top + lengthOf(above, height),
      right: box.right - lengthOf(right, width),
      bottom: box.bottom - lengthOf(below, height),
    };
  }
  if (shape === 'polygon') {
    const lengths = lengthsIn(given);
    const xs = lengths.flatMap((length, at) => (at % 2 ? [] : left + lengthOf(length, width)));
    const ys = lengths.flatMap((length, at) => (at % 2 ? top + lengthOf(length, height) : []));
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }
  const [radii = '', centre = '50% 50%'] = given.split(/ ?\bat /);
  const [across, down = across] = lengthsIn(radii);
  if (!shape || across === undefined) return shape ? box : EVERYWHERE;
  const diagonal = Math.hypot(width, height) / Math.SQRT2;
  const [rx, ry] = [
    lengthOf(across, shape === 'circle' ? diagonal : width),
    lengthOf(down, shape === 'circle' ? diagonal : height),
  ];
  const [atX, atY] = lengthsIn(centre);
  const [x, y] = [left + lengthOf(atX, width), top + lengthOf(atY, height)];
  return { left: x - rx, top: y - ry, right: x + rx, bottom: y + ry };
}

/** The bounds of the older `clip: rect(…)`. */
export function boundsOfRect(css: string, box: DOMRect): Area {
  const [top, right, bottom, left] = css.slice('rect('.length, -1).split(/,? /);
  const edge = (length: string | undefined, auto: number): number => (length === 'auto' ? auto : lengthOf(length, 0));
  return {
    left: box.left + edge(left, 0),
    top: box.top + edge(top, 0),
    right: box.left + edge(right, box.width),
    bottom: box.top + edge(bottom, box.height),
  };
}
