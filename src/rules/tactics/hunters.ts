import { HUNTERS } from './minds/camps';
import { heroOf, isFacingLord } from './model/actors';
import { tell } from './model/events';
import type { Round } from './model/round';
import type { Content } from './model/tables';
import { announce } from './physics/arrivals';

/** After the last party in the tables, each is that one with one more of its kind. */
export function partyOf({ hunters: { parties } }: Content, earlier: number): string[] {
  const last = parties.at(-1)!;
  const more = Math.max(0, earlier - parties.length + 1);
  return [
    ...(parties[earlier] ?? last),
    ...Array.from({ length: more }, (_, n) => last[n % last.length]!),
  ];
}

export function huntersSetOut(round: Round): void {
  const { state } = round;
  const { hunt, content } = state;
  // They keep out of a lord's own fight: he has his horn.
  if (hunt && !round.free && isFacingLord(state))
    return void (state.hunt = { ...hunt, due: hunt.due + 1 });
  if (!hunt || state.round < hunt.due || state.fall) return;
  const party = partyOf(content, hunt.parties);
  const hero = heroOf(state);
  announce(state, party, state.camps.length);
  state.camps = [
    ...state.camps,
    { id: HUNTERS, sign: hero.cell, size: party.length, met: true, cleared: false },
  ];
  state.hunt = { due: state.round + content.hunters.every, parties: hunt.parties + 1 };
  tell(round, hero, { type: 'hunters', count: party.length });
}
