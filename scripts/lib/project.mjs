// Runs before anything is installed, so it may use nothing but Node itself.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

const SOURCES = [
  'src',
  'package.json',
  'package-lock.json',
  'aliases.mts',
  'electron.vite.config.ts',
  'vite.server.config.mts',
]
const OUTPUTS = ['out/server/cli.js', 'out/main/index.js', 'out/preload/index.js', 'out/renderer/index.html']

const inRoot = (...names) => path.join(root, ...names)
const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {})

/** Returns whether the program succeeded. */
export function run(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options }).status === 0
}

/** Writes to standard error, because `npm pack` keeps standard output for the name of its file. */
function npm(...args) {
  // A global install or a dry run passes its flags on to scripts; this one is about this folder only.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location|dry_run|omit)$/i.test(name),
  )
  const options = {
    env: Object.fromEntries(inherited),
    shell: process.platform === 'win32',
    stdio: [0, 2, 2],
  }
  if (!run('npm', args, options)) process.exit(1)
}

function isInstalled() {
  const { packages } = readJson(inRoot('package-lock.json'))
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every(
    (name) =>
      readJson(inRoot('node_modules', name, 'package.json')).version ===
      packages[`node_modules/${name}`].version,
  )
}

function lastChange(file) {
  const stats = statSync(file)
  const inside = stats.isDirectory() ? readdirSync(file).map((name) => lastChange(path.join(file, name))) : []
  return Math.max(stats.mtimeMs, ...inside)
}

function isBuilt() {
  const changedAt = Math.max(...SOURCES.map((name) => lastChange(inRoot(name))))
  return OUTPUTS.every((name) => existsSync(inRoot(name)) && lastChange(inRoot(name)) >= changedAt)
}

export function installAndBuild() {
  if (!isInstalled()) {
    console.error('Installing the dependencies …')
    // Every native module comes prebuilt, so no install script is needed.
    npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund')
  }
  if (!isBuilt()) {
    console.error('Building …')
    npm('run', 'build')
  }
}
