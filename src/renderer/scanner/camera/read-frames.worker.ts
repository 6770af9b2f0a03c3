// Reads the codes in a frame, away from the thread that shows verdicts.
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url'
import type { Sighting } from './codes-in-view'

// Unless it is told where its WASM is, the library fetches that from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } })

async function sightingsIn(frame: ImageData): Promise<Sighting[]> {
  const found = await readBarcodes(frame, {
    formats: ['QRCode', 'Code128', 'DataMatrix', 'EAN13', 'EAN8', 'UPCA'],
    textMode: 'Plain',
    maxNumberOfSymbols: 8,
  })
  return found.map(({ text, position: { topLeft, bottomRight } }) => ({
    text,
    distance:
      Math.hypot(topLeft.x + bottomRight.x - frame.width, topLeft.y + bottomRight.y - frame.height) / 2,
  }))
}

self.onmessage = ({ data }: MessageEvent<ImageData>) =>
  void sightingsIn(data).then(
    (sightings) => postMessage({ sightings }),
    (error: unknown) => postMessage({ error: String(error) }),
  )
