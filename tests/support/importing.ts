import type { Firm } from './firm'

export const importing = (firm: Firm, file, query = '', kind = 'articles') =>
  firm.call(`POST imports/${kind}?${query}`, Buffer.from(file))

export async function refusalOf(firm: Firm, file, kind = 'articles') {
  const response = await firm.raw(`POST imports/${kind}`, Buffer.from(file))
  if (response.status !== 422) throw new Error(`Not refused: ${await response.text()}`)
  return response.json()
}

export const list = async (firm: Firm, name) => (await firm.call(`GET ${name}?per_page=500`)).data
export const search = (firm: Firm, string) => firm.call('POST search', { string })
export const exported = async (firm: Firm, address) =>
  Buffer.from(await (await firm.raw(`GET exports/${address}`)).arrayBuffer())

/** As "article amount code place", sorted. */
export const stock = async (firm: Firm) =>
  (await list(firm, 'stock'))
    .map(({ article, amount, code, packable }) =>
      [
        article.name,
        amount,
        code?.code,
        ['Regal', 'Case'].includes(packable.name) ? packable.code : packable.name,
      ]
        .filter(Boolean)
        .join(' '),
    )
    .sort()
