import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'

function flatten(texts: object, prefix: string): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  )
}

/** By `namespace:key`. */
function readTexts(folder: string) {
  const read = (file: string) => JSON.parse(readFileSync(path.join(folder, file), 'utf8'))
  return new Map(
    readdirSync(folder).flatMap((file) => flatten(read(file), `${path.basename(file, '.json')}:`)),
  )
}

function readSources(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.tsx?$/.test(file),
  )
  return files.map((file) => ({ file, source: readFileSync(path.join(folder, file), 'utf8') }))
}

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1])
/** A singular may spell its count out. */
const placeholdersOf = (text = '') =>
  [...new Set(captures(text, /\{\{(\w+)/g))]
    .filter((name) => name !== 'count')
    .sort()
    .join()

describe.each(['src/renderer', 'src/server'])('%s', (folder) => {
  const [de, en] = [readTexts(`${folder}/locales/de`), readTexts(`${folder}/locales/en`)]

  test('German and English have the same keys, with the same placeholders', () => {
    expect([...en.keys()].sort()).toEqual([...de.keys()].sort())
    expect([...de].filter(([key, text]) => placeholdersOf(text) !== placeholdersOf(en.get(key)))).toEqual([])
  })

  test('every key that the source spells out has a text', () => {
    const namespaces = new Set([...de.keys()].map((key) => key.split(':')[0]))
    const exists = (key: string) => de.has(key) || de.has(`${key}_other`)
    const missing = readSources(folder).flatMap(({ file, source }) => {
      const qualified = captures(source, /'([\w-]+:[a-z][\w.]*)'/g).filter((key) =>
        namespaces.has(key.split(':')[0]),
      )
      const own = captures(source, /useTranslation\((?:'([\w-]+)')?\)/g).map((name) => name ?? 'common')
      const bare = own.length > 0 ? captures(source, /\bt\(\s*'([\w.]+)'/g) : []
      return [
        ...qualified.filter((key) => !exists(key)),
        ...bare.filter((key) => !own.some((name) => exists(`${name}:${key}`))),
      ].map((key) => `${file}: ${key}`)
    })
    expect(missing).toEqual([])
  })
})
