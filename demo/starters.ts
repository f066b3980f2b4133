const emptyBoard = (size: number, colors: string[]) =>
  [...colors.map((color) => `${color}: all`), ...Array(size).fill('.'.repeat(size))].join('\n');

const unindented = (text: string) => text.trim().replace(/\n\s+/g, '\n');

/** From gentle to hard. A puzzle that is beyond the solver brings a `solution`. */
export const STARTERS = [
  {
    name: 'First steps',
    blurb: 'Three pieces, and one way to place them all. Each must meet your colour at a corner.',
    position: unindented(`
      turn: blue
      blue: F5 T5 X5
      .........
      ....YYYY.
      YYYY...Y.
      .Y..YY...
      Y.Y..YY..
      YYY...Y..
      .BB....Y.
      .B....YY.
      BB....YY.`),
  },
  {
    name: 'Start from the end',
    blurb:
      'Four pieces, one way. Find the piece that fits in fewest places, then work out what leads to it.',
    position: unindented(`
      turn: red
      red: L4 I5 T5 X5
      RR.....YY
      RR..B..Y.
      ....B..YY
      .B.BB....
      BB.B.....
      GBB......
      GGGB.BB..
      GBBBB....`),
  },
  {
    name: 'Last three',
    blurb: 'An endgame on the full board. Yellow has one way to get these three down.',
    position: unindented(`
      turn: yellow
      yellow: V3 T4 Y5
      G..GG..G.GGG.Y.....Y
      G.GG..GGG.YG.YYYY..Y
      G.G.GGYGY.YYGGG..YYY
      G....GYYY..YY.G.Y...
      G....G.G.YYGG.GYY.BB
      .GG..GRRG.Y.GG.YBB.B
      ..GGG..RGGYY.Y.YBY.B
      GG...GRRGG..YYYBYYYB
      ..G..GGGRYYY..YB.YBY
      GGG.G.G.RYY..B..BBBY
      G..GG..RRRB..BBB..BY
      RGG.GRR..BBBB..B.B.Y
      RGR.GRR.B.......BYY.
      .RRG..R.BB.BB...B.YY
      R.RG.R.RRBB.BB..BBB.
      R.RGRR..RRR.B..B..RB
      RR.RR..R...RR..BBR.B
      ..R...RRR..RBBB.BRRB
      ..R.R...RBRRBB..BR.B
      RRR.RRRR.BBBRRRRR..B`),
  },
  {
    name: 'Stepping stones',
    blurb: 'Five pieces, one way. Each is the bridge to the next.',
    position: unindented(`
      turn: blue
      blue: L4 Z4 P5 V5 W5
      .....B.BBB
      YY..BBB.B.
      YY..B.....
      .Y........
      YRR.RRRR..
      Y..R...R.R
      Y..RRR..RR
      Y.R...R.RR
      YRR.RRRR..`),
  },
  {
    name: 'False friends',
    blurb: 'Six pieces, one way. Most of the moves that fit lead nowhere.',
    position: unindented(`
      turn: blue
      blue: I4 O4 F5 I5 W5 X5
      .YYYY.Y..B
      .Y...YYGBB
      Y...Y.YG.B
      Y.YY..YGGB
      Y......G..
      Y.GGG.G...
      Y..G.GGG..
      ...G.G..GG
      ......G..G
      .RRRRRG.GG`),
  },
  {
    name: 'Twenty-one',
    blurb:
      'Place all of blue on an empty board. There is room to spare, if you keep your corners open.',
    position: emptyBoard(20, ['blue']),
  },
  {
    name: 'Partners',
    blurb:
      'Blue and red share a full-board endgame, in any order, and there is one way to finish both hands.',
    position: unindented(`
      turn: blue
      blue: L4 O4 T4
      red: I3 L4 T4
      G.GGG.GGG.G.GG.RRRRR
      G..G.G.G..GGRRRGGGYY
      G..G.GG..G.GR.GRRR.Y
      GG...GG.GG.GR.G.YRRY
      ..GG...GG..RGGGRYYY.
      .G.G.GG...RRR.RRR.Y.
      .G.GG.G....RYR..RY.Y
      GG...GGBBBRYYRRRYY.Y
      .G..G.BB..RRY..RY..Y
      G.GGGBYYB.R..YY.RRRY
      B.BG.BBYB.R...Y.RR.Y
      BBB.BBYBBB.Y.YYR..Y.
      ...B..Y.YY.YY..RY.Y.
      ..BB.YYY..Y.YYRRRYY.
      .BB.BBBBYYY...YYY.Y.
      B.....B..Y......YY..
      B....B.BB.BBB.YY..Y.
      B..BBB.BBB..BYYY..Y.
      B..B......B.B.....Y.
      B......BBBB..BBBB.YY`),
  },
  {
    name: 'Five to finish',
    blurb:
      'Yellow has five pieces, a crowded board and one way through. Expect to try a few things.',
    position: unindented(`
      turn: yellow
      yellow: V3 O4 T4 Z4 V5
      GRRRRGGR..RRR....R.R
      G.GGGRRR....R.....RR
      GG.GRGR.RR..R....RRY
      .G.GRGGGRR...RRRRYYY
      G.GRR....R...R..YRRR
      ..GG.RGGG.RRR.YYY.R.
      GG.GGRRRG.R.R.YRRYR.
      .G..RGGRGR...R..RYYY
      GG.RRRGGRR..RRRR.Y.B
      ..GGR.G.R.BB.B.YY..B
      .GGG.RRGRBB.BBYY.BBB
      BBBBGGGG.B..BB.YB.Y.
      GGGGBBB.B..YYYYBBYYY
      BBBBGG.BBBY.Y.BYY.Y.
      ...BGG.B..YY.BBBYY..
      BBB.BBB.BBBYB.B..Y..
      B..BB...B.BY.B.YY.Y.
      .BB..B...BYBBBB.Y.Y.
      .B.BBB..BBYY...YY.Y.
      BB...B..B.YY......YY`),
  },
  {
    name: 'The long way round',
    blurb: 'Seven pieces, one way. No guess is needed.',
    position: unindented(`
      turn: yellow
      yellow: L4 O4 Z4 L5 T5 U5 X5
      .......YYY
      ....YYY.BY
      ....YYBBBY
      ........B.
      ..BB.B.B..
      .RRRBB.BB.
      .R..RBB.BB
      .R..RRR...
      ..RR..R.RR
      RRR....RRR`),
  },
  {
    name: 'Labyrinth',
    blurb: 'Nine pieces, one way. Settle the awkward shapes first.',
    position: unindented(`
      turn: blue
      blue: O4 Z4 I5 L5 P5 T5 W5 Y5 Z5
      GGG..R.RR.Y
      GRR..R.R..Y
      RR.RRR.RR.Y
      ......R...Y
      .RRR.RR..Y.
      R...RR.R.Y.
      ...R...R.Y.
      .RRRR.RR.Y.
      R...YY...Y.
      R..Y...YYB.
      YYYGG..YBBB
      .YYGGGYY..B`),
  },
  {
    name: 'Close quarters',
    blurb: 'All 21 pieces again, on a board of only 15 by 15.',
    position: emptyBoard(15, ['red']),
  },
  {
    name: 'Solitaire',
    blurb: 'The classic: all 84 pieces on one board, with the colours in any order.',
    position: emptyBoard(20, ['blue', 'yellow', 'red', 'green']),
    solution: unindented(`
      blue:a18,a19,a20,b20,c20 yellow:t18,t19,r20,s20,t20 red:r1,s1,t1,t2,t3 green:a1,b1,c1,a2,a3
      blue:b16,b17,c17,c18,d18 yellow:r17,q18,r18,p19,q19 red:q3,r3,r4,s4,s5 green:d2,e2,c3,d3,c4
      blue:a11,a12,a13,a14,a15 yellow:k20,l20,m20,n20,o20 red:t6,t7,t8,t9,t10 green:f1,g1,h1,i1,j1
      blue:e19,f19,e20,f20,g20 yellow:t14,s15,t15,s16,t16 red:n1,o1,p1,o2,p2 green:a5,b5,a6,b6,a7
      blue:a8,a9,b9,c9,b10 yellow:i18,i19,j19,h20,i20 red:s11,r12,s12,t12,t13 green:l1,m1,k2,l2,l3
      blue:c5,c6,b7,c7,d7 yellow:g17,e18,f18,g18,g19 red:q14,r14,s14,r15,r16 green:n2,n3,o3,p3,n4
      blue:b2,c2,b3,a4,b4 yellow:b18,b19,c19,d19,d20 red:s17,t17,s18,r19,s19 green:q1,q2,r2,s2,s3
      blue:e3,d4,e4,f4,e5 yellow:d15,c16,d16,e16,d17 red:p16,o17,p17,q17,p18 green:q4,p5,q5,r5,q6
      blue:e15,f15,f16,e17,f17 yellow:o15,p15,q15,o16,q16 red:o4,p4,o5,o6,p6 green:d5,f5,d6,e6,f6
      blue:i16,h17,i17,h18,h19 yellow:p12,q12,q13,r13,s13 red:m2,m3,l4,m4,l5 green:b8,c8,d8,d9,e9
      blue:f2,g2,h2,i2,h3 yellow:b12,b13,c13,b14,b15 red:m18,l19,m19,n19,o19 green:s6,s7,r8,s8,s9
      blue:j18,k18,l18,k19 yellow:r9,r10,s10,r11 red:j2,i3,j3,k3 green:c10,b11,c11,c12
      blue:m17,n17,n18,o18 yellow:r6,q7,r7,q8 red:f3,g3,g4,h4 green:d13,c14,d14,c15
      blue:i4,j4,k4,k5 yellow:d10,e10,d11,d12 red:j16,j17,k17,l17 green:q9,q10,p11,q11
      blue:g5,h5,g6,h6 yellow:e13,f13,e14,f14 red:m15,n15,m16,n16 green:o7,p7,o8,p8
      blue:e8,f8,f9,f10,f11 yellow:h15,i15,j15,k15,h16 red:o10,o11,o12,o13,p13 green:m5,j6,k6,l6,m6
      blue:l15,k16,l16 yellow:o9,p9,p10 red:i5,j5,i6 green:e11,e12,f12
      blue:m14,n14,o14,p14 yellow:n5,n6,n7,n8 red:e7,f7,g7,h7 green:g13,g14,g15,g16
      blue:d1,e1 yellow:a16,a17 red:p20,q20 green:t4,t5
      blue:i7,j7,k7 yellow:g10,g11,g12 red:j14,k14,l14 green:n9,n10,n11
      blue:j20 yellow:t11 red:k1 green:a10`).replaceAll('\n', ' '),
  },
];
