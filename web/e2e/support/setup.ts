import { TestServer } from './server';

/** Starts one server for all the tests, unless IGROTEKA_URL names a running one. */
export default async function setup() {
  if (process.env.IGROTEKA_URL) return undefined;
  const server = await TestServer.create({ reachable: true });
  process.env.IGROTEKA_URL = server.url;
  return () => server.dispose();
}
