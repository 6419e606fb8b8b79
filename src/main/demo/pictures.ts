/** Outlines on a square of 200: the cloth itself, parts in its shadow, seams, and buttons. */
interface Drawing {
  body: string
  shaded?: string
  seams?: string
  /** Worn underneath, in ivory. */
  under?: string
  buttons?: [x: number, y: number][]
}

const SHORT_SLEEVES =
  'M78 38Q100 54 122 38L148 47L176 80L154 98L141 84V166Q100 172 59 166V84L46 98L24 80L52 47Z'
const LONG_SLEEVES =
  'M80 36Q100 48 120 36L146 45Q157 50 160 64L177 146L158 151L141 86V166Q100 174 59 166V86L42 151L23 146L40 64Q43 50 54 45Z'
const CUFFS = 'M25 137L44 142M175 137L156 142'
const COLLAR = 'M80 33L100 54L86 64L72 42ZM120 33L100 54L114 64L128 42ZM80 33H120L100 54Z'
const buttonsAt = (...heights: number[]): Drawing['buttons'] => heights.map((y) => [100, y])

const DRAWINGS = {
  tee: {
    body: SHORT_SLEEVES,
    shaded: 'M78 38Q100 44 122 38Q118 58 100 58Q82 58 78 38Z',
    seams: 'M52 47Q61 64 59 84M148 47Q139 64 141 84M29 75L50 93M171 75L150 93M60 159Q100 165 140 159',
  },
  polo: {
    body: SHORT_SLEEVES,
    shaded: COLLAR,
    seams: 'M94 58V90H106V58M29 75L50 93M171 75L150 93M118 86H130',
    buttons: buttonsAt(68, 81),
  },
  tank: {
    body: 'M72 38H84Q86 66 100 66Q114 66 116 38H128Q128 76 142 86Q133 122 139 160Q100 168 61 160Q67 122 58 86Q72 76 72 38Z',
    seams: 'M76 92Q79 124 76 156M88 80V158M100 76V159M112 80V158M124 92Q121 124 124 156',
  },
  shirt: {
    body: LONG_SLEEVES,
    shaded: COLLAR,
    seams: `M95 58V169M105 58V169M114 80H132V98L123 102L114 98Z${CUFFS}`,
    buttons: buttonsAt(70, 92, 114, 136, 158),
  },
  hoodie: {
    body: LONG_SLEEVES,
    shaded: 'M72 44Q70 20 100 20Q130 20 128 44Q120 62 100 66Q80 62 72 44Z',
    seams: `M84 40Q100 30 116 40Q110 56 100 62Q90 56 84 40M92 65V92M108 65V92M80 120H120L130 148H70ZM60 158Q100 165 140 158${CUFFS}`,
  },
  cardigan: {
    body: LONG_SLEEVES,
    shaded: 'M80 36Q100 42 120 36L100 90Z',
    seams: `M74 39L94 94V169M126 39L106 94V169M66 126H86V147H66ZM114 126H134V147H114Z${CUFFS}`,
    buttons: buttonsAt(104, 122, 140, 158),
  },
  jacket: {
    body: LONG_SLEEVES,
    shaded: 'M80 33H120L131 54L121 60L126 70L100 108L74 70L79 60L69 54Z',
    seams: `M100 108V169M66 134H86M114 134H134M86 38L100 106L114 38${CUFFS}`,
    buttons: [
      [106, 120],
      [106, 138],
    ],
  },
  dress: {
    body: 'M84 26Q100 46 116 26L134 31Q148 42 147 58L130 63L126 56L120 86Q142 122 156 168Q100 186 44 168Q58 122 80 86L74 56L70 63L53 58Q52 42 66 31Z',
    shaded: 'M79 82H121L123 92H77Z',
    seams: 'M86 96Q76 134 70 173M100 96V177M114 96Q124 134 130 173',
  },
  maxi: {
    body: 'M80 18H84L86 44L100 52L114 44L116 18H120L123 50L118 76Q138 124 146 178Q100 190 54 178Q62 124 82 76L77 50Z',
    shaded: 'M81 71H119L120 79H80Z',
    seams: 'M69 112Q100 122 131 112M59 148Q100 160 141 148M80 154L77 181M100 155V183M120 154L123 181',
  },
  aoDai: {
    under: 'M80 96H120L136 186H104L100 130L96 186H64Z',
    body: 'M92 16H108V26L126 33Q132 37 134 48L148 106L137 109L121 58L115 84Q126 120 124 168Q100 174 76 168Q74 120 85 84L79 58L63 109L52 106L66 48Q68 37 74 33L92 26Z',
    seams: 'M92 26Q100 31 108 26M100 29Q108 42 121 50',
    buttons: [
      [105, 36],
      [111, 42],
      [117, 47],
    ],
  },
  skirt: {
    body: 'M72 46H128V58L162 150Q100 172 38 150L72 58Z',
    shaded: 'M72 46H128V59H72Z',
    seams: 'M79 60L57 155M87 60L77 159M96 60L93 161M104 60L107 161M113 60L123 159M121 60L143 155',
  },
  trousers: {
    body: 'M70 24H130Q138 60 142 178H108L100 76L92 178H58Q62 60 70 24Z',
    shaded: 'M70 24H130L132 35H68Z',
    seams: 'M100 35V74M107 35V58L100 64M84 35Q82 50 66 52M116 35Q118 50 134 52M59 170H92M108 170H141',
    buttons: buttonsAt(30),
  },
  shorts: {
    body: 'M60 54H140Q152 94 158 142L110 150L100 106L90 150L42 142Q48 94 60 54Z',
    shaded: 'M60 54H140L143 67H57Z',
    seams: 'M100 67V104M78 67Q74 86 52 88M122 67Q126 86 148 88M44 132L92 140M156 132L108 140',
    buttons: buttonsAt(61),
  },
  hat: {
    body: 'M68 62Q100 48 132 62L142 108L170 136Q100 166 30 136L58 108Z',
    shaded: 'M60 98Q100 114 140 98L142 109Q100 126 58 109Z',
    seams: 'M68 63Q100 75 132 63M49 119Q100 140 151 119M40 128Q100 153 160 128',
  },
  tote: {
    body: 'M52 80H148L154 172H46Z',
    shaded: 'M72 94Q68 26 100 26Q132 26 128 94H120Q124 34 100 34Q76 34 80 94Z',
    seams: 'M52 89H148M80 116H120V150H80Z',
  },
} satisfies Record<string, Drawing>

