import type { ScreenSize } from '../../ui/memory-screen';
import type { DisplayFlags } from '../flags/display-flags';

export interface ReplayFlags extends DisplayFlags {
  verify?: true;
  script?: true;
  cast?: string;
  round?: number;
  size?: ScreenSize;
  saveDir?: string;
}
