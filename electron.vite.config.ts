import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { VitePWA } from 'vite-plugin-pwa'
import { alias } from './aliases.mts'

export default defineConfig({
  main: { resolve: { alias }, build: { target: 'node18' } },
  preload: { resolve: { alias }, build: { target: 'node18' } },
  renderer: {
    resolve: { alias },
    plugins: [
      react(),
      // The app registers the worker and links the manifest itself, and only for the crew.
      VitePWA({
        injectRegister: false,
        manifest: false,
        workbox: {
          globPatterns: ['**/*.{html,js,css,wasm,woff2,wav,svg,png,webmanifest}'],
          dontCacheBustURLsMatching: /^build\//,
          navigateFallbackDenylist: [/^\/api\//],
          importScripts: ['sw-routes.js'],
          clientsClaim: true,
          inlineWorkboxRuntime: true,
        },
      }),
      // electron-vite asks for relative addresses, which break on a nested route such as /staff/events/1.
      { name: 'absolute-base', enforce: 'post', config: () => ({ base: '/' }) },
    ],
    build: {
      target: 'chrome114',
      assetsDir: 'build',
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1500,
      // Left to itself the bundler makes 300 files, and a browser spends longer on fetching them than on running them.
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [
              { name: 'start', tags: ['$initial'] },
              { name: 'login', test: /\/(login-page|demo-accounts|station-notices)\.tsx$/ },
              {
                name: 'shared',
                minShareCount: 2,
                test: (id) => !/fullcalendar|preact|dnd-kit|booking\/calendar/.test(id),
              },
            ],
          },
        },
      },
    },
  },
})
