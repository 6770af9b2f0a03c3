import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import i18next from 'eslint-plugin-i18next'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { oneDirection } from './scripts/lib/one-direction.mjs'

const side = (name) => ({
  regex: `^(@|(\\.\\./)+)${name}(/|$)`,
  message: `This side may not import ${name}.`,
})
const electron = { regex: '^electron', message: 'Only main and preload may use Electron.' }
const node = { regex: '^node:', message: 'This code also runs in a browser.' }
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const rendererLimits = [node, electron, side('server'), side('main'), side('preload')]
const features = readdirSync(new URL('src/renderer/features', import.meta.url))

export default typescript.config(
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**'],
    plugins: { rampe: { rules: { 'one-direction': oneDirection } } },
    rules: {
      'rampe/one-direction': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    files: ['src/shared/**'],
    rules: {
      ...forbid(...rendererLimits, side('renderer')),
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'localStorage',
        'process',
        'Buffer',
      ],
    },
  },
  { files: ['src/server/**'], rules: forbid(electron, side('renderer'), side('main'), side('preload')) },
  { files: ['src/main/**', 'src/preload/**'], rules: forbid(side('renderer'), side('server')) },
  {
    files: ['src/renderer/**'],
    plugins: { 'react-hooks': reactHooks, i18next },
    rules: {
      ...forbid(...rendererLimits, side('features'), side('renderer/features'), side('renderer/app')),
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'i18next/no-literal-string': [
        'error',
        {
          mode: 'jsx-only',
          'jsx-attributes': {
            include: ['title', 'label', 'placeholder', 'alt', 'aria-label', 'description'],
          },
          words: { exclude: ['[^A-Za-zÄÖÜäöüß]*', '[A-Z_-]+'] },
        },
      ],
    },
  },
  {
    files: ['src/renderer/**'],
    ignores: ['src/renderer/platform/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'window', property: 'rampe', message: 'Only platform/ knows whether a bridge exists.' },
      ],
    },
  },
  { files: ['src/renderer/app/**', 'src/renderer/main.tsx'], rules: forbid(...rendererLimits) },
  features.map((feature) => ({
    files: [`src/renderer/features/${feature}/**`],
    rules: forbid(...rendererLimits, side('renderer/app'), {
      regex: `^(@renderer/features/|(\\.\\./)+)(${features.filter((other) => other !== feature).join('|')})/`,
      message: 'Features do not import each other; app/ composes them.',
    }),
  })),
)
