import {
  ALU,
  area,
  BODY,
  box,
  dot,
  INK,
  lens,
  line,
  PANEL,
  ring,
  spread,
  STEEL,
  turned,
  WHITE,
  type Drawing,
} from './shapes'

function lenses(y: number, accent: string, count: number): string {
  if (count === 1) return lens(60, y, 13, accent)
  const around = (angle: number): string =>
    turned(angle, 60, y, lens(60, y - 11.5, count > 7 ? 3 : 4.8, accent))
  return lens(60, y, 5, accent) + spread(count, 0, 360, around)
}

const landscape = (x: number, y: number, width: number, height: number, accent: string): string =>
  box(x, y, width, height, accent, 1) +
  dot(x + width * 0.75, y + height * 0.3, height / 8, WHITE) +
  area(
    `M${x} ${y + height}l${width * 0.3} ${-height * 0.6} ${width * 0.25} ${height * 0.4} ${width * 0.15} ${-height * 0.2} ${width * 0.3} ${height * 0.4}z`,
    INK,
    0.35,
  )

export const LIGHT_AND_VIDEO = {
  movingHead: (accent, count) => [
    line('M33 44v26q0 9 9 9h36q9 0 9-9V44', BODY, 8),
    box(52, 80, 16, 8, INK),
    box(32, 86, 56, 16, BODY, 4),
    box(39, 91, 16, 6, accent, 1),
    spread(3, 65, 79, (x) => dot(x, 94, 1.8, STEEL)),
    dot(60, 44, 25, PANEL),
    dot(60, 44, 20, INK),
    lenses(44, accent, count),
  ],
  par: (accent, count) => [
    line('M31 56v22L40 100h40l9-22V56', PANEL, 4),
    box(25, 51, 70, 10, INK, 3),
    dot(60, 56, 28, BODY),
    ring(60, 56, 22, STEEL, 1.5),
    dot(60, 56, 20, INK),
    lenses(56, accent, count),
  ],
  profile: (accent, count) => [
    turned(
      14,
      56,
      60,
      area(`M${70 + count * 8} 50 120 34v52L${70 + count * 8} 70z`, accent, 0.45),
      box(18, 44, 40, 32, BODY, 8),
      spread(4, 26, 41, (x) => line(`M${x} 51v18`, INK, 2)),
      box(56, 49, 10 + count * 8, 22, PANEL),
      box(64 + count * 8, 45, 6, 30, INK),
    ),
    line('M50 60V24', STEEL, 5),
    dot(50, 60, 5, ALU),
    line('M50 24q0-9 8-8', INK, 4),
  ],
  ledBar: (accent, count) => [
    spread(count, 22, 98, (x) => area(`M${x - 3} 76 ${x - 8} 20h16L${x + 3} 76z`, accent, 0.25)),
    line('M28 92l-5 9h14M92 92l5 9H83', PANEL, 3),
    box(12, 74, 96, 19, BODY, 4),
    spread(count, 22, 98, (x) => lens(x, 83, Math.min(6, 36 / count), accent)),
  ],
  blinder: (accent, count) => [
    line('M22 60v40h76V60', PANEL, 4),
    box(26, count > 2 ? 24 : 42, 68, count > 2 ? 68 : 38, BODY, 5),
    spread(count / 2, count > 2 ? 42 : 48, 74, (y) =>
      spread(2, 44, 76, (x) => dot(x, y, 14, ALU) + lens(x, y, 11, accent)),
    ),
  ],
  fogger: (accent) => [
    dot(88, 46, 15, WHITE),
    dot(98, 60, 11, WHITE),
    dot(74, 36, 11, WHITE),
    dot(88, 70, 9, WHITE),
    line('M32 64v-9h28v9', INK, 4),
    box(20, 56, 10, 12, accent),
    box(16, 63, 60, 38, BODY, 5),
    box(75, 72, 8, 12, STEEL),
    spread(5, 28, 52, (x) => line(`M${x} 76v14`, INK, 2.5)),
    dot(65, 92, 2.5, accent),
  ],
  mirrorBall: (accent) => [
    line('M60 12v18', BODY, 3),
    dot(60, 60, 32, STEEL),
    area('M60 44h14l2 16H60z', WHITE),
    area('M44 60h16v16H46z', accent),
    area('M76 60h16l-4 16H74z', ALU),
    line('M28 60h64M33 44h54M33 76h54M60 28v64M60 28q-32 32 0 64M60 28q32 32 0 64', WHITE, 1.2),
  ],
  projector: (accent) => [
    box(26, 94, 10, 8, INK),
    box(84, 94, 10, 8, INK),
    area('M26 46h68l10 14H16z', PANEL),
    box(16, 58, 88, 38, BODY, 5),
    spread(4, 68, 86, (y) => line(`M25 ${y}h26`, INK, 2.5)),
    dot(78, 76, 16, INK),
    ring(78, 76, 13, STEEL, 2),
    lens(78, 76, 9, accent),
  ],
  screen: (accent) => [
    line('M24 76v25m-8 0h16M96 76v25m-8 0h16', STEEL, 3.5),
    box(14, 22, 92, 56, INK),
    box(18, 26, 84, 48, WHITE, 0),
    spread(4, 38, 74, (x, index) => box(x, 56 - index * 7, 8, 10 + index * 7, accent, 1)),
  ],
  display: (accent) => [
    box(55, 78, 10, 20, STEEL, 0),
    box(38, 97, 44, 5, BODY),
    box(14, 26, 92, 56, INK, 3),
    landscape(17, 29, 86, 49, accent),
  ],
  ledPanel: (accent) => [
    box(24, 26, 72, 74, INK, 3),
    spread(2, 34, 76, (x) => box(x, 21, 10, 6, STEEL)),
    spread(8, 32, 88, (x, column) =>
      spread(8, 34, 92, (y, row) => dot(x, y, 2.6, (column + row) % 8 < 4 ? accent : PANEL)),
    ),
  ],
  camera: (accent) => [
    box(34, 86, 52, 16, BODY, 5),
    line('M38 56v22q0 7 7 7h30q7 0 7-7V56', PANEL, 7),
    box(42, 32, 36, 42, BODY, 10),
    dot(60, 54, 14, INK),
    lens(60, 54, 8, accent),
    dot(60, 94, 2, '#ef4444'),
  ],
} satisfies Record<string, Drawing>
