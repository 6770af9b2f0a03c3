// Part of the service worker. The API's requests go past it: a scan is spared the detour, and a worker that the
// outbox keeps waking does not make way for its successor.
self.addEventListener('install', (event) => {
  void event.addRoutes?.({ condition: { urlPattern: '/api/*' }, source: 'network' })
})
