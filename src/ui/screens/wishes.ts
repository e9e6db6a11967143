/** What the command line has filled in for the game that he is yet to choose. */
export interface Wishes {
  seed?: string;
  daily?: boolean;
  width?: number;
  height?: number;
  difficulty?: string;
  ordeal?: number;
}
