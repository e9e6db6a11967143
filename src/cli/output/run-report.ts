// A played game as text, and as a row of a CSV.
import { sum } from '../../core/arithmetic';
import { summaryOf } from '../../game/view/report';
import { isTactics } from '../../play/sessions/any-session';
import type { AnySession, AnySummary } from '../../play/sessions/engine';
import type { LogLine } from '../../storage/save-schema';
import type { Field } from './csv';
import { asLines, boardText, summaryText, type Ink } from './for-people';

const LOG_LINES = 8;

function sagaColumns({ mode, saga }: AnySummary): Record<string, Field> {
  if (!saga) return {};
  const relics = saga.relics.join(' ');
  if ('fights' in saga) {
    const total = (field: 'hpLost' | 'kills' | 'indirectKills'): number =>
      sum(saga.fights.map((fight) => fight[field]));
    return {
      fights: saga.fights.length,
      hpLost: total('hpLost'),
      kills: total('kills'),
      indirectKills: total('indirectKills'),
      relics,
    };
  }
  if (mode !== 'saga') return {};
  return {
    ordeal: saga.ordeal,
    dragon: saga.dragon,
    sites: saga.sites.filter(({ cleared }) => cleared).length,
    duels: saga.duels.length,
    relics,
    achievements: saga.achievements.join(' '),
  };
}

export function rowOf(summary: AnySummary, refused: number): Record<string, Field> {
  const { seed, mode, hero, round, status, cause, score, hash } = summary;
  return {
    seed,
    mode,
    hero: hero?.class,
    round,
    status,
    cause,
    score,
    level: hero?.level,
    hp: hero?.hp,
    keys: hero?.keys?.length,
    wave: summary.homestead?.wave,
    refused,
    hash,
    ...sagaColumns(summary),
  };
}

function partsOf(session: AnySession, ink: Ink): [board: string, log: LogLine[], summary: string] {
  if (isTactics(session)) {
    const text = require('./tactics-text') as typeof import('./tactics-text');
    const { game, log } = session;
    return [text.boardText(game, ink), log.slice(-LOG_LINES), text.summaryText(game, ink)];
  }
  const { game, log } = session;
  return [boardText(game, ink), log.recent(LOG_LINES), summaryText(summaryOf(game), ink)];
}

export function textOf(session: AnySession, ink: Ink): string {
  const [board, log, summary] = partsOf(session, ink);
  return `${board}${asLines(log.map(({ text }) => text))}${log.length > 0 ? '\n' : ''}${summary}`;
}
