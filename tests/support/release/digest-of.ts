import { createHash } from 'node:crypto'

/** The SHA-256 of the file that a server answers with. */
export async function digestOf(url: string, token: string, route: string) {
  const response = await fetch(`${url}/api/v1/${route}`, { headers: { authorization: `Bearer ${token}` } })
  if (!response.ok) throw new Error(`${route} answered ${response.status}`)
  return createHash('sha256')
    .update(Buffer.from(await response.arrayBuffer()))
    .digest('hex')
}
