import type { Language } from './language.ts';

/** Dutch, Danish, Portuguese, Russian, Chinese and Korean, of which only the denials are known. */
export const others: Partial<Language> = {
  denials: ['niet', 'geen', 'ikke', 'ingen', 'não', 'nenhuma?', 'не'],
  denialsAfter: ['않', '못했'],
  denialPrefixes: ['无', '没', '불', '미', '비'],
};
