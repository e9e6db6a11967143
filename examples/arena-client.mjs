// A whole arena player, to copy and improve. It needs nothing but Node.js.
//   node examples/arena-client.mjs URL NAME [JOIN_CODE]
const [url, name, joinCode] = process.argv.slice(2);
if (!name) {
  console.error('Usage: node arena-client.mjs URL NAME [JOIN_CODE]');
  process.exit(2);
}

const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));
let token = '';

async function call(method, path, body) {
  const response = await fetch(url.replace(/\/$/, '') + path, {
    method,
    headers: { authorization: `Bearer ${token}` },
    body: body && JSON.stringify(body),
  }).catch(() => {
    console.error(`Cannot reach ${url}; check the address, and that the server is running.`);
    process.exit(2);
  });
  const answer = await response.json();
  if (typeof answer === 'string') console.log(answer);
  if (response.status !== 429) return answer;
  await sleep(Number(response.headers.get('retry-after')));
  return call(method, path, body);
}

/** The strategy: shell whoever is closest to falling. */
function nextMove(me, rivals) {
  const [weakest] = rivals.sort((a, b) => a.health - b.health);
  if (me.dead) return ['POST', '/oneup'];
  if (me.shells === 0) return ['GET', me.coins > 0 ? '/shell' : '/coins'];
  return weakest && ['POST', `/shell?target=${weakest.id}`];
}

({ token } = await call('POST', '/register', { name, joinCode }));
if (!token) process.exit(2);
await call('POST', '/players');
const { id } = await call('GET', '/stats');

for (;;) {
  const { status, ranking } = await call('GET', '/leaderboard');
  const me = ranking.find((player) => player.id === id);
  if (!me) {
    console.error('No longer in the match; ask the host.');
    process.exit(2);
  }
  if (status === 'over') {
    console.log(`Finished in place ${me.rank} of ${ranking.length}.`);
    break;
  }
  const rivals = ranking.filter((player) => player !== me && !player.dead);
  const move = status === 'playing' && nextMove(me, rivals);
  if (move) await call(...move);
  await sleep(0.2);
}
