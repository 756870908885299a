import { parsePhrase } from '../../resolve/phrases/parse.ts';

export const SIGN_OUT = /(?<![a-z])(log|sign)[ _-]?(out|off)(?![a-z])/i;
const DESTROYS =
  /(?<![a-z])(del|delete|remove|destroy|erase|purge|wipe|clear|reset|revoke|deactivate|disable|unsubscribe|archive|trash|approve|reject|cancel|toggle|add[ _-]?to)(?![a-z])/i;
const WRITES =
  /^\W*(save|submit|create|add|update|confirm|pay|buy|place|send|post|publish|register|sign ?up|transfer|upload|import|book|check ?out|mark|delete|remove|destroy|erase|purge|wipe|revoke|deactivate|archive|approve|reject)\b/i;
const READS =
  /^\W*(view|open|show|see|details?|more|edit|new|next|search|find|look ?up|filter|fetch|go|enter|menu|expand|browse|list|inquire)\b/i;

/** Whether a name or a path sounds as if merely following it could end the session or change data. */
export const soundsHarmful = (words: string): boolean => {
  const spaced = words.replace(/([a-z])([A-Z])/g, '$1 $2');
  return SIGN_OUT.test(spaced) || DESTROYS.test(spaced);
};

export const soundsLikeReading = (name: string): boolean => READS.test(name) && !soundsHarmful(name);

export const soundsLikeWriting = (name: string): boolean => WRITES.test(name);

/** A second opinion on a model's word that lines change nothing. It goes by the names of what they click. */
export function seemsToWrite(lines: string[]): boolean {
  return lines.some((line) => {
    const program = parsePhrase(line, 'step');
    if (!program) return soundsLikeWriting(line);
    return program.some((op) => op.op === 'upload' || (op.op === 'click' && soundsLikeWriting(op.target.name ?? '')));
  });
}
