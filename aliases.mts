import { fileURLToPath } from 'node:url'

const source = (folder: string): string => fileURLToPath(new URL(`src/${folder}`, import.meta.url))

/** The same three names as `paths` in tsconfig.json. */
export const alias = {
  '@shared': source('shared'),
  '@server': source('server'),
  '@renderer': source('renderer'),
}
