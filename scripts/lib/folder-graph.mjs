import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import typescript from 'typescript'

const ALIAS = /^@(shared|server|renderer)\//

/** The folder that an import leads into, as names below `src`; null for a package. */
export function folderOfImport(source, file, specifier) {
  if (!ALIAS.test(specifier) && !specifier.startsWith('.')) return null
  const target = ALIAS.test(specifier)
    ? path.join(source, specifier.slice(1))
    : path.resolve(path.dirname(file), specifier)
  const isFolder = !existsSync(`${target}.ts`) && statSync(target, { throwIfNoEntry: false })?.isDirectory()
  return namesBelow(source, isFolder ? target : path.dirname(target))
}

export function namesBelow(source, folder) {
  return path.relative(source, folder).split(path.sep).filter(Boolean)
}

/**
 * An import counts between the two folders in which its ends part ways, each with all that is inside it.
 * The files that lie directly in a folder are one more such unit, beside its subfolders.
 */
export function edgeBetween(from, to) {
  let shared = 0
  while (shared < from.length && from[shared] === to[shared]) shared += 1
  const unit = (names) => (names.length > shared ? names.slice(0, shared + 1) : [...names, '*']).join('/')
  return unit(from) === unit(to) ? null : [unit(from), unit(to)]
}

/** For each unit, the units that it imports. */
export function readFolderGraph(source) {
  const graph = new Map()
  for (const name of readdirSync(source, { recursive: true }).filter((it) => /\.tsx?$/.test(it))) {
    const file = path.join(source, name)
    for (const { fileName } of typescript.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      const target = folderOfImport(source, file, fileName)
      const edge = target && edgeBetween(namesBelow(source, path.dirname(file)), target)
      if (edge) graph.set(edge[0], (graph.get(edge[0]) ?? new Set()).add(edge[1]))
    }
  }
  return graph
}

/** The shortest chain of imports from one unit to another, or null. */
export function chainBetween(graph, from, to) {
  const chains = new Map([[from, [from]]])
  for (const [unit, chain] of chains) {
    if (unit === to) return chain
    for (const next of graph.get(unit) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next])
  }
  return null
}
