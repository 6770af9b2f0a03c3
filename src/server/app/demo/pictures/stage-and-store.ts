import {
  ALU,
  area,
  BODY,
  box,
  dot,
  INK,
  line,
  PANEL,
  ring,
  spread,
  STEEL,
  turned,
  WHITE,
  type Drawing,
} from './shapes'

function truss(from: number, to: number, y: number, colour: string): string {
  const bays = Math.round((to - from) / 12)
  const bracing = spread(bays + 1, from, to, (x, index) => `${index ? 'L' : 'M'}${x} ${y + (index % 2) * 24}`)
  return (
    line(bracing, colour, 2.2) +
    line(`M${from} ${y}H${to}M${from} ${y + 24}H${to}`, colour, 5) +
    line(`M${from + 2} ${y}v24M${to - 2} ${y}v24`, colour, 2.2)
  )
}

export const STAGE_AND_STORE = {
  cable: (accent, count) => [
    spread(count, 54, 54 + count * 3, (x, index) =>
      ring(x, 50 + (index % 2) * 3, 27, index % 2 ? PANEL : INK, 4),
    ),
    line('M34 66q4 24 26 28M84 62q4 12 2 20', INK, 4),
    box(52, 17, 12, 14, accent),
    turned(10, 60, 94, box(58, 89, 16, 10, accent, 3), box(72, 90, 8, 8, STEEL, 1)),
    box(81, 78, 10, 16, accent, 3),
    box(82, 92, 8, 8, STEEL, 1),
  ],
  drum: (accent) => [
    line('M36 101 60 60l24 41zM60 60V18h14', BODY, 4.5),
    dot(60, 60, 32, INK),
    ring(60, 60, 28, PANEL, 1.5),
    dot(60, 60, 23, accent),
    spread(3, 0, 240, (angle) =>
      turned(angle, 60, 60, dot(60, 48, 7, INK), dot(57.5, 48, 1.2, ALU), dot(62.5, 48, 1.2, ALU)),
    ),
  ],
  distributor: (accent, count) => [
    line('M46 38v-9h28v9', INK, 5),
    box(20, 37, 80, 65, BODY, 7),
    box(28, 44, 64, 15, ALU),
    spread(8, 32, 84, (x) => box(x, 47, 4, 9, INK, 1)),
    spread(
      count,
      36,
      84,
      (x) =>
        dot(x, 80, count > 3 ? 7 : 10, accent) +
        dot(x, 80, count > 3 ? 4 : 6, INK) +
        box(x - 5, count > 3 ? 70 : 67, 10, 4, accent, 1),
    ),
  ],
  cableRamp: (accent) => [
    area('M8 98 40 60h46l26 38z', INK),
    area('M36 90 48 60h30l8 30z', accent),
    spread(3, 47, 75, (x) => box(x - 4, 92, 8, 6, STEEL, 1)),
    line('M48 80h28M52 70h21', INK, 2),
  ],
  truss: (accent, count) => [turned(-24, 60, 60, truss(48 - count * 12, 72 + count * 12, 48, accent))],
  trussCorner: (accent) => [truss(30, 98, 28, accent), turned(90, 42, 40, truss(30, 102, 28, accent))],
  basePlate: (accent) => [
    area('M34 66h52l22 30H12z', accent),
    box(12, 95, 96, 6, BODY, 1),
    spread(2, 46, 70, (x) => box(x, 66, 5, 10, WHITE)),
    spread(2, 39, 76, (x) => box(x, 77, 6, 12, WHITE)),
  ],
  hoist: (accent) => [
    line('M60 34V26q-9-3-6-10t11-2', STEEL, 4),
    line('M52 62v24', BODY, 2.5),
    spread(4, 67, 83, (y) => ring(52, y, 2.6, BODY, 1.6)),
    line('M52 86v4q9 3 6 9t-11 1', accent, 4),
    box(66, 60, 18, 28, PANEL, 5),
    box(26, 37, 68, 22, INK, 6),
    box(42, 32, 36, 32, BODY, 5),
    box(50, 43, 20, 9, accent, 1),
  ],
  clamp: (accent) => [
    ring(58, 54, 22, accent, 11),
    box(50, 78, 16, 12, accent),
    box(54, 88, 8, 14, BODY, 1),
    line('M88 30v40M78 30h20', BODY, 5),
    box(76, 48, 18, 10, accent),
    dot(32, 56, 4, BODY),
  ],
  sling: (accent) => [
    line('M42 92C6 60 50 8 82 26s-4 92-40 66z', accent, 7),
    turned(38, 42, 92, box(32, 86, 22, 12, ALU)),
  ],
  deck: (accent) => [
    line('M36 66v22M86 66v22', PANEL, 4),
    line('M17 72v28M103 72v28', STEEL, 5),
    area('M32 46h56l22 22H10z', accent),
    box(10, 67, 100, 8, ALU, 1),
  ],
  stairs: (accent) => [
    line('M22 100 92 44v56', STEEL, 4),
    spread(3, 16, 68, (x, index) => box(x, 82 - index * 21, 34, 7, accent)),
  ],
  railing: (accent, count) => [
    line('M20 100V42q0-8 8-8h64q8 0 8 8v58M20 82h80', accent, 5),
    spread(count, 33, 87, (x) => line(`M${x} 35v46`, accent, 2.5)),
    line('M12 101h16M92 101h16', BODY, 4),
  ],
  curtain: (accent) => [
    box(20, 24, 80, 77, accent),
    spread(6, 27, 89, (x) => area(`M${x} 24h3l2 77h-6z`, '#000000', 0.25)),
    line('M13 23h94', STEEL, 4),
  ],
  table: (accent) => [
    area('M36 34h48Q58 62 82 101q-22-9-44 0Q62 62 36 34z', accent),
    box(30, 28, 60, 7, BODY, 3),
  ],
  tent: (accent) => [
    line('M20 56v45M100 56v45', STEEL, 3.5),
    line('M38 56v36M82 56v36', ALU, 2.5),
    area('M60 20 104 50H16z', accent),
    box(16, 49, 88, 11, PANEL, 1),
  ],
  tape: (accent) => [
    box(58, 86, 46, 14, accent, 0),
    ring(62, 68, 24, accent, 16),
    ring(54, 68, 24, accent, 16),
    ring(54, 68, 31.5, '#80808080', 1),
    ring(54, 68, 16, '#c8a878', 3.5),
  ],
  canister: (accent) => [
    box(38, 22, 14, 10, accent),
    area('M32 40q0-9 9-9h32l15 15v50q0 6-6 6H38q-6 0-6-6z', WHITE),
    line('M60 39h10l8 8', ALU, 5),
    box(32, 58, 56, 30, accent, 0),
    line('M44 69h32M44 78h20', WHITE, 3),
  ],
  batteries: (accent) => [
    spread(
      3,
      28,
      72,
      (x) =>
        box(x + 6, 31, 8, 6, STEEL) +
        box(x, 36, 20, 66, BODY, 3) +
        box(x, 36, 20, 22, accent, 3) +
        line(`M${x + 6} 47h8m-4-4v8`, WHITE, 2),
    ),
  ],
  flightCase: (accent) => [
    spread(2, 32, 88, (x) => dot(x, 96, 6, '#2563eb') + dot(x, 96, 2, ALU)),
    box(16, 34, 88, 57, ALU, 4),
    box(20, 38, 80, 12, accent, 1),
    box(20, 54, 80, 33, accent, 1),
    spread(2, 32, 78, (x) => box(x, 46, 10, 12, WHITE)),
    box(50, 65, 20, 12, ALU),
    line('M54 69v4h12v-4', INK, 1.8),
    spread(2, 19, 101, (x) => spread(2, 37, 88, (y) => dot(x, y, 5, STEEL))),
  ],
  crate: (accent) => [
    area('M20 54h80l-5 48H25z', accent),
    box(16, 48, 88, 9, BODY),
    box(48, 62, 24, 7, INK, 3),
    box(44, 78, 32, 15, WHITE, 1),
  ],
  shelf: (accent) => [
    box(28, 28, 26, 18, BODY),
    box(60, 34, 28, 12, PANEL),
    box(30, 56, 40, 16, PANEL),
    box(58, 81, 34, 17, BODY),
    line('M22 18v83M98 18v83', '#2563eb', 4),
    spread(3, 48, 99, (y) => line(`M22 ${y}h76`, accent, 4)),
  ],
} satisfies Record<string, Drawing>