export type Garment = keyof typeof DRAWINGS

/** A colour part of the way from one `#rrggbb` to another. */
function blend(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string): number => Number.parseInt(colour.slice(start, start + 2), 16)
    return Math.round(read(from) + (read(to) - read(from)) * share)
  })
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}

/** A garment laid flat, as SVG. */
export function drawGarment(garment: Garment, colour: string): string {
  const { body, shaded, seams, under, buttons = [] }: Drawing = DRAWINGS[garment]
  const ink = blend(colour, '#000000', 0.38)
  const path = (outline: string | undefined, attributes: string): string =>
    outline ? `<path d="${outline}" ${attributes}/>` : ''
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" width="400" height="400">',
    '<linearGradient id="cloth" x2="1" y2="1">',
    `<stop stop-color="${blend(colour, '#ffffff', 0.16)}"/>`,
    `<stop offset="1" stop-color="${blend(colour, '#000000', 0.08)}"/>`,
    '</linearGradient>',
    `<rect width="200" height="200" fill="${blend(colour, '#ece7df', 0.86)}"/>`,
    path(body, 'opacity=".1" transform="translate(3 5)"'),
    `<g stroke="${ink}" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">`,
    path(under, 'fill="#fbf7ee"'),
    path(body, 'fill="url(#cloth)"'),
    path(shaded, `fill="${blend(colour, '#000000', 0.14)}"`),
    path(seams, 'fill="none" opacity=".6"'),
    ...buttons.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="2.4" fill="#fbf7ee" stroke-width=".8"/>`),
    '</g></svg>',
  ].join('')
}
