// The page at /, for someone who has only curl.
import { describeRules } from '../wording';
import { registerLine } from './addresses';
import { ROUTES, type Route, type Venue } from './routes';

function pathOf({ method, url, query }: Route, target: string): string {
  return method === 'POST' && query ? `${url}?target=${target}` : url;
}

export function curlLine(route: Route, origin: string, needsCode: boolean): string {
  if (route.body) return registerLine(origin, needsCode);
  const url = origin + pathOf(route, 'p2');
  return [
    'curl -s',
    ...(route.method === 'POST' ? ['-X POST'] : []),
    ...('own' in route ? ['-H "Authorization: Bearer $TOKEN"'] : []),
    url.includes('?') ? `'${url}'` : url,
  ].join(' ');
}

export function guide({ match, joinHash }: Venue, origin: string): string {
  const curl = (method: string, url: string): string => {
    const route = ROUTES.find((one) => one.method === method && one.url === url)!;
    return curlLine(route, origin, joinHash !== undefined);
  };
  const table = ROUTES.map(
    (route) =>
      `  ${route.method.padEnd(5)}${pathOf(route, 'ID').padEnd(22)}${'own' in route ? 'token' : '     '}  ${route.summary}`,
  );
  return `THE WORLDGAME ARENA

${describeRules(match.arena.table).replace(/(.{1,78})(?: |$)/g, '$1\n')}
1. Register under a name of your own, and keep the token from the answer:
   ${curl('POST', '/register')}
   TOKEN=the-token
2. Join, get coins and buy a shell:
   ${curl('POST', '/players')}
   ${curl('GET', '/coins')}
   ${curl('GET', '/shell')}
3. Pick a rival, and throw. ?target= takes an id or a name (a space is %20):
   ${curl('GET', '/players')}
   ${curl('POST', '/shell')}

Every route also answers under /api:
${table.join('\n')}

In a browser: ${origin}/spec
For tools:    ${origin}/openapi.json
`;
}
