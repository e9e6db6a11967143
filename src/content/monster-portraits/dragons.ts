import { accents, drawing, PAINT, type Likeness } from '../drawing';

const { blood, ember, flame, glare, leather, shadow, slime, water, white, wine } = PAINT;

const FIRE = { '&': glare, '%': flame, '*': ember };

export const DRAGON_PORTRAITS: Record<string, Likeness> = {
  dragon: {
    portrait: drawing`
     _//_   /\-.._
  ,-'@###\ //:\::\
*%&VvV>=##\/\/\/\|
%&%'--'==#####\__/>
*%*    VV'-VV#/
`,
    largePortrait: drawing`
            ,/  ,/     /\__
       __,##/,##/     //\\:'--..__
  ,#######<@>####>   //::\\::::'.:'-.
  "VvVvVv#########> //::::\\:::::\:::\
 *%%&&&&&&)##=####>//:/\:::\\:/\::\/\|
*%&&&AAAA##"===####/\/  \/\/\/  \/
%&&%* """"  ===#####^^^^^,          A
%&&&%*      ====###########,       <#>
*%&&%%*    ,#====######/#####,      #
%%&%&%%*  ##" =====###(#######"#,,,##
*%*%%*%* ##     "======"####"  """"
 * * * VVV           VVV###"
`,
    portraitColours: accents({
      ...FIRE,
      '@': glare,
      vVA: white,
      '=': 215,
      ':': wine,
      "/\\|'-._^": 209,
    }),
  },
  'marsh-dragon': {
    portrait: drawing`
o    _\|/_
 O,##@###<  ^^    A
o VvV"=##> ,##,  ,#
 8 ; =##> ##""####"
~!~~~~~~~~~~~~~~~~~
`,
    largePortrait: drawing`
 o           \ | / /
    O    __,##\|/_/_.-
  o  ,####<@>#####<__.-           ,A
 O  (##############\_            ,#"
   o VvVvVv###=#####>    ^^^^    ##,
     "AAA###"===#%##>  ,######,   ###,
 8    ;  ;  ===#%##>  ##%####%##   #%#
 ! 8  ;    ===#%##>  ##%#="=##%## ,###
 ! !      ;===#%##>  #%#==  =##%###%#"
 ! !       ===##%##, #%#==   ="####" 8
~!~!~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~!
  ~~~  ~~~~~   ~~~~~~~~  ~~~~~~  ~~~~
`,
    portraitColours: accents({
      '@': glare,
      vVA: white,
      'oO;': slime,
      '=': 186,
      '%': 28,
      '~': water,
      '!8': leather,
    }),
  },
  'iron-dragon': {
    portrait: drawing`
  ___/|/| %%  /\__
 [#o#@##| H  //:\:\
*&VVV|#o|_H_//\/\/
 [###/[&&]#o#o#\_/|
      VV]""""VV]""
`,
    largePortrait: drawing`
          __/|__/|   %%%   /\______
   ______/#######|  %%    //\\::::'-.
  [#o##o##\<@>#o#|> HH   //::\\::\:::\
  [##############|> HH  //::::\\::\/\|
   VVVVVV \#o#|##|> HH //:/\:::\\/
**&&&&&&&&|###|#o|__HH//_/  \/\/
 * AAAAAA_/#/=|##|#o#|#o#|#o\       /|
   [#o##o##/==|__|___|___|___\    _/#|
            |[&&&]#o#|#o/#####\__/#o/
            |[&*&]###|##|#(o)#|#o##/
           _/#/ \_______\####/""""
         VVV#]         VVV##]
`,
    portraitColours: accents({
      '&': flame,
      '*': ember,
      '@': blood,
      VA: white,
      '%:': shadow,
      'H=': 173,
      '#': 60,
    }),
  },
};
