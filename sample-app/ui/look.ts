import { createContext, useContext } from 'hono/jsx';
import { type Design, markupName, wording } from '../redesigns.ts';

export const DesignContext = createContext<Design>('original');

/** How the design being rendered names, words and orders things. */
export function useLook() {
  const design = useContext(DesignContext);
  return {
    restructured: design === 'restructured',
    library: design === 'component-library',
    named: (...names: string[]): string => names.map((name) => markupName(design, name)).join(' '),
    worded: (label: string): string => wording(design, label),
    ordered: <T>(items: T[]): T[] => (design === 'restructured' ? items.toReversed() : items),
  };
}
