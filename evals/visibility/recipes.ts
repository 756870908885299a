import fc from 'fast-check';

// Ways to wrap a piece of a page. None says whether it hides anything: the pixels do.

/** Markup in which `@` stands for what is wrapped. */
type Recipe = fc.Arbitrary<string>;

const oneOf = (...choices: string[]): Recipe => fc.constantFrom(...choices);
/** A template whose gaps are filled at random. */
const markup = (texts: TemplateStringsArray, ...gaps: Recipe[]): Recipe =>
  fc.tuple(...gaps).map((filled) => String.raw({ raw: texts }, ...filled));
const styled = (css: Recipe): Recipe => markup`<div style="${css}">@</div>`;

const overflow = oneOf('hidden', 'clip', 'auto', 'scroll', 'visible');
const position = oneOf('relative', 'absolute', 'fixed');
const distance = oneOf('-9999px', '-400px', '0', '12px', '400px', '2000px');
const fill = oneOf(
  '#fff',
  '#246',
  'transparent',
  'rgb(0 0 0 / 30%)',
  'linear-gradient(#ccc, #999)',
  'oklch(0.9 0.1 90)',
);
const turn = oneOf('none', 'rotateY(180deg)', 'rotateX(180deg)', 'rotateY(360deg)');

const drawing = (figure: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" viewBox="0 0 40 40" preserveAspectRatio="none">${figure}</svg>`)}`;
const figures = [
  '<rect width="40" height="40" fill="teal"/>',
  '<rect width="40" height="40" fill="teal" opacity=".4"/>',
  '<rect x="30" width="10" height="40" fill="teal"/>',
  '<path d="M0 0H30V40H0Z" fill="teal"/>',
  '<rect width="40" height="40" fill="none"/>',
];
const image = oneOf(...figures.map(drawing));
/** Where a picture lies in a box that also holds the text. */
const spot = oneOf(
  'position:absolute;inset:0;width:100%;height:100%',
  'position:absolute;inset:0;width:100%;height:100%;pointer-events:none',
  'position:absolute;inset:0;width:100%;height:100%;z-index:-1',
  'position:absolute;inset:0;width:100%;height:100%;opacity:.5',
  'position:absolute;left:-4px;top:-4px;width:200px;height:60px',
  'display:block;margin-top:-40px;width:200px;height:60px',
  'display:block;width:200px;height:60px',
);
const holding = (picture: Recipe): Recipe => markup`<div style="position:relative">@${picture}</div>`;

export const RECIPES: Record<string, Recipe> = {
  plain: oneOf('<section>@</section>', '<ul><li>@</li></ul>', '<table><tr><td>@</td></tr></table>', '<span>@</span>'),
  display: styled(markup`display:${oneOf('none', 'contents', 'flex', 'grid', 'inline-block', 'inline', 'table')}`),
  visibility: styled(markup`visibility:${oneOf('hidden', 'visible', 'collapse')}`),
  opacity: styled(
    oneOf('opacity:0', 'opacity:.6', 'opacity:1', 'filter:opacity(0)', 'filter:opacity(.7)', 'filter:grayscale(1)'),
  ),
  attribute: markup`<div ${oneOf('hidden', 'hidden=until-found', 'aria-hidden=true', 'inert', 'hidden style="display:block"', 'popover')}>@</div>`,
  contentVisibility: styled(
    markup`content-visibility:${oneOf('hidden', 'auto', 'visible')};display:${oneOf('block', 'inline', 'contents')}`,
  ),
  details: oneOf(
    '<details><summary>More</summary>@</details>',
    '<details open><summary>More</summary>@</details>',
    '<details><summary>@</summary>Rest</details>',
    '<details><summary>More</summary><summary>@</summary></details>',
    '<dialog>@</dialog>',
    '<dialog open>@</dialog>',
  ),
  clipPath: styled(
    markup`clip-path:${oneOf('inset(0)', 'inset(50%)', 'inset(0 100% 0 0)', 'inset(0 0 100% 0)', 'inset(-4px round 6px)', 'circle(0)', 'circle(150%)', 'ellipse(0 0)', 'polygon(0 0, 0 0, 0 0)', 'polygon(0 0, 100% 0, 100% 0, 0 0)', 'polygon(0 0, 100% 0, 100% 100%, 0 100%)')}`,
  ),
  clip: styled(
    markup`position:${oneOf('static', 'absolute')};clip:${oneOf('rect(0 0 0 0)', 'rect(1px, 1px, 1px, 1px)', 'rect(0 900px 900px 0)', 'rect(0 900px 0 0)', 'auto')}`,
  ),
  mask: styled(
    markup`mask-image:${oneOf('linear-gradient(transparent, transparent)', 'linear-gradient(#000, #000)', 'linear-gradient(#000 60%, #0008)')}`,
  ),
  transform: styled(
    oneOf(
      'transform:scale(0)',
      'transform:scaleY(0)',
      'transform:scaleX(0)',
      'scale:0',
      'scale:1 0',
      'scale:.9',
      'transform:rotateY(90deg)',
      'rotate:x 90deg',
      'rotate:2deg',
      'transform:translateZ(0)',
    ),
  ),
  translate: styled(
    markup`${oneOf('transform:translateX(', 'transform:translateY(')}${oneOf('-100%', '100%', '-400px', '400px', '6px')})`,
  ),
  shift: styled(
    markup`${oneOf('translate:', 'translate:0 ', 'margin-left:', 'margin-top:', 'text-indent:')}${distance}`,
  ),
  offset: styled(markup`position:${position};${oneOf('left', 'top')}:${distance}`),
  collapsed: styled(
    markup`${oneOf('height:0', 'max-height:0', 'width:0', 'height:60px')};overflow:${overflow};position:${oneOf('static', 'relative')}`,
  ),
  forScreenReaders: styled(oneOf('position:absolute;width:1px;height:1px;overflow:hidden')),
  contained: styled(
    markup`contain:${oneOf('paint', 'strict', 'layout', 'size')};${oneOf('height:0', 'height:60px', '')}`,
  ),
  fraction: markup`<div style="display:grid;grid-template-rows:${oneOf('0fr', '1fr')}"><div style="overflow:${overflow};min-height:0">@</div></div>`,
  below: markup`<div style="height:60px;overflow:${overflow}"><div style="height:${oneOf('10px', '300px')}"></div>@</div>`,
  beside: markup`<div style="display:flex;width:200px;overflow-x:${overflow}"><div style="flex:none;width:${oneOf('10px', '500px')}"></div>@</div>`,
  carousel: markup`<div style="width:200px;overflow:hidden"><div style="display:flex;transform:translateX(${oneOf('0', '-200px', '-400px')})"><div style="flex:0 0 200px">One</div><div style="flex:0 0 200px">@</div><div style="flex:0 0 200px">Three</div></div></div>`,
  flipCard: markup`<div style="perspective:600px"><div style="position:relative;height:60px;transform-style:${oneOf('preserve-3d', 'flat')};transform:${turn}"><div style="position:absolute;inset:0;backface-visibility:${oneOf('hidden', 'hidden', 'visible')};transform:${turn}">@</div></div></div>`,
  ink: styled(
    oneOf(
      'color:transparent',
      'color:#fff',
      'color:#246',
      'color:rgb(0 0 0 / 0)',
      'color:oklch(0.5 0.1 20 / 0)',
      'color:#fff;background:#246',
      'color:#246;background:#246',
      'color:transparent;text-shadow:0 0 #000',
      'color:transparent;-webkit-text-stroke:1px #000',
    ),
  ),
  type: styled(oneOf('font-size:0', 'font-size:16px', 'line-height:0', 'white-space:nowrap', 'direction:rtl')),
  cover: markup`<div style="position:relative">@<div style="position:${oneOf('absolute', 'absolute', 'fixed')};inset:0;background:${fill};${oneOf('', '', 'z-index:-1', 'opacity:.5', 'pointer-events:none', 'display:none')}"></div></div>`,
  patch: markup`<div style="position:relative;min-height:90px">@<div style="position:absolute;top:${oneOf('-2px', '70px')};left:-2px;width:200px;height:60px;background:${fill}"></div></div>`,
  image: holding(markup`<img src="${image}" style="${spot}">`),
  wrappedImage: holding(
    markup`<div style="${spot}"><img src="${image}" style="display:block;width:100%;height:100%"></div>`,
  ),
  canvas: holding(markup`<canvas data-picture="${image}" style="${spot}"></canvas>`),
  video: holding(markup`<video poster="${image}" style="object-fit:fill;${spot}"></video>`),
  drawing: holding(
    markup`<svg viewBox="0 0 40 40" preserveAspectRatio="none" style="${spot}">${oneOf(...figures)}</svg>`,
  ),
  backgroundImage: holding(
    markup`<div style="background:url(${image}) 0 0/${oneOf('100% 100%', 'cover')};${spot}"></div>`,
  ),
  fade: holding(
    markup`<div style="background:linear-gradient(${oneOf('to left', 'to right', 'to top')}, transparent, #fff ${oneOf('10%', '100%')});${spot}"></div>`,
  ),
  halves: holding(
    markup`<div style="position:absolute;inset:0 auto 0 0;width:24px;background:#246"></div><div style="position:absolute;inset:0 0 0 ${oneOf('24px', '44px')};background:${fill}"></div>`,
  ),
  pulledOver: markup`@<div style="height:60px;background:${fill};${oneOf('margin-top:-40px', 'position:relative;top:-40px', 'translate:0 -40px', 'position:relative')}"></div>`,
  sunk: markup`<div style="background:${fill};${oneOf('', 'position:relative', 'isolation:isolate')}"><div style="position:relative;z-index:-1">@</div></div>`,
  shape: styled(
    markup`width:280px;clip-path:${oneOf('polygon(100% 0, 100% 100%, 0 100%, 50% 100%, 50% 0)', 'polygon(0 0, 100% 0, 100% 100%, 60% 100%, 60% 0)', 'polygon(0 0, 50% 0, 100% 100%, 0 100%)', "path('M150 0H280V90H150Z')", "path('M0 0H280V90H0Z')", 'circle(140px at 280px 0)', 'circle(90px at 0 0)', 'shape(from 50% 0, hline to 100%, vline to 100%, hline to 50%, close)')}`,
  ),
  fadingMask: styled(
    markup`width:280px;mask-image:linear-gradient(${oneOf('to right', 'to left')}, #000 30%, transparent ${oneOf('50%', '100%')})`,
  ),
  faint: styled(oneOf('opacity:.1', 'color:#fefefe', 'color:#eee', 'color:#246;background:#234567')),
  drawnCover: markup`<div class="veiled" style="--fill:${fill}">@</div>`,
  stack: markup`<div style="display:grid"><div style="grid-area:1/1;z-index:${oneOf('0', '2')}">@</div><div style="grid-area:1/1;z-index:1;background:${fill}">Front</div></div>`,
  shadow: markup`<div><template shadowrootmode="open">${oneOf('<slot></slot>', '<slot name="other"></slot>', '<p hidden><slot></slot></p>', '<b>Own</b>')}</template>@</div>`,
};

export const STYLES = `body { margin: 8px; font: 16px monospace }
.veiled { position: relative }
.veiled::after { content: ""; position: absolute; inset: 0; background: var(--fill) }`;

export interface Case {
  /** Outermost first. */
  kinds: string[];
  /** With `@` for the text. */
  html: string;
}

const wrapper = fc.oneof(...Object.entries(RECIPES).map(([kind, recipe]) => recipe.map((html) => ({ kind, html }))));

export function casesFor(seed: number, count: number): Case[] {
  const wrappers = fc.sample(fc.array(wrapper, { minLength: 1, maxLength: 3 }), {
    seed,
    numRuns: count,
    unbiased: true,
  });
  return wrappers.map((each) => ({
    kinds: each.map(({ kind }) => kind),
    html: each.reduceRight((inner, { html }) => html.replace('@', inner), '<span id="text">@</span>'),
  }));
}
