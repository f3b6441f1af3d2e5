import { BASE_PATH, buildSite, PORT, serveSite, SITE_FOLDER } from './site.ts';

export default async function startSite() {
  if (!process.env.TEST_REUSE_BUILD) buildSite(SITE_FOLDER, BASE_PATH, 'test/fixtures/course.yaml');
  const server = await serveSite(SITE_FOLDER, BASE_PATH, PORT);
  return () => {
    server.closeAllConnections();
    server.close();
  };
}
