// An ESLint rule. It reads the folders from the disk, so a new one needs no entry anywhere.
import path from 'node:path'
import { chainBetween, edgeBetween, folderOfImport, namesBelow, readFolderGraph } from './folder-graph.mjs'

/** From the top down. */
const SERVER_FLOORS = ['server/app', 'server/features', 'server/ledger', 'server/base']
/** An editor keeps ESLint running while the files change. */
const GRAPH_LIFETIME_MS = 30_000
let read = null

function graphOf(source) {
  if (read?.source !== source || Date.now() - read.at > GRAPH_LIFETIME_MS)
    read = { source, graph: readFolderGraph(source), at: Date.now() }
  return read.graph
}

function faultOf(source, [from, to]) {
  const [fromFloor, toFloor] = [from, to].map((unit) => SERVER_FLOORS.indexOf(unit))
  if (from.split('/').length === 2 && from.startsWith('server/') && fromFloor < 0)
    return `Server code stands on one of the floors ${SERVER_FLOORS.join(', ')}.`
  if (toFloor >= 0) return fromFloor > toFloor ? `${from} may not import upward, from ${to}.` : null
  const back = chainBetween(graphOf(source), to, from)
  return back && `These folders import each other in a circle: ${[from, ...back].join(' → ')}.`
}

export const oneDirection = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const source = path.join(context.cwd, 'src')
    const own = namesBelow(source, path.dirname(context.filename))
    function check({ source: specifier }) {
      if (typeof specifier?.value !== 'string') return
      const target = folderOfImport(source, context.filename, specifier.value)
      const edge = target && edgeBetween(own, target)
      const message = edge && faultOf(source, edge)
      if (message) context.report({ node: specifier, message })
    }
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType':
        check,
    }
  },
}
