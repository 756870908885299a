import jsep from 'jsep';

const OPERATORS: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left - right * Math.floor(left / right),
  '**': (left, right) => left ** right,
};

/** Numbers, brackets and + - * / % ** only. */
export function evaluate(expression: string): number {
  // Python reads -2 ** 2 as -4, and a spreadsheet as 4.
  if (/(^|[-+*/%(])\s*-\s*([\d.]+|\([^()]*\))\s*\*\*/.test(expression)) {
    throw new Error(`"${expression}" needs brackets, to show whether the minus or the power comes first.`);
  }
  const value = (parsed: jsep.Expression): number => {
    const node = parsed as jsep.CoreExpression;
    if (node.type === 'Literal' && typeof node.value === 'number') return node.value;
    if (node.type === 'UnaryExpression' && /^[-+]$/.test(node.operator)) {
      return node.operator === '-' ? -value(node.argument) : value(node.argument);
    }
    const operator = node.type === 'BinaryExpression' && OPERATORS[node.operator];
    if (!operator) throw new Error(`"${expression}" may hold only numbers, brackets and + - * / % **.`);
    const result = operator(value(node.left), value(node.right));
    if (!Number.isFinite(result)) throw new Error(`"${expression}" divides by zero or is too large.`);
    return result;
  };
  return value(jsep(expression));
}

/** A number as a page shows it, such as $1,250.50. Anything that could be read two ways is refused. */
export function readNumber(text: string): number {
  const bare = text
    .replace(/\p{Sc}/u, '')
    .trim()
    .replace('−', '-');
  if (!/^[-+]?([1-9]\d{0,2}(,\d{3})+(\.\d*)?|\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(bare))
    throw new Error(`"${text}" is not a number.`);
  return Number(bare.replaceAll(',', ''));
}

/** Without the binary noise that makes 0.1 + 0.2 differ from 0.3. */
export function writeNumber(value: number): string {
  if (!Number.isFinite(value)) throw new Error('The result is not a finite number.');
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}

/** Halves go to the even neighbour, as they do in the Python that QA Studio's suites were written for. */
export function round(value: number, digits: number): number {
  if (digits < 0) return round(value / 10 ** -digits, 0) * 10 ** -digits;
  const exact = Math.abs(value).toFixed(100);
  const cut = exact.indexOf('.') + 1 + digits;
  const kept = exact.slice(0, cut);
  const isEvenHalf = /^50*$/.test(exact.slice(cut)) && /[02468]\.?$/.test(kept);
  return isEvenHalf ? Math.sign(value) * Number(kept) : Number(value.toFixed(digits));
}
