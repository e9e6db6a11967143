import { play, type Trial } from './trial';

process.on('message', (trial: Trial) => process.send!(play(trial)));
