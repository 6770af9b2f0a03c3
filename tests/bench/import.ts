// How an import's time grows with its rows.
import { ADMIN, apiAs, ServedRampe } from '../support/served-rampe'
import { timeOnce } from './timing'

/** Every row is an article with stock; every fifth is a coded piece. */
export function importList(rows: number) {
  const row = (n: number) =>
    `${String(n).padStart(6, '0')};Scheinwerfer Größe ${n};Gruppe ${n % 40};${n % 30},5;${n % 5 ? `${1 + (n % 24)};` : `1;P${n}`};R${n % 200}`
  const header = 'Inventarnummer;Bezeichnung;Kategorie;Gewicht;Menge;Einzelcode;Regal'
  return Buffer.from([header, ...Array.from({ length: rows }, (_, n) => row(n + 1))].join('\n'))
}

export async function timeImport(rows: number) {
  const server = await ServedRampe.launch()
  try {
    await server.createAdmin()
    const [api, file] = [await apiAs(server.url, ADMIN), importList(rows)]
    return await timeOnce(async () => {
      if ((await api('POST imports/articles', file)).created !== rows)
        throw new Error(`Expected ${rows} new articles.`)
    })
  } finally {
    await server.remove()
  }
}
