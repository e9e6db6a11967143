// The page at /spec, drawn from the OpenAPI document. It loads nothing, so it needs no internet.
import { curlLine } from './guide';
import { ROUTES, type Route } from './routes';

interface Schema {
  type?: string;
  description?: string;
  nullable?: boolean;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Payload {
  description?: string;
  content: Record<string, { schema: Schema }>;
}

interface Operation {
  operationId: string;
  summary: string;
  security: unknown[];
  parameters?: { name: string; required: boolean; description?: string }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

export interface OpenApi {
  info: { title: string; description: string };
  paths: Record<string, Record<string, Operation>>;
}

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
section { border-top: 1px solid #8886; margin-top: 2rem }
h3 { font-size: 1rem; margin: 1rem 0 0 }
td { padding: 0.1rem 1.5rem 0.1rem 0; vertical-align: top }
pre { background: #8882; margin: 0.3rem 0; padding: 0.6rem; overflow-x: auto }
small { font-weight: normal; opacity: 0.75 }`;

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

const block = (title: string, lines: readonly string[]): string =>
  lines.length === 0 ? '' : `<h3>${title}</h3><pre>${escaped(lines.join('\n'))}</pre>`;

const remark = (text?: string): string => (text ? `  // ${text}` : '');

/** A schema, written as the JSON that it describes. */
function sketch(schema: Schema, indent: string = ''): string {
  if (schema.items) return `[${sketch(schema.items, indent)}]`;
  if (!schema.properties) return `${schema.type ?? 'anything'}${schema.nullable ? ' or null' : ''}`;
  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const optional = schema.required?.includes(name) ? '' : ' (optional)';
    const value = sketch(field, `${indent}  `);
    return `${indent}  "${name}"${optional}: ${value}${remark(field.description)}\n`;
  });
  return `{\n${fields.join('')}${indent}}`;
}

function sketchOf(payload?: Payload): string[] {
  return Object.values(payload?.content ?? {}).map(({ schema }) => sketch(schema));
}

function section({ method, url }: Route, operation: Operation, curl: string): string {
  const { operationId, summary, parameters = [], requestBody, responses } = operation;
  const { 200: success, ...errors } = responses;
  const query = parameters.map(
    ({ name, required, description }) =>
      `${name}${required ? '' : ' (optional)'}${remark(description)}`,
  );
  const faults = Object.entries(errors).map(([status, why]) => `${status} ${why.description}`);
  return `<section id="${operationId}">
<h2>${method} ${url} <small>${escaped(summary)}</small></h2>
${block('Try it', [curl])}${block('Query', query)}${block('Body', sketchOf(requestBody))}
${block('Answer', sketchOf(success))}${block('Errors', faults)}
</section>`;
}

export function specPage({ info, paths }: OpenApi, origin: string, needsCode: boolean): string {
  const entries = ROUTES.map((route) => {
    const operation = paths[route.url]![route.method.toLowerCase()]!;
    const link = `<a href="#${operation.operationId}">${route.method} ${route.url}</a>`;
    const token = operation.security.length > 0 ? 'token' : '';
    return {
      row: `<tr><td>${link}<td>${token}<td>${escaped(operation.summary)}`,
      details: section(route, operation, curlLine(route, origin, needsCode)),
    };
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(info.title)}</title>
<style>${STYLE}</style>
<h1>${escaped(info.title)}</h1>
<p>${escaped(info.description)}</p>
<p>Register, set <code>TOKEN</code> in your shell to the token that you get, and join. Success is
always 200. An action, and any error, answers with a JSON string. Every route also answers under
<code>/api</code>. For tools, there is <a href="/openapi.json">the OpenAPI document</a>.</p>
<table>
${entries.map(({ row }) => row).join('\n')}
</table>
${entries.map(({ details }) => details).join('\n')}
</html>
`;
}
