/** Without a network, some versions of Firefox fail a worker's requests before the service worker sees them. */
export function fallBackOnCache() {
  const { fetch } = self;
  self.fetch = (resource, options) =>
    fetch(resource, options).catch(async (error) => {
      const stored = await self.caches?.match(resource).catch(() => undefined);
      if (!stored) throw error;
      return stored;
    });
}
