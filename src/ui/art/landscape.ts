import { clamp } from '../../core/arithmetic';
import type { Pane } from '../drawing/canvas';
import { mix, rgb, shade, type Colour } from '../drawing/colour';
import { INK, PAPER } from '../drawing/palette';
import { LETTER_HEIGHT, lettering, spacedOut } from './lettering';
import { Picture, type Sprite } from './picture';
import { KEY, PROPS, type Scene, type Shade } from './scenes';
import { grain, patches } from './texture';

interface LandscapeOptions {
  /** In large letters across the sky. */
  title?: string;
  /** A large key hangs in the sky in place of a title. */
  key?: boolean;
  /** Dark enough for text and portraits to stand on. */
  dim?: boolean;
}

const PINE = ['..#..', '..#..', '.###.', '.###.', '#####', '..t..'];
const OAK = ['.###.', '#####', '#####', '.###.', '..t..'];
const TRUNK: Shade = [0x38241c, 235];
const DIMMED = 0.22;

/** For a terminal without the colours for a picture. */
const SKYLINE = [
  '    ▲                                                          ▲ ▲    ',
  '  ▲ ▲ ▲   ♣ ♣                ⌂                       ♣ ♣ ♣   ▲ ▲ ▲ ▲  ',
  '▲ ▲ ▲ ▲ ♣ ♣ ♣ ♣ " " " " "  ≡ ≡ ≡    ░░░░░░░░░░░░░░░░░ ♣ ♣ ♣ ░░░░ ▲ ▲ ▲',
];
const SKYLINE_INKS: Record<string, Colour> = { '▲': 8, '♣': 2, '"': 2, '⌂': 11, '≡': 3, '░': 8 };

class Painter {
  readonly picture: Picture;
  /** How large its trees and props are. */
  private readonly scale: number;

  constructor(
    private readonly scene: Scene,
    private readonly full: boolean,
    width: number,
    height: number,
  ) {
    this.picture = new Picture(width, height);
    this.scale = height >= 48 ? 2 : 1;
  }

  private colour([full, of256]: Shade): Colour {
    return this.full ? rgb(full) : of256;
  }

  private sprite(rows: readonly string[], shades: Record<string, Shade>): Sprite {
    const entries = Object.entries(shades).map(([mark, one]) => [mark, this.colour(one)]);
    return { rows, colours: Object.fromEntries(entries) as Sprite['colours'] };
  }

  /** The heights, in pixels from the top, at which the mountains, the hills and the meadow begin. */
  private ridges(x: number): [number, number, number] {
    const { height } = this.picture;
    const along = (x * 30) / Math.max(30, height);
    const jagged = Math.abs(2 * patches(along, 0, 11) - 1) + 0.25 * patches(along, 40, 3);
    return [
      height * (0.42 + 0.3 * jagged),
      height * (0.68 + 0.16 * patches(along, 90, 17)),
      height * (0.85 + 0.07 * patches(along, 170, 23)),
    ];
  }

  private sky(x: number, y: number): Colour {
    const { sky, orb } = this.scene;
    const { width, height } = this.picture;
    const down = clamp(y / (0.72 * height), 0, 0.999);
    const radius = Math.max(2.2, height / 11);
    const away = orb ? Math.hypot(x - orb.x * width, y - orb.y * 0.7 * height) / radius : Infinity;
    if (away <= 1) return this.colour(orb!.shade);
    if (!this.full) return this.colour(sky[Math.floor(down ** 1.6 * sky.length)]!);
    const step = down * (sky.length - 1);
    const own = mix(
      this.colour(sky[Math.floor(step)]!),
      this.colour(sky[Math.floor(step) + 1]!),
      step % 1,
    );
    return away < 3 ? mix(own, this.colour(orb!.shade), 0.1 * (3 - away) ** 2) : own;
  }

  land(): void {
    const { scene, picture, full } = this;
    const ridges = Array.from({ length: picture.width }, (_, x) => this.ridges(x));
    picture.repaint((x, y) => {
      const [mountains, hills, meadow] = ridges[x]!;
      if (y < mountains) return this.sky(x, y);
      const capped = scene.peaks && y < picture.height * (0.52 + 0.04 * patches(x, 7, 2));
      const layer =
        y >= meadow
          ? scene.meadow
          : y >= hills
            ? scene.hills
            : capped
              ? scene.peaks!
              : scene.mountains;
      if (!full) return this.colour(layer);
      // The slopes that face left catch the light.
      const sunny =
        y < hills ? (ridges[x + 1]?.[0] ?? mountains) < mountains : patches(x, 3 * y, 9) > 0.5;
      return shade(this.colour(layer), sunny ? 1.07 : 0.95);
    });
  }

