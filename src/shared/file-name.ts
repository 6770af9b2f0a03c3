/** A name that every file system takes. */
export function fileName(title: string, extension: string): string {
  const words = title.match(/[\p{L}\d]+/gu) ?? ['rampe']
  return `${[...words.join('-')].slice(0, 80).join('')}.${extension}`
}
