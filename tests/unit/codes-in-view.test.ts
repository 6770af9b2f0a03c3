import { expect, test } from 'vitest'
import { CodesInView } from '@renderer/scanner/camera/codes-in-view'

/** Each frame names its codes, the one in the middle first. */
function scansOf(frames: string[], msPerFrame: number) {
  const view = new CodesInView()
  return frames.flatMap(
    (frame, index) =>
      view.look(
        [...frame].map((text, distance) => ({ text, distance })),
        index * msPerFrame,
      ) ?? [],
  )
}

const blank = (frames: number) => Array<string>(frames).fill('')

test('a code counts once while it is in view, also if it is lost for a moment, and again after it has left', () => {
  expect(scansOf(['A', 'A', ...blank(6), 'A', ...blank(11), 'A'], 100)).toEqual(['A', 'A'])
})

test('on a slow phone, one frame without it is not leaving', () => {
  expect(scansOf(['A', '', 'A', '', '', 'A'], 1_500)).toEqual(['A'])
})

test('of several codes the one in the middle counts, and none counts twice by moving there and back', () => {
  expect(scansOf(['AB', 'AB', ...Array<string>(20).fill('BA'), 'AB'], 100)).toEqual(['A', 'B'])
})
