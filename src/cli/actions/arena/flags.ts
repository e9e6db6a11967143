import type { Strategy } from '../../../arena/strategies';

export interface ServeFlags {
  host: string;
  port: number;
  data?: string;
  startIn?: number;
  duration?: number;
  rate: number;
  throwGap?: number;
  joinCode?: string | false;
  bots?: number;
  seed?: string;
  new?: true;
  console?: true;
}

export interface ResultsFlags {
  data?: string;
  csv?: true;
  json?: true;
}

export interface JoinFlags {
  name?: string;
  token?: string;
  joinCode?: string;
}

export interface BotFlags extends JoinFlags {
  strategy: Strategy;
  pace: number;
  actions?: number;
  seed?: string;
}
