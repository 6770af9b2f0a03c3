// The tests load the server's source, but its worker and its command line run from the build.
import { build } from 'vite'

export default async function setup() {
  if (process.env.RAMPE_SERVER_BUILT) return
  process.env.RAMPE_SERVER_BUILT = '1'
  await build({ configFile: 'vite.server.config.mts' })
}
