// Plays from a checkout. One process does it all, so that a signal to npm reaches the game.
require('./ready').ready();
require('../bin/worldgame');
