export const isReading = ({ text }) => text.startsWith('Test: ');

/** The ref of the first element in a question's page view whose line holds the words. With several, each follows the last. */
export function refOf({ text }, ...words) {
  const view = text.slice(text.indexOf('<page')).replace(/^Messages since[^[]*/m, '');
  const at = words.reduce((from, part) => (from < 0 ? from : view.indexOf(part, from)), view.indexOf('\n'));
  if (at < 0) throw new Error(`"${words}" is not in the view:\n${view}`);
  return [...view.slice(0, at + 1).matchAll(/\[([\w.]+)/g)].at(-1)[1];
}

/** The letter of the option that has these words. */
export const choiceOf = ({ text }, words) => [...text.slice(0, text.indexOf(words)).matchAll(/ ([a-f])\) /g)].at(-1)[1];

/** Answers a reading question. A line that `readings` lacks is an action with no plan, so its page is asked about. */
export function readingsFor({ text }, readings = {}) {
  const lines = [...text.matchAll(/^(\d+)\. \([^)]*\) (.*)$/gm)].map(([, n, line]) => ({
    n: Number(n),
    clauses: [(typeof readings === 'function' ? readings(line) : readings[line]) ?? { steps: [] }].flat(),
  }));
  return { lines };
}

/** An answer about the first item. A list is its steps. */
export function pointing(answer) {
  if (['answers', 'search', 'screenshot', 'needs', 'unsure'].some((key) => key in answer)) return answer;
  return { answers: [{ n: 1, ...(Array.isArray(answer) ? { steps: answer } : answer) }] };
}

/** Answers any question: by `readings`, or else with `answers` in turn and then the last for ever. */
export function respondWith(readings, ...answers) {
  let asked = 0;
  return async (question) => {
    if (isReading(question)) return readingsFor(question, readings);
    if (!answers.length) throw new Error(`No question about a page was expected:\n${question.text}`);
    const next = answers[Math.min(++asked, answers.length) - 1];
    return pointing(typeof next === 'function' ? await next(question) : next);
  };
}

/** The same as an `ask`. `questions` are those about a page, and `readings` the others. */
export function scripted(readings, ...answers) {
  const respond = respondWith(readings, ...answers);
  const ask = async (question) => {
    (isReading(question) ? ask.readings : ask.questions).push(question);
    return { answer: await respond(question), usage: { modelCalls: 1, inputTokens: 10, outputTokens: 1 } };
  };
  return Object.assign(ask, { questions: [], readings: [] });
}

export const clickOn =
  (...words) =>
  (question) => [{ do: 'click', ref: refOf(question, ...words) }];
export const pointAt =
  (...words) =>
  (question) => ({ ref: refOf(question, ...words) });
export const choose =
  (option, ...words) =>
  (question) => ({
    choice: choiceOf(question, option),
    ref: words.length ? refOf(question, ...words) : undefined,
  });

/** The reading of an opinion on a message. */
export const means = (value, more = {}) => ({
  kind: 'message',
  is: 'means',
  value,
  or: ['Something else happened'],
  ...more,
});
