// A bot file: worldgame run --seed 42 --bot examples/bots/scrapper.mjs
// Under rules 1 or 2, it roams and picks fights by errands, and leaves the duels to a bundled bot.
export default function scrapper(view, { seen, events, memory, ask }) {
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
