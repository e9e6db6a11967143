import { saga } from '../old-saga/mode';
import { campaign } from './campaign';
import { classic } from './classic';
import { duel } from './duel';
import { homestead } from './homestead';
import type { Mode, ModeName } from './mode';

export const MODES: Record<ModeName, Mode> = { campaign, classic, homestead, duel, saga };
