/** Imports one of the project's TypeScript files, with its aliases, and without a build. */
export async function importSource(file) {
  const { runnerImport } = await import('vite')
  const { alias } = (await runnerImport('./aliases.mts')).module
  return (await runnerImport(file, { resolve: { alias } })).module
}
