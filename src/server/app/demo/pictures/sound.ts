import {
  ALU,
  area,
  BODY,
  box,
  cone,
  dot,
  INK,
  line,
  PANEL,
  ring,
  spread,
  STEEL,
  tripod,
  turned,
  WHITE,
  type Drawing,
} from './shapes'

export const SOUND = {
  speaker: (accent) => [
    box(35, 18, 50, 84, BODY, 6),
    box(45, 26, 30, 18, INK, 4),
    box(55, 32, 10, 6, PANEL),
    cone(60, 70, 20),
    box(55, 94, 10, 3, accent, 1),
  ],
  subwoofer: (accent, count) => [
    box(count > 1 ? 10 : 26, 42, count > 1 ? 100 : 68, 60, BODY, 4),
    spread(count, 36, 84, (x) => cone(x, 67, 21) + box(x - 18, 92, 36, 5, INK)),
    box(56, 44, 8, 2, accent, 1),
  ],
  wedge: (accent) => [
    area('M18 101V88l26-42h58v55z', INK),
    area('M18 90 36 46h66L88 90z', BODY),
    cone(54, 69, 16),
    box(75, 58, 12, 18, INK),
    box(24, 94, 10, 3, accent, 1),
  ],
  lineArray: (accent) => [
    line('M60 10v10M36 26l24-8 24 8', STEEL, 2.5),
    spread(4, 26, 80, (y, index) =>
      turned(
        index * 3,
        30,
        y,
        box(30, y, 60, 16, BODY) +
          cone(41, y + 8, 6) +
          cone(79, y + 8, 6) +
          box(52, y + 3, 16, 10, INK) +
          box(58, y + 7, 4, 2, accent, 0),
      ),
    ),
  ],
  desk: (accent, count) => [
    box(34, 26, 52, 30, INK, 3),
    box(37, 29, 46, 22, accent, 1),
    line('M41 44q7-16 13-4t11-2 14-3', WHITE, 1.8),
    area('M20 54h80l10 42H10z', BODY),
    box(10, 95, 100, 7, INK),
    spread(
      count,
      26,
      94,
      (x, index) =>
        dot(x, 61, 2, index % 3 ? STEEL : accent) +
        line(`M${x} 69v21`, INK, 1.8) +
        box(x - 2.5, 70 + ((index * 7) % 15), 5, 5, WHITE, 1),
    ),
  ],
  rack: (accent, count) => [
    spread(count, 102 - count * 20, 82, (at) => {
      const y = count === 1 ? 62 : at
      return (
        box(10, y, 100, 19, STEEL) +
        box(16, y, 88, 19, BODY, 1) +
        box(22, y + 5, 22, 9, accent, 1) +
        spread(4, 54, 78, (x) => dot(x, y + 9.5, 2, ALU)) +
        dot(93, y + 9.5, 5.5, INK) +
        line(`M93 ${y + 9.5}l2-3`, WHITE, 1.2)
      )
    }),
  ],
  microphone: (accent, count) => [
    turned(
      32,
      60,
      60,
      area('M50 44h20l-4 52H54z', BODY),
      count > 1 ? box(56, 95, 8, 13, INK, 3) + box(56, 60, 8, 13, accent, 1) : box(54, 94, 12, 6, INK),
      dot(60, 31, 16, STEEL),
      line('M49 23h22M47 38h26M54 18v26M60 16v30M66 18v26', ALU, 1),
      box(43, 29, 34, 4, accent),
    ),
  ],
  beltpack: (accent) => [
    line('M47 46V16', INK, 4),
    box(66, 38, 9, 10, PANEL),
    box(39, 45, 42, 57, BODY, 7),
    box(46, 53, 28, 16, accent),
    spread(4, 77, 92, (y) => line(`M48 ${y}h24`, INK, 2)),
  ],
  stagebox: (accent, count) => [
    box(count > 2 ? 16 : 30, 56, count > 2 ? 88 : 60, 46, BODY, 5),
    box(count > 2 ? 22 : 36, 61, 20, 4, accent, 1),
    spread(count > 2 ? 2 : 1, 75, 92, (y) =>
      spread(
        count,
        count > 2 ? 28 : 48,
        count > 2 ? 92 : 72,
        (x) => dot(x, y, count > 2 ? 5 : 8, STEEL) + dot(x, y, count > 2 ? 3.5 : 6, INK),
      ),
    ),
  ],
  stand: (accent, count) => [
    tripod(count > 1 ? 26 : 42),
    count > 1
      ? box(34, 20, 52, 6, PANEL) + line('M60 60h12v8', STEEL, 3)
      : line('M42 52 90 24', PANEL, 3) + box(86, 18, 12, 7, INK, 3),
    dot(60, count > 1 ? 60 : 42, 4.5, accent),
  ],
  player: (accent) => [
    box(28, 24, 64, 78, BODY, 5),
    box(38, 29, 44, 18, accent),
    line('M42 38h4l2-5 3 10 3-8 3 5 3-6 3 8 3-4h12', WHITE, 1.2),
    dot(62, 74, 21, STEEL),
    dot(62, 74, 18, INK),
    ring(62, 74, 7, accent, 2),
    dot(35, 85, 3, '#f59e0b'),
    dot(35, 94, 3, '#22c55e'),
  ],
} satisfies Record<string, Drawing>
