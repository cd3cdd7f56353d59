import type { UserConfig } from 'vite';

/** TeaVM's runtime imports this for a loader that we do not use, and the build would warn of it. */
export const worker: UserConfig['worker'] = { rolldownOptions: { external: ['node:fs/promises'] } };
