import type { OpenQuestion } from '../runner/question-queue.ts';
import type { ToolReply } from './tool.ts';

/** Text and data each hold the batch, and hosts cut a reply at about 25,000 tokens or 1 MB. */
const MAX_CHARACTERS = 32_000;
const MAX_IMAGE_CHARACTERS = 700_000;

const AS_BEFORE = 'The same as for the questions that you just answered. get_results gives them in full again.';

/**
 * As many open questions as fit in a reply, oldest first, with each distinct set of instructions given once.
 * `known` are instructions that the caller has just followed, which are longer than most questions.
 */
export function questionBatch(open: OpenQuestion[], known?: string): Required<ToolReply> {
  const keys = new Map<string, string>();
  const questions: { id: string; instructions: string; text: string; image?: number }[] = [];
  const images: Required<ToolReply>['images'] = [];
  let characters = 0;
  let imageCharacters = 0;
  for (const { id, instructions: whole, text, image } of open) {
    const instructions = whole === known ? AS_BEFORE : whole;
    characters += text.length + (keys.has(instructions) ? 0 : instructions.length);
    imageCharacters += image?.length ?? 0;
    if (questions.length && (characters > MAX_CHARACTERS || imageCharacters > MAX_IMAGE_CHARACTERS)) break;
    const key = keys.get(instructions) ?? `i${keys.size + 1}`;
    keys.set(instructions, key);
    const position = image ? images.push({ data: image, mimeType: 'image/jpeg' }) : undefined;
    questions.push({ id, instructions: key, text, image: position });
  }

  const text = [
    ...[...keys].map(([instructions, key]) => `=== Instructions ${key} ===\n${instructions}`),
    ...questions.map(({ id, instructions, text, image }) => {
      const picture = image ? `, see image ${image} of this reply` : '';
      return `=== Question ${id} (follow instructions ${instructions}${picture}) ===\n${text}`;
    }),
  ].join('\n\n');
  const instructions = Object.fromEntries([...keys].map(([words, key]) => [key, words]));
  return { text, data: { instructions, questions, moreQuestions: open.length - questions.length }, images };
}
