// Synthesises the three scan sounds. Run it after a change and commit the files.
// Each is over within 200 ms, so five scans a second stay apart, and they differ in pitch, rhythm and timbre.
import { writeFileSync } from 'node:fs'

const SAMPLE_RATE = 22_050
const FADE_SECONDS = 0.005
const CLEAR = [1, 0.2]
// Small speakers lose a low note itself, but not its overtones.
const BUZZ = [1, 0.5, 0.7, 0.3, 0.5, 0.2, 0.35]

function tone(hertz, seconds, overtones, volume) {
  const peak = overtones.reduce((sum, level) => sum + level)
  return Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, index) => {
    const time = index / SAMPLE_RATE
    const fade = Math.min(1, time / FADE_SECONDS, (seconds - time) / FADE_SECONDS)
    const wave = overtones.reduce(
      (sum, level, n) => sum + level * Math.sin(2 * Math.PI * hertz * (n + 1) * time),
      0,
    )
    return (wave / peak) * fade * volume
  })
}

/** 16-bit mono PCM. */
function wav(samples) {
  const file = Buffer.alloc(44 + samples.length * 2)
  file.write('RIFF')
  file.writeUInt32LE(file.length - 8, 4)
  file.write('WAVEfmt ', 8)
  file.writeUInt32LE(16, 16)
  file.writeUInt16LE(1, 20)
  file.writeUInt16LE(1, 22)
  file.writeUInt32LE(SAMPLE_RATE, 24)
  file.writeUInt32LE(SAMPLE_RATE * 2, 28)
  file.writeUInt16LE(2, 32)
  file.writeUInt16LE(16, 34)
  file.write('data', 36)
  file.writeUInt32LE(samples.length * 2, 40)
  samples.forEach((sample, index) => file.writeInt16LE(Math.round(sample * 32_767), 44 + index * 2))
  return file
}

const sounds = {
  done: [tone(1319, 0.055, CLEAR, 0.8), tone(1976, 0.09, CLEAR, 0.8)],
  selected: [tone(880, 0.08, CLEAR, 0.6)],
  error: [tone(233, 0.08, BUZZ, 1), tone(0, 0.02, CLEAR, 0), tone(175, 0.1, BUZZ, 1)],
}

for (const [name, tones] of Object.entries(sounds)) {
  writeFileSync(new URL(`../src/renderer/public/sounds/${name}.wav`, import.meta.url), wav(tones.flat()))
}
