// Every escape sequence that `infocmp -x` lists for a key, without its Escape, under the key that the
// capability names. Ctrl and Alt leave a named key as it is. Find and Select are Home and End elsewhere.
export const TERMINFO = {
  xterm: {
    named: {
      '+': 'Ok',
      '-': 'Om',
      centre: 'Ou OE',
      delete: '[3~ [3;3~ [3;4~ [3;5~ [3;6~ [3;7~',
      down: 'OB [1;3B [1;4B [1;5B [1;6B [1;7B Or',
      end: 'Oq OF [1;3F [1;4F [1;5F [1;6F [1;7F',
      enter: 'OM',
      home: 'Ow OH [1;3H [1;4H [1;5H [1;6H [1;7H',
      left: 'OD [1;3D [1;4D [1;5D [1;6D [1;7D Ot',
      pagedown: 'Os [6~ [6;3~ [6;4~ [6;5~ [6;6~ [6;7~',
      pageup: 'Oy [5~ [5;3~ [5;4~ [5;5~ [5;6~ [5;7~',
      right: 'OC [1;3C [1;4C [1;5C [1;6C [1;7C Ov',
      'shift-delete': '[3;2~',
      'shift-down': '[1;2B',
      'shift-end': '[1;2F',
      'shift-home': '[1;2H',
      'shift-left': '[1;2D',
      'shift-pagedown': '[6;2~',
      'shift-pageup': '[5;2~',
      'shift-right': '[1;2C',
      'shift-tab': '[Z',
      'shift-up': '[1;2A',
      up: 'OA [1;3A [1;4A [1;5A [1;6A [1;7A Ox',
    },
    unused:
      '[2;2~ OP [21~ [23~ [24~ [1;2P [1;2Q [1;2R [1;2S [15;2~ [17;2~ [18;2~ OQ [19;2~ ' +
      '[20;2~ [21;2~ [23;2~ [24;2~ [1;5P [1;5Q [1;5R [1;5S [15;5~ OR [17;5~ [18;5~ ' +
      '[19;5~ [20;5~ [21;5~ [23;5~ [24;5~ [1;6P [1;6Q [1;6R OS [1;6S [15;6~ [17;6~ ' +
      '[18;6~ [19;6~ [20;6~ [21;6~ [23;6~ [24;6~ [1;3P [15~ [1;3Q [1;3R [1;3S [15;3~ ' +
      '[17;3~ [18;3~ [19;3~ [20;3~ [21;3~ [23;3~ [17~ [24;3~ [1;4P [1;4Q [1;4R [18~ ' +
      '[19~ [20~ [2~ [2;3~ [2;4~ [2;5~ [2;6~ [2;7~ Ol Oo On Oj Op',
  },
  screen: {
    named: {
      delete: '[3~',
      down: 'OB',
      end: '[4~',
      home: '[1~',
      left: 'OD',
      pagedown: '[6~',
      pageup: '[5~',
      right: 'OC',
      'shift-tab': '[Z',
      up: 'OA',
    },
    unused: 'OP [21~ [23~ [24~ OQ OR OS [15~ [17~ [18~ [19~ [20~ [2~',
  },
  tmux: {
    named: {
      delete: '[3~ [3;3~ [3;4~ [3;5~ [3;6~ [3;7~',
      down: 'OB [1;3B [1;4B [1;5B [1;6B [1;7B',
      end: '[4~ [1;3F [1;4F [1;5F [1;6F [1;7F',
      home: '[1~ [1;3H [1;4H [1;5H [1;6H [1;7H',
      left: 'OD [1;3D [1;4D [1;5D [1;6D [1;7D',
      pagedown: '[6~ [6;3~ [6;4~ [6;5~ [6;6~ [6;7~',
      pageup: '[5~ [5;3~ [5;4~ [5;5~ [5;6~ [5;7~',
      right: 'OC [1;3C [1;4C [1;5C [1;6C [1;7C',
      'shift-delete': '[3;2~',
      'shift-down': '[1;2B',
      'shift-end': '[1;2F',
      'shift-home': '[1;2H',
      'shift-left': '[1;2D',
      'shift-pagedown': '[6;2~',
      'shift-pageup': '[5;2~',
      'shift-right': '[1;2C',
      'shift-tab': '[Z',
      'shift-up': '[1;2A',
      up: 'OA [1;3A [1;4A [1;5A [1;6A [1;7A',
    },
    unused:
      '[2;2~ OP [21~ [23~ [24~ [1;2P [1;2Q [1;2R [1;2S [15;2~ [17;2~ [18;2~ OQ [19;2~ ' +
      '[20;2~ [21;2~ [23;2~ [24;2~ [1;5P [1;5Q [1;5R [1;5S [15;5~ OR [17;5~ [18;5~ ' +
      '[19;5~ [20;5~ [21;5~ [23;5~ [24;5~ [1;6P [1;6Q [1;6R OS [1;6S [15;6~ [17;6~ ' +
      '[18;6~ [19;6~ [20;6~ [21;6~ [23;6~ [24;6~ [1;3P [15~ [1;3Q [1;3R [1;3S [15;3~ ' +
      '[17;3~ [18;3~ [19;3~ [20;3~ [21;3~ [23;3~ [17~ [24;3~ [1;4P [1;4Q [1;4R [18~ ' +
      '[19~ [20~ [2~ [2;3~ [2;4~ [2;5~ [2;6~ [2;7~',
  },
  rxvt: {
    named: {
      centre: 'Ou',
      delete: '[3~',
      down: '[B Ob OB Or',
      end: 'Oq [8^ [8~ [4~',
      enter: 'OM',
      home: 'Ow [1~ [7~',
      left: '[D Od OD Ot',
      pagedown: 'Os [6~',
      pageup: 'Oy [5~',
      right: '[C Oc OC Ov',
      'shift-delete': '[3$',
      'shift-down': '[b',
      'shift-end': '[8$',
      'shift-home': '[7$',
      'shift-left': '[d',
      'shift-pagedown': '[6$',
      'shift-pageup': '[5$',
      'shift-right': '[c',
      'shift-tab': '[Z',
      'shift-up': '[a',
      up: '[A Oa OA Ox',
    },
    unused:
      '[11~ [21~ [23~ [24~ [25~ [26~ [28~ [29~ [31~ [32~ [33~ [12~ [34~ [23$ [24$ [11^ ' +
      '[12^ [13^ [14^ [15^ [17^ [18^ [13~ [19^ [20^ [21^ [23^ [24^ [25^ [26^ [28^ [29^ ' +
      '[31^ [14~ [32^ [33^ [34^ [23@ [24@ [15~ [17~ [18~ [19~ [20~ [2~',
  },
  'rxvt-unicode': {
    named: {
      centre: 'Ou',
      delete: '[3~ [3^ [3@',
      down: '[B Ob',
      end: 'Oq [8^ [8~ [4~ [8@',
      enter: 'OM',
      home: 'Ow [1~ [7~ [1^ [1@ [7^ [7@',
      left: '[D Od',
      pagedown: 'Os [6~ [6^ [6@',
      pageup: 'Oy [5~ [5^ [5@',
      right: '[C Oc',
      'shift-delete': '[3$',
      'shift-down': '[b',
      'shift-end': '[8$',
      'shift-home': '[1$ [7$',
      'shift-left': '[d',
      'shift-pagedown': '[6$',
      'shift-pageup': '[5$',
      'shift-right': '[c',
      'shift-tab': '[Z',
      'shift-up': '[a',
      up: '[A Oa',
    },
    unused:
      '[2$ [11~ [21~ [23~ [24~ [25~ [26~ [28~ [29~ [31~ [32~ [33~ [12~ [34~ [13~ [14~ ' +
      '[15~ [17~ [18~ [19~ [20~ [2~ [2^ [2@',
  },
  linux: {
    named: {
      centre: '[G',
      delete: '[3~',
      down: '[B',
      end: '[4~',
      home: '[1~',
      left: '[D',
      pagedown: '[6~',
      pageup: '[5~',
      right: '[C',
      'shift-tab': '\t [Z',
      up: '[A',
    },
    unused:
      '[[A [21~ [23~ [24~ [25~ [26~ [28~ [29~ [31~ [32~ [33~ [[B [34~ [[C [[D [[E [17~ ' +
      '[18~ [19~ [20~ [2~',
  },
  'xterm-kitty': {
    named: {
      centre: 'OE [1;3E [1;4E [1;5E [1;6E [1;7E',
      delete: '[3~ [3;3~ [3;4~ [3;5~ [3;6~ [3;7~',
      down: 'OB [1;3B [1;4B [1;5B [1;6B [1;7B',
      end: 'OF [1;3F [1;4F [1;5F [1;6F [1;7F',
      home: 'OH [1;3H [1;4H [1;5H [1;6H [1;7H',
      left: 'OD [1;3D [1;4D [1;5D [1;6D [1;7D',
      pagedown: '[6~ [6;3~ [6;4~ [6;5~ [6;6~ [6;7~',
      pageup: '[5~ [5;3~ [5;4~ [5;5~ [5;6~ [5;7~',
      right: 'OC [1;3C [1;4C [1;5C [1;6C [1;7C',
      'shift-centre': '[1;2E',
      'shift-delete': '[3;2~',
      'shift-down': '[1;2B',
      'shift-end': '[1;2F',
      'shift-home': '[1;2H',
      'shift-left': '[1;2D',
      'shift-pagedown': '[6;2~',
      'shift-pageup': '[5;2~',
      'shift-right': '[1;2C',
      'shift-tab': '[Z',
      'shift-up': '[1;2A',
      up: 'OA [1;3A [1;4A [1;5A [1;6A [1;7A',
    },
    unused:
      '[2;2~ OP [21~ [23~ [24~ [1;2P [1;2Q [1;2R [1;2S [15;2~ [17;2~ [18;2~ OQ [19;2~ ' +
      '[20;2~ [21;2~ [23;2~ [24;2~ [1;5P [1;5Q [1;5R [1;5S [15;5~ OR [17;5~ [18;5~ ' +
      '[19;5~ [20;5~ [21;5~ [23;5~ [24;5~ [1;6P [1;6Q [1;6R OS [1;6S [15;6~ [17;6~ ' +
      '[18;6~ [19;6~ [20;6~ [21;6~ [23;6~ [24;6~ [1;3P [15~ [1;3Q [1;3R [1;3S [15;3~ ' +
      '[17;3~ [18;3~ [19;3~ [20;3~ [21;3~ [23;3~ [17~ [24;3~ [1;4P [1;4Q [1;4R [18~ ' +
      '[19~ [20~ [2~ [2;3~ [2;4~ [2;5~ [2;6~ [2;7~',
  },
};
