/** Names in a file match whatever their case and spacing. Accents count: "Bar" is not "Bär". */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').trim()
}
