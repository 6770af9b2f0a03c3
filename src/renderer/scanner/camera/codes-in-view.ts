/** A shaking hand hides a label for a few frames, and a slow phone takes long over each. Both must have passed. */
const GONE_AFTER = { ms: 1_000, frames: 3 }

export interface Sighting {
  text: string
  /** From the middle of the picture. */
  distance: number
}

/** Turns what a camera sees, frame by frame, into scans: a code counts once, until it has left the view. */
export class CodesInView {
  readonly #counted = new Map<string, { seenAt: number; missed: number }>()

  /** Of several codes only the one in the middle is meant, as on a sheet of commands or a box with an EAN beside its label. */
  look(sightings: Sighting[], at: number): string | null {
    for (const [text, last] of this.#counted) {
      if (sightings.some((sighting) => sighting.text === text))
        this.#counted.set(text, { seenAt: at, missed: 0 })
      else if (++last.missed >= GONE_AFTER.frames && at - last.seenAt >= GONE_AFTER.ms)
        this.#counted.delete(text)
    }
    const [meant] = [...sightings].sort((a, b) => a.distance - b.distance)
    if (!meant || this.#counted.has(meant.text)) return null
    this.#counted.set(meant.text, { seenAt: at, missed: 0 })
    return meant.text
  }
}
