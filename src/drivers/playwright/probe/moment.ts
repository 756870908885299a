let answers: Map<() => unknown, unknown> | undefined;

/** Reads several parts of a page that can't change meanwhile, so what is asked of the whole page is asked once. */
export function atOneMoment(read: () => void): void {
  answers = new Map();
  try {
    read();
  } finally {
    answers = undefined;
  }
}

export function oncePerMoment<Answer>(ask: () => Answer): Answer {
  if (!answers) return ask();
  if (!answers.has(ask)) answers.set(ask, ask());
  return answers.get(ask) as Answer;
}
