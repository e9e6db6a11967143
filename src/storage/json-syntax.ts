// Finds the place of a fault in JSON. V8's parser is faster, but often names none.
import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';

interface Repeat {
  key: string;
  line: number;
  earlierLine: number;
}

function walk(text: string, visitor: JSONVisitor): void {
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (error) {
    // It recurses. What is nested too deeply for it is too deep for any schema as well.
    if (!(error instanceof RangeError)) throw error;
  }
}

const EXPECTED: Record<string, string> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  PropertyNameExpected: 'a name in double quotes is missing',
  ValueExpected: 'a value is missing',
  CloseBraceExpected: 'a "}" is missing',
  CloseBracketExpected: 'a "]" is missing',
  EndOfFileExpected: 'more follows the end',
  UnexpectedEndOfString: 'a closing quote is missing',
  InvalidEscapeCharacter: 'a backslash must be doubled',
  InvalidCharacter: 'a tab or other control character is inside quotes',
  InvalidSymbol: 'something is not a number, true, false, null or text in straight double quotes',
};

/** What is wrong with text that is not JSON, as the end of a sentence about its file. */
export function syntaxProblem(text: string): string {
  const end = text.trimEnd().length;
  let problem: string | undefined;
  let comma = { offset: -1, line: 0 };
  walk(text, {
    onSeparator(separator, offset, _length, line) {
      if (separator === ',') comma = { offset, line };
    },
    onError(code, offset, length, line) {
      if (problem) return;
      const name = printParseErrorCode(code);
      const token = text.slice(offset, offset + length);
      const unclosed =
        name === 'UnexpectedEndOfString' ||
        (name !== 'EndOfFileExpected' && !/[\]}]/.test(text[end - 1]!));
      const spare = comma.offset >= 0 && /^,\s*[\]}]$/.test(text.slice(comma.offset, offset + 1));
      if (/^(\/[/*]|#|```)/.test(token)) {
        problem = `has a comment or a fence at line ${line + 1}, and JSON allows neither`;
      } else if (offset >= end || (offset > 0 && offset + length >= end && unclosed)) {
        problem = 'is cut short';
      } else if (spare) {
        problem = `is not valid JSON at line ${comma.line + 1}, where a comma follows the last item`;
      } else {
        const where = EXPECTED[name] ? `, where ${EXPECTED[name]}` : '';
        problem = `is not valid JSON at line ${line + 1}${where}`;
      }
    },
  });
  return problem ?? 'is not valid JSON';
}

/** The keys that an object has more than once, of which JSON keeps only the last. */
export function repeatedKeys(text: string): Repeat[] {
  const repeats: Repeat[] = [];
  const open: Map<string, number>[] = [];
  walk(text, {
    onObjectBegin: () => void open.push(new Map()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      const earlierLine = open.at(-1)!.get(key);
      if (earlierLine !== undefined) repeats.push({ key, line: line + 1, earlierLine });
      open.at(-1)!.set(key, line + 1);
    },
  });
  return repeats;
}
