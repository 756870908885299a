/** The colour of an element's outline in a picture, by what the line did with it. */
export const OUTLINES = { acted: '#2f6fed', held: '#12a150', failed: '#ff2d55' };
export type Tone = keyof typeof OUTLINES;
