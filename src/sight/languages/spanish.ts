import type { Language } from './language.ts';

export const spanish: Language = {
  // A bare "no" is English too, where it may be an answer. `says` tells the two apart.
  denials: ['no (se|es|está|están|ha|han|fue|fueron|hay|pudo|puede)', 'nunca', 'jamás', 'ning(ún|una?|uno)', 'sin'],
  denialsAfter: [],
  denialFillers: ['ha', 'han', 'sido', 'pudo', 'puede', 'podido', 'aún', 'todavía'],
  denialPrefixes: [],
  loading: ['cargando', '(por favor,? )?espere(,? por favor)?'],
  working: ['^\\W*(carg|guard|busc|proces|envi|actualiz|elimin|cre|gener|verific|import|export)ando', '^\\W*subiendo'],
  emptyNotices: [
    '(aún |todavía )?no (hay|tienes?|se (encontraron|han encontrado))( \\p{L}+){1,3}',
    'sin (resultados|datos|elementos|registros)',
    '(\\p{L}+ ){1,3}está vací[oa]',
  ],
  success: ['éxito|correctamente', '(confirm|guard|agreg|cre|actualiz|elimin|envi|complet|acept)ad[oa]s?|añadid[oa]s?'],
  failure: [
    'error|fall(ó|o|id[oa])|(inválid|denegad|rechazad|incorrect)[oa]s?',
    'no (se )?(pudo|puede|válid[oa]|encontrad[oa])',
  ],
  totals: ['(sub)?total(es)?', 'suma'],
  prompts: ['(por favor,? )?(seleccion(e|a|ar)|eli(ja|ge))( una?\\b.*)?'],
  more: ['(cargar|mostrar|ver) más( \\p{L}+)?'],
  nextPage: ['(página )?siguiente'],
  previousPage: ['(página )?anterior'],
  outOf: ['de'],
  relativeTimes: ['hace (\\d+|una?|unos) \\p{L}+', 'ahora mismo', 'ayer', 'hoy'],
  months: [
    'enero|ene',
    'febrero|feb',
    'marzo|mar',
    'abril|abr',
    'mayo|may',
    'junio|jun',
    'julio|jul',
    'agosto|ago',
    'septiembre|sept?',
    'octubre|oct',
    'noviembre|nov',
    'diciembre|dic',
  ],
};
