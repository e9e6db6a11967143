// A bot file: worldgame run --seed 42 --bot examples/bots/scrapper.mjs
// It roams by errands, and leaves the fighting to a bundled bot. Add --mode saga for rules 3.
export default function scrapper(view, { seen, events, memory, ask }) {
  if (seen.rules === 3) return scout(seen, memory, ask);
  const helper = view.mode === 'saga' ? 'novice' : 'careful';
  if (seen.duel) return ask(helper);
  if (seen.saga?.offer) return { type: 'choose', n: 1 };

  for (const { type, text } of events) if (type === 'key-won') console.log(text);

  // If no round has passed, the last errand could not start, and asking again would not help.
  const stuck = memory.round === view.round;
  memory.round = view.round;
  if (stuck) return ask(helper);

  if (seen.hero.hp < seen.hero.maxHp / 2) return view.homestead?.beside ? 'rest' : 'travel:home';
  return seen.organisms.some(({ aim }) => aim === 'hunting') ? 'fight' : 'explore';
}

// Under rules 3 it takes the first relic on offer, and explores while it is well and alone.
function scout(seen, memory, ask) {
  if (seen.legal.includes('choose:1')) return 'choose:1';

  const stuck = memory.round === seen.round;
  memory.round = seen.round;
  const quiet = seen.organisms.every(({ mind }) => mind === 'wanders');
  const well = seen.hero.hp >= seen.hero.maxHp / 2;
  return seen.saga?.stage === 'away' && quiet && well && !stuck ? 'explore' : ask('careful');
}
