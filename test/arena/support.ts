import { hostMatch } from '../../src/arena/hosting';
import { scratch } from '../support/shell';

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

/** Talks to a server as any client would. */
export function caller(url) {
  const call = async (line, { token, body, headers } = {}) => {
    const [method, path] = line.split(' ');
    const response = await fetch(url + path, {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const json = text && response.headers.get('content-type')?.startsWith('application/json');
    return {
      status: response.status,
      headers: response.headers,
      body: json ? JSON.parse(text) : text,
    };
  };
  const get = async (path, token) => (await call(`GET ${path}`, { token })).body;
  const as = (token) => ({
    token,
    call: (line) => call(line, { token }),
    stats: () => get('/stats', token),
    /** Each of them must succeed. */
    async does(...lines) {
      for (const line of lines) expect(await call(line, { token })).toMatchObject({ status: 200 });
    },
  });
  const enter = async (name) => {
    const player = as((await call('POST /register', { body: { name } })).body.token);
    await player.does('POST /players');
    return { ...player, id: (await player.stats()).id };
  };
  return { url, call, get, as, enter };
}

/** A server in this process, on a free port. */
export async function served({ data = scratch(), ...options } = {}) {
  const errors = [];
  const hosting = await hostMatch({
    host: '127.0.0.1',
    port: 0,
    rate: 0,
    bots: 0,
    data,
    onError: (error) => errors.push(error),
    ...options,
  });
  cleanUps.push(async () => {
    await hosting.close();
    expect(errors).toEqual([]);
  });
  return { ...hosting, ...caller(`http://127.0.0.1:${hosting.address.port}`), data };
}

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 1500) throw new Error(`Still waiting for ${condition}`);
    await new Promise((wake) => setTimeout(wake, 20));
  }
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
