import type { Save } from './save-schema';
import type { TacticsSave } from './tactics-save-schema';

export type AnySave = Save | TacticsSave;