  furnish(): void {
    this.trees();
    this.motes();
    this.prop();
  }

  private trees(): void {
    const { scene, picture, scale } = this;
    for (let x = 0; x < picture.width; x += 3 * scale) {
      const fromMiddle = Math.abs((2 * x) / picture.width - 1);
      const luck = grain(x, 5);
      if (luck % 100 > 110 * fromMiddle - 30) continue;
      const rows = luck & 256 ? PINE : OAK;
      const leaves = scene.leaves[(luck >> 9) % scene.leaves.length]!;
      const foot = Math.round(this.ridges(x)[2]) + scale * ((luck >> 12) % 3);
      picture.stamp(
        this.sprite(rows, { '#': leaves, t: TRUNK }),
        x - 2 * scale,
        foot - rows.length * scale,
        scale,
      );
    }
  }

  private prop(): void {
    const { scene, picture, scale } = this;
    if (!scene.prop) return;
    const { rows, shades } = PROPS[scene.prop];
    const left = (picture.width - rows[0]!.length * scale) >> 1;
    picture.stamp(
      this.sprite(rows, shades),
      left,
      picture.height - (rows.length + 1) * scale,
      scale,
    );
  }

  private motes(): void {
    const { motes } = this.scene;
    if (!motes) return;
    const { picture } = this;
    picture.repaint((x, y, was) =>
      grain(x, y) % 70 === 0 && y < this.ridges(x)[1] ? this.colour(motes) : was,
    );
  }

  /** With a shadow, as large as the sky has room for. Returns whether it fitted at all. */
  emblem(rows: readonly string[], shades: Record<string, Shade>, evenly: boolean): boolean {
    const { picture } = this;
    const width = rows[0]!.length;
    const fitting = Math.floor(
      Math.min(3, (picture.width - 4) / width, (0.5 * picture.height) / rows.length),
    );
    // Where a character holds one pixel's colour, only whole characters will do.
    const scale = evenly ? fitting - (fitting % 2) : fitting;
    if (scale < 1) return false;
    const left = (picture.width - width * scale) >> 1;
    const top = 2 * Math.max(1, Math.round(picture.height / 18));
    const shadow = Object.fromEntries(
      Object.keys(shades).map((mark) => [mark, [0x101018, 233] as const]),
    );
    if (!evenly && scale > 1) picture.stamp(this.sprite(rows, shadow), left + 1, top + 1, scale);
    picture.stamp(this.sprite(rows, shades), left, top, scale);
    return true;
  }
}

function drawSkyline(pane: Pane, { title }: LandscapeOptions): void {
  const rows = title ? lettering(title) : null;
  const large =
    rows && pane.height >= LETTER_HEIGHT + SKYLINE.length && rows[0]!.length <= pane.width;
  const heading = large
    ? rows.map((row) => row.replaceAll('.', ' ').replaceAll('#', '█'))
    : [spacedOut(title ?? '')];
  const page = pane.centred(pane.width, Math.min(pane.height, heading.length + SKYLINE.length + 1));
  heading.forEach((row, y) => page.centre(y, row, INK.heading));
  SKYLINE.forEach((row, y) =>
    page.centre(
      page.height - SKYLINE.length + y,
      [...row].map((char) => [char, { fg: SKYLINE_INKS[char] }] as const),
    ),
  );
}

/** A duel draws the same picture for every key. */
let last: { name: string; scene: Scene; picture: Picture; titled: boolean } | undefined;

/** Fills a pane with a picture of the valley. */
export function drawLandscape(pane: Pane, scene: Scene, options: LandscapeOptions = {}): void {
  const { depth, ascii } = pane.display;
  const { title, key, dim } = options;
  if (dim && depth !== 'full') return;
  if (depth === 'basic') return drawSkyline(pane, options);
  const name = JSON.stringify([pane.width, pane.height, depth, ascii, options]);
  if (last?.name !== name || last.scene !== scene) {
    const painter = new Painter(
      dim ? { ...scene, orb: undefined } : scene,
      depth === 'full',
      pane.width,
      2 * pane.height,
    );
    painter.land();
    if (dim) painter.picture.repaint((_x, _y, was) => shade(was, scene.dimmed ?? DIMMED));
    else painter.furnish();
    if (key) painter.emblem(KEY.rows, KEY.shades, ascii);
    const rows = title ? lettering(title) : null;
    const titled = rows !== null && painter.emblem(rows, { '#': scene.lettering }, ascii);
    last = { name, scene, picture: painter.picture, titled };
  }
  last.picture.drawOn(pane);
  if (title && !last.titled)
    pane.centre(1, `  ${spacedOut(title)}  `, { ...INK.heading, bg: PAPER });
}
