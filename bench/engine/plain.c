// The classic rules in plain C, as a ceiling. Usage: plain SIDE ROUNDS < board
// Prints the organism turns that it played and the seconds of CPU that they took.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DEAD, WOLF, SHEEP, FOX, TURTLE, ANTELOPE, CYBER, GRASS, SONCHUS, GUARANA, BERRIES, BORSCH };
static const char LETTERS[] = ".wsftac\"*!%&";
static const int POWER[] = {0, 9, 4, 3, 2, 4, 11, 0, 0, 0, 99, 10};
// Rosters, in falling order of initiative.
static const int ROSTER[] = {0, 1, 2, 0, 3, 2, 2, 4, 4, 4, 4, 4};
enum { ROSTERS = 5 };

typedef struct { int kind, cell, power; } Organism;
static Organism *rosters[ROSTERS], **board;
static int lengths[ROSTERS], side, *scent, *queue, scented, borsch;
static uint64_t state = 88172645463325252u;

static int below(int limit) {
  state ^= state << 13, state ^= state >> 7, state ^= state << 17;
  return (state >> 32) * limit >> 32;
}

static int around(int cell, int *out) {
  int n = 0, x = cell % side;
  if (cell >= side) out[n++] = cell - side;
  if (x < side - 1) out[n++] = cell + 1;
  if (cell < side * side - side) out[n++] = cell + side;
  if (x > 0) out[n++] = cell - 1;
  return n;
}

static int free_around(int cell, int *out) {
  int all[4], kept = 0;
  for (int i = 0, n = around(cell, all); i < n; i++) if (!board[all[i]]) out[kept++] = all[i];
  return kept;
}

static void spawn(int kind, int cell) {
  board[cell] = &rosters[ROSTER[kind]][lengths[ROSTER[kind]]++];
  *board[cell] = (Organism){kind, cell, POWER[kind]};
  borsch += kind == BORSCH;
}

static void die(Organism *o) { borsch -= o->kind == BORSCH, board[o->cell] = NULL, o->kind = DEAD; }
static void move(Organism *o, int to) { board[o->cell] = NULL, board[o->cell = to] = o; }

static int escapes(Organism *o) {
  int room[4], n = o->kind == ANTELOPE && below(2) ? free_around(o->cell, room) : 0;
  if (n) move(o, room[below(n)]);
  return n;
}

static void smell(void) {
  int queued = 0, next[4];
  for (int cell = 0; cell < side * side; cell++) scent[cell] = -1;
  for (Organism *o = rosters[4]; o < rosters[4] + lengths[4]; o++)
    if (o->kind == BORSCH) scent[queue[queued++] = o->cell] = 0;
  for (int at = 0; at < queued; at++)
    for (int i = 0, n = around(queue[at], next); i < n; i++)
      if (scent[next[i]] < 0) scent[queue[queued++] = next[i]] = scent[queue[at]] + 1;
  scented = 1;
}

static int choose(Organism *o) {
  int cells[4], n = around(o->cell, cells), kept = 0;
  if (o->kind == TURTLE && below(4)) return -1;
  int seeks = o->kind == CYBER && borsch;
  if (seeks && !scented) smell();
  if (o->kind == FOX || (seeks && scent[o->cell] > 0)) {
    for (int i = 0; i < n; i++) {
      Organism *other = board[cells[i]];
      if (seeks ? scent[cells[i]] < scent[o->cell]
                : !other || other->kind == FOX || other->power <= o->power) cells[kept++] = cells[i];
    }
    n = kept;
  }
  if (!n) return -1;
  int to = cells[below(n)];
  if (o->kind == ANTELOPE)
    for (int i = 0, beyond = around(to, cells); i < beyond; i++)
      if (cells[i] == 2 * to - o->cell) return cells[i];
  return to;
}

static void animal_turn(Organism *o) {
  int to = choose(o), room[8];
  if (to < 0) return;
  Organism *other = board[to];
  int kind = other ? other->kind : DEAD;
  if (!other) {
    move(o, to);
  } else if (kind == o->kind) {
    int n = free_around(o->cell, room);
    n += free_around(to, room + n);
    if (n) spawn(kind, room[below(n)]);
  } else if (kind >= GRASS) {
    die(other), move(o, to);
    if (kind == GUARANA) o->power += 3;
    if (kind == BERRIES || (kind == BORSCH && o->kind != CYBER)) die(o);
  } else if (kind != TURTLE || o->power >= 5) {
    if (escapes(other)) move(o, to);
    else if (escapes(o)) return;
    else if (o->power < other->power) die(o);
    else die(other), move(o, to);
  }
}

static void plant_turn(Organism *o) {
  int cells[4], n = o->kind == BORSCH ? around(o->cell, cells) : 0;
  for (int i = 0; i < n; i++) if (board[cells[i]] && board[cells[i]]->kind < CYBER) die(board[cells[i]]);
  for (int tries = o->kind == SONCHUS ? 3 : 1; tries > 0; tries--)
    if (!below(10) && (n = free_around(o->cell, cells))) spawn(o->kind, cells[below(n)]);
}

static long play_round(void) {
  int before[ROSTERS];
  long turns = scented = 0;
  memcpy(before, lengths, sizeof before);
  for (int r = 0; r < ROSTERS; turns += before[r++])
    for (Organism *o = rosters[r]; o < rosters[r] + before[r]; o++)
      if (o->kind) (o->kind < GRASS ? animal_turn : plant_turn)(o);
  for (int r = 0; r < ROSTERS; r++) {
    Organism *kept = rosters[r];
    for (Organism *o = kept; o < rosters[r] + lengths[r]; o++)
      if (o->kind) *kept = *o, board[kept->cell] = kept, kept++;
    lengths[r] = kept - rosters[r];
  }
  return turns;
}

int main(int count, char **args) {
  if (count != 3) return 2;
  side = atoi(args[1]);
  int size = side * side;
  board = calloc(size, sizeof *board), scent = calloc(size, sizeof *scent), queue = calloc(size, sizeof *queue);
  for (int r = 0; r < ROSTERS; r++) rosters[r] = calloc(4 * size, sizeof(Organism));
  for (int cell = 0; cell < size; cell++) {
    const char *letter = strchr(LETTERS, getchar());
    if (letter && letter != LETTERS) spawn(letter - LETTERS, cell);
  }
  long turns = 0;
  clock_t start = clock();
  for (int left = atoi(args[2]); left > 0; left--) turns += play_round();
  printf("%ld %f\n", turns, (double)(clock() - start) / CLOCKS_PER_SEC);
}
